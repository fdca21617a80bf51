"""A new map: first its areas, then their options in parallel."""

from typing import Literal

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Send

from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.events import MapStarted, OrderClosed, StoodIn
from oracle_tui.domain.steps import Change
from oracle_tui.workflows.mapping import growing
from oracle_tui.workflows.mapping.outline import DrawOutline
from oracle_tui.workflows.run import Run, State


def build() -> StateGraph[State, Run]:
    graph = StateGraph(State, context_schema=Run)
    for node in (outline, fill, join):
        graph.add_node(node.__name__, node)
    for source in (START, "outline"):
        graph.add_conditional_edges(source, route, ["outline", "fill", "join"])
    graph.add_edge("fill", "join")
    graph.add_edge("join", END)
    return graph


async def route(state: State, runtime: Runtime[Run]) -> Literal["outline", "join"] | list[Send]:
    session = runtime.context.session
    if not session.nodes:
        return "outline"
    return [Send("fill", State(job=order.parent)) for order in session.orders] or "join"


async def outline(state: State, runtime: Runtime[Run]) -> None:
    run = runtime.context
    done, _ = await run.ask(DrawOutline(run.session))
    started = MapStarted(proposer=done.proposer, covered=done.result.covered)
    labelled = [StoodIn(job="map", reason=done.failure)] if done.failure else []
    run.commit(
        Change("map", "map", [started, *done.result.events(run.history.ids("n")), *labelled])
    )


async def fill(state: State, runtime: Runtime[Run]) -> None:
    run, board = runtime.context, runtime.context.board
    order = next(order for order in board.session.orders if order.parent == state["job"])
    area = board.nodes.get(order.parent)
    try:
        if area is None:
            events = []
        elif area.origin == "user":
            events = await growing.estimates(run, board.children(area.id))
        else:
            events = await growing.children(run, area, order.count)
    except OracleError as failure:
        run.failures.append(failure)
    else:
        run.commit(Change("map", "map", [*events, OrderClosed(parent=order.parent)]))


async def join(state: State, runtime: Runtime[Run]) -> None:
    if failures := runtime.context.failures:
        raise failures[0]
