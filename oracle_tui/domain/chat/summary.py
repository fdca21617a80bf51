"""The conversation, the documents, the facts and the proposals as JSON."""

from pydantic import JsonValue

from oracle_tui.domain.board import Board
from oracle_tui.domain.chat.memory import contradictions, standing, superseded
from oracle_tui.domain.chat.records import Fact, Message, Report
from oracle_tui.domain.chat.wording import contradiction_line, difference
from oracle_tui.domain.evidence import Citation
from oracle_tui.domain.proposals import Proposal

Json = dict[str, JsonValue]


def chat_json(board: Board) -> Json:
    session = board.session
    successors = {old.id: new.id for old, new in superseded(session)}
    held = successors.keys() | {fact.id for fact in standing(session)}
    return {
        "messages": [_message(message) for message in session.chat.turns],
        "documents": [d.model_dump(mode="json", exclude={"excerpts"}) for d in session.documents],
        "facts": [_fact(f, successors.get(f.id)) for f in session.facts if f.id in held],
        "contradictions": [
            {"facts": [each.one.id, each.other.id], "text": contradiction_line(each)}
            for each in contradictions(session)
        ],
        "approvals": [_proposal(proposal, board) for proposal in session.waiting],
    }


def citation_json(citation: Citation) -> Json:
    passage = citation.passage
    return {"source": passage.source, "location": passage.location, "quote": citation.quote}


def _message(message: Message) -> Json:
    return {
        "role": message.role,
        "text": message.text,
        "sources": [citation_json(source) for source in message.sources],
        "origin": message.origin,
        "warnings": list(message.warnings),
        "specialists": [_report(report) for report in message.reports],
    }


def _report(report: Report) -> Json:
    sources: JsonValue = [citation_json(source) for source in report.sources]
    return report.model_dump(mode="json") | {"sources": sources}


def _fact(fact: Fact, successor: str | None) -> Json:
    stated = fact.model_dump(include={"id", "subject", "relation", "value"})
    return stated | citation_json(fact.source) | {"superseded_by": successor}


def _proposal(proposal: Proposal, board: Board) -> Json:
    return {
        "id": proposal.id,
        "kind": proposal.change.kind,
        **difference(proposal.change, board)._asdict(),
        "reason": proposal.reason,
        "sources": [citation_json(source) for source in proposal.evidence],
    }
