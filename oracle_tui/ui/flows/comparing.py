"""Choosing what to compare: another branch, or some options."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from oracle_tui.domain.board import Board
from oracle_tui.domain.history import Branch
from oracle_tui.domain.nodes import Node
from oracle_tui.drawing import compare
from oracle_tui.ui.screens.dialogs import Choice, Chooser, Reader

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench


def choose(bench: "Workbench") -> None:
    history, look = bench.desk.history, bench.desk.look
    left = history.steps[history.branches[history.current].first].parent
    parent = history.steps[left].branch if left else None
    others = [b for b in history.branches.values() if b.id != history.current and not b.hidden]
    if not others:
        return _choose_options(bench)
    choices = [
        Choice[Branch | None](branch, look.text("This branch with ", (branch.name, "strong")))
        for branch in sorted(others, key=lambda branch: branch.id != parent)
    ]
    choices.append(Choice(None, look.text("Options on this map")))

    def chosen(branch: Branch | None) -> None:
        return _branches(bench, branch) if branch else _choose_options(bench)

    bench.app.push_screen(Chooser("Compare", choices, chosen, look))
    return None


def _branches(bench: "Workbench", other: Branch) -> None:
    desk = bench.desk
    a, b = Board(desk.history.state(other.head)), desk.board
    names = other.name, desk.history.branches[desk.history.current].name
    bench.app.push_screen(Reader("Compare", lambda w: compare.branches(a, b, names, w, desk.look)))


def _choose_options(bench: "Workbench") -> None:
    """The plan's options and the one under the cursor start out ticked."""
    desk = bench.desk
    board, look = desk.board, desk.look
    ticked = {desk.cursor, *(pick.node for pick in desk.session.plan)}

    def choices() -> Sequence[Choice[Node]]:
        return [
            Choice(
                node,
                look.text(("[x] " if node.id in ticked else "[ ] ", "accent"))
                + look.status(board.status(node))
                + look.text(f" {node.label}"),
            )
            for node in board.options
        ]

    def tick(node: Node) -> None:
        ticked.symmetric_difference_update({node.id})
        chooser.choices = choices()
        chooser.options.update()

    def show(last: Node) -> None:
        nodes = [node for node in board.options if node.id in ticked]
        nodes += [last] * (len(nodes) < 2 and last not in nodes)
        bench.app.push_screen(Reader("Compare", lambda w: compare.options(board, nodes, w, look)))

    chooser = Chooser(
        "Compare which options?", choices(), show, look, keys={"space": ("ticks", tick)}
    )
    bench.app.push_screen(chooser)
