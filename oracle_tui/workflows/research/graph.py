"""Research as a subgraph. After every node, routing asks the journal what is owed."""

from collections.abc import Awaitable, Callable

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Send, interrupt

from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.research import agenda, gates
from oracle_tui.domain.research.actions import Investigate, PassGate, ResearchEdit
from oracle_tui.domain.research.events import GateOpened
from oracle_tui.domain.research.records import Gate
from oracle_tui.workflows.research import deciding, finding, sources, steering, study
from oracle_tui.workflows.research.assessing import assess
from oracle_tui.workflows.research.decoding import decode
from oracle_tui.workflows.research.evaluating import predict, work_through
from oracle_tui.workflows.research.handing_back import hand_back
from oracle_tui.workflows.research.matrix import analyse
from oracle_tui.workflows.research.opening import open_research
from oracle_tui.workflows.research.positioning import position
from oracle_tui.workflows.run import Run, State

_STAGES: dict[agenda.Work, Callable[[Run], Awaitable[None]]] = {
    "read": sources.read,
    "assess": assess,
    "requirements": analyse,
    "evaluation": predict,
    "solution": decode,
    "work_through": work_through,
    "positioning": position,
    "hand_back": hand_back,
}


def build() -> StateGraph[State, Run]:
    graph = StateGraph(State, context_schema=Run)
    for node in (enter, investigate, join, pause, wait):
        graph.add_node(node.__name__, node)
    for name, stage in _STAGES.items():
        graph.add_node(name, _Stage(stage))
    graph.add_edge(START, "enter")
    graph.add_edge("investigate", "join")
    for source in ("enter", "join", "pause", "wait", *_STAGES):
        graph.add_conditional_edges(source, route, [*_STAGES, "investigate", "pause", "wait", END])
    return graph


async def route(state: State, runtime: Runtime[Run]) -> str | list[Send]:
    run = runtime.context
    if isinstance(run.action, ResearchEdit):
        return END
    research = study.current(run)
    match owed := agenda.owed(research):
        case None:
            return END
        case "research":
            return [Send("investigate", State(job=job)) for job in agenda.assignments(research)]
        case _ if owed in gates.MOVES:
            return "wait" if research.gate else "pause"
        case _:
            return owed


class _Stage:
    def __init__(self, work: Callable[[Run], Awaitable[None]]) -> None:
        self._work = work

    async def __call__(self, state: State, runtime: Runtime[Run]) -> None:
        await self._work(runtime.context)


async def enter(state: State, runtime: Runtime[Run]) -> None:
    run = runtime.context
    if isinstance(action := run.action, ResearchEdit):
        return steering.apply(run, action)
    await run.take_turn()
    if isinstance(action, Investigate):
        await open_research(run, action)
    elif isinstance(action, PassGate):
        deciding.open_gate(run, action.approval)
    return None


async def investigate(state: State, runtime: Runtime[Run]) -> None:
    """One researcher. Raising here would cancel the others, so `join` does that."""
    run = runtime.context
    try:
        await finding.investigate(run, *agenda.assignments(study.current(run))[state["job"]])
    except OracleError as failure:
        run.failures.append(failure)


async def join(state: State, runtime: Runtime[Run]) -> None:
    if failures := runtime.context.failures:
        raise failures[0]


async def pause(state: State, runtime: Runtime[Run]) -> None:
    """The gate is journalled first, so that a restart reaches the same one."""
    run = runtime.context
    research = study.current(run)
    kind = next(kind for kind in gates.MOVES if kind == agenda.owed(research))
    opened = GateOpened(research=research.id, gate=Gate(id=study.new_id(run, "g"), kind=kind))
    study.record(run, "question", opened, seen=False)


async def wait(state: State, runtime: Runtime[Run]) -> None:
    """LangGraph runs this again from the top on resuming, so nothing comes before the wait."""
    run = runtime.context
    named = interrupt(agenda.owed(study.current(run)))
    assert isinstance(run.action, PassGate)
    await deciding.carry_out(run, deciding.open_gate(run, named), run.action)
