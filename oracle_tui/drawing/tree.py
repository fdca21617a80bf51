"""Where the nodes of a tree go, and the lines between them. Everything is measured in cells."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from oracle_tui.drawing.lines import hung
from oracle_tui.drawing.look import clip

_SHORTEST_LEAF = 30
_TRUNK_ROWS = 4
# By whether a line goes up, down, left and right from the junction.
_JUNCTIONS = {
    (0, 0, 1, 1): "─",
    (0, 1, 0, 1): "╭",
    (0, 1, 1, 1): "┬",
    (1, 0, 0, 1): "╰",
    (1, 0, 1, 1): "┴",
    (1, 1, 0, 0): "│",
    (1, 1, 0, 1): "├",
    (1, 1, 1, 0): "┤",
    (1, 1, 1, 1): "┼",
}


class Twig(NamedTuple):
    id: str
    label: str
    margins: int
    """The cells that go before and after the label: cursor, glyph, marks."""
    children: Sequence["Twig"]
    has_note: bool = False


class Piece(NamedTuple):
    x: int
    text: str
    node: str | None = None
    """None for a connector."""


class Spot(NamedTuple):
    x: int
    y: int
    width: int


@dataclass
class Layout:
    rows: list[list[Piece]] = field(default_factory=list)
    spots: dict[str, Spot] = field(default_factory=dict)
    notes: dict[int, str] = field(default_factory=dict)
    """By row, the leaf just above it, whose note goes there."""
    width: int = 0
    stacked: bool = False
    """Every node has a row to itself."""

    def node_at(self, x: int, y: int) -> str | None:
        pieces = self.rows[y] if 0 <= y < len(self.rows) else []
        under = (p.node for p in pieces if p.node and 0 <= x - p.x < self.spots[p.node].width)
        return next(under, None)

    def put(self, twig: Twig, label: str, x: int, y: int) -> Spot:
        spot = self.spots[twig.id] = Spot(x, y, twig.margins + cell_len(label))
        self.rows[y].append(Piece(x, label, twig.id))
        self.width = max(self.width, x + spot.width)
        return spot


def fan_out(root: Twig, width: int, airy: bool = False, noted: bool = False) -> Layout:
    """From left to right. Each leaf has a row to itself, so that no two labels can meet."""
    layout = Layout()
    longest = min(max(width // 3 - 4, 16), 40)

    def place(twig: Twig, x: int, column: int, labels: Sequence[str]) -> int:
        if not twig.children:
            layout.rows.append([])
            room = max(width - x - twig.margins, _SHORTEST_LEAF)
            spot = layout.put(twig, clip(twig.label, room), x, len(layout.rows) - 1)
            if noted and twig.has_note:
                layout.notes[len(layout.rows)] = twig.id
                layout.rows.append([])
            return spot.y
        junction = x + column + 1
        short = {c.id: clip(c.label, longest) for c in twig.children if c.children}
        widest = max(
            (c.margins + cell_len(short[c.id]) for c in twig.children if c.children), default=0
        )
        rows: list[int] = []
        for child in twig.children:
            if airy and twig is root and rows:
                layout.rows.append([])
            rows.append(place(child, junction + 2, widest + 1, [short.get(child.id, "")]))
        y = (rows[0] + rows[-1]) // 2
        _connect(layout, junction, y, rows)
        _label(layout, twig, labels, x, y, junction)
        return y

    trunk = _wrapped(root.label, min(max(width // 6, 12), 26), len(root.children))
    place(root, 0, root.margins + max(map(cell_len, trunk)) + 1, trunk)
    return layout


def indent(root: Twig, width: int) -> Layout:
    """One node a row, for where there is no room to fan out."""
    layout = Layout(stacked=True)

    def place(twig: Twig, stem: str, fork: str) -> None:
        layout.rows.append([Piece(0, stem + fork)])
        x = len(stem + fork)
        layout.put(
            twig, clip(twig.label, max(width - x - twig.margins, 12)), x, len(layout.rows) - 1
        )
        stem += {"├─": "│  ", "╰─": "   "}.get(fork, " ")
        for child in twig.children:
            place(child, stem, "╰─" if child is twig.children[-1] else "├─")

    place(root, "", "")
    return layout


def _connect(layout: Layout, x: int, parent: int, children: Sequence[int]) -> None:
    first, last, taken = children[0], children[-1], set(children)
    for y in range(first, last + 1):
        glyph = _JUNCTIONS[y > first, y < last, y == parent, y in taken]
        layout.rows[y].append(Piece(x, glyph + "─" * (y in taken)))


def _label(layout: Layout, twig: Twig, lines: Sequence[str], x: int, y: int, junction: int) -> None:
    top = y - (len(lines) - 1) // 2
    for row, line in enumerate(lines, start=top):
        if row != y:
            layout.rows[row].append(Piece(x, line, twig.id))
    spot = layout.put(twig, lines[y - top], x, y)
    end = spot.x + spot.width + 1
    layout.rows[y].append(Piece(end, "─" * (junction - end)))


def _wrapped(label: str, width: int, rows: int) -> list[str]:
    """The root has a column to itself, so its label may take several rows."""
    lines = [line.plain for line in hung([(Text(), Text(label))], width)]
    most = max(min(rows - 2, _TRUNK_ROWS), 1)
    if len(lines) > most:
        lines[most - 1 :] = [clip(" ".join(lines[most - 1 :]), max(width, 24 * (most == 1)))]
    return lines or [""]
