"""What Word can do and python-docx has no call for."""

from collections.abc import Sequence

from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shape import InlineShape
from docx.table import Table, _Cell, _Row
from docx.text.paragraph import Paragraph
from docx.text.run import Run


def strip(element: BaseOxmlElement, *tags: str) -> None:
    for tag in tags:
        for found in element.xpath(f".//w:{tag}"):
            found.getparent().remove(found)


def page_number(paragraph: Paragraph) -> None:
    field = _element("fldSimple", instr="PAGE")
    field.append(paragraph.add_run("1")._r)
    paragraph._p.append(field)


def link(paragraph: Paragraph, run: Run, address: str) -> None:
    id_ = paragraph.part.relate_to(address, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
    anchor = OxmlElement("w:hyperlink", {qn("r:id"): id_})
    anchor.append(run._r)
    paragraph._p.append(anchor)


def number_from_one(document: Document, entries: Sequence[Paragraph]) -> None:
    """Lists of one style otherwise count on from each other."""
    numbering = document.part.numbering_part.element
    shared = numbering.num_having_numId(document.styles["List Number"].element.pPr.numPr.numId.val)
    own = numbering.add_num(shared.abstractNumId.val)
    own.add_lvlOverride(ilvl=0).add_startOverride(1)
    for entry in entries:
        numbered = _element(
            "numPr", _element("ilvl", val="0"), _element("numId", val=str(own.numId))
        )
        entry._p.get_or_add_pPr().append(numbered)


def panel(paragraph: Paragraph, fill: str, bar: str) -> None:
    """Borders of the fill's colour stand in for padding, which a paragraph cannot have."""
    edges = (
        _element(side, val="single", sz="28" if side == "left" else "4", space="7", color=colour)
        for side, colour in (("top", fill), ("left", bar), ("bottom", fill), ("right", fill))
    )
    shade = _element("shd", val="clear", color="auto", fill=fill)
    paragraph._p.get_or_add_pPr().extend([_element("pBdr", *edges), shade])


def rule(cell: _Cell, side: str, colour: str) -> None:
    edge = _element(side, val="single", sz="4", space="0", color=colour)
    cell._tc.get_or_add_tcPr().append(_element("tcBorders", edge))


def mark_row(row: _Row, *flags: str) -> None:
    row._tr.get_or_add_trPr().extend(_element(flag) for flag in flags)


def flush_left(table: Table) -> None:
    margins = (
        _element(side, w=size, type="dxa") for side, size in (("left", "0"), ("right", "140"))
    )
    table._tbl.tblPr.insert_element_before(_element("tblCellMar", *margins), "w:tblLook")


def describe(picture: InlineShape, text: str) -> None:
    picture._inline.docPr.set("descr", text)


def _element(tag: str, *children: BaseOxmlElement, **attributes: str) -> BaseOxmlElement:
    element: BaseOxmlElement = OxmlElement(
        f"w:{tag}", {qn(f"w:{name}"): value for name, value in attributes.items()}
    )
    element.extend(children)
    return element
