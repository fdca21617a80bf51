"""Waiting for the user's decision on a proposed change, and carrying it out."""

from dataclasses import replace

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import interrupt

from oracle_tui.domain import words
from oracle_tui.domain.actions import Decide
from oracle_tui.domain.chat.events import ProposalPut, Said
from oracle_tui.domain.chat.records import Message
from oracle_tui.domain.chat.wording import difference
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import Event
from oracle_tui.domain.proposals import NewEstimate, NewFork, NewOption, Outcome, Proposal
from oracle_tui.domain.steps import Change
from oracle_tui.workflows.approval.changes import effect_of
from oracle_tui.workflows.mapping import growing
from oracle_tui.workflows.run import Run, State


def build() -> StateGraph[State, Run]:
    graph = StateGraph(State, context_schema=Run)
    graph.add_node("decide", decide)
    graph.add_edge(START, "decide")
    graph.add_edge("decide", END)
    return graph


async def decide(state: State, runtime: Runtime[Run]) -> None:
    """Only the user's `Decide` resumes this, so no reply and no document can."""
    run, action = runtime.context, runtime.context.action
    waiting = {proposal.id: proposal for proposal in run.session.waiting}
    named = interrupt(list(waiting))
    assert isinstance(action, Decide)
    if (proposal := waiting.get(named)) is None:
        cure = f"Choose from {', '.join(waiting)}." if waiting else ""
        raise InputError(f'No change "{words.shorten(named, 20)}" is waiting for approval.', cure)
    if action.approve:
        await _approve(run, proposal, action.text)
    else:
        run.commit(Change("chat", "rejected", _settled(run, proposal, "rejected")))


async def _approve(run: Run, proposal: Proposal, text: str | None) -> None:
    change = proposal.change
    outcome: Outcome = "approved"
    if text is not None and words.one_line(text) != change.text:
        own = {"basis": "user"} if isinstance(change, NewEstimate) else {}
        change, outcome = change.model_copy(update={"text": words.one_line(text), **own}), "edited"
    effect = effect_of(run, change)
    settled = _settled(run, proposal.model_copy(update={"change": change}), outcome)
    if isinstance(change, NewFork):
        # Settled first, so that it waits on neither branch.
        run.commit(Change("chat", outcome, settled))
        run.branch_off()
        return run.commit(effect)
    run.commit(replace(effect, events=[*effect.events, *settled]))
    if isinstance(change, NewOption):
        await run.take_turn()
        added = [node for node in run.board.options if node.id == effect.focus]
        run.commit(replace(effect, events=await growing.estimates(run, added)))
    return None


def _settled(run: Run, proposal: Proposal, outcome: Outcome) -> list[Event]:
    """Where there is a conversation, it shows what became of the proposal."""
    put = ProposalPut(proposal=proposal.model_copy(update={"outcome": outcome}))
    verdict = "Rejected" if outcome == "rejected" else "Approved"
    text = f"{verdict}. {difference(proposal.change, run.board)}"
    note = Said(message=Message(role="note", text=text, origin="code"))
    return [put, note] if run.session.chat.messages else [put]
