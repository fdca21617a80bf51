"""Everything that can happen to a session, and how each event changes it."""

from collections.abc import Iterable
from functools import reduce
from typing import Annotated, Literal, assert_never

from pydantic import Field

from oracle_tui.domain.chat.events import ChatEvent, chat_changes
from oracle_tui.domain.constraints import Answer, Constraint, Question
from oracle_tui.domain.deck.events import DeckEvent, deck_changes
from oracle_tui.domain.estimates import Estimates
from oracle_tui.domain.evidence import Search
from oracle_tui.domain.meeting.events import MeetingEvent, fold_meetings
from oracle_tui.domain.memo import MemoWorded
from oracle_tui.domain.nodes import Idea, Node
from oracle_tui.domain.prices import Prices
from oracle_tui.domain.requests.events import RequestsPut, fold_requests
from oracle_tui.domain.research.events import ResearchEvent, fold_research
from oracle_tui.domain.session import Approval, Order, Pick, Session
from oracle_tui.domain.timed import Timed
from oracle_tui.domain.values import Dimension


class Started(Timed):
    type: Literal["started"] = "started"
    problem: str
    covers: tuple[Dimension, ...] = ()
    own_options: tuple[Idea, ...] = ()


class Asked(Timed):
    type: Literal["asked"] = "asked"
    question: Question | None


class Answered(Timed):
    """Adds an answer, or replaces the one with its number."""

    type: Literal["answered"] = "answered"
    answer: Answer


class AnswerWithdrawn(Timed):
    type: Literal["answer_withdrawn"] = "answer_withdrawn"
    number: int


class ConstraintsSet(Timed):
    type: Literal["constraints_set"] = "constraints_set"
    constraints: tuple[Constraint, ...]


class PricesSet(Timed):
    type: Literal["prices_set"] = "prices_set"
    prices: Prices


class ApprovalRequested(Timed):
    type: Literal["approval_requested"] = "approval_requested"
    approval: Approval


class Approved(Timed):
    type: Literal["approved"] = "approved"
    approval: str


class MapStarted(Timed):
    """Clears the map, which is then drawn by `proposer`."""

    type: Literal["map_started"] = "map_started"
    proposer: str
    covered: bool = True


class NodesPut(Timed):
    """Adds nodes, or replaces those with their ids."""

    type: Literal["nodes_put"] = "nodes_put"
    nodes: tuple[Node, ...]


class NodeChanged(Timed):
    """A user's edit: only the fields that it gives."""

    type: Literal["node_changed"] = "node_changed"
    id: str
    label: str | None = None
    estimates: Estimates | None = None
    settled: dict[str, bool] | None = None
    dismissed: bool | None = None

    def applied_to(self, node: Node) -> Node:
        fields = ("label", "estimates", "settled", "dismissed")
        return node.model_copy(update={f: v for f in fields if (v := getattr(self, f)) is not None})


class NodesRemoved(Timed):
    type: Literal["nodes_removed"] = "nodes_removed"
    ids: tuple[str, ...]


class Ordered(Timed):
    type: Literal["ordered"] = "ordered"
    orders: tuple[Order, ...]


class OrderClosed(Timed):
    type: Literal["order_closed"] = "order_closed"
    parent: str


class StoodIn(Timed):
    """The playbook did a model's job, for `reason`; None once a model has done it."""

    type: Literal["stood_in"] = "stood_in"
    job: str
    reason: str | None


class MapOutdated(Timed):
    """A what-if left the map resting on `constraints`; None once it has caught up."""

    type: Literal["map_outdated"] = "map_outdated"
    constraints: tuple[Constraint, ...] | None


class PlanSet(Timed):
    type: Literal["plan_set"] = "plan_set"
    plan: tuple[Pick, ...]


class Searched(Timed):
    type: Literal["searched"] = "searched"
    search: Search


class Restored(Timed):
    """A whole state at once, for a snapshot that came without its journal."""

    type: Literal["restored"] = "restored"
    session: Session


Event = Annotated[
    Started
    | Asked
    | Answered
    | AnswerWithdrawn
    | ConstraintsSet
    | PricesSet
    | ApprovalRequested
    | Approved
    | MapStarted
    | NodesPut
    | NodeChanged
    | NodesRemoved
    | Ordered
    | OrderClosed
    | StoodIn
    | MapOutdated
    | PlanSet
    | Searched
    | RequestsPut
    | MemoWorded
    | MeetingEvent
    | ChatEvent
    | ResearchEvent
    | DeckEvent
    | Restored,
    Field(discriminator="type"),
]


def fold(session: Session, events: Iterable[Event]) -> Session:
    return reduce(lambda s, event: s.model_copy(update=_changes(s, event)), events, session)


def _changes(session: Session, event: Event) -> dict[str, object]:  # noqa: C901 - a flat table
    if isinstance(event, MeetingEvent):
        return {"meetings": fold_meetings(session.meetings, event)}
    if isinstance(event, DeckEvent):
        return deck_changes(session, event)
    if isinstance(event, ResearchEvent):
        return {"research": fold_research(session.research, event)}
    if isinstance(event, ChatEvent):
        return chat_changes(session, event)
    match event:
        case Started():
            return {
                "problem": event.problem,
                "covered_by_problem": event.covers,
                "own_options": event.own_options,
            }
        case Asked():
            return {"question": event.question, "approval": None}
        case Answered():
            answers = {answer.number: answer for answer in (*session.answers, event.answer)}
            return {"answers": tuple(answers.values()), "question": None, "approval": None}
        case AnswerWithdrawn():
            answers_left = tuple(a for a in session.answers if a.number != event.number)
            return {"answers": answers_left, "approval": None}
        case ConstraintsSet():
            return {"constraints": event.constraints, "approval": None}
        case PricesSet():
            return {"prices": event.prices}
        case ApprovalRequested():
            return {"approval": event.approval}
        case Approved():
            return {"approval": None, "confirmed": True}
        case MapStarted():
            cleared = ("nodes", "orders", "plan", "stand_ins", "outdated")
            empty = {name: getattr(Session(), name) for name in cleared}
            return {"proposer": event.proposer, "covered": event.covered, **empty}
        case NodesPut():
            return {"nodes": session.nodes | {node.id: node for node in event.nodes}}
        case NodeChanged():
            # The step that made the node may have been lost with a damaged line.
            node = session.nodes.get(event.id)
            return {"nodes": session.nodes | {node.id: event.applied_to(node)}} if node else {}
        case NodesRemoved():
            return _without_nodes(session, set(event.ids))
        case Ordered():
            return {
                "orders": tuple({o.parent: o for o in (*session.orders, *event.orders)}.values())
            }
        case OrderClosed():
            return {"orders": tuple(o for o in session.orders if o.parent != event.parent)}
        case StoodIn():
            reasons = session.stand_ins | {event.job: event.reason}
            return {"stand_ins": {job: reason for job, reason in reasons.items() if reason}}
        case MapOutdated():
            return {"outdated": event.constraints}
        case PlanSet():
            return {"plan": event.plan}
        case Searched():
            return {"searches": (*session.searches, event.search)}
        case RequestsPut():
            return {"requests": fold_requests(session.requests, event)}
        case MemoWorded():
            return {"memo": event.prose}
        case Restored():
            return dict(event.session)
        case _:
            assert_never(event)


def _without_nodes(session: Session, gone: set[str]) -> dict[str, object]:
    """Whatever hangs on a node goes with it. A parent always precedes its children."""
    for node in session.nodes.values():
        if node.parent in gone:
            gone.add(node.id)
    return {
        "nodes": {id_: node for id_, node in session.nodes.items() if id_ not in gone},
        "orders": tuple(order for order in session.orders if order.parent not in gone),
        "plan": tuple(pick for pick in session.plan if pick.node not in gone),
        "stand_ins": {job: why for job, why in session.stand_ins.items() if job not in gone},
    }
