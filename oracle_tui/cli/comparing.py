"""What `oracle compare` prints."""

from collections.abc import Sequence
from dataclasses import asdict

from oracle_tui.cli.group import flags
from oracle_tui.cli.output import print_drawing, print_json
from oracle_tui.domain.board import Board
from oracle_tui.domain.diff import Difference, Presence, difference
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.history import History
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.planning.summary import plan_json
from oracle_tui.domain.session import Pick
from oracle_tui.drawing import compare


def print_comparison(history: History, names: Sequence[str]) -> None:
    try:
        a, b = (history.find_branch(name) for name in (names[0], names[-1]))
    except InputError as no_branch:
        return _print_options(Board(history.state(history.head())), names, no_branch)
    if len(names) > 2:
        raise InputError("Branches are compared two at a time.")
    before, after = Board(history.state(a.head)), Board(history.state(b.head))
    if flags().json:
        return print_json({"a": a.name, "b": b.name, **_as_json(difference(before, after))})
    return print_drawing(lambda w, look: compare.branches(before, after, (a.name, b.name), w, look))


def _print_options(board: Board, names: Sequence[str], no_branch: InputError) -> None:
    nodes: list[Node] = []
    for name in names:
        try:
            nodes.append(board.find(name))
        except InputError:
            if nodes:
                raise
            raise no_branch from None
        if nodes[-1].kind != "option":
            raise InputError(f'"{nodes[-1].label}" is not an option.')
    if flags().json:
        plans = [
            {"id": n.id, "label": n.label, **plan_json(board, [Pick(node=n.id)])} for n in nodes
        ]
        print_json({"options": plans})
    else:
        print_drawing(lambda width, look: compare.options(board, nodes, width, look))


def _as_json(diff: Difference) -> dict[str, object]:
    def presence(each: Presence) -> dict[str, str]:
        return {
            "id": each.node.id,
            "label": each.node.label,
            "status": each.status,
            "why": each.why,
        }

    return {
        "limits": [asdict(change) for change in diff.terms],
        "added": [presence(each) for each in diff.added],
        "removed": [presence(each) for each in diff.removed],
        "changed": [
            {
                "id": change.node.id,
                "label": change.node.label,
                "before": change.before,
                "after": change.after,
                "movement": change.movement,
                "why": "; ".join(change.why),
            }
            for change in diff.changed
        ],
    }
