"""CSV and its relatives."""

import csv
import io
import re
from collections import Counter
from itertools import islice

from oracle_tui.documents import limits
from oracle_tui.documents.content import Content, numbers, tidy
from oracle_tui.documents.tables.layout import add_sheet
from oracle_tui.documents.tables.model import Cell
from oracle_tui.domain.errors import InputError

# On a tie the comma loses, since it also stands inside figures.
_DELIMITERS = "\t;|,"
_DECLARED = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)


def read_delimited(text: str) -> Content:
    # Blank lines stand in for a chat's code fence, so that rows keep their numbers.
    text = re.sub(r"\A```\w*(\n.*)```\s*\Z", r"\1", text, flags=re.DOTALL)
    if declared := _DECLARED.match(text):
        text = text[declared.end() :]
    delimiter = declared[1] if declared else max(_DELIMITERS, key=lambda d: _fit(text, d))
    csv.field_size_limit(max(csv.field_size_limit(), limits.MOST_CHARACTERS))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    grid: list[list[Cell]] = []
    width = line = 0
    for row in reader:
        if reader.line_num > line + 1 and _unclosed(row, text):
            raise InputError(f"A quotation mark on line {line + 1} is never closed.", "Close it.")
        line = reader.line_num
        grid.append([Cell(tidy(_unwrapped(cell))) for cell in row])
        width = max(width, len(row))
        if width * len(grid) > limits.MOST_CELLS:
            limits.require_within(width * (text.count("\n") + 1), limits.MOST_CELLS, "cells")
    content = Content("row")
    add_sheet(content, "", grid, "," if delimiter == ";" else ".")
    _warn_of_long_rows(content, grid, delimiter)
    return content


def _fit(text: str, delimiter: str) -> int:
    """How many of the first rows it cuts into the same number of cells."""
    rows = csv.reader(io.StringIO(text[:50_000]), delimiter=delimiter, skipinitialspace=True)
    widths = Counter(len(row) for row in islice(rows, 200) if row)
    if delimiter == "," and set(widths) != {1} and _is_one_column(text):
        return 0
    return max((count for width, count in widths.items() if width > 1), default=0)


def _is_one_column(text: str) -> bool:
    head, *rest = text[:50_000].strip().split("\n")[:200]
    return "," not in head and all(re.fullmatch(r"\W*[\d., ]*\W*", line) for line in rest)


def _unclosed(row: list[str], text: str) -> bool:
    return "\n" in row[-1].strip() and text.endswith('"' + row[-1].replace('"', '""'))


def _unwrapped(cell: str) -> str:
    """Exports write ="007" to keep a spreadsheet from dropping the zeros."""
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell


def _warn_of_long_rows(content: Content, grid: list[list[Cell]], delimiter: str) -> None:
    """An unquoted 1,200 becomes two cells, and would be summed as 1."""
    for at, table in enumerate(content.tables):
        above = grid[: table.rows[0].number - 1]
        header = next((row for row in reversed(above) if any(cell.text for cell in row)), [])
        long = [
            r.number for r in table.rows if any(c.text for c in grid[r.number - 1][len(header) :])
        ]
        if len(header) > 1 and long:
            note = (
                f"There are more cells than columns in row {numbers(long)}:"
                f' a value may hold a "{tidy(delimiter) or "tab"}" without quotation marks.'
            )
            content.warnings.append(note)
            content.tables[at] = table.model_copy(update={"notes": (*table.notes, note)})
