"""Finding the tables on a sheet, among its titles, notes and blank rows."""

import re
from collections.abc import Iterator, Sequence

from oracle_tui.documents.content import Block, Content
from oracle_tui.documents.tables.cells import UNIT, is_wording
from oracle_tui.documents.tables.columns import typed_columns
from oracle_tui.documents.tables.model import Cell, Row, Table
from oracle_tui.documents.tables.totals import with_totals

_BLANK = Cell("")
_TITLE_ROWS = 15
_UNHEADED = re.compile(r"Column \d+")


def add_sheet(
    content: Content, sheet: str, grid: Sequence[Sequence[Cell]], usual_mark: str = "."
) -> None:
    filled = [(n, row) for n, row in enumerate(grid, 1) if any(cell.text for cell in row)]
    width = max((len(row) for _, row in filled), default=0)
    rows = [Row(n, (*row, *[_BLANK] * (width - len(row)))) for n, row in filled]
    for region in _regions(rows):
        start = _start(region)
        titles, header, body = region[:start], None, region[start:]
        if len(body) > 1 and _is_header(body[0]):
            header, body = body[0], body[1:]
            body = [row for row in body if row.cells != header.cells] or body
            if len(body) > 1 and _gives_units(body[0]):
                header, body = _with_units(header, body[0]), body[1:]
        table = _table(sheet, titles, header, body, usual_mark)
        content.tables.append(table)
        content.warnings += [f"{sheet}: {note}" if sheet else note for note in table.notes]
        if titles:
            content.blocks.append(Block("heading", table.title, titles[0].number, 1, sheet))
        if header:
            names = " | ".join(cell.text for cell in header.cells if cell.text)
            content.blocks.append(Block("row", names, header.number, sheet=sheet))
        headed = ["" if _UNHEADED.fullmatch(name) else name for name in table.columns]
        for row in table.rows:
            text = row_text(headed, [cell.text for cell in row.cells])
            content.blocks.append(Block("row", text, row.number, sheet=sheet))


def row_text(names: Sequence[str], cells: Sequence[str]) -> str:
    """Each cell after its column's name, so that a row can be found and quoted alone."""
    named = zip([*names, *[""] * len(cells)], cells, strict=False)
    return " | ".join(f"{name}: {cell}" if name else cell for name, cell in named if cell)


def _regions(rows: list[Row]) -> Iterator[list[Row]]:
    """A new table begins after a blank row, with wording in every column that had figures."""
    start = 0
    figures: set[int] = set()
    for at, row in enumerate(rows):
        if figures and row.number > rows[at - 1].number + 1:
            ahead = rows[at : at + 4]
            header = next((r for r in ahead[:-1] if _count(r) > 1), None)
            if header and _heads_another(header, figures):
                known = rows[start:at]
                if header.cells != known[_start(known)].cells or header is not row:
                    yield known
                    start, figures = at, set()
        if _count(row) > 1 and not figures and at > start and _count(rows[at - 1]) > 1:
            figures = {i for i, cell in enumerate(row.cells) if cell.text and not is_wording(cell)}
    if rows:
        yield rows[start:]


def _heads_another(row: Row, figures: set[int]) -> bool:
    over_figures = [row.cells[at] for at in figures if row.cells[at].text]
    named = all(is_wording(cell) and not _is_gap(cell) for cell in over_figures)
    return _is_header(row) and bool(over_figures) and named


def _is_gap(cell: Cell) -> bool:
    return cell.text.lower().strip("#-–?.") in ("", "n/a", "na", "tbd", "tbc", "none", "null")


def _count(row: Row) -> int:
    return sum(bool(cell.text) for cell in row.cells)


def _start(rows: list[Row]) -> int:
    """The header: the first row about as wide as those below it. What precedes it is the title."""
    counts = [_count(row) for row in rows[: _TITLE_ROWS * 3]]
    wide = sorted(count for count in counts if count > 1) or [1]
    usual = wide[len(wide) // 2]
    for at, row in enumerate(rows[:_TITLE_ROWS]):
        corner = counts[at] == usual - 1 and not row.cells[0].text
        if counts[at] >= min(usual, max(usual * 0.7, 2)) or corner:
            # A line such as "Prepared by, Ana" is as wide as a narrow table.
            below = rows[at + 1 : at + 3]
            stands_apart = len(below) == 2 and below[0].number > row.number + 1
            if not (stands_apart and _is_header(below[0]) and not _is_header(below[1])):
                return at
    return 0


def _is_header(row: Row) -> bool:
    """Wording, or the years or months of a forecast."""
    others = [cell for cell in row.cells if cell.text and not is_wording(cell)]
    if any(map(_is_gap, (cell for cell in row.cells if cell.text not in ("", "#")))):
        return False
    if len(others) < 2:
        return not others
    years = [int(c.text) for c in others if len(c.text) == 4 and c.text.isdecimal()]
    in_order = len(years) == len(others) and years == list(range(years[0], years[0] + len(years)))
    return in_order or (len(others) > 2 and all(cell.date for cell in others))


def _gives_units(row: Row) -> bool:
    cells = [cell for cell in row.cells if cell.text]
    return all(map(is_wording, cells)) and any(UNIT.fullmatch(c.text.strip("()[]")) for c in cells)


def _with_units(header: Row, units: Row) -> Row:
    cells = (
        Cell(f"{name.text} ({unit.text.strip('()[]')})".lstrip()) if unit.text else name
        for name, unit in zip(header.cells, units.cells, strict=True)
    )
    return Row(header.number, tuple(cells))


def _table(
    sheet: str, titles: list[Row], header: Row | None, body: list[Row], usual_mark: str
) -> Table:
    heads = header.cells if header else (_BLANK,) * len(body[0].cells)
    used = [at for at, head in enumerate(heads) if head.text or any(r.cells[at].text for r in body)]
    names: list[str] = []
    for at in used:
        name = heads[at].text or f"Column {at + 1}"
        names.append(f"{name} ({at + 1})" if name in names else name)
    notes: list[str] = []
    columns = typed_columns(names, [[r.cells[at] for r in body] for at in used], usual_mark, notes)
    typed = zip(body, zip(*columns, strict=True), strict=True)
    rows = with_totals([Row(row.number, cells) for row, cells in typed], notes)
    title = " · ".join(" ".join(c.text for c in row.cells if c.text) for row in titles)
    return Table(
        sheet=sheet, title=title, columns=tuple(names), rows=tuple(rows), notes=tuple(notes)
    )
