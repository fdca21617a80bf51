"""The map as a plain tree, from which each format draws its own."""

from collections.abc import Iterator
from dataclasses import dataclass

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.checks import Status
from oracle_tui.domain.nodes import Node
from oracle_tui.drawing.map import gist
from oracle_tui.export.record import STATUS_TITLES, basis_of
from oracle_tui.export.text import clean
from oracle_tui.export.voice import capital, impersonal


@dataclass(frozen=True)
class Twig:
    label: str
    status: Status | None
    """None for the root and its areas."""
    note: str
    basis: str
    picked: bool
    children: tuple["Twig", ...]

    @property
    def standing(self) -> str:
        title = STATUS_TITLES[self.status] if self.status else ""
        return f"{title}, in the plan" if self.picked else title

    @property
    def detail(self) -> str:
        return f"{self.note} ({self.basis})" if self.note and self.basis else self.note

    def walk(self, depth: int = 0) -> Iterator[tuple[int, "Twig"]]:
        yield depth, self
        for child in self.children:
            yield from child.walk(depth + 1)


def outline(board: Board) -> Twig | None:
    picked = {pick.node for pick in board.session.plan}

    def twig(node: Node) -> Twig:
        is_option = node.kind == "option"
        return Twig(
            label=clean(words.one_line(node.label) if is_option else _area(node)),
            status=board.status(node) if is_option else None,
            note=clean(capital(impersonal(gist(board, node)))) if is_option else "",
            basis=basis_of(node),
            picked=node.id in picked,
            children=tuple(twig(child) for child in board.children(node.id) if not child.retired),
        )

    return twig(board.root) if board.root else None


def _area(node: Node) -> str:
    """The map says "Your options" to its author, who is not the reader."""
    label = words.one_line(node.label)
    return f"The author's {label[5:]}" if label.startswith("Your ") else label
