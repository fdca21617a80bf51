"""PowerPoint decks: text, tables, charts, diagrams and the speaker's notes."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from oracle_tui.documents import limits
from oracle_tui.documents.content import Block, Content, Tick, tidy
from oracle_tui.documents.readers.package import Package
from oracle_tui.documents.readers.prose import add_table, body_block
from oracle_tui.documents.tables.layout import row_text

_TITLES = ("title", "ctrTitle")
_FURNITURE = ("sldNum", "dt", "sldImg")


def read_slides(package: Package, tick: Tick) -> Content:
    links = package.links(package.main)
    listed = package.tree(package.main).findall("sldIdLst/sldId")
    limits.require_within(len(listed), limits.MOST_PAGES, "slides")
    content = Content("slide", pages=len(listed))
    pictures = 0
    for number, entry in enumerate(listed, 1):
        part = links[entry.get("r:id", "")][1]
        slide = package.tree(part)
        content.blocks += _blocks(slide, number)
        for table in slide.iter("tbl"):
            rows = add_table(content, _cells(table), headed=False)
            content.blocks += [Block("row", text, number) for text in rows]
        for kind, name in package.links(part).values():
            content.blocks += [Block("row", t, number) for t in _beside(package, kind, name)]
        pictures += len(slide.findall(".//pic"))
        tick(number, len(listed))
    content.warn_of_pictures(pictures)
    return content


def _blocks(slide: Element, number: int) -> Iterator[Block]:
    shapes = list(slide.iter("sp"))
    for shape in shapes:
        if _role(shape) in _TITLES and (title := " ".join(_lines(shape))):
            yield Block("heading", title, number, 1)
    for shape in shapes:
        if _role(shape) not in (*_TITLES, *_FURNITURE):
            yield from (body_block(line, number) for line in _lines(shape))


def _cells(table: Element) -> list[list[str]]:
    return [[" ".join(_lines(cell)) for cell in row.iter("tc")] for row in table.iter("tr")]


def _beside(package: Package, kind: str, name: str) -> Iterator[str]:
    if kind == "notesSlide":
        shapes = [shape for shape in package.tree(name).iter("sp") if _role(shape) == "body"]
        yield from (f"Notes: {line}" for shape in shapes for line in _lines(shape))
    elif kind in ("diagramData", "chart"):
        tree = package.tree(name)
        yield from _lines(tree)
        for series in tree.iter("ser"):
            labels, values = _points(series, "cat", "xVal"), _points(series, "val", "yVal")
            names = ["", *(labels.get(at, "") for at in values)]
            yield row_text(names, [tidy(series.findtext("tx//v", "")), *values.values()])


def _points(series: Element, *axes: str) -> dict[str | None, str]:
    points = (point for axis in axes for point in series.iterfind(f"{axis}//pt"))
    return {point.get("idx"): tidy(point.findtext("v", "")) for point in points}


def _role(shape: Element) -> str:
    placeholder = shape.find("nvSpPr/nvPr/ph")
    return "" if placeholder is None else placeholder.get("type", "")


def _lines(shape: Element) -> list[str]:
    lines = (
        "".join(e.text or " " for e in paragraph.iter() if e.tag in ("t", "br"))
        for paragraph in shape.iter("p")
    )
    return list(filter(None, map(tidy, lines)))
