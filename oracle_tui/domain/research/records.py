"""A piece of research as it is stored. What is owed next follows from this alone."""

from typing import Literal, get_args

from oracle_tui.domain.research.results import (
    Approach,
    Claim,
    Decoding,
    Finding,
    Forecast,
    Positioning,
    Reading,
    Requirement,
    Researcher,
    Trial,
)
from oracle_tui.domain.revisions import Revision
from oracle_tui.domain.values import Value

Agent = Literal[Researcher, "requirements", "evaluation", "solution", "positioning"]
Depth = Literal["quick", "standard", "deep"]
Complexity = Literal["low", "medium", "high"]
GateKind = Literal["approach", "deep_dive", "reassessment", "findings", "exploration", "trial"]
Move = Literal["go", "revise", "decline", "again", "choose", "try", "merge", "back"]

AGENTS: tuple[Agent, ...] = get_args(Agent)
RESEARCHERS: tuple[Researcher, ...] = get_args(Researcher)
DEPTHS: tuple[Depth, ...] = get_args(Depth)
AGENT_TITLES: dict[Agent, str] = {
    "general": "General research",
    "industry": "Industry specialist",
    "competition": "Competitive intelligence",
    "requirements": "Requirement analysis",
    "evaluation": "Evaluation prediction",
    "solution": "Solution decoder",
    "positioning": "Positioning",
}
NEEDS_A_MODEL = "This needs a model."


class Subject(Value):
    kind: Literal["option", "plan", "document"]
    title: str
    nodes: tuple[str, ...] = ()
    documents: tuple[str, ...] = ()

    def decision(self, go: bool) -> str:
        yes, no = ("Bid", "No bid") if self.kind == "document" else ("Pursue", "Do not pursue")
        return yes if go else no


class Tariff(Value):
    """What the estimate is made from. A price is None where it is not known."""

    model: str | None = None
    dollars_in: float | None = None
    """Per million tokens."""
    dollars_out: float | None = None
    piece: int = 0
    """How many characters of a document one call reads."""
    searches: bool = False


class Steering(Value):
    agents: tuple[Agent, ...] = AGENTS
    depth: Depth = "standard"
    focus: tuple[str, ...] = ()
    inside: tuple[str, ...] = ()
    """The user's inside knowledge. It never goes into a search."""


class Assessment(Value):
    industry: str = ""
    complexity: Complexity | None = None
    deadline: str = ""
    budget: str = ""
    matters: tuple[str, ...] = ()
    approach: str = ""
    agents: tuple[Agent, ...] = AGENTS
    depth: Depth = "standard"
    note: str = ""
    """How much of a long document it rests on."""
    failure: str = ""
    """Why it holds only what code could tell."""


class Round(Value):
    kind: Literal["research", "deep_dive"]
    agents: tuple[Researcher, ...]
    areas: tuple[str, ...] = ()


class Report(Value):
    """That one job is done, and what its agent asks for."""

    job: str
    agent: Agent
    failure: str = ""
    note: str = ""
    areas: tuple[str, ...] = ()
    """Where it asks for a deep dive, until the user has answered."""
    harder: str = ""
    """Why it asks for a reassessment, until the user has answered."""
    signals: tuple[Claim, ...] = ()
    """What a piece of a document shows of the buyer's wishes."""
    rests_on: tuple[str, ...] = ()
    """The revisions of the findings that it was given."""


class Gate(Value):
    """A pause for the user, whose answer must name its id."""

    id: str
    kind: GateKind


class Passed(Value):
    kind: GateKind
    move: Move
    text: str = ""
    """The note for a revision, the areas of a deep dive, or an approach's node."""


class Tryout(Value):
    approach: str
    origin: str
    """The branch that the user came from."""
    step: int
    """Where this branch left it."""


class Research(Value):
    id: str
    subject: Subject
    rests_on: tuple[Revision, ...] = ()
    tariff: Tariff = Tariff()
    reading: Reading | None = None
    assessment: Assessment | None = None
    revising: str = ""
    """The user's note, while the assessment that it asks for is owed."""
    reassessment: Assessment | None = None
    """The new one, while the user has yet to choose the way on."""
    steering: Steering = Steering()
    approved: bool = False
    rounds: tuple[Round, ...] = ()
    queries: dict[str, tuple[str, ...]] = {}  # noqa: RUF012 - pydantic copies defaults
    reports: dict[str, Report] = {}  # noqa: RUF012
    findings: tuple[Finding, ...] = ()
    findings_seen: bool = False
    requirements: tuple[Requirement, ...] = ()
    forecast: Forecast | None = None
    decoding: Decoding | None = None
    tryout: Tryout | None = None
    """Set on a branch that tries an approach."""
    trial: Trial | None = None
    chosen: str | None = None
    positioning: Positioning | None = None
    gate: Gate | None = None
    passed: tuple[Passed, ...] = ()
    proposals: tuple[str, ...] = ()
    """The ids of the changes that it proposed."""
    finished: bool = False

    @property
    def standing(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.review != "struck"]

    @property
    def approaches(self) -> tuple[Approach, ...]:
        return self.decoding.approaches if self.decoding else ()

    @property
    def approach(self) -> Approach | None:
        """The one that is being tried, or that was chosen."""
        node = self.tryout.approach if self.tryout else self.chosen
        return next((each for each in self.approaches if each.node == node), None)

    @property
    def failures(self) -> list[Report]:
        return [report for report in self.reports.values() if report.failure]
