"""What calamine does not tell of an XLSX file: currencies, percentages and failed formulas."""

import io
import re
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, iterparse

from oracle_tui.documents import limits
from oracle_tui.documents.content import tidy
from oracle_tui.documents.readers.package import Package
from oracle_tui.documents.tables.cells import unit_in
from oracle_tui.documents.tables.model import Cell

_BUILT_IN = {"9": "0%", "10": "0.00%"}
_ADDRESS = re.compile(r"([A-Z]{1,3})(\d+)")


@dataclass
class Looks:
    units: dict[tuple[int, int], str] = field(default_factory=dict)
    errors: dict[tuple[int, int], Cell] = field(default_factory=dict)
    unsaved: int = 0
    """Formulas that no spreadsheet program has worked out yet."""
    height: int = 0
    width: int = 0


def read_looks(package: Package) -> dict[str, Looks]:
    """Also applies the limit on cells: calamine reserves memory for all up to the farthest."""
    units = [
        u for part in package.linked(package.main, "styles") for u in _units(package.tree(part))
    ]
    links = package.links(package.main)
    looks: dict[str, Looks] = {}
    cells = 0
    for sheet in package.tree(package.main).iter("sheet"):
        look = looks[sheet.get("name", "")] = Looks()
        for _, element in iterparse(io.BytesIO(package.read(links[sheet.get("r:id", "")][1]))):
            if element.tag.endswith("}row"):
                for cell in element:
                    _note(look, cell, units)
                element.clear()
                limits.require_within(cells + look.height * look.width, limits.MOST_CELLS, "cells")
        cells += look.height * look.width
    return looks


def _units(styles: Element) -> list[str]:
    codes = _BUILT_IN | {f.get("numFmtId"): f.get("formatCode", "") for f in styles.iter("numFmt")}
    formats = (codes.get(style.get("numFmtId", ""), "") for style in styles.iterfind("cellXfs/xf"))
    # "[$€-407]" is the euro sign in a German format, and "_€" only a gap as wide as one.
    return [unit_in(re.sub(r'\[\$([^]-]*)[^]]*]|_.|"%"|\\%', r" \1 ", code)) for code in formats]


def _note(look: Looks, cell: Element, units: list[str]) -> None:
    address = _ADDRESS.fullmatch(cell.get("r", ""))
    if not address or not len(cell):
        return
    column = sum((ord(letter) - 64) * 26**n for n, letter in enumerate(reversed(address[1])))
    look.height, look.width = max(look.height, int(address[2])), max(look.width, column)
    at, style = (int(address[2]) - 1, column - 1), int(cell.get("s", 0))
    if style < len(units) and units[style]:
        look.units[at] = units[style]
    if cell.get("t") == "e":
        look.errors[at] = Cell(tidy(cell.findtext("{*}v") or "#ERROR"))
    elif cell[0].tag.endswith("}f") and cell.get("t") != "str" and not cell.findtext("{*}v"):
        look.errors[at] = Cell(tidy(f"={cell[0].text or ''}"))
        look.unsaved += 1
