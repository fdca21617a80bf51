"""Meetings and searches as JSON."""

from pydantic import JsonValue

from oracle_tui.domain.board import Board
from oracle_tui.domain.evidence import Search
from oracle_tui.domain.meeting.basis import staleness
from oracle_tui.domain.meeting.records import Meeting, Verdict
from oracle_tui.domain.meeting.transcript import Remark, Standing

Json = dict[str, JsonValue]


def meeting_json(meeting: Meeting, board: Board) -> Json:
    verdict, debrief = meeting.verdict, meeting.debrief
    return {
        "id": meeting.id,
        "subject": meeting.subject.title,
        "nodes": list(meeting.subject.nodes),
        "proposer": meeting.proposer,
        "kind": "checklist review" if meeting.checklist else "meeting",
        "stage": meeting.stage,
        "canvas": meeting.canvas.model_dump() if meeting.canvas else None,
        "transcript": [_remark(remark) for remark in meeting.transcript],
        "critiques": [critique_json(standing) for standing in meeting.standings],
        "minutes": list(meeting.minutes),
        "verdict": verdict.result if verdict else None,
        "reasons": list(verdict.reasons) if verdict else [],
        "conditions": [condition.text for condition in verdict.conditions] if verdict else [],
        "consensus": _consensus(verdict) if verdict else None,
        "advice": debrief.direction if debrief else None,
        "rulings": [ruling.model_dump() for ruling in debrief.rulings] if debrief else [],
        "pivots": list(meeting.pivots),
        "decision": meeting.decision.model_dump(mode="json") if meeting.decision else None,
        "rests_on": {each.id: each.revision for each in meeting.rests_on},
        "stale": list(staleness(meeting, board)),
    }


def critique_json(standing: Standing) -> Json:
    critique = standing.critique
    return {
        "id": critique.id,
        "speaker": critique.speaker,
        "node": critique.node,
        "category": critique.category,
        "severity": standing.severity or critique.severity,
        "resolved": not standing.open,
        "changed_because": standing.shift.reason if standing.shift else None,
        "argument": critique.argument,
        "satisfied_by": critique.satisfied_by,
        "origin": "computed" if critique.computed else critique.origin,
        "supported": critique.supported,
        "evidence": [{"source": c.passage.source, "quote": c.quote} for c in critique.evidence],
    }


def search_json(search: Search) -> Json:
    return {
        "query": search.query,
        "purpose": search.purpose,
        "cached": search.cached,
        "note": search.note,
        "sources": [passage.source for passage in search.passages],
    }


def _remark(remark: Remark) -> Json:
    return {
        "speaker": remark.speaker,
        "text": remark.text,
        "emotion": remark.emotion,
        "round": remark.round,
        "origin": remark.origin,
        "critiques": [critique.id for critique in remark.critiques],
        "shifts": [shift.model_dump() for shift in remark.shifts],
        "responses": [response.model_dump() for response in remark.responses],
        "reading": [{"title": each.title, "source": each.source} for each in remark.reading],
    }


def _consensus(verdict: Verdict) -> Json:
    return {
        "view": verdict.view,
        "critics": [voice.model_dump() for voice in verdict.voices],
        "dissenters": list(verdict.dissenters),
        "win_first": verdict.win_first,
        "robust": verdict.robust,
        "other_weights": [trial.model_dump() for trial in verdict.trials],
    }
