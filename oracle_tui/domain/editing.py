"""The user's own changes to the map and the plan."""

from collections.abc import Iterator
from typing import assert_never

from oracle_tui.domain import words
from oracle_tui.domain.actions import AddOption, Dismiss, Edit, EditNode, SetPlan, Settle
from oracle_tui.domain.board import Board
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import Event, NodeChanged, NodesPut, PlanSet
from oracle_tui.domain.nodes import LONGEST_LABEL, Node
from oracle_tui.domain.planning.plan import with_pick
from oracle_tui.domain.session import Pick
from oracle_tui.domain.steps import Change


def edit(board: Board, action: Edit, node_ids: Iterator[str]) -> Change:
    match action:
        case AddOption():
            return _add(board, board.find(action.parent), action.label, next(node_ids))
        case EditNode():
            return _revise(board, board.find(action.node), action)
        case Dismiss():
            return _dismiss(board, board.find(action.node))
        case Settle():
            return _settle(board.find(action.node), action)
        case SetPlan():
            return _plan(board, action.picks)
        case _:
            assert_never(action)


def _add(board: Board, parent: Node, label: str, id_: str) -> Change:
    node = Node(
        id=id_,
        parent=parent.id,
        kind="option",
        label=checked_label(board, label),
        dimension="resources" if parent.kind == "root" else parent.dimension,
        category=parent.category,
        origin="user",
        group=parent.group if parent.kind == "area" else None,
    )
    return Change("edit", f"add {node.label}", [NodesPut(nodes=(node,))], node.id)


def _revise(board: Board, node: Node, action: EditNode) -> Change:
    estimates = node.estimates
    for name, estimate in action.estimates.items():
        estimates = estimates.put(name, estimate)
    label = node.label if action.label == node.label else checked_label(board, action.label, node)
    changed = NodeChanged(
        id=node.id, label=label, estimates=estimates if estimates != node.estimates else None
    )
    events = [changed] if changed.applied_to(node) != node else []
    return Change("edit", f"edit {label}", events, node.id)


def _dismiss(board: Board, node: Node) -> Change:
    if node.kind == "root":
        raise InputError("The root is the decision itself, so it stays.")
    events: list[Event] = [NodeChanged(id=node.id, dismissed=True)]
    gone = {node.id, *(under.id for under in board.walk(node.id))}
    plan = tuple(pick for pick in board.session.plan if pick.node not in gone)
    if plan != board.session.plan:
        events.append(PlanSet(plan=plan))
    return Change("edit", f"dismiss {node.label}", events, node.id)


def _settle(node: Node, action: Settle) -> Change:
    verdicts = node.settled | {action.check: action.holds}
    settled = {check: holds for check, holds in verdicts.items() if holds is not None}
    events = [NodeChanged(id=node.id, settled=settled)]
    return Change("edit", f"settle {node.label}", events, node.id)


def _plan(board: Board, picks: tuple[Pick, ...]) -> Change:
    old = board.session.plan
    added = [pick for pick in picks if pick not in old]
    plan = tuple(pick for pick in old if pick in picks)
    for pick in added:
        plan = with_pick(board, plan, pick)
    changed = added or [pick for pick in old if pick not in picks]
    if not changed:
        return Change("plan", "plan", [])
    node = board.session.nodes[changed[0].node]
    label = f"{'pick' if added else 'drop'} {node.label}" if len(changed) == 1 else "plan"
    return Change("plan", label, [PlanSet(plan=plan)], node.id)


def checked_label(board: Board, typed: str, of: Node | None = None) -> str:
    label = words.one_line(typed)
    if not label:
        raise InputError("It needs a name.")
    if len(label) > LONGEST_LABEL:
        raise InputError(f"A name can have up to {LONGEST_LABEL} characters.")
    gist = words.gist(label)
    if gist and any(words.gist(n.label) == gist for n in board.nodes.values() if n is not of):
        raise InputError(f'"{label}" is already on the map.')
    return label
