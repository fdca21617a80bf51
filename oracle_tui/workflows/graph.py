"""The one graph. An action enters at its own node; then routing reads what the session is owed."""

from functools import cache
from types import UnionType
from typing import Literal

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from oracle_tui.domain import actions
from oracle_tui.domain.chat.actions import ChatAction
from oracle_tui.domain.deck.actions import DeckAction
from oracle_tui.domain.meeting.actions import RoofChoice, RoomAction
from oracle_tui.domain.memo import WordMemo
from oracle_tui.domain.requests.actions import RequestAction
from oracle_tui.domain.research.actions import ResearchAction
from oracle_tui.workflows import entries
from oracle_tui.workflows.approval import graph as approval
from oracle_tui.workflows.chat import graph as chat
from oracle_tui.workflows.deck import graph as deck
from oracle_tui.workflows.interview import graph as interview
from oracle_tui.workflows.mapping import graph as mapping
from oracle_tui.workflows.meeting import graph as meeting
from oracle_tui.workflows.meeting import roof
from oracle_tui.workflows.requesting import keep_list
from oracle_tui.workflows.research import graph as research
from oracle_tui.workflows.run import Run, State
from oracle_tui.workflows.what_if import graph as what_if
from oracle_tui.workflows.wording import word_memo

CHECKPOINTS = InMemorySaver()

Owed = Literal["interview", "mapping", "what_if", "meeting", "roof", "chat", "__end__"]

_NODES = (
    *(entries.start, entries.converse, entries.change, entries.expand, entries.retry, entries.turn),
    *(meeting.convene, roof.choose, chat.listen, keep_list, word_memo),
)
_WORKFLOWS = {
    "interview": interview,
    "mapping": mapping,
    "what_if": what_if,
    "meeting": meeting,
    "roof": roof,
    "chat": chat,
    "approval": approval,
    "research": research,
    "deck": deck,
}
_ENTRIES: dict[str, type | UnionType] = {
    "start": actions.Start,
    "converse": actions.Reply | actions.GoBack | actions.WhatIf,
    "change": actions.Edit | actions.Amendment | actions.Undo,
    "expand": actions.Expand,
    "retry": actions.Retry,
    "turn": actions.Proceed | actions.Confirm,
    "convene": RoomAction,
    "choose": RoofChoice,
    "listen": ChatAction,
    "approval": actions.Decide,
    "research": ResearchAction,
    "deck": DeckAction,
    "word_memo": WordMemo,
    "keep_list": RequestAction,
}
_LAST = (
    *("change", "expand", "mapping", "what_if", "roof", "choose"),
    *("research", "deck", "keep_list", "word_memo"),
)


@cache
def compiled() -> CompiledStateGraph[State, Run]:
    graph = StateGraph(State, context_schema=Run)
    for node in _NODES:
        graph.add_node(node.__name__, node)
    for name, workflow in _WORKFLOWS.items():
        graph.add_node(name, workflow.build().compile())
    graph.add_conditional_edges(START, enter, list(_ENTRIES))
    for source in ("start", "converse", "retry", "approval"):
        graph.add_edge(source, "turn")
    for source in ("turn", "interview", "meeting"):
        graph.add_conditional_edges(source, owed)
    graph.add_conditional_edges("convene", meeting.after_convening)
    graph.add_conditional_edges("listen", chat.after_listening)
    graph.add_conditional_edges("chat", chat.after_answering)
    for source in _LAST:
        graph.add_edge(source, END)
    return graph.compile(checkpointer=CHECKPOINTS)


async def enter(state: State, runtime: Runtime[Run]) -> str:
    action = runtime.context.action
    if isinstance(action, actions.Amendment) and not runtime.context.session.confirmed:
        return "converse"
    return next(name for name, kinds in _ENTRIES.items() if isinstance(action, kinds))


async def owed(state: State, runtime: Runtime[Run]) -> Owed:
    run = runtime.context
    session = run.session
    if chat.is_owed(run):
        return "chat"
    if interview.is_owed(session, run):
        return "interview"
    if session.phase == "ignition":
        return "mapping"
    return meeting.owed(run) if session.outdated is None else "what_if"
