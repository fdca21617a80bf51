"""Excel and OpenDocument workbooks."""

import io
from datetime import date, datetime, time
from decimal import Decimal

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from oracle_tui.documents import limits
from oracle_tui.documents.content import Content, Tick, tidy
from oracle_tui.documents.readers.package import Package, encrypted
from oracle_tui.documents.readers.workbook_looks import Looks, read_looks
from oracle_tui.documents.tables.layout import add_sheet
from oracle_tui.documents.tables.model import Cell
from oracle_tui.domain import words


def read_workbook(data: bytes, package: Package | None, tick: Tick) -> Content:
    looks = read_looks(package) if package and package.main.endswith(".xml") else {}
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError as error:
        raise encrypted() from error
    content = Content("row")
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    cells = 0
    for done, about in enumerate(sheets, 1):
        sheet, name = book.get_sheet_by_name(about.name), tidy(about.name)
        look = looks.get(about.name, Looks())
        if sheet.end:
            cells += (sheet.end[0] + 1) * (sheet.end[1] + 1)
            limits.require_within(cells, limits.MOST_CELLS, "cells")
            grid = [
                [
                    look.errors.get((y, x)) or _cell(value, look.units.get((y, x), ""))
                    for x, value in enumerate(row)
                ]
                for y, row in enumerate(sheet.to_python(skip_empty_area=False))
            ]
            add_sheet(content, name, grid)
        if sheet.end and about.visible != SheetVisibleEnum.Visible:
            content.warnings.append(f"{name}: The sheet is hidden, and was read like the others.")
        if look.unsaved:
            content.warnings.append(
                f"{name}: No result is saved for {words.counted(look.unsaved, 'formula')}."
                " Open the workbook, save it and attach it again."
            )
        tick(done, len(sheets))
    if package:
        content.warn_of_pictures(sum(name.startswith("xl/media/") for name in package.names))
    return content


def _cell(value: object, unit: str) -> Cell:
    if isinstance(value, bool):
        return Cell(str(value).upper())
    if isinstance(value, int | float):
        # Spreadsheets show 15 digits, which hides the noise of binary fractions.
        number = Decimal(f"{value:.15g}")
        if unit == "%":
            return Cell(f"{(number * 100).normalize():f}%", number, unit)
        return Cell(f"${number:f}" if unit == "$" else f"{number:f} {unit}".strip(), number, unit)
    if isinstance(value, datetime):
        shown = value.date() if value.time() == time() else value.replace(microsecond=0)
        return Cell(str(shown), date=value.date())
    if isinstance(value, date):
        return Cell(str(value), date=value)
    return Cell(tidy(str(value)))
