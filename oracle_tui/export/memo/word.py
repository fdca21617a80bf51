"""The memo as a Word document, with real headings, lists and tables."""

from datetime import UTC, datetime
from io import BytesIO
from typing import assert_never

import docx
from docx.document import Document
from docx.shared import Mm, Pt, RGBColor
from docx.table import Table
from docx.text.paragraph import Paragraph

from oracle_tui.export.memo import blocks, word_xml
from oracle_tui.export.memo.blocks import Block, Memo, Runs
from oracle_tui.export.memo.word_styles import set_styles
from oracle_tui.export.palette import INK, NAMED, RULE, STATUS_COLOURS, WASH
from oracle_tui.export.writing import Rendered

_PAPERS = {"a4": (Mm(210), Mm(297)), "us-letter": (Mm(215.9), Mm(279.4))}
_MARGIN = Mm(22)


def word(memo: Memo) -> Rendered:
    document = docx.Document()
    set_styles(document)
    about = document.core_properties
    about.title, about.author, about.comments = memo.title, "", ""
    about.created = about.modified = datetime.now(UTC)
    section = document.sections[0]
    section.page_width, section.page_height = _PAPERS[memo.paper]
    section.left_margin = section.right_margin = _MARGIN
    section.top_margin, section.bottom_margin, section.footer_distance = Mm(18), Mm(20), Mm(10)
    footer = section.footer.paragraphs[0]
    footer.add_run(f"{memo.title} · ")
    word_xml.page_number(footer)

    document.add_paragraph(memo.byline, "Subtitle")
    document.add_paragraph(memo.title, "Title")
    writer = _Writer(document, _PAPERS[memo.paper][0] - 2 * _MARGIN)
    for block in memo.first_page:
        writer.add(block)
    overleaf = len(document.paragraphs)
    for block in memo.rest:
        writer.add(block)
    document.paragraphs[overleaf].paragraph_format.page_break_before = True
    document.save(file := BytesIO())
    return Rendered(file.getvalue())


class _Writer:
    def __init__(self, document: Document, width: int) -> None:
        self._document, self._width = document, width
        self._lead_in: Paragraph | None = None

    def add(self, block: Block) -> None:
        document, lead_in, self._lead_in = self._document, self._lead_in, None
        if lead_in and isinstance(block, blocks.Table | blocks.Chart | blocks.Tree):
            lead_in.paragraph_format.keep_with_next = True
        match block:
            case blocks.Heading():
                document.add_heading(block.text, 2 if block.minor else 1)
            case blocks.Paragraph():
                self._lead_in = _fill(document.add_paragraph(), block.runs)
            case blocks.Callout():
                self._callout(block)
            case blocks.Figures():
                self._figures(block)
            case blocks.Items():
                style = "List Number" if block.numbered else "List Bullet"
                entries = [_fill(document.add_paragraph(style=style), i) for i in block.items]
                if block.numbered:
                    word_xml.number_from_one(document, entries)
            case blocks.Table():
                self._table(block)
            case blocks.Tree():
                self._table(block.table())
            case blocks.Chart():
                picture = document.add_picture(BytesIO(block.picture.png()), width=self._width)
                word_xml.describe(picture, block.picture.title)
            case _:
                assert_never(block)

    def _callout(self, callout: blocks.Callout) -> None:
        paragraph = self._document.add_paragraph(style="Callout")
        word_xml.panel(paragraph, WASH, STATUS_COLOURS[callout.tone])
        label = paragraph.add_run(callout.label, "Strong")
        label.font.size, label.font.all_caps = Pt(9), True
        label.font.color.rgb = RGBColor.from_string(STATUS_COLOURS[callout.tone])
        paragraph.add_run(f"\n{callout.text}")

    def _figures(self, figures: blocks.Figures) -> None:
        row = self._grid((1,) * len(figures.items), 1).rows[0]
        for cell, (value, caption) in zip(row.cells, figures.items, strict=True):
            word_xml.rule(cell, "top", RULE)
            cell.paragraphs[0].style = "Figure"
            cell.paragraphs[0].add_run(value)
            cell.add_paragraph(caption)

    def _table(self, table: blocks.Table) -> None:
        head, *rows = self._grid(table.widths, len(table.rows) + 1).rows
        word_xml.mark_row(head, "cantSplit", "tblHeader")
        for cell, title in zip(head.cells, table.head, strict=True):
            word_xml.rule(cell, "bottom", INK)
            cell.paragraphs[0].style = "Table Head"
            cell.paragraphs[0].add_run(title)
        style, keep_whole = self._document.styles["Table Text"], table.is_short
        for index, (row, cells) in enumerate(zip(rows, table.rows, strict=True)):
            word_xml.mark_row(row, "cantSplit")
            for column, (cell, runs) in enumerate(zip(row.cells, cells, strict=True)):
                if index and (column or runs):
                    word_xml.rule(cell, "top", RULE)
                paragraph = _fill(cell.paragraphs[0], runs)
                paragraph.style = style
                if keep_whole and index + 1 < len(rows):
                    paragraph.paragraph_format.keep_with_next = True

    def _grid(self, widths: tuple[int, ...], rows: int) -> Table:
        grid: Table = self._document.add_table(rows, len(widths))
        grid.autofit = False
        word_xml.flush_left(grid)
        for column, share in zip(grid.columns, widths, strict=True):
            column.width = Pt(self._width / Pt(1) * share / sum(widths))
        for row in grid.rows:
            for cell, column in zip(row.cells, grid.columns, strict=True):
                cell.width = column.width
        return grid


def _fill(paragraph: Paragraph, runs: Runs) -> Paragraph:
    for index, run in enumerate(runs):
        match run.style:
            case "plain":
                paragraph.add_run(run.text)
            case "strong":
                paragraph.add_run(run.text).bold = True
            case "aside":
                paragraph.add_run("\n" * bool(index) + run.text, "Aside")
            case "cite":
                paragraph.add_run(f"\N{NO-BREAK SPACE}[{run.text}]", "Reference")
            case "link":
                word_xml.link(paragraph, paragraph.add_run(run.text, "Reference"), run.link)
            case status:
                font = paragraph.add_run(run.text).font
                font.bold, font.color.rgb = True, RGBColor.from_string(NAMED[status])
    return paragraph
