"""A meeting as it is stored: who sits in it, what it reviews, and what comes of it."""

from collections.abc import Iterable
from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from oracle_tui.domain.checks import Status
from oracle_tui.domain.evidence import Citation, Passage
from oracle_tui.domain.meeting.transcript import (
    Author,
    Canvas,
    Concern,
    Remark,
    Standing,
    standings,
)
from oracle_tui.domain.revisions import Revision
from oracle_tui.domain.values import Value

Result = Literal["go", "go_if", "no_go"]
Stage = Literal["room", "paused", "debrief", "roof", "closed"]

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
    queries: dict[str, str] = {}  # noqa: RUF012 - pydantic copies defaults
    """By critic, as written and before private details are taken out."""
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


def gravest_first(standings: Iterable[Standing]) -> list[Standing]:
    """Ties go by id, so that the order of speaking makes no difference."""
    return sorted(standings, key=lambda standing: (-standing.severity, standing.critique.id))
