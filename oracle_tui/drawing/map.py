"""The map as rows of text. Only the rows asked for are drawn, and only their options checked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.checks import SEVERITY, Status
from oracle_tui.domain.explain import explain
from oracle_tui.domain.nodes import Node
from oracle_tui.drawing import tree
from oracle_tui.drawing.look import Look, clip

_NARROWEST_FAN = 76
_NOTE_INDENT = 3


@dataclass(frozen=True)
class Framing:
    """Which part of the map is shown, and how."""

    width: int
    height: int = 0
    """Where there is height to spare, the areas stand apart, and then options get a note."""
    folded: frozenset[str] = frozenset()
    focus: str | None = None
    drafts: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Labels still being written, by the node that they will go under."""
    with_ids: bool = False
    scrolls: bool = True


class MapDrawing:
    def __init__(self, board: Board, framing: Framing, look: Look) -> None:
        self.board, self.framing, self._look = board, framing, look
        self._picked = {pick.node for pick in board.session.plan}
        self._marks: dict[str, str] = {}
        self._rows: dict[tuple[int, str | None], Text] = {}
        self.layout = self._lay_out()

    def serves(self, board: Board, framing: Framing) -> bool:
        """A map that overflows is the same at any height, and a large one is slow to lay out."""
        if len(self.layout.rows) > max(framing.height, self.framing.height):
            framing = replace(framing, height=self.framing.height)
        return board is self.board and framing == self.framing

    def row(self, y: int, cursor: str | None = None) -> Text:
        key = y, cursor if any(piece.node == cursor for piece in self.layout.rows[y]) else None
        if key not in self._rows:
            self._rows[key] = self._row(*key)
        return self._rows[key]

    def _row(self, y: int, cursor: str | None) -> Text:
        drawn = Text(no_wrap=True)
        for piece in sorted(self.layout.rows[y], key=lambda piece: piece.x):
            drawn.append(" " * (piece.x - drawn.cell_len))
            if piece.node is None:
                drawn.append(piece.text, self._look.style("dim"))
            elif node := self.board.nodes.get(piece.node):
                drawn.append(self._node(node, piece.text, node.id == cursor, y))
            else:
                drawn.append(f" ◌ {piece.text}", "dim italic")
        if above := self.layout.notes.get(y):
            x = self.layout.spots[above].x + _NOTE_INDENT
            note = self._look.say(gist(self.board, self.board.nodes[above]))
            drawn.append(" " * (x - drawn.cell_len) + clip(note, self.framing.width - x), "dim")
        return drawn

    def rows(self) -> list[Text]:
        return [self.row(y) for y in range(len(self.layout.rows))]

    def _lay_out(self) -> tree.Layout:
        framing = self.framing
        top = self.board.nodes.get(framing.focus or "") or self.board.root
        if top is None:
            return tree.Layout()
        root = self._twig(top)
        if framing.width >= _NARROWEST_FAN:
            layout = tree.fan_out(root, framing.width)
            spare = framing.height - len(layout.rows) - len(root.children)
            if spare >= 0:
                noted = spare >= len(layout.rows)
                layout = tree.fan_out(root, framing.width, airy=True, noted=noted)
            clipped = any(p.text.endswith("…") for row in layout.rows for p in row if p.node)
            if framing.scrolls or (layout.width <= framing.width and not clipped):
                return layout
        return tree.indent(root, framing.width)

    def _twig(self, node: Node) -> tree.Twig:
        children, marks = self.board.children(node.id), ""
        if node.id in self._picked:
            marks += " ★"
        if self.board.dimmed(node):
            marks += " ░"
        if children and node.id in self.framing.folded:
            marks += f" +{sum(1 for _ in self.board.walk(node.id))}"
            children = []
        twigs = [self._twig(child) for child in children]
        for index, draft in enumerate(self.framing.drafts.get(node.id, ())):
            twigs.append(tree.Twig(f"{node.id}/{index}", self._look.say(draft), 3, ()))
        self._marks[node.id] = marks
        label = f"{node.id} {node.label}" if self.framing.with_ids else node.label
        margins = 1 + 2 * (node.kind == "option") + len(marks)
        said = self._look.say(words.one_line(label))
        return tree.Twig(node.id, said, margins, twigs, has_note=node.kind == "option")

    def _node(self, node: Node, label: str, under_cursor: bool, y: int) -> Text:
        look, first = self._look, self.layout.spots[node.id].y == y
        drawn = look.text(("▸" if under_cursor and first else " ", "accent"))
        style = "bold" if node.kind != "option" else ""
        if node.kind == "option":
            status = self.board.status(node)
            glyph = look.text(("–", "dim")) if node.retired else look.status(status)
            drawn.append(glyph + " " if first else "  ")
            style = look.style("conflict") if status == "conflict" else ""
        if node.retired:
            style = "dim strike"
        elif self.board.dimmed(node):
            style += " dim"
        drawn.append(label, f"{style} reverse" if under_cursor else style)
        if first:
            drawn.append(self._marks[node.id], look.style("accent"))
        return drawn


def gist(board: Board, option: Node) -> str:
    """What stands in an option's way or, where nothing does, what it costs and brings."""
    if option.retired:
        return words.one_line(option.retired)
    estimates = board.estimates(option)
    if board.status(option) != "fits":
        checks = [c for c in board.checks(option) if c.constraint] or board.checks(option)
        told = explain(max(checks, key=lambda c: SEVERITY[c.status]), estimates, board.terms)
        return words.one_line(f"{told.title} {told.summary}")
    forms = {"monthly_income": "brings {}", "one_off_income": "brings {} once"}
    forms |= {"upfront_cost": "{} up front"}
    figures = {str(name): words.estimate(name, value) for name, value in estimates.given()}
    return " · ".join(form.format(figures[n]) for n, form in forms.items() if n in figures)


def tally(board: Board) -> str:
    """How the options stand, in a sentence."""
    phrases: dict[Status, tuple[str, str]] = {
        "fits": ("fits", "fit"),
        "tight": ("is tight", "are tight"),
        "unchecked": ("is unchecked", "are unchecked"),
        "conflict": ("is ruled out", "are ruled out"),
    }
    counts = [(board.tally[status], forms) for status, forms in phrases.items()]
    told = [
        f"{count if index else words.counted(count, 'option')} {forms[count != 1]}"
        for index, (count, forms) in enumerate(pair for pair in counts if pair[0])
    ]
    return f"{', '.join(told)}." if told else "There are no options yet."


def legend(look: Look) -> Text:
    statuses: tuple[Status, ...] = ("fits", "tight", "unchecked", "conflict")
    marks = look.text(("★ picked  ░ not asked", "dim"))
    return Text("  ").join([*(look.status(status, named=True) for status in statuses), marks])
