"""Word documents, read from their XML.

python-docx leaves out list numbers, tracked insertions, content controls, text boxes and
footnotes, and a tender's terms may stand in any of them.
"""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from oracle_tui.documents.content import Block, Content, tidy
from oracle_tui.documents.readers import prose
from oracle_tui.documents.readers.package import Package
from oracle_tui.documents.readers.word_styles import Numbering, Styles, value

_SPACES = {"tab": " ", "br": " ", "cr": " ", "noBreakHyphen": "-"}
_NOT_TEXT = ("del", "moveFrom", "pPr", "txbxContent", "rt")
_AROUND = {
    "footnotes": "Footnotes",
    "endnotes": "Endnotes",
    "comments": "Comments",
    "header": "Page header",
    "footer": "Page footer",
}


def read_word(package: Package) -> Content:
    def parts(kind: str) -> list[Element]:
        return [package.tree(name) for name in package.linked(package.main, kind)]

    body = package.tree(package.main)
    reader = _Reader(Styles(parts("styles")), Numbering(parts("numbering")))
    reader.read(body)
    for kind, title in _AROUND.items():
        texts = [_text(paragraph) for part in parts(kind) for paragraph in part.iter("p")]
        texts = [text for text in dict.fromkeys(texts) if any(map(str.isalpha, text))]
        blocks = reader.content.blocks
        if texts:
            blocks.append(Block("heading", title, len(blocks) + 1))
            blocks += [Block("paragraph", text, len(blocks)) for text in texts]
    content = reader.content
    content.warn_of_pictures(sum(e.tag in ("pic", "imagedata", "chart") for e in body.iter()))
    if any(element.tag in ("ins", "del") for element in body.iter()):
        content.warnings.append("It has tracked changes, and was read as if all were accepted.")
    if body.find(".//altChunk") is not None:
        content.warnings.append("A file embedded in it was not read. Save it again in Word.")
    return content


class _Reader:
    def __init__(self, styles: Styles, numbering: Numbering) -> None:
        self.content = Content("paragraph")
        self._styles = styles
        self._numbering = numbering

    def read(self, parent: Element) -> None:
        for element in _nearest(parent, "p", "tbl"):
            if element.tag == "tbl":
                self._table(element)
                continue
            self._paragraph(element)
            for box in _nearest(element, "txbxContent"):
                self.read(box)

    def _paragraph(self, paragraph: Element) -> None:
        text = _text(paragraph)
        if not text:
            return
        mark, depth = self._numbering.mark(*self._styles.list_of(paragraph))
        text, number = tidy(f"{mark} {text}"), len(self.content.blocks) + 1
        level = self._styles.heading_level(paragraph)
        if level is None and mark != "-" and _looks_like_heading(paragraph, text):
            level = 9 + prose.heading_level(text)
        if level is not None and len(text) <= 2 * prose.LONGEST_HEADING:
            block = Block("heading", text, number, level)
        else:
            block = Block("item", text, number, depth) if mark else prose.body_block(text, number)
        self.content.blocks.append(block)

    def _table(self, table: Element) -> None:
        rows = list(_nearest(table, "tr"))
        cells = [list(_nearest(row, "tc")) for row in rows]
        if all(len(row) == 1 for row in cells):
            self.read(table)
            return
        grid: list[list[str]] = []
        for row in cells:
            texts: list[str] = []
            for cell in row:
                merged = cell.find("tcPr/vMerge")
                if merged is not None and merged.get("val") != "restart" and grid:
                    texts += grid[-1][len(texts) : len(texts) + 1] or [""]
                else:
                    texts.append(" ".join(filter(None, map(self._marked, cell.iter("p")))))
                texts += [""] * (min(int(value(cell, "tcPr/gridSpan") or 1), 64) - 1)
            grid.append(texts)
        blocks = self.content.blocks
        headed = rows[0].find("trPr/tblHeader") is not None
        for text in prose.add_table(self.content, grid, headed=headed):
            blocks.append(Block("row", text, len(blocks) + 1))

    def _marked(self, paragraph: Element) -> str:
        mark, _ = self._numbering.mark(*self._styles.list_of(paragraph))
        return tidy(f"{mark} {_text(paragraph)}")


def _nearest(parent: Element, *tags: str) -> Iterator[Element]:
    for child in parent:
        if child.tag in tags:
            yield child
        else:
            yield from _nearest(child, *tags)


def _text(paragraph: Element) -> str:
    found = _nearest(paragraph, "t", *_SPACES, *_NOT_TEXT)
    return tidy("".join(e.text or "" if e.tag == "t" else _SPACES.get(e.tag, "") for e in found))


def _looks_like_heading(paragraph: Element, text: str) -> bool:
    if not prose.could_be_heading(text):
        return False
    runs = [run.find("rPr/b") for run in paragraph.iter("r") if run.findtext("t", "").strip()]
    bold = all(mark is not None and mark.get("val") not in ("0", "false") for mark in runs)
    return bold or prose.reads_as_heading(text)
