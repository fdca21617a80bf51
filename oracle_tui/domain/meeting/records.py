"""A meeting as it is stored. Where each critique stands follows from the transcript."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from oracle_tui.domain.checks import Status
from oracle_tui.domain.evidence import Citation, Passage
from oracle_tui.domain.revisions import Revision
from oracle_tui.domain.values import Value

Concern = Literal["financial", "market", "legal"]
Emotion = Literal[
    "neutral", "confident", "nervous", "defeated", "sceptical", "angry", "pleased", "calm"
]
Move = Literal["answer", "concede", "pivot", "mitigate"]
Result = Literal["go", "go_if", "no_go"]
Author = Literal["model", "playbook", "code", "user"]
Stage = Literal["room", "paused", "debrief", "roof", "closed"]
Severity = Annotated[int, Field(ge=1, le=10)]

EMPLOYEE, CPO, USER, NARRATOR = "employee", "cpo", "user", "oracle"
NAMES = {EMPLOYEE: "Employee", CPO: "CPO", USER: "Your note", NARRATOR: ""}
RESULT_TITLES: dict[Result, str] = {"go": "Go", "go_if": "Go if", "no_go": "No go"}


class Critic(Value):
    id: str
    name: Annotated[str, Field(min_length=1, max_length=24)]
    role: Annotated[str, Field(min_length=1, max_length=200)]
    obsession: Annotated[str, Field(min_length=1, max_length=300)]
    voice: Annotated[str, Field(min_length=1, max_length=200)]
    category: Concern
    stubbornness: Annotated[float, Field(ge=0.05, le=0.95)] = 0.5
    """The share of their own view that they keep at each averaging."""
    searches_for: Annotated[str, Field(max_length=100)] = ""
    """Added to the topic when no model writes the query."""


class Finding(Value):
    """A check that the plan does not pass."""

    status: Status
    eliminates: bool
    category: Concern
    summary: str
    text: str
    """The summary, with its arithmetic."""
    node: str
    remedy: str
    tipping_point: str = ""
    grave: bool = False
    """It breaks no limit, but rules out a plain go."""


class Subject(Value):
    """What is under review, fixed when the meeting opens."""

    title: str
    nodes: tuple[str, ...]
    is_plan: bool
    facts: tuple[str, ...]
    """All that the employee may use, besides the user's notes."""
    findings: tuple[Finding, ...]
    odds: float | None
    """The lowest chance among the stated aims."""
    odds_of: str = ""
    """That aim: "cash lasts 12 months"."""
    returns: str = ""
    """What it clears and how soon that repays it, where the figures tell."""


class Canvas(Value):
    problem: str
    solution: str
    customers: str
    advantage: str
    costs: str
    income: str
    timing: str
    first_test: str


class Critique(Value):
    id: str
    speaker: str
    node: str
    category: Concern
    severity: Severity
    argument: str
    satisfied_by: str
    origin: Author
    """Those of "code" are computed, and nothing said in the room moves them."""
    evidence: tuple[Citation, ...] = ()

    @property
    def computed(self) -> bool:
        return self.origin == "code"

    @property
    def supported(self) -> bool:
        return self.computed or bool(self.evidence)


class Shift(Value):
    """A critic's change of position."""

    critique: str
    severity: Annotated[int, Field(ge=0, le=10)]
    """0 withdraws the critique."""
    reason: Annotated[str, Field(min_length=1)]


class Response(Value):
    critique: str
    move: Move
    text: str
    pivot: str = ""
    """The changed plan, as a label for the map."""


class Remark(Value):
    """One line of the transcript."""

    speaker: str
    text: str
    origin: Author
    emotion: Emotion = "neutral"
    round: int = 0
    to: str | None = None
    """The critic whom a defence answers."""
    canvas: Canvas | None = None
    critiques: tuple[Critique, ...] = ()
    shifts: tuple[Shift, ...] = ()
    responses: tuple[Response, ...] = ()
    reading: tuple[Passage, ...] = ()
    """Found by a search and cited by no one."""
    failure: str | None = None
    """Why the checklist spoke in a model's place."""


@dataclass(frozen=True)
class Standing:
    critique: Critique
    severity: int
    response: Response | None = None
    shift: Shift | None = None
    hangs_on: str = ""
    """The pivot for which the critic gave way."""

    @property
    def open(self) -> bool:
        return self.severity > 0

    @property
    def arguable(self) -> bool:
        return self.open and not self.critique.computed


class Voice(Value):
    critic: str
    support: float
    influence: float
    weights: dict[str, float]
    """This critic's row of W."""


class Trial(Value):
    """The verdict under other weights."""

    weights: str
    view: float
    result: Result


class Condition(Value):
    text: str
    against: str = ""
    """The objection, where the text makes no sense without it."""
    node: str
    category: Concern
    origin: Author


class Verdict(Value):
    result: Result
    view: float
    """The support on which the room converges."""
    voices: tuple[Voice, ...]
    reasons: tuple[str, ...]
    conditions: tuple[Condition, ...]
    dissenters: tuple[str, ...]
    win_first: str | None
    trials: tuple[Trial, ...]
    rests_on: tuple[Revision, ...]

    @property
    def robust(self) -> bool:
        return all(trial.result == self.result for trial in self.trials)


class Ruling(Value):
    critique: str
    valid: bool
    reason: str


class Debrief(Value):
    rulings: tuple[Ruling, ...]
    direction: str
    origin: Author
    failure: str | None = None


class Decision(Value):
    text: str
    made_on: date
    review_on: date | None


class Meeting(Value):
    id: str
    subject: Subject
    critics: tuple[Critic, ...]
    """In the order in which they are heard."""
    proposer: str
    """A model's name, or "playbook"."""
    rests_on: tuple[Revision, ...]
    transcript: tuple[Remark, ...] = ()
    prepared: tuple[Remark, ...] = ()
    """Formed and paid for, but not yet heard."""
    minutes: tuple[str, ...] = ()
    """The CPO's notes."""
    paused: bool = False
    verdict: Verdict | None = None
    debrief: Debrief | None = None
    closed: bool = False
    decision: Decision | None = None

    @property
    def checklist(self) -> bool:
        return self.proposer == "playbook"

    @property
    def stage(self) -> Stage:
        if self.verdict is None:
            return "paused" if self.paused else "room"
        return "debrief" if self.debrief is None else "closed" if self.closed else "roof"

    @property
    def canvas(self) -> Canvas | None:
        return next((remark.canvas for remark in self.transcript if remark.canvas), None)

    @property
    def standings(self) -> list[Standing]:
        return standings(self.transcript)

    @property
    def sources(self) -> list[Citation | Passage]:
        """Quotes and related reading, in the order of their numbers on screen, from 1."""
        found: list[Citation | Passage] = []
        for remark in self.transcript:
            found += [*remark.reading, *(each for c in remark.critiques for each in c.evidence)]
        return list(dict.fromkeys(found))

    @property
    def pivots(self) -> list[str]:
        responses = (response for remark in self.transcript for response in remark.responses)
        return list(dict.fromkeys(response.pivot for response in responses if response.pivot))

    def name(self, speaker: str) -> str:
        return (NAMES | {critic.id: critic.name for critic in self.critics}).get(speaker, speaker)


def standings(transcript: Iterable[Remark]) -> list[Standing]:
    found: dict[str, Standing] = {}
    for remark in transcript:
        found |= {each.id: Standing(each, each.severity) for each in remark.critiques}
        for response in remark.responses:
            found[response.critique] = replace(found[response.critique], response=response)
        for shift in remark.shifts:
            was = found[shift.critique]
            if not was.critique.computed:
                pivot = was.response.pivot if was.response and shift.severity < was.severity else ""
                found[shift.critique] = replace(
                    was, severity=shift.severity, shift=shift, hangs_on=pivot or was.hangs_on
                )
    return list(found.values())


def gravest_first(standings: Iterable[Standing]) -> list[Standing]:
    """Ties go by id, so that the order of speaking makes no difference."""
    return sorted(standings, key=lambda standing: (-standing.severity, standing.critique.id))
