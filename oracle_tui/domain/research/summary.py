"""Research and its requirements as JSON."""

from collections.abc import Iterable
from datetime import date

from pydantic import JsonValue

from oracle_tui.domain.board import Board
from oracle_tui.domain.evidence import Citation
from oracle_tui.domain.research import gates
from oracle_tui.domain.research.basis import staleness
from oracle_tui.domain.research.records import Research
from oracle_tui.domain.research.results import (
    Claim,
    Criterion,
    Finding,
    Forecast,
    KeyDate,
    Mark,
    Positioning,
    Reading,
    Requirement,
    Sum,
)
from oracle_tui.domain.research.scoring import likely_score, obstacles
from oracle_tui.domain.session import Session

Json = dict[str, JsonValue]


def research_json(board: Board) -> Json:
    return {
        "requirements": [_requirement(each) for each in matrix(board.session)],
        "research": [_research(each, board) for each in board.session.research],
    }


def matrix(session: Session) -> list[Requirement]:
    """The requirements from the latest research on each subject."""
    latest = {(r.subject.nodes, r.subject.documents): r for r in session.research}
    return [each for research in latest.values() for each in research.requirements]


def _research(research: Research, board: Board) -> Json:
    assessment, decoding = research.assessment, research.decoding
    return {
        "id": research.id,
        "subject": research.subject.title,
        "kind": research.subject.kind,
        "nodes": list(research.subject.nodes),
        "finished": research.finished,
        "gate": research.gate.kind if research.gate else None,
        "assessment": assessment.model_dump(mode="json") if assessment else None,
        **research.steering.model_dump(mode="json"),
        **_reading(research.reading or Reading()),
        "deep_dives": gates.deep_dives(research),
        "findings": [_finding(finding) for finding in research.findings],
        "forecast": _forecast(research.forecast) if research.forecast else None,
        "buyer_wants": _claims(decoding.wants if decoding else ()),
        "approaches": [approach.model_dump() for approach in research.approaches],
        "chosen": research.chosen,
        "positioning": _positioning(research, research.positioning),
        "obstacles": list(obstacles(research, board, date.today())),
        "not_done": [{"agent": r.agent, "reason": r.failure} for r in research.failures],
        "proposals": list(research.proposals),
        "rests_on": {each.id: each.revision for each in research.rests_on},
        "stale": list(staleness(research, board)),
    }


def _reading(reading: Reading) -> Json:
    return {
        "deadline": _date(reading.deadline) if reading.deadline else None,
        "ceiling": _sum(reading.ceiling) if reading.ceiling else None,
        "dates": [_date(each) for each in reading.dates],
        "sums": [_sum(each) for each in reading.limits],
        "criteria": [_criterion(each) for each in reading.criteria],
        "notes": list(reading.notes),
    }


def _requirement(requirement: Requirement) -> Json:
    return requirement.model_dump(exclude={"passage"})


def _date(found: KeyDate) -> Json:
    return {"date": found.day.isoformat(), **_cited(found.citation)}


def _sum(found: Sum) -> Json:
    amount = found.amount
    return {"amount": _plain(amount.high), "currency": amount.currency, **_cited(found.citation)}


def _criterion(criterion: Criterion) -> Json:
    return {
        "name": criterion.name,
        "weight": _plain(criterion.weight),
        "points": criterion.points and _plain(criterion.points),
        **(_cited(criterion.citation) if criterion.citation else {}),
    }


def _finding(finding: Finding) -> Json:
    return {
        "id": finding.id,
        "agent": finding.agent,
        "round": finding.round,
        "text": finding.wording,
        "basis": finding.basis,
        "review": finding.review,
        "evidence": [_cited(citation) for citation in finding.evidence],
    }


def _forecast(forecast: Forecast) -> Json:
    def marked(mark: Mark) -> Json:
        share = mark.share.model_dump() if mark.share else None
        return {**_criterion(mark.criterion), "share": share, "reason": mark.reason}

    score = likely_score(forecast)
    return {
        "stated": [marked(mark) for mark in forecast.stated],
        "inferred": [marked(mark) for mark in forecast.inferred],
        "score": score.model_dump() if score else None,
    }


def _positioning(research: Research, positioning: Positioning | None) -> Json | None:
    if positioning is None:
        return None
    return {
        "go": positioning.go,
        "decision": research.subject.decision(positioning.go),
        "reasons": list(positioning.reasons),
        "win_themes": _claims(positioning.win_themes),
        "differences": _claims(positioning.differences),
        "risks": _claims(positioning.risks),
    }


def _claims(claims: Iterable[Claim]) -> JsonValue:
    return [{"text": c.text, "evidence": [_cited(each) for each in c.evidence]} for c in claims]


def _cited(citation: Citation) -> Json:
    passage = citation.passage
    return {"source": passage.source, "location": passage.location, "quote": citation.quote}


def _plain(value: float) -> float:
    return int(value) if value == int(value) else round(value, 2)
