"""The deck builder."""

from langgraph.graph import END, START, StateGraph

from oracle_tui.workflows.run import Run, State


def build() -> StateGraph[State, Run]:
    graph = StateGraph(State, context_schema=Run)
    graph.add_edge(START, END)
    return graph
