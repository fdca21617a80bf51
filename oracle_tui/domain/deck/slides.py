"""Slides as they are shown: drafts with the user's edits laid over them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from oracle_tui.domain.deck.records import COVER, Deck, Draft, Edit, Point
from oracle_tui.domain.deck.topics import topic_of
from oracle_tui.domain.deck.visuals import Chart, Figure, Figures, Visual, VisualKind
from oracle_tui.domain.figures import unfounded

_BLANK = Draft(title="")


@dataclass(frozen=True)
class Slide:
    id: str
    heading: str
    draft: Draft
    edit: Edit

    @classmethod
    def of(cls, deck: Deck, drafts: Mapping[str, Draft], id_: str) -> "Slide":
        heading = topic_of(deck.purpose, id_).heading
        return cls(id_, heading, drafts.get(id_, _BLANK), deck.edits.get(id_, Edit()))

    @property
    def is_cover(self) -> bool:
        return self.id == COVER

    @property
    def title(self) -> str:
        return self.edit.title or self.draft.title

    @cached_property
    def points(self) -> list[Point]:
        """Those that the user left alone follow the draft, and those new to it come last."""
        drafted = {point.lead: point for point in self.draft.points}
        listed = self.edit.points or ()
        kept = (drafted.get(each) if isinstance(each, str) else each for each in listed)
        seen = {*self.edit.dropped, *(each for each in listed if isinstance(each, str))}
        return [*filter(None, kept), *(p for p in self.draft.points if p.lead not in seen)]

    @property
    def said(self) -> list[Point]:
        return [point for point in self.points if not point.missing]

    @property
    def gaps(self) -> list[Point]:
        return [point for point in self.points if point.missing]

    @cached_property
    def choices(self) -> dict[VisualKind, Visual | None]:
        """The first is the default. Any chart can also be read as a table."""
        offered: dict[VisualKind, Visual | None] = {each.kind: each for each in self.draft.visuals}
        if chart := next((each for each in self.draft.visuals if isinstance(each, Chart)), None):
            offered.setdefault("table", chart.table())
        return offered | {"none": None}

    @property
    def kind(self) -> VisualKind:
        chosen = self.edit.visual
        return chosen if chosen and chosen in self.choices else next(iter(self.choices))

    @property
    def visual(self) -> Visual | None:
        return self.choices[self.kind]

    @property
    def key_figure(self) -> Figure | None:
        """The one that a summary repeats."""
        cards = (each for each in self.draft.visuals if isinstance(each, Figures))
        return next((each.items[0] for each in cards), None)

    @property
    def text(self) -> str:
        """As it is edited."""
        return "\n".join([self.title, *map(str, self.points)])

    @property
    def edited(self) -> bool:
        return bool(self.edit.title) or self.edit.points is not None

    @property
    def outdated_figures(self) -> list[str]:
        """Those in the user's words that a refresh has left behind."""
        return unfounded(" ; ".join(self.edit.borrowed), all_of(self.draft))


def slides_of(deck: Deck, drafts: Mapping[str, Draft]) -> list[Slide]:
    return [Slide.of(deck, drafts, id_) for id_ in deck.outline]


def all_of(draft: Draft) -> str:
    """Every word and figure that a draft can show."""
    pictured = (phrase for visual in draft.visuals for phrase in visual.phrases())
    return "\n".join([draft.title, *map(str, draft.points), *pictured])
