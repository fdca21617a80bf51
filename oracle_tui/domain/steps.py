"""The lines of a journal: steps, which lie on a branch, and records, which are session-wide."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from oracle_tui.domain.events import Event
from oracle_tui.domain.nodes import Idea
from oracle_tui.domain.timed import Timed
from oracle_tui.domain.usage import Usage
from oracle_tui.domain.values import Value

FORMAT = 1
MAIN = "main"

StepKind = Literal[
    "problem",
    "answer",
    "limits",
    "map",
    "expand",
    "edit",
    "plan",
    "fork",
    "undo",
    "meeting",
    "research",
    "decision",
    "documents",
    "chat",
    "facts",
    "requests",
    "memo",
    "deck",
]


class Header(Timed):
    format: int
    id: str


class Step(Value):
    type: Literal["step"] = "step"
    step: int
    parent: int | None
    branch: str
    move: int
    """The first step of the user's action that this one belongs to."""
    kind: StepKind
    label: str
    focus: str | None = None
    """The node that it is about."""
    undoes: int | None = None
    """The move that it takes back."""
    events: tuple[Event, ...]


class Titled(Timed):
    type: Literal["titled"] = "titled"
    title: str


class BranchNamed(Timed):
    type: Literal["branch_named"] = "branch_named"
    branch: str
    name: str


class BranchHidden(Timed):
    type: Literal["branch_hidden"] = "branch_hidden"
    branch: str
    hidden: bool


class Switched(Timed):
    type: Literal["switched"] = "switched"
    branch: str


class Spent(Timed):
    type: Literal["spent"] = "spent"
    model: str
    task: str
    usage: Usage
    cost: float | None
    """In US dollars; None when the model's price is not known."""
    after_step: int


class CapRaised(Timed):
    type: Literal["cap_raised"] = "cap_raised"
    cap: float
    setting: float
    """The cap in the settings at the time."""


class Prefetched(Timed):
    """Children that were paid for and may never be asked for."""

    type: Literal["prefetched"] = "prefetched"
    basis: str
    """A digest of the node, the limits and the model. Once one changes, nothing matches it."""
    ideas: tuple[Idea, ...]


class Viewed(Timed):
    """Where the user was looking when they left."""

    type: Literal["viewed"] = "viewed"
    cursor: str | None
    folded: tuple[str, ...] = ()
    focus: str | None = None


Record = Titled | BranchNamed | BranchHidden | Switched | Spent | CapRaised | Prefetched | Viewed
Line = Annotated[Step | Record, Field(discriminator="type")]


@dataclass(frozen=True)
class Change:
    """A step that has yet to be given its place in the journal."""

    kind: StepKind
    label: str
    events: Sequence[Event]
    focus: str | None = None
    undoes: int | None = None
