"""What a user can ask for in a meeting and on the roof."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Meet:
    """Hold a meeting, or go on with an unfinished one about the same thing."""

    node: str | None = None
    """None for the plan. For an area, the root or an empty plan, one option stands in."""


@dataclass(frozen=True)
class PauseMeeting:
    """Takes effect after the line that is being spoken."""


@dataclass(frozen=True)
class ResumeMeeting:
    note: str = ""
    """Slipped to the employee first."""


@dataclass(frozen=True)
class AdoptConditions:
    meeting: str


@dataclass(frozen=True)
class ForkWithPivot:
    meeting: str
    label: str = ""
    """No text takes the employee's latest pivot."""


@dataclass(frozen=True)
class MeetAgain:
    meeting: str


@dataclass(frozen=True)
class RecordDecision:
    meeting: str
    text: str
    review: str
    """As typed: "2031-03-01", "6 weeks" or "never"."""


RoomAction = Meet | MeetAgain | PauseMeeting | ResumeMeeting
RoofChoice = AdoptConditions | ForkWithPivot | RecordDecision
