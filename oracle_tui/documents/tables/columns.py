"""Typing a column as a whole, since one cell alone cannot tell what 1.234 or 01/02/2030 means."""

from collections.abc import Sequence
from dataclasses import replace

from oracle_tui.documents.tables.cells import decimal_marks, read_dates, read_figure, unit_in
from oracle_tui.documents.tables.model import Cell


def typed_columns(
    names: Sequence[str], columns: Sequence[Sequence[Cell]], usual_mark: str, notes: list[str]
) -> list[list[Cell]]:
    """`usual_mark` is the decimal mark to assume where no figure in the table shows it."""
    marks = [
        decimal_marks(read_figure(cell.text) for cell in column if _untyped(cell))
        for column in columns
    ]
    anywhere = set[str]().union(*marks)
    return [
        _dated(name, _numbered(name, column, own or anywhere, usual_mark, notes), notes)
        for name, column, own in zip(names, columns, marks, strict=True)
    ]


def _untyped(cell: Cell) -> bool:
    return bool(cell.text) and cell.number is None and cell.date is None


def _numbered(
    name: str, column: Sequence[Cell], marks: set[str], usual_mark: str, notes: list[str]
) -> list[Cell]:
    mark = next(iter(marks)) if len(marks) == 1 else usual_mark
    currency = unit_in(name).strip("%")
    cells, guesses = [], []
    for cell in column:
        if _untyped(cell) and (figure := read_figure(cell.text)):
            number = figure.readings.get(mark, next(iter(figure.readings.values())))
            cell = Cell(cell.text, number, figure.unit)
            if figure.in_doubt and len(marks) != 1:
                guesses.append(cell)
        if currency and cell.number is not None and not cell.unit:
            cell = replace(cell, unit=currency)
        cells.append(cell)
    if guesses:
        notes.append(
            f'In column "{name}", {guesses[0].text} was read as {guesses[0].number:f}:'
            " the table does not show which mark is its decimal one."
        )
    return cells


def _dated(name: str, column: list[Cell], notes: list[str]) -> list[Cell]:
    readings = [read_dates(cell.text) if _untyped(cell) else {} for cell in column]
    orders = {order for dates in readings if len(dates) == 1 for order in dates}
    cells, doubts = [], []
    for cell, dates in zip(column, readings, strict=True):
        if len(set(dates.values())) == 1:
            cell = replace(cell, date=next(iter(dates.values())))
        elif dates and len(orders) == 1:
            cell = replace(cell, date=dates[next(iter(orders))])
        elif dates:
            doubts.append(cell.text)
        cells.append(cell)
    if doubts:
        notes.append(
            f'In column "{name}", {doubts[0]} was kept as text: the day or the month may be first.'
        )
    return cells
