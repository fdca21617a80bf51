"""What a user can ask of the deck builder."""

from dataclasses import dataclass

from oracle_tui.domain.deck.records import Purpose, Stage
from oracle_tui.domain.deck.visuals import VisualKind


@dataclass(frozen=True)
class OpenDeck:
    """Start one, or go on where it was left."""


@dataclass(frozen=True)
class ApproveDeck:
    approval: str


@dataclass(frozen=True)
class GoToStage:
    stage: Stage
    slide: str | None = None


@dataclass(frozen=True)
class TakeDefaults:
    """Approve all that is left, up to the review."""


@dataclass(frozen=True)
class RefreshDeck:
    """Draft the stale slides again, and no others."""


@dataclass(frozen=True)
class SetAudience:
    purpose: Purpose
    reader: str = ""


@dataclass(frozen=True)
class WriteSlide:
    slide: str
    text: str
    """The title, then a point a line. No text goes back to the draft."""


@dataclass(frozen=True)
class ChooseVisual:
    slide: str
    kind: VisualKind


@dataclass(frozen=True)
class AddSlide:
    after: str
    topic: str | None = None
    """None for a slide of the user's own, which has only `text`."""
    text: str = ""


@dataclass(frozen=True)
class MoveSlide:
    slide: str
    by: int


@dataclass(frozen=True)
class RemoveSlide:
    slide: str


DeckEdit = SetAudience | WriteSlide | ChooseVisual | AddSlide | MoveSlide | RemoveSlide
DeckAction = OpenDeck | ApproveDeck | GoToStage | TakeDefaults | RefreshDeck | DeckEdit
