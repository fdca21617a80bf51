"""The deck builder: carry out the user's action, draft what it calls for, and have that worded."""

from typing import Literal, assert_never

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import interrupt

from oracle_tui.domain.deck import actions, stages
from oracle_tui.domain.deck.case import Case
from oracle_tui.domain.deck.editing import edit
from oracle_tui.domain.deck.events import DeckEvent, DeckPut, DraftsPut
from oracle_tui.domain.deck.records import COVER, THESIS, Deck, Draft, Place
from oracle_tui.domain.deck.slides import Slide
from oracle_tui.domain.deck.staleness import leans_on, stale
from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.domain.steps import Change
from oracle_tui.export.deck.drafting import draft, outlined
from oracle_tui.workflows.deck.wording import Reword
from oracle_tui.workflows.run import Run, State


def build() -> StateGraph[State, Run]:
    graph = StateGraph(State, context_schema=Run)
    for node in (approve, direct, word):
        graph.add_node(node.__name__, node)
    graph.add_conditional_edges(START, enter)
    graph.add_edge("approve", "word")
    graph.add_edge("direct", "word")
    graph.add_edge("word", END)
    return graph


async def enter(state: State, runtime: Runtime[Run]) -> Literal["approve", "direct"]:
    return "approve" if isinstance(runtime.context.action, actions.ApproveDeck) else "direct"


async def approve(state: State, runtime: Runtime[Run]) -> None:
    """LangGraph runs this again from the top on resuming, so it does nothing but wait."""
    run = runtime.context
    deck = _deck(run)
    if interrupt(deck.approval) != deck.approval:
        raise OracleError("The deck has changed since.", "Look again.", code="approval_rejected")
    _commit(run, f"{deck.place.stage} approved", stages.approve(deck, run.session.drafts))


async def direct(state: State, runtime: Runtime[Run]) -> None:
    """Commits at once, even while a model is at work on another slide."""
    run, action = runtime.context, runtime.context.action
    assert isinstance(action, actions.DeckAction) and not isinstance(action, actions.ApproveDeck)
    case, drafts = Case(run.board), run.session.drafts
    match action:
        case actions.OpenDeck():
            if not run.session.nodes:
                raise InputError("There is no map yet.", "Finish the interview first.")
            if run.session.deck is None:
                _begin(run, case, Deck(purpose=case.likely_purpose))
        case actions.GoToStage():
            _commit(run, action.stage, stages.go_to(_deck(run), drafts, action.stage, action.slide))
        case actions.TakeDefaults():
            _commit(run, "defaults", stages.approve_all(_deck(run), drafts))
        case actions.RefreshDeck():
            _refresh(run, case)
        case _ if isinstance(action, actions.DeckEdit):
            _edit(run, case, action)
        case _:
            assert_never(action)


async def word(state: State, runtime: Runtime[Run]) -> None:
    """A slide at a time, each a step, so that a stop or a crash loses no reply."""
    run = runtime.context
    if not (run.gateway.has_model and (due := _due(run))):
        return
    await run.take_turn()
    for id_ in due:
        if (deck := run.session.deck) is None or id_ not in (THESIS, *deck.outline):
            continue
        slide = Slide.of(deck, run.session.drafts, id_)
        if not _wants_words(deck, slide):
            continue
        thesis = Slide.of(deck, run.session.drafts, THESIS).title
        done = await run.gateway.do(Reword(deck, slide, thesis), run)
        outcome = {"failure": done.failure} if done.failure else {"worded_by": done.proposer}
        if (deck := run.session.deck) and run.session.drafts.get(id_) == slide.draft:
            worded = {id_: done.result.model_copy(update=outcome)}
            _commit(run, "wording", deck, _carried_on(run, deck, worded, approved_too=True))


def _due(run: Run) -> list[str]:
    """What is up for approval, and what this action drafted or approved in one go."""
    deck = _deck(run)
    before = run.history.state(run.history.steps[run.move].parent) if run.move else run.session
    every = (THESIS, *deck.outline)
    due = [id_ for id_ in every if _words_of(id_) == deck.place and not _approved(deck, id_)]
    if isinstance(run.action, actions.TakeDefaults) and before.deck:
        due += [id_ for id_ in every if not _approved(before.deck, id_)]
    if isinstance(run.action, actions.RefreshDeck):
        redrafted = (i for i in every if before.drafts.get(i) is not run.session.drafts.get(i))
        due += [id_ for id_ in redrafted if _approved(deck, id_)]
    return due


def _wants_words(deck: Deck, slide: Slide) -> bool:
    """Not the user's own words, nor a slide that repeats others or only names gaps."""
    tried = slide.draft.worded_by or slide.draft.failure
    repeats = slide.id == COVER or leans_on(deck, slide.id)
    has_matter = slide.id == THESIS or slide.said or slide.draft.visuals
    return bool(has_matter and slide.draft.rests_on) and not (tried or repeats or slide.edited)


def _begin(run: Run, case: Case, deck: Deck) -> None:
    deck = outlined(case, deck)
    _commit(run, deck.purpose, deck, draft(case, deck, {}, (THESIS, *deck.outline)))


def _refresh(run: Run, case: Case) -> None:
    deck, drafts = _deck(run), run.session.drafts
    failed = (id_ for id_ in (THESIS, *deck.outline) if id_ in drafts and drafts[id_].failure)
    if not (slides := list(stale(case, deck, drafts)) or list(failed)):
        raise InputError("No slide is stale.")
    _commit(run, "refresh", deck, draft(case, deck, drafts, slides))


def _edit(run: Run, case: Case, action: actions.DeckEdit) -> None:
    before, drafts = _deck(run), run.session.drafts
    deck = edit(before, drafts, action, f"own{run.history.last_step + 1}")
    if not deck.outline:
        return _begin(run, case, deck)
    added = draft(case, deck, drafts, (id_ for id_ in deck.outline if id_ not in before.outline))
    return _commit(run, "edit", deck, _carried_on(run, deck, added))


def _carried_on(
    run: Run, deck: Deck, new: dict[str, Draft], approved_too: bool = False
) -> dict[str, Draft]:
    """With the slides that repeat what has just changed, if the user has yet to approve them."""
    case, drafts = Case(run.board), run.session.drafts | new
    already = stale(case, _deck(run), run.session.drafts)
    newly = (id_ for id_ in stale(case, deck, drafts) if id_ not in already)
    followers = [id_ for id_ in newly if approved_too or not _approved(deck, id_)]
    return new | draft(case, deck, drafts, followers)


def _approved(deck: Deck, id_: str) -> bool:
    return _words_of(id_) in deck.approved


def _words_of(id_: str) -> Place:
    return Place(stage="thesis") if id_ == THESIS else Place(stage="content", slide=id_)


def _commit(run: Run, label: str, deck: Deck, drafts: dict[str, Draft] | None = None) -> None:
    """Steps are numbered across branches, so a step's number makes an approval's id unique."""
    if deck == run.session.deck and not drafts:
        return
    deck = deck.model_copy(update={"approval": f"d{run.history.last_step + 1}"})
    events: list[DeckEvent] = [DraftsPut(drafts=drafts)] if drafts else []
    run.commit(Change("deck", f"deck: {label}", [DeckPut(deck=deck), *events]))


def _deck(run: Run) -> Deck:
    if run.session.deck is None:
        raise InputError("No deck has been started on this branch.")
    return run.session.deck
