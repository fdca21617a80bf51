"""The roof: the CPO speaks, and then the graph waits for the user."""

from typing import Literal

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import interrupt

from oracle_tui.domain import words
from oracle_tui.domain.actions import AddOption
from oracle_tui.domain.editing import edit
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import NodesPut
from oracle_tui.domain.meeting import actions
from oracle_tui.domain.meeting.events import Debriefed, Decided, RoofLeft
from oracle_tui.domain.meeting.outcomes import condition_nodes, decision_from
from oracle_tui.domain.meeting.records import Meeting
from oracle_tui.domain.steps import Change
from oracle_tui.workflows.interview.answers import priced
from oracle_tui.workflows.mapping import growing
from oracle_tui.workflows.meeting import room
from oracle_tui.workflows.meeting.debriefing import Advise
from oracle_tui.workflows.run import Run, State


def build() -> StateGraph[State, Run]:
    graph = StateGraph(State, context_schema=Run)
    for node in (debrief, wait):
        graph.add_node(node.__name__, node)
    graph.add_conditional_edges(START, route)
    graph.add_edge("debrief", "wait")
    graph.add_edge("wait", END)
    return graph


async def route(state: State, runtime: Runtime[Run]) -> Literal["debrief", "wait"]:
    return "wait" if room.current(runtime.context).debrief else "debrief"


async def debrief(state: State, runtime: Runtime[Run]) -> None:
    run, meeting = runtime.context, room.current(runtime.context)
    done, _ = await run.ask(Advise(meeting))
    said = done.result.model_copy(update={"failure": done.failure})
    room.record(run, meeting, "roof", Debriefed(meeting=meeting.id, debrief=said))


async def wait(state: State, runtime: Runtime[Run]) -> None:
    """The journal holds the open roof. A choice names its meeting and enters at `choose`."""
    interrupt(room.current(runtime.context).id)


async def choose(state: State, runtime: Runtime[Run]) -> None:
    """Any choice leaves the roof. The others stay open afterwards."""
    run, action = runtime.context, runtime.context.action
    assert isinstance(action, actions.RoofChoice)
    meeting = room.named(run, action.meeting)
    if meeting.debrief is None:
        raise InputError("That meeting has not reached the roof.", "Let it finish first.")
    match action:
        case actions.AdoptConditions():
            _leave(run, meeting, _adopt(run, meeting))
        case actions.RecordDecision():
            _leave(run, meeting, _decide(run, meeting, action))
        case actions.ForkWithPivot():
            await _fork(run, meeting, action.label)


def _leave(run: Run, meeting: Meeting, then: Change | None = None) -> None:
    if not meeting.closed:
        room.record_unseen(run, meeting, "leave the roof", RoofLeft(meeting=meeting.id))
    run.move = None
    if then:
        run.commit(then)


def _adopt(run: Run, meeting: Meeting) -> Change:
    if not (nodes := tuple(condition_nodes(meeting, run.board, run.history.ids("n")))):
        raise InputError("There are no conditions left to put on the map.")
    label = f"add {words.counted(len(nodes), 'condition')}"
    return Change("edit", label, [NodesPut(nodes=nodes)], nodes[0].id)


def _decide(run: Run, meeting: Meeting, action: actions.RecordDecision) -> Change:
    decision = decision_from(action.text, action.review, run.locale.today)
    label = f"decide {words.shorten(decision.text, 40)}"
    return Change("decision", label, [Decided(meeting=meeting.id, decision=decision)])


async def _fork(run: Run, meeting: Meeting, typed: str) -> None:
    """On a new branch the pivot is an option beside the one reviewed, with figures of its own."""
    if not (label := words.one_line(typed) or next(reversed(meeting.pivots), "")):
        raise InputError("The employee offered no pivot.", "Type one of your own.")
    board = run.board
    parents = (board.nodes[id_].parent for id_ in meeting.subject.nodes if id_ in board.nodes)
    parent = next(parents, None) or next(iter(board.nodes))
    added = edit(board, AddOption(parent, label), run.history.ids("n"))
    if run.past is None:
        _leave(run, meeting)
    run.branch_off()
    events = priced(run.session, [*added.events, RoofLeft(meeting=meeting.id)], run.locale)
    run.commit(Change("fork", label, events, added.focus))
    await run.take_turn()
    pivot = [node for node in run.board.options if node.id == added.focus]
    run.commit(Change("fork", label, await growing.estimates(run, pivot), added.focus))
