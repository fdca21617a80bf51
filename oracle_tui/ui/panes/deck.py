"""The deck being built: the stage that it is at, and what is up for approval there."""

from rich.text import Text
from textual.geometry import Region

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.deck.case import Case
from oracle_tui.domain.deck.records import PURPOSES, THESIS, Deck, Stage
from oracle_tui.domain.deck.slides import Slide, slides_of
from oracle_tui.domain.deck.staleness import stale
from oracle_tui.drawing import deck as drawn
from oracle_tui.drawing.lines import hung, plain, spaced
from oracle_tui.drawing.slide import preview
from oracle_tui.ui.desk import Desk
from oracle_tui.ui.keys import Keymap
from oracle_tui.ui.panes.base import Pane

LISTS: tuple[Stage, ...] = ("audience", "outline", "review")
"""The stages that have a cursor."""

_QUESTIONS: dict[Stage, str] = {
    "audience": "Who is the deck for?",
    "thesis": "Is this what the deck should argue?",
    "outline": "Are these the slides?",
    "content": "Is this what the slide should say?",
    "visuals": "Is this how to show it?",
    "review": "Is it ready to send?",
}
_APPROVE, _EDIT = {"approve_stage": "approves"}, {"edit_slide": "edits"}
_DEFAULTS = {"take_defaults": "takes the defaults for the rest"}
_OFFERS: dict[Stage, dict[str, str]] = {
    "audience": {"approve_stage": "chooses", "edit_slide": "names the reader", **_DEFAULTS},
    "thesis": _APPROVE | _EDIT | _DEFAULTS,
    "outline": {
        **_APPROVE,
        "add_slide": "adds",
        "remove_slide": "removes",
        "move_slide_up": "moves up",
        "move_slide_down": "down",
    },
    "content": _APPROVE | _EDIT | _DEFAULTS,
    "visuals": _APPROVE | {"next_visual": "shows the next choice"} | _DEFAULTS,
    "review": {"approve_stage": "saves the file", "open_slide": "opens a slide", **_EDIT},
}


class DeckPane(Pane):
    title = "Deck"
    places = ("deck", "text")

    def __init__(self, desk: Desk, keymap: Keymap) -> None:
        super().__init__()
        self._desk, self._keymap = desk, keymap
        self._checked: tuple[Board | None, dict[str, list[str]]] = (None, {})
        self._chosen: dict[Stage, str] = {}
        """What the cursor was moved to in each list: a purpose, or a slide's id."""
        self._followed: object = None
        self._cursor_rows = Region()

    @property
    def offered(self) -> bool:
        return self._desk.session.deck is not None

    @property
    def stale(self) -> dict[str, list[str]]:
        board, session = self._desk.board, self._desk.session
        if self._checked[0] is not board:
            found = stale(Case(board), session.deck, session.drafts) if session.deck else {}
            self._checked = board, found
        return self._checked[1]

    @property
    def notice(self) -> str:
        """For wherever the user is when slides go stale."""
        count = sum(id_ != THESIS for id_ in self.stale)
        return f"{words.counted(count, 'slide')} {'is' if count == 1 else 'are'} stale." * bool(
            count
        )

    def selected(self, deck: Deck) -> str:
        """The purpose under the cursor at the first stage, and the slide in view at any other."""
        stage, chosen = deck.place.stage, self._chosen.get(deck.place.stage)
        if stage not in LISTS:
            return deck.place.slide or THESIS
        if chosen and chosen in self._listed(deck):
            return chosen
        if stage == "audience":
            return deck.purpose
        return next((id_ for id_ in deck.outline if id_ in self.stale), deck.outline[0])

    def select(self, deck: Deck, id_: str) -> None:
        self._chosen[deck.place.stage] = id_

    def neighbour(self, deck: Deck, by: int) -> str:
        listed = self._listed(deck)
        return listed[max(min(listed.index(self.selected(deck)) + by, len(listed) - 1), 0)]

    def guidance(self) -> list[Text]:
        desk, deck, key = self._desk, self._desk.session.deck, self._keymap.key
        if deck is None or desk.recorder.read_only or desk.waiting:
            return []
        stage = deck.place.stage
        keys = " · ".join(f"{key(name)} {what}" for name, what in _OFFERS[stage].items())
        first = desk.look.text((_QUESTIONS[stage], "strong"))
        if self.notice:
            offer = (
                f"{self.notice} {key('refresh_deck')} refreshes just those, and keeps your edits."
            )
            first = desk.look.text((offer, "tight"))
        return [*([] if desk.message else [first]), desk.look.text(keys)]

    def rests_on(self) -> tuple[object, ...]:
        return self._desk.board, tuple(self._chosen.items())

    def draw(self, width: int) -> list[Text]:
        if (deck := self._desk.session.deck) is None:
            return []
        look, drafts, stage = self._desk.look, self._desk.session.drafts, deck.place.stage
        bar, self._cursor_rows = drawn.stage_bar(deck, drafts, width, look), Region(0, 0, 1, 1)
        if stage == "audience":
            index = self._listed(deck).index(self.selected(deck))
            return [bar, Text(), *drawn.audiences(deck, index, width, look)]
        slide = Slide.of(deck, drafts, self.selected(deck))
        alerts = drawn.alerts(slide, self.stale.get(slide.id, ()), width, look)
        provenance = drawn.provenance(slide, width, look)
        if stage == "thesis":
            claim = hung([plain(look, slide.title, "strong")], width)
            return spaced([[bar], alerts, claim, provenance])
        caption = f"{deck.outline.index(slide.id) + 1} of {len(deck.outline)}  {slide.heading}"
        shown = preview(slide, caption.strip(), width, look)
        if stage in LISTS:
            return [bar, *self._outline(deck, slide, alerts, width), Text(), *shown, *provenance]
        choices = drawn.visual_choices(slide, width, look) if stage == "visuals" else []
        return [bar, *alerts, *choices, *shown, *provenance]

    def line(self, y: int) -> Text | None:
        """The stages stay in view."""
        return super().line(0 if y == self.scroll_offset.y else y)

    def update(self) -> None:
        super().update()
        deck = self._desk.session.deck
        if deck and self.size.height:
            turn = (deck.place, self.selected(deck), self._cursor_rows, self.size)
            if turn != self._followed:
                self._followed = turn
                self.reveal(self._cursor_rows)

    def _outline(self, deck: Deck, chosen: Slide, alerts: list[Text], width: int) -> list[Text]:
        look, rows = self._desk.look, list[Text]()
        for number, slide in enumerate(slides_of(deck, self._desk.session.drafts), 1):
            here = slide.id == chosen.id
            rows.append(drawn.outline_row(number, slide, slide.id in self.stale, here, width, look))
            if here:
                self._cursor_rows = Region(0, number - 1, 1, 2 + len(alerts))
                rows += alerts
        return rows

    def _listed(self, deck: Deck) -> tuple[str, ...]:
        return PURPOSES if deck.place.stage == "audience" else deck.outline
