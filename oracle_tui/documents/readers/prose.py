"""Plain text, and the guesses at structure that formats without markup share."""

import re
from collections.abc import Iterator, Sequence

from oracle_tui.documents import limits
from oracle_tui.documents.content import LIST_MARK, Block, Content, dashed, tidy
from oracle_tui.documents.tables.cells import is_wording, read_figure
from oracle_tui.documents.tables.layout import add_sheet, row_text
from oracle_tui.documents.tables.model import Cell, Table
from oracle_tui.documents.terms import UNSPACED

LONGEST_HEADING = 120

_SECTION = re.compile(
    r"(?i:(?:section|sec\.|article|part|chapter|appendix|annex|schedule|exhibit|§) ?)"
    r"(?:\d+(?:\.\d+)*|[A-Z]{1,4})\b[.:]? ?[-–—]? ?(?![a-z ])"
)
_NUMBERING = re.compile(r"(?:\D{0,10})\d+((?:\.\d+)*)")
_OBLIGES = re.compile(r"\b(?:shall|must|will)\b", re.IGNORECASE)
_CLOSED = re.compile(r"[.!?:;。！？：][\"”’)]*$")
_DANGLING = re.compile(r" (?:the|an?|of|to|by|for|with|in)$")
_RULE = re.compile(r"[-=_*~]{3,}")
_NARROWEST_WRAP = 45


def read_text(text: str) -> Content:
    content = Content("line")
    for run in _runs(text):
        width = max(_NARROWEST_WRAP, *(len(line) for _, line in run))
        for lines in _paragraphs(run, width):
            whole = lines[0][1]
            for _, line in lines[1:]:
                whole += joint(whole, line) + line
            number = lines[0][0]
            if marked := re.match(r"(#{1,6}) (.+)", whole):
                content.blocks.append(Block("heading", marked[2], number, len(marked[1])))
            elif len(lines) == 1 and reads_as_heading(whole):
                content.blocks.append(Block("heading", whole, number, heading_level(whole)))
            else:
                content.blocks.append(body_block(whole, number))
    return content


def body_block(text: str, number: int) -> Block:
    if LIST_MARK.match(text):
        return Block("item", dashed(text), number)
    return Block("paragraph", text, number)


def add_table(content: Content, rows: Sequence[Sequence[str]], *, headed: bool) -> list[str]:
    """A table inside prose, as lines. One with a column of figures can also be added up."""
    rows = [row for row in rows if any(row)]
    width = max(map(len, rows), default=0)
    limits.require_within(width * len(rows), limits.MOST_CELLS, "cells")
    sheet = Content("row")
    add_sheet(sheet, "", [[Cell(text) for text in row] for row in rows])
    tables = [table for table in sheet.tables if _has_figures(table)]
    if tables:
        above = next((b.text for b in reversed(content.blocks) if b.kind == "heading"), "")
        content.tables += [t.model_copy(update={"title": t.title or above}) for t in tables]
    # Two columns are often labels and values, with no header at all.
    over_figures = bool(tables) and all(read_figure(row[-1]) for row in rows[1:])
    names = rows[0] if len(rows) > 1 and (headed or over_figures or len(rows[0]) > 2) else []
    if not all(len(name) < 40 and (headed or not name or is_wording(Cell(name))) for name in names):
        names = []
    return [row_text(names if at else (), row) for at, row in enumerate(rows)]


def _has_figures(table: Table) -> bool:
    columns = zip(*(row.cells for row in table.rows), strict=True)
    counts = (sum(cell.number is not None for cell in column) for column in columns)
    return any(count > max(len(table.rows) / 2, 1) for count in counts)


def could_be_heading(text: str) -> bool:
    return (
        len(text) <= LONGEST_HEADING
        and any(character.isalpha() for character in text)
        and not text.endswith((".", ",", ";", ":"))
        and not text[0].islower()
        and not text.startswith("- ")
        and not _OBLIGES.search(text)
    )


def reads_as_heading(text: str) -> bool:
    shouted = text.isupper() and sum(map(str.isalpha, text)) > max(len(text) * 0.6, 4)
    short = len(text) < 80 and "@" not in text
    return short and could_be_heading(text) and bool(shouted or _SECTION.match(text))


def heading_level(text: str) -> int:
    found = _NUMBERING.match(text)
    return 1 + found[1].count(".") if found else 1 if text.isupper() else 4


def is_closed(text: str) -> bool:
    return bool(_CLOSED.search(text[-5:]))


def joint(before: str, after: str) -> str:
    """What a line break inside a paragraph stands for."""
    unspaced = all(UNSPACED.match(end) or end in "、。，" for end in (before[-1], after[0]))
    return "" if unspaced or re.search(r"[^\W\d]-$", before[-2:]) else " "


def continues(before: str, after: str, *, full: bool) -> bool:
    """Whether a line carries on the one before it, which was `full` if it reached the margin."""
    if LIST_MARK.match(after):
        # "within thirty / (30) days" only looks like a list.
        wrapped = full and before[-1].isalpha() and not before.endswith((" and", " or"))
        return wrapped and bool(re.match(r"\(\d+\) [a-z]", after))
    if _DANGLING.search(before[-6:]):
        return True
    return full or (after[0].islower() and not is_closed(before) and len(before) > 25)


def _runs(text: str) -> Iterator[list[tuple[int, str]]]:
    run: list[tuple[int, str]] = []
    for number, line in enumerate([*map(tidy, text.split("\n")), ""], 1):
        if line and not _RULE.fullmatch(line):
            run.append((number, line))
        elif run:
            yield run
            run = []


def _paragraphs(run: list[tuple[int, str]], width: int) -> Iterator[list[tuple[int, str]]]:
    lines = run[:1]
    for number, line in run[1:]:
        before = lines[-1][1]
        full = width <= 130 and len(before) + len(line.partition(" ")[0]) >= width * 0.85
        new_turn = is_closed(before) and re.match(r"[\w ]{1,20}: ", line)
        if new_turn or " | " in line or not continues(before, line, full=full):
            yield lines
            lines = []
        lines.append((number, line))
    yield lines
