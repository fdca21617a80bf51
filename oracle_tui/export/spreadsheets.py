"""Rows as .xlsx and .csv. No cell is ever a formula."""

import csv
import unicodedata
from collections.abc import Sequence
from io import BytesIO, StringIO
from math import ceil

from rich.cells import cell_len

from oracle_tui.export.palette import ACCENT, RULE
from oracle_tui.export.tables import Cell, Sheet
from oracle_tui.export.text import clean

_FORMULA_STARTS = ("=", "+", "-", "@")
_LINE_HEIGHT, _TALLEST_ROW = 15, 409
_PAGE_CELLS = 240


def as_csv(sheet: Sheet) -> bytes:
    """With a byte-order mark, without which Excel misreads anything but ASCII."""
    writer = csv.writer(text := StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(column.title for column in sheet.columns)
    writer.writerows(map(_defused, row) for row in sheet.rows)
    return text.getvalue().encode("utf-8-sig")


def as_workbook(title: str, sheets: Sequence[Sheet]) -> bytes:
    import xlsxwriter

    book = xlsxwriter.Workbook(file := BytesIO(), {"in_memory": True})
    book.set_properties({"title": clean(title)})
    wrapped = {"text_wrap": True, "valign": "top", "bottom": 1, "bottom_color": f"#{RULE}"}
    head = book.add_format(
        wrapped
        | {"indent": 1, "align": "left", "bold": True, "color": "white", "bg_color": f"#{ACCENT}"}
    )
    # The prefix keeps a cell text even after its reader has edited it.
    text = book.add_format(wrapped | {"quote_prefix": True, "indent": 1, "align": "left"})
    whole, fraction = (book.add_format(wrapped | {"num_format": f}) for f in ("#,##0", "#,##0.0#"))
    for sheet in sheets:
        page, last = book.add_worksheet(sheet.title), (len(sheet.rows), len(sheet.columns) - 1)
        for x, column in enumerate(sheet.columns):
            page.set_column(x, x, column.width)
            page.write_string(0, x, column.title, head)
            if column.choices and sheet.rows:
                choices = {"validate": "list", "source": list(column.choices)}
                page.data_validation(1, x, last[0], x, choices)
        page.set_row(0, _height(sheet, [column.title for column in sheet.columns]))
        for y, row in enumerate(sheet.rows, 1):
            page.set_row(y, _height(sheet, row))
            for x, cell in enumerate(row):
                if isinstance(cell, int | float):
                    page.write_number(y, x, cell, fraction if cell % 1 else whole)
                elif cell:
                    page.write_string(y, x, _not_rich(clean(cell)), text)
                else:
                    page.write_blank(y, x, None, text)
        page.autofilter(0, 0, *last)
        page.freeze_panes(1, 1)
        page.set_landscape()
        page.set_margins(0.4, 0.4, 0.5, 0.5)
        page.fit_to_pages(ceil(sum(column.width for column in sheet.columns) / _PAGE_CELLS), 0)
        page.repeat_rows(0)
        page.repeat_columns(0)
    book.close()
    return file.getvalue()


def _not_rich(text: str) -> str:
    """XlsxWriter takes a string between these tags for its own XML, and does not escape it."""
    return f"{text} " if text.startswith("<r>") and text.endswith("</r>") else text


def _defused(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return int(cell) if cell is not None and cell % 1 == 0 else cell
    text = clean(cell).strip()
    return f"'{text}" if unicodedata.normalize("NFKC", text).startswith(_FORMULA_STARTS) else text


def _height(sheet: Sheet, row: Sequence[Cell]) -> int:
    widths = (column.width - 3 for column in sheet.columns)
    lines = (ceil(cell_len(str(cell or " ")) / w) for cell, w in zip(row, widths, strict=True))
    return min(_LINE_HEIGHT * max(lines) + 3, _TALLEST_ROW)
