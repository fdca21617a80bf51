"""The interview: a question at a time, then the card that waits for the user's yes."""

from typing import Literal

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import interrupt

from oracle_tui.domain.constraints import supersede
from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.events import (
    Answered,
    ApprovalRequested,
    Approved,
    Asked,
    ConstraintsSet,
    Event,
)
from oracle_tui.domain.session import Approval, Session
from oracle_tui.domain.steps import Change
from oracle_tui.workflows.interview.answers import priced
from oracle_tui.workflows.interview.follow_ups import follow_up
from oracle_tui.workflows.interview.question import AskQuestion
from oracle_tui.workflows.interview.rereading import Reread, constraints_for
from oracle_tui.workflows.interview.saved import saved_question
from oracle_tui.workflows.run import Run, State

Next = Literal["reread", "ask", "propose", "confirm", "__end__"]


def build() -> StateGraph[State, Run]:
    graph = StateGraph(State, context_schema=Run)
    for node in (reread, ask, propose, confirm):
        graph.add_node(node.__name__, node)
    for source in (START, "reread", "propose"):
        graph.add_conditional_edges(source, route)
    graph.add_edge("ask", END)
    graph.add_edge("confirm", END)
    return graph


def is_owed(session: Session, run: Run) -> bool:
    return _next(session, run) != "__end__"


async def route(state: State, runtime: Runtime[Run]) -> Next:
    return _next(runtime.context.session, runtime.context)


def _next(session: Session, run: Run) -> Next:
    if session.confirmed and session.outdated is None:
        return "__end__"
    if run.gateway.has_model and not all(answer.reread for answer in session.answers):
        return "reread"
    if session.phase != "interrogation" or session.question:
        return "__end__"
    if session.approval:
        return "confirm"
    return "ask" if session.unasked or (run.can_ask and follow_up(session)) else "propose"


async def reread(state: State, runtime: Runtime[Run]) -> None:
    run = runtime.context
    answer = next(answer for answer in run.session.answers if not answer.reread)
    done, _ = await run.ask(Reread(run.session, answer, run.locale.dollar(run.session)))
    if answer not in run.session.answers:
        return
    added = list(constraints_for(done.result, answer, run.history.ids("c")))
    covers = tuple(dict.fromkeys([*answer.covers, *(c.dimension for c in added)]))
    events: list[Event] = [
        Answered(answer=answer.model_copy(update={"reread": True, "covers": covers}))
    ]
    if added:
        events.append(ConstraintsSet(constraints=supersede(run.session.constraints, added)))
    run.commit(Change("answer", "answer read", priced(run.session, events, run.locale)))


async def ask(state: State, runtime: Runtime[Run]) -> None:
    run = runtime.context
    question = follow_up(run.session) or saved_question(run.session, run.settings.home)
    labelled: list[Event] = []
    if question is None:
        done, labelled = await run.ask(AskQuestion(run.session))
        question = done.result
    run.commit(Change("answer", "question", [Asked(question=question), *labelled]))


async def propose(state: State, runtime: Runtime[Run]) -> None:
    run = runtime.context
    approval = Approval(id=next(run.history.ids("a")), constraints=run.session.constraints)
    run.commit(Change("limits", "limits", [ApprovalRequested(approval=approval)]))


async def confirm(state: State, runtime: Runtime[Run]) -> None:
    """LangGraph runs this again from the top on resuming, so it does nothing but wait."""
    run = runtime.context
    waiting = run.session.approval
    named = interrupt(waiting and waiting.id)
    if not waiting or named != waiting.id:
        raise OracleError("The constraints have changed since.", code="approval_rejected")
    run.commit(Change("map", "map", [Approved(approval=waiting.id)]))
