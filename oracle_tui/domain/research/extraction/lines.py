"""Passages as lines and sentences, mended where a line's or a page's end broke them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from oracle_tui.domain.evidence import Citation, Passage

Placer = Callable[[Citation], Citation]
Style = Literal["", "bullet", "number", "clause", "letter", "capital", "roman"]

CELL = " | "
_BULLET = re.compile(r"(?:[-*•–]|o(?= [A-Z])|\[[ x]\]|[☐☒]) +")
_MARKS: dict[Style, re.Pattern[str]] = {
    "clause": re.compile(
        r"((?:[A-Z]\.?)?\d{1,2}(?:\.\d{1,2})+)\.? +(?=[A-Z(“\"])"
        r"|(\d{1,2}(?:\.\d{1,2}){2,})\.? +"
    ),
    "number": re.compile(r"\(?(\d{1,3})[.)] +"),
    "roman": re.compile(r"\(?([ivx]{2,4})[.)] +"),
    "letter": re.compile(r"\(?([a-z])[.)] +"),
    "capital": re.compile(r"\(?([A-Z])[.)] +"),
}
_CLAUSE_OR_FIGURE = re.compile(r"(\d{1,2})\.(\d{1,2})\.? +(?![mb]illion)")
_AWAITS_AN_ITEM = re.compile(r"(?:[:;]|[;,] (?:and|or))$")
_NUMBER_COLUMN = re.compile(r"(?:#|No\.?|ID|Ref\.?|Item|S[lr]?\. ?No\.?) [A-Z]")
_ROW_NUMBER = re.compile(r"(?:[A-Z]{1,4}[-.]?)?\d{1,3} [A-Z]")
_ROMAN_AFTER = {"i": "", "v": "iv", "x": "ix"}
_SENTENCE_END = re.compile(r"[.!?][\"”’)*]* +(?=[^a-z\d(]|\(?\w{1,3}\) |\d+ [a-z])")
_ABBREVIATION = re.compile(
    r"(?:\b(?:[A-Za-z]\.[A-Za-z]|Mrs?|Ms|Dr|Nos?|Secs?|Art|Ch|Para|Fig|Ref|Inc|Ltd|Co|Corp|Dept"
    r"|St|Ave|vs?|cf|[Aa]pprox|[Mm]ax|[Mm]in|[Ee]xcl?|[Ii]ncl?|Rs|Attn)|[a-z] [A-Z](?<![xn] .))\.$"
    r"|^\W*\w{1,2}(?:\.\d+)*\.$|\d [NSEW]\.$|(?:[:;] (?:and |or )?\w| [a-f])\.$"
)
_CLOSED = re.compile(r"[.!?:;][\"”’)]*$")
_LEFT_OPEN = re.compile(
    r"(?:,|\b(?:the|an?|of|to|for|in|on|by|with|at|from|than|that|its|their|all|any|each|be|is"
    r"|are|not|shall|must|will|and|or))$"
)
_SHORTEST_BROKEN = 45
_LONGEST_HEADING = 110


@dataclass(frozen=True)
class Line:
    """A heading, a paragraph, a list item or a table row."""

    text: str
    """Without its list mark."""
    parts: tuple[tuple[Passage, str], ...]
    """The pieces that it was mended from, each in its passage."""
    place: Placer
    style: Style = ""
    mark: str = ""
    """Its number or letter: "4.1" or "b"."""
    depth: int = 0
    is_heading: bool = False
    is_table_head: bool = False
    in_plain_table: bool = False
    """A PDF gives a table as plain lines. Only one with numbered rows can be told from prose."""

    @property
    def passage(self) -> Passage:
        return self.parts[0][0]

    @property
    def section(self) -> str:
        return self.passage.title

    @property
    def is_row(self) -> bool:
        return CELL in self.text

    @property
    def is_label(self) -> bool:
        """A heading, or a line that acts as one without being marked so."""
        plain = self.style in ("", "number", "clause", "capital") and not self.is_row
        return self.is_heading or (plain and len(self.text.split()) < 7 and self.text[-1] != ".")

    @cached_property
    def sentences(self) -> list[str]:
        return [self.text] if self.is_row else list(sentences_of(self.text))

    @cached_property
    def cells(self) -> list[tuple[str, str]]:
        """Each under its column's heading, where the table has a head."""
        split = (cell.partition(": ") for cell in self.text.split(CELL))
        return [(first, rest) if rest else ("", first) for first, _, rest in split]

    def cite(self, quote: str) -> Citation:
        """Words that run over the end of a passage are placed where they begin."""
        offset = max(self.text.find(quote), 0)
        for passage, part in self.parts:
            if offset < len(part):
                placed = self.place(Citation(passage=passage, quote=part[offset:][: len(quote)]))
                break
            offset -= len(part) + 1
        passage = placed.passage
        if quote not in passage.text:
            passage = passage.model_copy(update={"text": self.text})
        return Citation(passage=passage, quote=quote)


def any_of(*phrases: str) -> re.Pattern[str]:
    """As whole words, in any case."""
    return re.compile("|".join(rf"\b(?:{each})(?![\w-])" for each in phrases), re.IGNORECASE)


def lines_of(passages: Sequence[Passage], place: Placer) -> list[Line]:
    lines: list[Line] = []
    for line in (line for passage in passages for line in _split(passage, place)):
        line = _in_sequence(line, lines)
        if lines and _continues(before := lines[-1], line):
            text, parts = f"{before.text} {line.text}", (*before.parts, *line.parts)
            lines[-1] = replace(before, text=text, parts=parts, is_heading=False)
            continue
        if lines and _heads(lines[-1], line):
            lines[-1] = replace(lines[-1], is_table_head=True, in_plain_table=not line.is_row)
        if lines and lines[-1].in_plain_table and _is_numbered_row(line):
            line = replace(line, in_plain_table=True)
        lines.append(line)
    return lines


def sentences_of(text: str) -> Iterator[str]:
    start = 0
    for end in _SENTENCE_END.finditer(text):
        if not _ABBREVIATION.search(text[max(start, end.start() - 12) : end.start() + 1]):
            yield text[start : end.end()].strip()
            start = end.end()
    yield text[start:]


def _split(passage: Passage, place: Placer) -> Iterator[Line]:
    """A passage that opens a section begins with its headings, the innermost being its title."""
    written = passage.text.split("\n")
    headings = written.index(passage.title) + 1 if passage.title in written else 0
    for number, raw in enumerate(written):
        style, mark, text = _unmarked(raw.strip())
        if text:
            depth = (len(raw) - len(raw.lstrip())) // 2
            is_heading = number < headings and len(text) < _LONGEST_HEADING
            yield Line(text, ((passage, text),), place, style, mark, depth, is_heading)


def _unmarked(text: str) -> tuple[Style, str, str]:
    """Where an item has a bullet and a number, the number counts, unless it may be "1.5 FTE"."""
    bullet = _BULLET.match(text)
    text = text[bullet.end() :] if bullet else text
    for style, pattern in _MARKS.items():
        if (mark := pattern.match(text)) and not (bullet and style == "clause"):
            return style, mark[mark.lastindex or 0], text[mark.end() :]
    return "bullet" if bullet else "", "", text


def _in_sequence(line: Line, before: Sequence[Line]) -> Line:
    """(i) is a letter only after (h), and "4.3 send" is a clause only after 4.2."""
    if line.style == "letter" and line.mark in _ROMAN_AFTER:
        counted = (each.mark for each in reversed(before) if each.style in ("letter", "roman"))
        last = next(counted, "")
        if last == _ROMAN_AFTER[line.mark] or (line.mark == "i" and last != "h"):
            return replace(line, style="roman")
    found = None if line.style or not before else _CLAUSE_OR_FIGURE.match(line.text)
    if found and _AWAITS_AN_ITEM.search(before[-1].text):
        whole, part, text = found[1], int(found[2]), line.text[found.end() :]
        if part == 1 or before[-1].mark == f"{whole}.{part - 1}":
            parts = ((line.passage, text),)
            return replace(line, text=text, parts=parts, style="clause", mark=f"{whole}.{part}")
    return line


def _heads(row: Line, below: Line) -> bool:
    if not below.is_row:
        return row.is_label and bool(_NUMBER_COLUMN.match(row.text)) and _is_numbered_row(below)
    headings = {heading for heading, _ in below.cells if heading}
    return row.is_row and bool(headings) and headings <= set(row.text.split(CELL))


def _is_numbered_row(line: Line) -> bool:
    return not (line.style or line.is_heading) and bool(_ROW_NUMBER.match(line.text))


def _continues(before: Line, line: Line) -> bool:
    if line.style or line.is_row or before.is_row or _CLOSED.search(before.text):
        return False
    if before.passage.source != line.passage.source or before.text.endswith(("; and", "; or")):
        return False
    if line.text[0].islower() and len(before.text) >= _SHORTEST_BROKEN:
        return True
    return bool(_LEFT_OPEN.search(before.text)) and not (before.is_heading or line.is_heading)
