"""The look of the Word memo, kept in styles so that its reader can change it in one place."""

from typing import NamedTuple

from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.shared import Pt, RGBColor

from oracle_tui.export.memo import word_xml
from oracle_tui.export.palette import ACCENT, INK, MUTED

_FONT = "Arial"
"""It is everywhere, or a twin of the same widths is, so pages break alike for every reader."""


class _Look(NamedTuple):
    size: float
    before: float
    after: float
    colour: str = INK
    bold: bool = False


_PARAGRAPHS = {
    "Normal": _Look(10, 3, 4),
    "Title": _Look(22, 0, 8, bold=True),
    "Subtitle": _Look(10, 0, 4, MUTED),
    "Heading 1": _Look(13, 14, 4, ACCENT, bold=True),
    "Heading 2": _Look(10.5, 12, 2, bold=True),
    "List Number": _Look(10, 0, 4),
    "List Bullet": _Look(10, 0, 4),
    "Footer": _Look(8, 0, 0, MUTED),
    "Callout": _Look(13, 6, 8),
    "Figure": _Look(22, 4, 0, bold=True),
    "Table Head": _Look(8.5, 5, 3, MUTED, bold=True),
    "Table Text": _Look(9, 3, 3),
}


def set_styles(document: Document) -> None:
    styles = document.styles
    for name, look in _PARAGRAPHS.items():
        style = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        word_xml.strip(style.element, "rFonts", "pBdr", "contextualSpacing", "spacing", "i", "iCs")
        font, form = style.font, style.paragraph_format
        font.name, font.size, font.bold = _FONT, Pt(look.size), look.bold
        font.color.rgb = RGBColor.from_string(look.colour)
        form.space_before, form.space_after = Pt(look.before), Pt(look.after)
        form.line_spacing = 1.1
    styles["Table Head"].paragraph_format.keep_with_next = True
    callout = styles["Callout"].paragraph_format
    callout.left_indent, callout.right_indent = Pt(12), Pt(6)
    aside = styles.add_style("Aside", WD_STYLE_TYPE.CHARACTER).font
    aside.size, aside.color.rgb = Pt(8.5), RGBColor.from_string(MUTED)
    reference = styles.add_style("Reference", WD_STYLE_TYPE.CHARACTER).font
    reference.color.rgb = RGBColor.from_string(ACCENT)
