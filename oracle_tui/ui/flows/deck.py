"""The deck builder's steps that take more than a key: approving, editing, adding and saving."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from oracle_tui.domain.deck import actions
from oracle_tui.domain.deck.editing import spare_topics
from oracle_tui.domain.deck.records import PURPOSES, THESIS, Deck
from oracle_tui.domain.deck.slides import Slide
from oracle_tui.domain.deck.topics import topic_of
from oracle_tui.domain.errors import InputError
from oracle_tui.ui.flows.exporting import save_as
from oracle_tui.ui.screens.dialogs import Choice, Chooser

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

_HOW_TO_WRITE = "The title, then a point a line (Ctrl+J)."


def deck_of(bench: "Workbench") -> Deck:
    if (deck := bench.desk.session.deck) is None:
        raise InputError("No deck has been started on this branch.")
    return deck


def slide_of(bench: "Workbench") -> Slide:
    """From here on the cursor stays with it, wherever it moves and whatever goes stale."""
    deck, pane = deck_of(bench), bench.panes.deck
    pane.select(deck, id_ := pane.selected(deck))
    return Slide.of(deck, bench.desk.session.drafts, id_)


def approve(bench: "Workbench") -> None:
    """A key that comes while the last is being carried out would approve what was never seen."""
    if any(isinstance(each, actions.DeckAction) for each in bench.work.pending):
        return

    def send() -> None:
        deck = deck_of(bench)
        saving = partial(save_as, bench, ".pptx") if deck.place.stage == "review" else None
        bench.work.do(actions.ApproveDeck(deck.approval), then=saving)

    with_audience(bench, send)


def with_audience(bench: "Workbench", then: Callable[[], None]) -> None:
    """The purpose under the cursor is taken first, if it is not the deck's."""
    deck = deck_of(bench)
    under_cursor = (each for each in PURPOSES if each == bench.panes.deck.selected(deck))
    if (purpose := next(under_cursor, deck.purpose)) == deck.purpose:
        return then()
    return bench.work.do(actions.SetAudience(purpose, deck.reader), then=then)


def edit(bench: "Workbench") -> None:
    deck = deck_of(bench)
    if deck.place.stage == "audience":
        title = "Who will read it? The cover says “for …”."
        return bench.ask_for(title, partial(actions.SetAudience, deck.purpose), deck.reader)
    slide = slide_of(bench)
    how = "One sentence that the deck argues." if slide.id == THESIS else _HOW_TO_WRITE
    undoing = " No text restores the draft." if slide.edited and slide.draft.title else ""
    return bench.ask_for(how + undoing, partial(actions.WriteSlide, slide.id), slide.text)


def add(bench: "Workbench") -> None:
    deck, after, look = deck_of(bench), slide_of(bench).id, bench.desk.look

    def chosen(topic: str | None) -> None:
        if topic is None:
            bench.ask_for(_HOW_TO_WRITE, partial(actions.AddSlide, after, None))
        else:
            bench.work.do(actions.AddSlide(after, topic))

    choices: list[Choice[str | None]] = [Choice(None, look.text("A slide in your own words"))]
    for topic in spare_topics(deck):
        choices.append(Choice(topic, look.text(topic_of(deck.purpose, topic).heading)))
    bench.app.push_screen(Chooser("Add a slide", choices, chosen, look))
