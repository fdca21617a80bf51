"""What a user can ask for in research."""

from dataclasses import dataclass
from typing import Literal

from oracle_tui.domain.research.records import Move, Steering
from oracle_tui.domain.research.results import Compliance, Review

PLAN = "plan"


@dataclass(frozen=True)
class Investigate:
    """Start research, or go on with what was begun on the same subject."""

    subject: str | None = None
    """A node, a document, earlier research, or `PLAN`. None leaves the choice to the session."""
    how: Literal["continue", "retry", "afresh"] = "continue"
    """`retry` first repeats the jobs that failed, as going on with finished research does."""


@dataclass(frozen=True)
class PassGate:
    approval: str
    """The gate's id."""
    move: Move
    text: str = ""
    """The note for a revision, or the node of an approach."""


@dataclass(frozen=True)
class Steer:
    steering: Steering


@dataclass(frozen=True)
class ReviewFinding:
    finding: str
    review: Review | None
    correction: str = ""


@dataclass(frozen=True)
class MarkRequirement:
    requirement: str
    status: Compliance


ResearchEdit = Steer | ReviewFinding | MarkRequirement
ResearchAction = Investigate | PassGate | ResearchEdit
