"""A deck as it is stored. The user's edits lie apart from the drafts, safe from a refresh."""

from typing import Literal, get_args

from oracle_tui.domain.deck.visuals import Visual, VisualKind
from oracle_tui.domain.revisions import Revision
from oracle_tui.domain.values import Value

Purpose = Literal["pitch", "approval", "memorandum"]
Stage = Literal["audience", "thesis", "outline", "content", "visuals", "review"]

PURPOSES: tuple[Purpose, ...] = get_args(Purpose)
STAGES: tuple[Stage, ...] = get_args(Stage)
PURPOSE_TITLES: dict[Purpose, str] = {
    "pitch": "Pitch",
    "approval": "Request for approval",
    "memorandum": "Information memorandum",
}

THESIS, COVER = "thesis", "cover"
"""The thesis is drafted and edited like a slide that has only a title, and is in no outline."""

LONGEST_TITLE, LONGEST_THESIS, LONGEST_POINT, LONGEST_READER = 140, 240, 240, 80
MOST_POINTS, MOST_SLIDES = 6, 30


class Point(Value):
    lead: str = ""
    """A few words in bold. Within a draft it names the point, whatever its text becomes."""
    text: str
    missing: bool = False
    """It names something that the session does not hold."""

    def __str__(self) -> str:
        lead = f"{self.lead}: " if self.lead else ""
        return f"Missing: {self.lead.lower()}. {self.text}" if self.missing else lead + self.text


class Draft(Value):
    title: str
    points: tuple[Point, ...] = ()
    visuals: tuple[Visual, ...] = ()
    """The first is the default."""
    sources: tuple[str, ...] = ()
    """For the speaker's notes."""
    footnote: str = ""
    """Whose estimates these are, which the audience must see too."""
    rests_on: tuple[Revision, ...] = ()
    worded_by: str | None = None
    """The model that reworded what code wrote."""
    failure: str | None = None
    """Why a model that was asked did not."""


class Edit(Value):
    title: str | None = None
    points: tuple[Point | str, ...] | None = None
    """The user's own points, among the leads of those that they left to the draft."""
    dropped: tuple[str, ...] = ()
    """The leads of those that they rewrote or removed."""
    borrowed: tuple[str, ...] = ()
    """Figures that their words took from the draft, which a later draft may no longer hold."""
    visual: VisualKind | None = None


class Place(Value):
    """Something that is approved by itself."""

    stage: Stage
    slide: str | None = None


class Deck(Value):
    purpose: Purpose
    reader: str = ""
    outline: tuple[str, ...] = ()
    """The ids of the slides. Empty until they are first drafted."""
    own: tuple[str, ...] = ()
    """Those that the user wrote from nothing, which go with them to another audience."""
    edits: dict[str, Edit] = {}  # noqa: RUF012 - pydantic copies defaults
    place: Place = Place(stage="audience")
    approved: tuple[Place, ...] = ()
    approval: str = ""
    """What a yes to `place` must name. Each change to the deck or its drafts makes a new one."""

    @property
    def finished(self) -> bool:
        return Place(stage="review") in self.approved
