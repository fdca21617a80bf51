"""What can happen to a conversation, its documents, its facts and its proposals."""

from typing import Literal, assert_never

from oracle_tui.domain.chat.records import Conversation, Fact, Message, Report
from oracle_tui.domain.documents import Document
from oracle_tui.domain.proposals import Proposal
from oracle_tui.domain.session import Session
from oracle_tui.domain.timed import Timed


class Said(Timed):
    type: Literal["said"] = "said"
    message: Message


class Consulted(Timed):
    type: Literal["consulted"] = "consulted"
    report: Report


class Summarised(Timed):
    type: Literal["summarised"] = "summarised"
    summary: str
    turns: int


class Attached(Timed):
    """Adds a document, or replaces the one with its id."""

    type: Literal["attached"] = "attached"
    document: Document


class Detached(Timed):
    type: Literal["detached"] = "detached"
    document: str


class FactsNoted(Timed):
    type: Literal["facts_noted"] = "facts_noted"
    facts: tuple[Fact, ...]


class FactsWithdrawn(Timed):
    """Only undo does this. A correction notes a fact that replaces the old one."""

    type: Literal["facts_withdrawn"] = "facts_withdrawn"
    ids: tuple[str, ...]


class ProposalPut(Timed):
    """Adds a proposal, or records what became of the one with its id."""

    type: Literal["proposal_put"] = "proposal_put"
    proposal: Proposal


_Talk = Said | Consulted | Summarised
ChatEvent = _Talk | Attached | Detached | FactsNoted | FactsWithdrawn | ProposalPut


def chat_changes(session: Session, event: ChatEvent) -> dict[str, object]:
    match event:
        case Said() | Consulted() | Summarised():
            return {"chat": session.chat.model_copy(update=_talk(session.chat, event))}
        case Attached():
            documents = {each.id: each for each in (*session.documents, event.document)}
            return {"documents": tuple(documents.values())}
        case Detached():
            return {"documents": tuple(d for d in session.documents if d.id != event.document)}
        case FactsNoted():
            return {"facts": (*session.facts, *event.facts)}
        case FactsWithdrawn():
            return {"facts": tuple(fact for fact in session.facts if fact.id not in event.ids)}
        case ProposalPut():
            proposals = {each.id: each for each in (*session.proposals, event.proposal)}
            return {"proposals": tuple(proposals.values())}
        case _:
            assert_never(event)


def _talk(chat: Conversation, event: _Talk) -> dict[str, object]:
    match event:
        case Said():
            reports = chat.reports if event.message.role == "note" else ()
            return {"messages": (*chat.messages, event.message), "reports": reports}
        case Consulted():
            return {"reports": (*chat.reports, event.report)}
        case Summarised():
            return {"summary": event.summary, "summarised": event.turns}
        case _:
            assert_never(event)
