"""The state of a decision at one step."""

from typing import Literal

from oracle_tui.domain.chat.records import Conversation, Fact
from oracle_tui.domain.constraints import Answer, Constraint, Question
from oracle_tui.domain.deck.records import Deck, Draft
from oracle_tui.domain.documents import Document
from oracle_tui.domain.evidence import Search
from oracle_tui.domain.meeting.records import Meeting
from oracle_tui.domain.memo import Prose
from oracle_tui.domain.nodes import Idea, Node
from oracle_tui.domain.prices import Prices
from oracle_tui.domain.proposals import Proposal
from oracle_tui.domain.requests.records import Request
from oracle_tui.domain.research.records import Research
from oracle_tui.domain.values import DIMENSIONS, Dimension, Value

Phase = Literal["entry", "interrogation", "ignition", "exploration"]


class Approval(Value):
    """A proposal that waits for the user's yes. The yes must name its id."""

    id: str
    constraints: tuple[Constraint, ...]


class Order(Value):
    """Options that an area of a new map is owed. Journalled, so that a crash cannot forget them."""

    parent: str
    count: int


class Pick(Value):
    node: str
    start_month: int = 0


class Session(Value):
    problem: str = ""
    covered_by_problem: tuple[Dimension, ...] = ()
    own_options: tuple[Idea, ...] = ()
    """Options that came with the problem and wait for the map."""
    answers: tuple[Answer, ...] = ()
    constraints: tuple[Constraint, ...] = ()
    prices: Prices = Prices()
    question: Question | None = None
    approval: Approval | None = None
    confirmed: bool = False
    nodes: dict[str, Node] = {}  # noqa: RUF012 - pydantic copies defaults
    orders: tuple[Order, ...] = ()
    proposer: str = ""
    """Who drew the map: a model's name, or "playbook"."""
    covered: bool = True
    """False when the playbook drew the map and does not know this kind of decision."""
    stand_ins: dict[str, str] = {}  # noqa: RUF012
    """Why the playbook stood in for a model, by the job: a node's id, "map", "question", "fork"."""
    outdated: tuple[Constraint, ...] | None = None
    """After a what-if and until the map has caught up with it, the constraints from before."""
    plan: tuple[Pick, ...] = ()
    meetings: tuple[Meeting, ...] = ()
    research: tuple[Research, ...] = ()
    """The last is the current one."""
    searches: tuple[Search, ...] = ()
    documents: tuple[Document, ...] = ()
    chat: Conversation = Conversation()
    facts: tuple[Fact, ...] = ()
    """All that were ever noted. `chat.memory` tells which of them stand."""
    proposals: tuple[Proposal, ...] = ()
    requests: tuple[Request, ...] = ()
    """Those that the user added or touched. `requests.listing` has the whole list."""
    memo: Prose | None = None
    deck: Deck | None = None
    drafts: dict[str, Draft] = {}  # noqa: RUF012
    """Of the deck's slides and its thesis, by id."""

    @property
    def waiting(self) -> list[Proposal]:
        """The proposed changes that the user has yet to decide on, oldest first."""
        return [proposal for proposal in self.proposals if proposal.outcome is None]

    @property
    def meeting(self) -> Meeting | None:
        """The latest, which is the only one that can still be under way."""
        return self.meetings[-1] if self.meetings else None

    @property
    def phase(self) -> Phase:
        if not self.confirmed:
            return "interrogation" if self.problem else "entry"
        return "ignition" if self.orders or not self.nodes else "exploration"

    @property
    def understood(self) -> frozenset[Dimension]:
        """Dimensions about which the user has said something."""
        covered = {dimension for answer in self.answers for dimension in answer.covers}
        return frozenset(covered | {constraint.dimension for constraint in self.constraints})

    @property
    def skipped(self) -> frozenset[Dimension]:
        return frozenset(a.dimension for a in self.answers if a.skipped) - self.understood

    def notices(self) -> list[str]:
        """What the user must know about where the map came from."""
        notices = []
        if reasons := list(dict.fromkeys(self.stand_ins.values())):
            notices.append(f"The playbook stood in for the model. {reasons[-1]}")
        if not self.covered:
            notices.append(
                "The playbook does not cover this kind of decision: these are general moves."
            )
        if any(node.origin == "playbook" for node in self.nodes.values()):
            notices.append("Playbook figures are model-written rules of thumb, not market data.")
        return notices

    @property
    def unasked(self) -> tuple[Dimension, ...]:
        done = {d for answer in self.answers for d in (answer.dimension, *answer.covers)}
        return tuple(d for d in DIMENSIONS if d not in done and d not in self.covered_by_problem)
