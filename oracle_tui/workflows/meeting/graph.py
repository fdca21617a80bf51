"""The room: the canvas, the rounds, the verdict."""

from typing import Literal

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime

from oracle_tui.domain.actions import Proceed
from oracle_tui.domain.meeting import actions
from oracle_tui.domain.meeting.agenda import round_owed
from oracle_tui.domain.meeting.events import MeetingEnded
from oracle_tui.domain.meeting.records import RESULT_TITLES
from oracle_tui.domain.meeting.verdict import decide
from oracle_tui.workflows.meeting import convening, room
from oracle_tui.workflows.meeting.hearing import hear_round
from oracle_tui.workflows.meeting.presenting import Present
from oracle_tui.workflows.run import Run, State


def build() -> StateGraph[State, Run]:
    graph = StateGraph(State, context_schema=Run)
    for node in (present, hear, conclude):
        graph.add_node(node.__name__, node)
    for source in (START, "present", "hear"):
        graph.add_conditional_edges(source, route)
    graph.add_edge("conclude", END)
    return graph


def owed(run: Run) -> Literal["meeting", "roof", "__end__"]:
    """An interrupted meeting waits until it is asked for; other work does not restart it."""
    meeting = run.session.meeting
    if meeting is None or not isinstance(run.action, actions.RoomAction | Proceed):
        return "__end__"
    if meeting.stage == "room":
        return "meeting"
    return "roof" if meeting.stage in ("debrief", "roof") else "__end__"


async def convene(state: State, runtime: Runtime[Run]) -> None:
    """A pause or a note commits at once, even while someone is speaking."""
    run = runtime.context
    match action := run.action:
        case actions.PauseMeeting():
            convening.pause(run)
        case actions.ResumeMeeting():
            convening.resume(run, action.note)
        case actions.Meet():
            await run.take_turn()
            convening.open_meeting(run, action.node)
        case actions.MeetAgain():
            await run.take_turn()
            subject = room.named(run, action.meeting).subject
            convening.open_meeting(run, None if subject.is_plan else subject.nodes[0])


async def after_convening(state: State, runtime: Runtime[Run]) -> Literal["turn", "__end__"]:
    return "__end__" if isinstance(runtime.context.action, actions.PauseMeeting) else "turn"


async def route(
    state: State, runtime: Runtime[Run]
) -> Literal["present", "hear", "conclude", "__end__"]:
    meeting = room.current(runtime.context)
    if meeting.paused:
        return "__end__"
    if meeting.canvas is None:
        return "present"
    return "hear" if round_owed(meeting) else "conclude"


async def present(state: State, runtime: Runtime[Run]) -> None:
    run = runtime.context
    room.say(run, await room.ask(run, Present(room.current(run), run.board)))


async def hear(state: State, runtime: Runtime[Run]) -> None:
    if number := round_owed(room.current(runtime.context)):
        await hear_round(runtime.context, number)


async def conclude(state: State, runtime: Runtime[Run]) -> None:
    run, meeting = runtime.context, room.current(runtime.context)
    verdict = decide(meeting)
    ended = MeetingEnded(meeting=meeting.id, verdict=verdict)
    room.record(run, meeting, RESULT_TITLES[verdict.result].lower(), ended)
