"""Everything that a user can ask for, by a key or by a command."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from oracle_tui.domain.chat.actions import ChatAction
from oracle_tui.domain.constraints import ConstraintType
from oracle_tui.domain.deck.actions import DeckAction
from oracle_tui.domain.estimates import Estimate, EstimateName
from oracle_tui.domain.limits import LimitName
from oracle_tui.domain.meeting.actions import RoofChoice, RoomAction
from oracle_tui.domain.memo import WordMemo
from oracle_tui.domain.nodes import Idea
from oracle_tui.domain.requests.actions import RequestAction
from oracle_tui.domain.research.actions import ResearchAction
from oracle_tui.domain.session import Pick
from oracle_tui.domain.values import Dimension


@dataclass(frozen=True)
class Start:
    problem: str
    own_options: tuple[Idea, ...] = ()
    answers: Mapping[Dimension, str] | None = None
    """From a brief. Nothing is then asked."""


@dataclass(frozen=True)
class Reply:
    """To the open question. No text skips it."""

    text: str


@dataclass(frozen=True)
class GoBack:
    pass


@dataclass(frozen=True)
class Proceed:
    """Do whatever the session is still owed, after a restart, a failure or Esc."""


@dataclass(frozen=True)
class Confirm:
    approval: str


@dataclass(frozen=True)
class Decide:
    """On a proposed change. Nothing else can apply one."""

    approval: str
    approve: bool
    text: str | None = None
    """Approve it with this value in place of the proposed one."""


@dataclass(frozen=True)
class SetLimit:
    name: LimitName
    text: str
    """No text removes the limit."""


@dataclass(frozen=True)
class SetType:
    constraint: str
    type: ConstraintType


@dataclass(frozen=True)
class Reword:
    """Add a constraint, put other words in place of one, or remove one by giving no text."""

    constraint: str | None
    text: str


@dataclass(frozen=True)
class SetPrice:
    what: Literal["currency", "level", "rate"]
    text: str
    currency: str | None = None
    """Whose rate it is."""


@dataclass(frozen=True)
class Expand:
    node: str


@dataclass(frozen=True)
class Retry:
    """Have the model redo what the playbook did."""


@dataclass(frozen=True)
class AddOption:
    parent: str
    label: str


@dataclass(frozen=True)
class EditNode:
    node: str
    label: str
    estimates: Mapping[EstimateName, Estimate | None] = field(default_factory=dict)
    """Only those that change. None removes one."""


@dataclass(frozen=True)
class Dismiss:
    node: str


@dataclass(frozen=True)
class Settle:
    node: str
    check: str
    holds: bool | None


@dataclass(frozen=True)
class SetPlan:
    picks: tuple[Pick, ...]


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class WhatIf:
    answer: int | Dimension | None
    """The answer to change, by its number or its dimension. None adds a constraint."""
    text: str


Amendment = SetLimit | SetType | Reword | SetPrice
Edit = AddOption | EditNode | Dismiss | Settle | SetPlan
Action = (
    Start
    | Reply
    | GoBack
    | Proceed
    | Confirm
    | Decide
    | Amendment
    | Expand
    | Retry
    | Edit
    | Undo
    | WhatIf
    | RoomAction
    | RoofChoice
    | ChatAction
    | ResearchAction
    | RequestAction
    | WordMemo
    | DeckAction
)
