"""Passages as lines and sentences, mended where a line's or a page's end broke them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from oracle_tui.domain.evidence import Citation, Passage

Placer = Callable[[Citation], Citation]
Style = Literal["", "bullet", "number", "clause", "letter", "roman"]

CELL = " | "
_MARKS: dict[Style, re.Pattern[str]] = {
    "bullet": re.compile(r"(?:[-*•–]|o(?= [A-Z])|\[[ x]\]|[☐☒]) +"),
    "clause": re.compile(r"(?:[A-Z]\.)?\d{1,2}(?:\.\d{1,2})+\.? +(?=[A-Z(“\"])"),
    "number": re.compile(r"\(?\d{1,3}[.)] +"),
    "roman": re.compile(r"\(?[ivx]{2,4}[.)] +"),
    "letter": re.compile(r"\(?[a-zA-Z][.)] +"),
}
_SENTENCE_END = re.compile(r"[.!?][\"”’)*]* +(?=[^a-z\d(]|\(?\w{1,3}\) |\d+ [a-z])")
_ABBREVIATION = re.compile(
    r"(?:\b(?:[A-Za-z]\.[A-Za-z]|Mrs?|Ms|Dr|Nos?|Secs?|Art|Ch|Para|Fig|Ref|Inc|Ltd|Co|Corp|Dept"
    r"|St|Ave|vs?|cf|[Aa]pprox|[Mm]ax|[Mm]in|[Ee]xcl?|[Ii]ncl?|Rs|Attn)|[a-z] [A-Z](?<![xn] .))\.$"
    r"|^\W*\w{1,2}(?:\.\d+)*\.$"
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
    depth: int = 0
    is_heading: bool = False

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
        plain = self.style in ("", "number", "clause") and not self.is_row
        return self.is_heading or (plain and len(self.text.split()) < 7 and self.text[-1] != ".")

    @cached_property
    def sentences(self) -> list[str]:
        return [self.text] if self.is_row else list(_sentences(self.text))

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
        if lines and _continues(before := lines[-1], line):
            text, parts = f"{before.text} {line.text}", (*before.parts, *line.parts)
            lines[-1] = replace(before, text=text, parts=parts, is_heading=False)
        else:
            lines.append(line)
    return lines


def _split(passage: Passage, place: Placer) -> Iterator[Line]:
    """A passage that opens a section begins with its headings, the innermost being its title."""
    written = passage.text.split("\n")
    headings = written.index(passage.title) + 1 if passage.title in written else 0
    for number, raw in enumerate(written):
        text = raw.strip()
        marked = ((style, mark.match(text)) for style, mark in _MARKS.items())
        style, mark = next(((style, mark) for style, mark in marked if mark), (None, None))
        if text := text[mark.end() :] if mark else text:
            depth = (len(raw) - len(raw.lstrip())) // 2
            is_heading = number < headings and len(text) < _LONGEST_HEADING
            yield Line(text, ((passage, text),), place, style or "", depth, is_heading)


def _continues(before: Line, line: Line) -> bool:
    if line.style or line.is_row or before.is_row or _CLOSED.search(before.text):
        return False
    if before.passage.source != line.passage.source or before.text.endswith(("; and", "; or")):
        return False
    if line.text[0].islower() and len(before.text) >= _SHORTEST_BROKEN:
        return True
    return bool(_LEFT_OPEN.search(before.text)) and not (before.is_heading or line.is_heading)


def _sentences(text: str) -> Iterator[str]:
    start = 0
    for end in _SENTENCE_END.finditer(text):
        if not _ABBREVIATION.search(text[max(start, end.start() - 12) : end.start() + 1]):
            yield text[start : end.end()].strip()
            start = end.end()
    yield text[start:]
