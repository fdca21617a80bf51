"""A table, and the sum of one of its columns."""

import datetime
from dataclasses import dataclass
from decimal import Decimal

from oracle_tui.domain import words
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.values import Value


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    number: Decimal | None = None
    """15% is 0.15."""
    unit: str = ""
    """A percent sign, or a currency: its code, or its sign if several share that ("$", "kr")."""
    date: datetime.date | None = None


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    """As a spreadsheet program shows it."""
    cells: tuple[Cell, ...]
    is_total: bool = False


class ColumnSum(Value):
    amount: Decimal
    unit: str
    rows: tuple[int, ...]
    """Those that were added."""
    left_out: tuple[int, ...]
    """Rows whose cell holds something other than a number."""


class Table(Value):
    sheet: str
    """Empty for a CSV file."""
    title: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    notes: tuple[str, ...] = ()
    """Each guess that a sum may rest on."""

    def column(self, name: str) -> int:
        """Its position, whatever the case and punctuation of `name`."""
        if name in self.columns:
            return self.columns.index(name)
        gists, wanted = [words.gist(column) for column in self.columns], words.gist(name)
        found = [at for at, gist in enumerate(gists) if gist == wanted]
        found = found or [at for at, gist in enumerate(gists) if wanted and wanted in gist]
        if len(found) != 1:
            fault = f'{"Several columns are" if found else "No column is"} called "{name}".'
            raise InputError(words.one_line(fault), f"Use one of: {', '.join(self.columns)}.")
        return found[0]

    def sum(self, name: str) -> ColumnSum:
        """Leaves out the table's own totals. Raises `InputError` rather than mix currencies."""
        at = self.column(name)
        cells = {r.number: r.cells[at] for r in self.rows if not r.is_total and r.cells[at].text}
        figures = {row: cell.number for row, cell in cells.items() if cell.number is not None}
        units = sorted({cells[row].unit for row in figures} - {""})
        if not figures:
            raise InputError(f'Column "{self.columns[at]}" holds no numbers.')
        if len(units) > 1:
            raise InputError(f'Column "{self.columns[at]}" mixes {words.listed(units)}.')
        return ColumnSum(
            amount=sum(figures.values(), Decimal(0)),
            unit="".join(units),
            rows=tuple(figures),
            left_out=tuple(row for row in cells if row not in figures),
        )
