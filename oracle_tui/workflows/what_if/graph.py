"""Bringing a forked map up to date."""

from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime

from oracle_tui.domain.events import MapOutdated, NodesPut
from oracle_tui.domain.steps import Change
from oracle_tui.workflows.mapping.proposals import place
from oracle_tui.workflows.run import Run, State
from oracle_tui.workflows.what_if.revising import Revise


def build() -> StateGraph[State, Run]:
    graph = StateGraph(State, context_schema=Run)
    graph.add_node("revise", revise)
    graph.add_edge(START, "revise")
    return graph


async def revise(state: State, runtime: Runtime[Run]) -> None:
    run = runtime.context
    done, events = await run.ask(Revise(run.board, run.session.outdated or ()))
    nodes, ids = run.session.nodes, run.history.ids("n")
    name = run.history.branches[run.branch].name
    why = {"opened_by": f"proposed after the what-if “{name}”"}
    added = [
        place(idea, area, "option", ids).model_copy(update=why)
        for area, idea in done.result.added
        if area in nodes
    ]
    changed = [
        updated
        for id_, update in done.result.updates.items()
        if id_ in nodes and (updated := nodes[id_].model_copy(update=update)) != nodes[id_]
    ]
    events += [NodesPut(nodes=(*changed, *added)), MapOutdated(constraints=None)]
    run.commit(Change("fork", name, events))
