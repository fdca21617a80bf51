"""Taking a move back, by a step that reverses it."""

from collections.abc import Iterator

from oracle_tui.domain.chat.events import Attached, Detached, FactsWithdrawn
from oracle_tui.domain.deck.events import reverse_deck
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import (
    ConstraintsSet,
    Event,
    NodesPut,
    NodesRemoved,
    PlanSet,
    PricesSet,
    StoodIn,
)
from oracle_tui.domain.history import History
from oracle_tui.domain.meeting.events import Decided
from oracle_tui.domain.requests.events import reverse_requests
from oracle_tui.domain.session import Session
from oracle_tui.domain.steps import Change, Step


def undo(history: History, head: int | None) -> Change:
    """Reverse the latest move that still stands. Steps of other moves between its own are kept."""
    move = _latest_move(history, head)
    events: list[Event] = []
    for step in history.back_from(head):
        if step.move == move.step:
            events += _reverse(history.state(step.parent), history.state(step.step))
        if step is move:
            break
    return Change("undo", f"undo {move.label}", events, move.focus, undoes=move.step)


def _latest_move(history: History, head: int | None) -> Step:
    undone: set[int | None] = set()
    for step in history.back_from(head):
        move = history.steps.get(step.move, step)
        if move.kind == "undo":
            undone.add(move.undoes)
        elif move.kind == "fork":
            raise InputError("Nothing to undo since this what-if.", "Switch branch to leave it.")
        elif move.kind in ("problem", "answer") or (move.kind == "map" and step is move):
            break
        elif (
            move.kind not in ("map", "meeting", "research", "chat", "memo")
            and move.step not in undone
        ):
            return move
    raise InputError("Nothing to undo.")


def _reverse(before: Session, after: Session) -> Iterator[Event]:
    if added := tuple(id_ for id_ in after.nodes if id_ not in before.nodes):
        yield NodesRemoved(ids=added)
    if changed := tuple(node for node in before.nodes.values() if after.nodes.get(node.id) != node):
        yield NodesPut(nodes=changed)
    if before.plan != after.plan:
        yield PlanSet(plan=before.plan)
    if before.constraints != after.constraints:
        yield ConstraintsSet(constraints=before.constraints)
    if before.prices != after.prices:
        yield PricesSet(prices=before.prices)
    for was, now in zip(before.meetings, after.meetings, strict=False):
        if was.decision != now.decision:
            yield Decided(meeting=was.id, decision=was.decision)
    yield from _reverse_knowledge(before, after)
    if before.requests != after.requests:
        yield reverse_requests(before.requests, after.requests)
    yield from reverse_deck(before, after)
    for job in before.stand_ins | after.stand_ins:
        if before.stand_ins.get(job) != after.stand_ins.get(job):
            yield StoodIn(job=job, reason=before.stand_ins.get(job))


def _reverse_knowledge(before: Session, after: Session) -> Iterator[Event]:
    yield from (Detached(document=d.id) for d in after.documents if d not in before.documents)
    yield from (Attached(document=d) for d in before.documents if d not in after.documents)
    if noted := tuple(fact.id for fact in after.facts[len(before.facts) :]):
        yield FactsWithdrawn(ids=noted)
