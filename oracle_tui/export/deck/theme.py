"""An empty presentation whose master, layouts and colours are ours, so that added slides match."""

from typing import Any

from lxml import etree
from pptx import Presentation
from pptx.enum.dml import MSO_THEME_COLOR as Colour
from pptx.enum.shapes import PP_PLACEHOLDER as Holds
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.presentation import Presentation as File
from pptx.util import Pt

from oracle_tui.domain.checks import Status
from oracle_tui.export import palette
from oracle_tui.export.deck import layout
from oracle_tui.export.deck.fitting import Box

COVER, WITH_TEXT, TITLE_ONLY = "Title Slide", "Title and Content", "Title Only"

INK, PAPER, MUTED, WASH = Colour.TEXT_1, Colour.BACKGROUND_1, Colour.TEXT_2, Colour.BACKGROUND_2
ACCENT, SOFT, RULE = Colour.ACCENT_1, Colour.ACCENT_2, Colour.ACCENT_6
TONES: dict[Status, Colour] = {
    "fits": Colour.ACCENT_3,
    "tight": Colour.ACCENT_4,
    "conflict": Colour.ACCENT_5,
    "unchecked": MUTED,
}

_FONT = "Arial"
_SCHEME = {
    "dk1": palette.INK,
    "lt1": "FFFFFF",
    "dk2": palette.MUTED,
    "lt2": palette.WASH,
    "accent1": palette.ACCENT,
    "accent2": "8FB3D9",
    "accent3": palette.STATUS_COLOURS["fits"],
    "accent4": palette.STATUS_COLOURS["tight"],
    "accent5": palette.STATUS_COLOURS["conflict"],
    "accent6": palette.RULE,
}
# The box, size, colour, weight, alignment and anchor of each kind of placeholder.
_STYLES = {
    Holds.TITLE: (layout.TITLE, layout.TITLE_SIZE, "tx1", 1, "l", "t"),
    Holds.BODY: (layout.BODY, layout.BODY_SIZE, "tx1", 0, "l", "t"),
    Holds.OBJECT: (layout.BODY, layout.BODY_SIZE, "tx1", 0, "l", "t"),
    Holds.CENTER_TITLE: (layout.COVER_TITLE, layout.COVER_SIZE, "bg1", 1, "l", "b"),
    Holds.SUBTITLE: (layout.COVER_TEXT, layout.BODY_SIZE, "bg1", 0, "l", "t"),
    Holds.FOOTER: (layout.FOOTER, 10, "tx2", 0, "l", "ctr"),
    Holds.SLIDE_NUMBER: (layout.NUMBER, 10, "tx2", 0, "r", "ctr"),
}


def blank() -> File:
    file = Presentation()
    file.slide_width, file.slide_height = Pt(layout.PAGE.width), Pt(layout.PAGE.height)
    file.element.sldSz.attrib.pop("type", None)
    for each in list(file.slide_layouts):
        if each.name not in (COVER, WITH_TEXT, TITLE_ONLY):
            file.slide_layouts.remove(each)
    for page in (file.slide_master, *file.slide_layouts):
        for placeholder in list(page.placeholders):
            _restyle(placeholder)
    background = file.slide_layouts.get_by_name(COVER).background.fill  # type: ignore[union-attr]
    background.solid()
    background.fore_color.theme_color = ACCENT
    _recolour(file.slide_master.part.part_related_by(RELATIONSHIP_TYPE.THEME))
    return file


def put(shape: Any, box: Box) -> None:
    shape.left, shape.top, shape.width, shape.height = map(Pt, box)


def _restyle(placeholder: Any) -> None:
    if (style := _STYLES.get(placeholder.placeholder_format.type)) is None:
        placeholder.element.getparent().remove(placeholder.element)
        return
    box, size, colour, bold, align, anchor = style
    put(placeholder, box)
    body = placeholder.element.txBody
    insets = " ".join(f'{side}Ins="0"' for side in "ltrb")
    frame = f'<a:bodyPr {nsdecls("a")} {insets} anchor="{anchor}"><a:normAutofit/></a:bodyPr>'
    plain = placeholder.placeholder_format.type not in (Holds.BODY, Holds.OBJECT)
    hang, bullet = ('marL="0" indent="0"', "<a:buNone/>") if plain else ("", "")
    first_level = (
        f'<a:lstStyle {nsdecls("a")}><a:lvl1pPr {hang} algn="{align}">{bullet}'
        f'<a:defRPr sz="{size * 100}" b="{bold}"><a:solidFill><a:schemeClr val="{colour}"/>'
        "</a:solidFill></a:defRPr></a:lvl1pPr></a:lstStyle>"
    )
    body.replace(body.find(qn("a:bodyPr")), parse_xml(frame))
    body.replace(body.find(qn("a:lstStyle")), parse_xml(first_level))


def _recolour(part: Any) -> None:
    theme = parse_xml(part.blob)
    for slot, value in _SCHEME.items():
        colour = parse_xml(f'<a:srgbClr {nsdecls("a")} val="{value}"/>')
        next(theme.iter(qn(f"a:{slot}")))[:] = [colour]
    for font in theme.iter(qn("a:latin")):
        font.set("typeface", _FONT)
    for effects in theme.iter(qn("a:effectStyle")):
        effects[:] = [parse_xml(f"<a:effectLst {nsdecls('a')}/>")]
    part.blob = etree.tostring(theme, xml_declaration=True, encoding="UTF-8", standalone=True)
