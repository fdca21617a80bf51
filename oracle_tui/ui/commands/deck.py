"""Building a deck, stage by stage."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from oracle_tui.domain import words
from oracle_tui.domain.deck import actions
from oracle_tui.domain.deck.records import STAGES, Stage
from oracle_tui.domain.deck.stages import places
from oracle_tui.ui.commands.obstacles import a_map, idle, writable
from oracle_tui.ui.flows import deck as flow
from oracle_tui.ui.flows.exporting import save_as
from oracle_tui.ui.keys import Obstacle, Section
from oracle_tui.ui.panes.deck import LISTS
from oracle_tui.ui.screens.dialogs import scroll

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

command = Section("Deck", "deck")


def at(*stages: Stage) -> Obstacle:
    def obstacle(bench: "Workbench") -> str | None:
        named = words.listed([f"{stage} ({STAGES.index(stage) + 1})" for stage in stages])
        return None if flow.deck_of(bench).place.stage in stages else f"That is for the {named}."

    return obstacle


on_a_slide = at("outline", "content", "visuals", "review")
in_the_list = at("outline", "review")


def something_stale(bench: "Workbench") -> str | None:
    failed = any(draft.failure for draft in bench.desk.session.drafts.values())
    return None if bench.panes.deck.stale or failed else "No slide is stale."


@command("S", "Build a deck of slides, or go on with it", a_map, where="browsing")
def build_deck(bench: "Workbench") -> None:
    pane = bench.panes.deck
    if pane.offered:
        bench.bring(pane)
        if not (writable(bench) or idle(bench) or bench.desk.at):
            bench.work.do(actions.OpenDeck())
    elif obstacle := writable(bench):
        bench.desk.say(obstacle)
    else:
        bench.work.do(actions.OpenDeck(), then=lambda: bench.bring(pane))


@command("enter", "Approve, and go on", writable, idle, hint="approve")
def approve_stage(bench: "Workbench") -> None:
    flow.approve(bench)


@command("e", "Edit the reader, the thesis or the slide", writable, hint="edit")
def edit_slide(bench: "Workbench") -> None:
    flow.edit(bench)


@command("r", "Refresh the stale slides, and no others", writable, something_stale, hint="refresh")
def refresh_deck(bench: "Workbench") -> None:
    count = sum(id_ in bench.panes.deck.stale for id_ in flow.deck_of(bench).outline)
    done = f"Refreshed {words.counted(count, 'slide')}. Your edits are kept."
    bench.work.do(
        actions.RefreshDeck(), then=lambda: bench.desk.say(done, "fits") if count else None
    )


def _go_to(stage: Stage, bench: "Workbench") -> None:
    bench.work.do(actions.GoToStage(stage))


for number, name in enumerate(STAGES, 1):
    title, first = "Jump to a stage, 1 to 6" if number == 1 else name, number == 1
    command(
        str(number), title, writable, name=f"stage_{name}", listed=first, hint="stages" * first
    )(partial(_go_to, name))


@command("f", "Take the defaults for the rest, up to the review", writable, idle)
def take_defaults(bench: "Workbench") -> None:
    flow.with_audience(bench, lambda: bench.work.do(actions.TakeDefaults()))


@command("v", "Show the slide's figures another way", writable, on_a_slide)
def next_visual(bench: "Workbench") -> None:
    slide = flow.slide_of(bench)
    if len(kinds := list(slide.choices)) == 1:
        return bench.desk.say("This slide has no figures to show.")
    following = kinds[(kinds.index(slide.kind) + 1) % len(kinds)]
    return bench.work.do(actions.ChooseVisual(slide.id, following))


@command("space", "Open the slide", writable, in_the_list)
def open_slide(bench: "Workbench") -> None:
    bench.work.do(actions.GoToStage("content", flow.slide_of(bench).id))


@command("a", "Add a slide after this one", writable, on_a_slide)
def add_slide(bench: "Workbench") -> None:
    flow.add(bench)


@command("x", "Remove the slide", writable, on_a_slide)
def remove_slide(bench: "Workbench") -> None:
    deck, slide, pane = flow.deck_of(bench), flow.slide_of(bench), bench.panes.deck
    following = pane.neighbour(deck, -1 if slide.id == deck.outline[-1] else 1)

    def done() -> None:
        pane.select(deck, following)
        bench.desk.say(f"Removed. {bench.keymap.key('undo')} brings it back.", "plain")

    bench.work.do(actions.RemoveSlide(slide.id), then=done)


@command("K shift+up", "Move the slide up", writable, in_the_list)
def move_slide_up(bench: "Workbench") -> None:
    bench.work.do(actions.MoveSlide(flow.slide_of(bench).id, -1))


@command("J shift+down", "Move the slide down", writable, in_the_list)
def move_slide_down(bench: "Workbench") -> None:
    bench.work.do(actions.MoveSlide(flow.slide_of(bench).id, 1))


@command("s", "Save the deck as it is now", hint="save")
def save_deck(bench: "Workbench") -> None:
    save_as(bench, ".pptx")


def _stepping(by: int, scrolls: str = "") -> Callable[["Workbench"], None]:
    """In a list the cursor moves. On a slide, up and down scroll and the others turn the page."""

    def step(bench: "Workbench") -> None:
        deck, pane = flow.deck_of(bench), bench.panes.deck
        if deck.place.stage in LISTS:
            return pane.select(deck, pane.neighbour(deck, by))
        if scrolls:
            return scroll(pane, scrolls)
        every = places(deck, bench.desk.session.drafts)
        pages = [place.slide for place in every if place.stage == deck.place.stage]
        if deck.place.slide in pages and 0 <= (to := pages.index(deck.place.slide) + by) < len(
            pages
        ):
            bench.work.do(actions.GoToStage(deck.place.stage, pages[to]))
        return None

    return step


command("left h", "The slide before", name="previous_slide")(_stepping(-1))
command("right l", "The next slide", name="next_slide")(_stepping(1))
command("up k", "Up", name="deck_up", listed=False)(_stepping(-1, "up"))
command("down j", "Down", name="deck_down", listed=False)(_stepping(1, "down"))
