"""Text, tables and cards as shapes that can be edited. Text goes in as runs, never as markup."""

import unicodedata
from collections.abc import Sequence
from typing import Any

from pptx.enum.dml import MSO_LINE, MSO_THEME_COLOR
from pptx.enum.shapes import MSO_SHAPE
from pptx.enum.text import MSO_ANCHOR, PP_ALIGN
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

from oracle_tui.domain.deck.records import Point
from oracle_tui.domain.deck.visuals import Figures
from oracle_tui.export.deck import theme
from oracle_tui.export.deck.fitting import Box, height_of, largest, width_of
from oracle_tui.export.deck.layout import CELL_PADDING, GUTTER, PADDING, Grid, Prose, size_for
from oracle_tui.export.text import clean

_UNSTYLED_TABLE = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"
_MOST_GAP_CARDS = 4


def say(
    paragraph: Any,
    text: str,
    size: float | None = None,
    colour: MSO_THEME_COLOR | None = None,
    bold: bool | None = None,
) -> None:
    """What is None comes from the layout."""
    run = paragraph.add_run()
    run.text, run.font.bold = clean(text), bold
    if size:
        run.font.size = Pt(size)
    if colour:
        run.font.color.theme_color = colour
    directions = (unicodedata.bidirectional(character) for character in paragraph.text)
    if next((each for each in directions if each in ("L", "R", "AL")), "L") != "L":
        paragraph._p.get_or_add_pPr().set("rtl", "1")


def caption(page: Any, text: str, box: Box, size: int, colour: MSO_THEME_COLOR) -> None:
    frame = _framed(page.shapes.add_textbox(*map(Pt, box)), 0, MSO_ANCHOR.TOP)
    say(frame.paragraphs[0], text, size_for(text, box, size, bold=True), colour, bold=True)


def prose(placeholder: Any, laid: Prose) -> None:
    theme.put(placeholder, laid.box)
    frame = placeholder.text_frame
    for index, point in enumerate(laid.points):
        paragraph = frame.add_paragraph() if index else frame.paragraphs[0]
        paragraph.space_before = Pt(laid.spacing if index else 0)
        style, hang = paragraph._p.get_or_add_pPr(), laid.indent if point.lead else laid.size
        style.set("marL", str(Pt(hang)))
        style.set("indent", str(-Pt(hang)))
        if point.lead:
            style.append(parse_xml(f"<a:buNone {nsdecls('a')}/>"))
            say(paragraph, point.lead, laid.size, theme.ACCENT, bold=True)
            if laid.indent:
                paragraph.runs[-1].text += "\t"
            else:
                paragraph.add_line_break()
                paragraph._p[-1].get_or_add_rPr().set("sz", str(Pt(laid.size).centipoints))
        say(paragraph, point.text, laid.size)


def table(page: Any, grid: Grid) -> None:
    source = grid.table
    shape = page.shapes.add_table(len(grid.heights), len(grid.widths), *map(Pt, grid.box))
    made, rows = shape.table, [source.header, *(row.cells for row in source.rows)]
    made._tbl.tblPr[0].text, made.horz_banding = _UNSTYLED_TABLE, False
    for column, width in zip(made.columns, grid.widths, strict=True):
        column.width = Pt(width)
    for number, (row, height, texts) in enumerate(zip(made.rows, grid.heights, rows, strict=True)):
        row.height, tone = Pt(height), source.rows[number - 1].tone if number else None
        for index, (cell, text) in enumerate(zip(row.cells, texts, strict=True)):
            toned = theme.TONES[tone] if tone and index == len(texts) - 1 else None
            colour = toned or (theme.INK if number else theme.PAPER)
            say(cell.text_frame.paragraphs[0], text, grid.size, colour, bool(toned or not number))
            _rule(cell, header=not number)


def key_figures(page: Any, figures: Figures, box: Box) -> None:
    cards = box.columns([1] * max(len(figures.items), 2), GUTTER)
    inner = Box(0, 0, cards[0].width - 2 * PADDING, box.height / 2 - CELL_PADDING)
    values = [item.value for item in figures.items]
    size = largest(
        range(44, 19, -2), lambda s: all(width_of(v, s, True) <= inner.width for v in values)
    )
    size = min(size_for(value, inner, size, bold=True) for value in values)
    small = min(size_for(item.label, inner.upper(inner.height - 8), 16) for item in figures.items)
    tallest = max(height_of(value, size, inner.width, True) for value in values)
    tallest += max(height_of(item.label, small, inner.width) for item in figures.items)
    for item, card in zip(figures.items, cards, strict=False):
        frame = _card(page, card, outline=None)
        # From one height, so that the figures line up whatever their labels take.
        frame.vertical_anchor, frame.margin_top = MSO_ANCHOR.TOP, Pt((box.height - tallest) / 2)
        say(frame.paragraphs[0], item.value, size, theme.ACCENT, bold=True)
        say(_next_line(frame), item.label, small, theme.MUTED)


def gaps(page: Any, missing: Sequence[Point], box: Box) -> None:
    """The audience sees what is missing. How to supply it is for the author, in the notes."""
    amber = theme.TONES["tight"]
    if box.height < 4 * PADDING or len(missing) > _MOST_GAP_CARDS:
        text, frame = " · ".join(point.lead for point in missing), _card(page, box, amber)
        size = size_for(f"Missing: {text}", box._replace(width=box.width - 2 * PADDING), 14, True)
        say(frame.paragraphs[0], "Missing: ", size, amber, bold=True)
        say(frame.paragraphs[0], text, size, theme.INK)
        return
    cards = box.columns([1] * len(missing), GUTTER)
    inner = Box(0, 0, cards[0].width - 2 * PADDING, box.height / 2)
    size = min(size_for(point.lead, inner, 20) for point in missing)
    for point, card in zip(missing, cards, strict=False):
        frame = _card(page, card, amber)
        say(frame.paragraphs[0], "Missing", 13, amber, bold=True)
        say(_next_line(frame), point.lead, size, theme.INK)


def _card(page: Any, box: Box, outline: MSO_THEME_COLOR | None) -> Any:
    shape = page.shapes.add_shape(MSO_SHAPE.RECTANGLE, *map(Pt, box))
    if outline:
        shape.fill.background()
        shape.line.color.theme_color, shape.line.dash_style = outline, MSO_LINE.DASH
    else:
        shape.fill.solid()
        shape.fill.fore_color.theme_color = theme.WASH
        shape.line.fill.background()
    return _framed(shape, PADDING, MSO_ANCHOR.MIDDLE)


def _framed(shape: Any, sides: float, anchor: MSO_ANCHOR) -> Any:
    frame = shape.text_frame
    frame.word_wrap, frame.vertical_anchor = True, anchor
    frame.margin_left = frame.margin_right = Pt(sides)
    frame.margin_top = frame.margin_bottom = 0
    frame.paragraphs[0].alignment = PP_ALIGN.LEFT
    return frame


def _next_line(frame: Any) -> Any:
    paragraph = frame.add_paragraph()
    paragraph.alignment, paragraph.space_before = PP_ALIGN.LEFT, Pt(4)
    return paragraph


def _rule(cell: Any, header: bool) -> None:
    cell.vertical_anchor = MSO_ANCHOR.MIDDLE
    cell.margin_left = cell.margin_right = Pt(CELL_PADDING)
    if header:
        cell.fill.solid()
        cell.fill.fore_color.theme_color = theme.ACCENT
        return
    colour = f'<a:solidFill><a:schemeClr val="{theme.RULE.xml_value}"/></a:solidFill>'
    line = f'<a:lnB {nsdecls("a")} w="{Pt(0.75)}">{colour}</a:lnB>'
    cell._tc.get_or_add_tcPr().append(parse_xml(line))
