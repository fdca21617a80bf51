"""The one graph. An action enters at its own node; then routing reads what the session is owed."""

from dataclasses import replace
from functools import cache
from typing import Literal

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from oracle_tui.domain import actions
from oracle_tui.domain.chat.actions import ChatAction
from oracle_tui.domain.deck.actions import DeckAction
from oracle_tui.domain.editing import edit
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.meeting.actions import RoofChoice, RoomAction
from oracle_tui.domain.memo import WordMemo
from oracle_tui.domain.research.actions import ResearchAction
from oracle_tui.domain.steps import Change
from oracle_tui.domain.undo import undo
from oracle_tui.domain.values import DIMENSIONS
from oracle_tui.workflows import retrying
from oracle_tui.workflows.approval import graph as approval
from oracle_tui.workflows.chat import graph as chat
from oracle_tui.workflows.chat.facts import facts_in_answers, noting
from oracle_tui.workflows.deck import graph as deck
from oracle_tui.workflows.interview import answers
from oracle_tui.workflows.interview import graph as interview
from oracle_tui.workflows.interview.amending import amend
from oracle_tui.workflows.interview.question import playbook_question
from oracle_tui.workflows.mapping import graph as mapping
from oracle_tui.workflows.mapping import growing
from oracle_tui.workflows.meeting import graph as meeting
from oracle_tui.workflows.meeting import roof
from oracle_tui.workflows.requesting import is_for_list, keep_list
from oracle_tui.workflows.research import graph as research
from oracle_tui.workflows.run import Run, State
from oracle_tui.workflows.what_if import graph as what_if
from oracle_tui.workflows.what_if.forking import fork
from oracle_tui.workflows.wording import word_memo

CHECKPOINTS = InMemorySaver()

Entry = Literal[
    "start",
    "converse",
    "change",
    "expand",
    "retry",
    "turn",
    "convene",
    "choose",
    "listen",
    "keep_list",
    "word_memo",
    "approval",
    "deck",
    "research",
]
Workflow = Literal["interview", "mapping", "what_if", "meeting", "roof", "chat", "__end__"]

_WORKFLOWS = {
    "interview": interview,
    "mapping": mapping,
    "what_if": what_if,
    "meeting": meeting,
    "roof": roof,
    "chat": chat,
    "approval": approval,
    "deck": deck,
    "research": research,
}


@cache
def compiled() -> CompiledStateGraph[State, Run]:
    graph = StateGraph(State, context_schema=Run)
    entries = (meeting.convene, roof.choose, chat.listen)
    for node in (start, converse, change, expand, retry, turn, *entries):
        graph.add_node(node.__name__, node)
    for name, workflow in _WORKFLOWS.items():
        graph.add_node(name, workflow.build().compile())
    for node in (keep_list, word_memo):
        graph.add_node(node.__name__, node).add_edge(node.__name__, END)
    graph.add_conditional_edges(START, enter)
    for source in ("start", "converse", "retry", "approval"):
        graph.add_edge(source, "turn")
    for source in ("change", "expand", "mapping", "what_if", "roof", "choose", "deck", "research"):
        graph.add_edge(source, END)
    for source in ("turn", "interview", "meeting"):
        graph.add_conditional_edges(source, owed)
    graph.add_conditional_edges("convene", meeting.after_convening)
    graph.add_conditional_edges("listen", chat.after_listening)
    graph.add_conditional_edges("chat", chat.after_answering)
    return graph.compile(checkpointer=CHECKPOINTS)


async def enter(state: State, runtime: Runtime[Run]) -> Entry:
    match action := runtime.context.action:
        case actions.Start():
            return "start"
        case actions.Reply() | actions.GoBack() | actions.WhatIf():
            return "converse"
        case actions.Expand():
            return "expand"
        case actions.Retry():
            return "retry"
        case actions.Proceed() | actions.Confirm():
            return "turn"
        case WordMemo():
            return "word_memo"
        case _ if is_for_list(action):
            return "keep_list"
        case _ if isinstance(action, RoomAction):
            return "convene"
        case _ if isinstance(action, DeckAction):
            return "deck"
        case _ if isinstance(action, ResearchAction):
            return "research"
        case _ if isinstance(action, RoofChoice):
            return "choose"
        case _ if isinstance(action, ChatAction):
            return "listen"
        case actions.Decide():
            return "approval"
        case _:
            amending = isinstance(action, actions.Amendment)
            return "converse" if amending and not runtime.context.session.confirmed else "change"


async def owed(state: State, runtime: Runtime[Run]) -> Workflow:
    run = runtime.context
    session = run.session
    if chat.is_owed(run):
        return "chat"
    if interview.is_owed(session, run):
        return "interview"
    if session.phase == "ignition":
        return "mapping"
    return meeting.owed(run) if session.outdated is None else "what_if"


async def turn(state: State, runtime: Runtime[Run]) -> None:
    await runtime.context.take_turn()


async def start(state: State, runtime: Runtime[Run]) -> None:
    run = runtime.context
    assert isinstance(run.action, actions.Start)
    if run.session.problem:
        raise InputError("This session already has its problem.")
    run.commit(answers.start(run.session, run.action, run.history.ids("c"), run.locale))
    if (given := run.action.answers) is not None:
        for dimension in DIMENSIONS:
            question, ids = playbook_question(run.session, dimension), run.history.ids("c")
            run.move = None
            run.commit(
                answers.reply(run.session, question, given.get(dimension, ""), ids, run.locale)
            )


async def converse(state: State, runtime: Runtime[Run]) -> None:
    """What the user says, which may leave the session owed a question, a card or a revision."""
    run, session = runtime.context, runtime.context.session
    ids = run.history.ids("c")
    match action := run.action:
        case actions.Reply() if session.question:
            run.commit(answers.reply(session, session.question, action.text, ids, run.locale))
        case actions.GoBack():
            run.commit(answers.go_back(run.history, run.head, run.locale))
        case actions.WhatIf():
            forked = fork(run.history, run.head, action, run.locale)
            run.branch_off()
            run.commit(forked)
        case _ if isinstance(action, actions.Amendment):
            run.commit(amend(session, action, ids, run.locale))
        case _:
            raise InputError("No question is open.")
    if session.documents:
        run.commit(Change("facts", "facts", noting(run, facts_in_answers(run.session, run.locale))))


async def change(state: State, runtime: Runtime[Run]) -> None:
    """An edit commits at once, even while a model is at work on the branch."""
    run, action = runtime.context, runtime.context.action
    if isinstance(action, actions.Amendment):
        run.commit(amend(run.session, action, run.history.ids("c"), run.locale))
    elif isinstance(action, actions.Edit):
        made = edit(run.board, action, run.history.ids("n"))
        run.commit(replace(made, events=answers.priced(run.session, made.events, run.locale)))
        if isinstance(action, actions.AddOption):
            await run.take_turn()
            added = [node for node in run.board.options if node.id == made.focus]
            run.commit(Change("edit", made.label, await growing.estimates(run, added), made.focus))
    else:
        run.commit(undo(run.history, run.head))


async def expand(state: State, runtime: Runtime[Run]) -> None:
    run = runtime.context
    assert isinstance(run.action, actions.Expand)
    await run.take_turn()
    parent = run.board.find(run.action.node)
    run.commit(Change("expand", parent.label, await growing.children(run, parent), parent.id))


async def retry(state: State, runtime: Runtime[Run]) -> None:
    await runtime.context.take_turn()
    await retrying.retry(runtime.context)
