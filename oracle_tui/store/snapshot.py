"""A session at one step as JSON: what commands print, and what `snapshot.json` holds."""

from pydantic import BaseModel, JsonValue

from oracle_tui.domain.board import Board
from oracle_tui.domain.chat.summary import chat_json
from oracle_tui.domain.checks import Check
from oracle_tui.domain.constraints import Constraint
from oracle_tui.domain.deck.summary import deck_json
from oracle_tui.domain.explain import explain
from oracle_tui.domain.history import History
from oracle_tui.domain.limits import Limits
from oracle_tui.domain.meeting.outcomes import next_review, objections_on
from oracle_tui.domain.meeting.summary import critique_json, meeting_json, search_json
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.planning.summary import plan_json
from oracle_tui.domain.research.summary import research_json
from oracle_tui.domain.steps import FORMAT
from oracle_tui.domain.terms import Range
from oracle_tui.domain.tipping import tipping_point

Json = dict[str, JsonValue]

_ALWAYS = ("low", "high", "currency")


def snapshot(history: History, board: Board, step: int | None, branch: str) -> Json:
    session = board.session
    return {
        "format": FORMAT,
        "id": history.id,
        "title": history.title_of(session),
        "problem": session.problem,
        "phase": session.phase,
        "step": step,
        "branch": history.branches[branch].name,
        "branches": [b.name for b in history.branches.values() if not b.hidden],
        "updated": history.updated.isoformat(),
        "proposer": session.proposer or None,
        "notices": list(session.notices()),
        "questions": list(board.terms.open_questions(board.nodes.values())),
        "answers": [
            {"number": a.number, "dimension": a.dimension, "text": a.text, "skipped": a.skipped}
            for a in session.answers
        ],
        "constraints": [_constraint(constraint) for constraint in session.constraints],
        "limits": {
            name: {**limit, "constraint": constraint.id}
            for constraint in session.constraints
            for name, limit in limits_json(constraint.limits).items()
        },
        "prices": _plain(session.prices),
        "nodes": [_node(node, board) for node in board.walk()],
        "plan": plan_json(board, session.plan) if session.plan else None,
        "meetings": [meeting_json(meeting, board) for meeting in session.meetings],
        "searches": [search_json(search) for search in session.searches],
        "review_on": review.isoformat() if (review := next_review(session)) else None,
        **research_json(board),
        "deck": deck_json(board),
        **chat_json(board),
    }


def limits_json(limits: Limits) -> dict[str, Json]:
    """`currency` is always there for money; other details only when they were stated."""
    return {
        name: {key: value for key, value in _plain(limit).items() if value or key in _ALWAYS}
        for name, limit in limits.stated()
    }


def _constraint(constraint: Constraint) -> Json:
    described: Json = {
        "id": constraint.id,
        "dimension": constraint.dimension,
        "type": constraint.type,
        "text": constraint.text,
        "answer": constraint.answer,
    }
    if constraint.refusal:
        described["refuses"] = list(constraint.refusal.needs)
    if constraint.doubt:
        described["question"] = constraint.doubt.question
    return described


def _node(node: Node, board: Board) -> Json:
    checks = [_check(check, node, board) for check in board.checks(node)]
    return {
        "id": node.id,
        "parent": node.parent,
        "depth": board.depth(node),
        "kind": node.kind,
        "label": node.label,
        "summary": node.summary,
        "dimension": node.dimension,
        "category": node.category,
        "origin": node.origin,
        "group": node.group,
        "dimmed": board.dimmed(node),
        "retired": node.retired,
        "status": board.status(node),
        "estimates": {name: _plain(value) for name, value in board.estimates(node).given()},
        "checks": list(checks),
        "conflicts": [check for check in checks if check["status"] == "conflict"],
        "objections": [critique_json(each) for each in objections_on(board.session, node.id)],
    }


def _check(check: Check, node: Node, board: Board) -> Json:
    described: Json = {
        "check": check.name,
        "status": check.status,
        "constraint": check.constraint.id if check.constraint else None,
        "kind": check.kind,
        "reason": explain(check, board.estimates(node), board.terms).sentence,
    }
    if check.name != "risk":
        described |= {"needs": _range(check.need), "has": _range(check.have)}
    if tipping := tipping_point(check, node, board.terms):
        described["tipping_point"] = {
            "limit": tipping.limit,
            "opens_at": tipping.opens,
            "safe_at": tipping.safe,
            "still_blocked_by": [blocker.name for blocker in tipping.blockers],
            "text": tipping.text,
        }
    return described


def _range(ends: Range | None) -> Json | None:
    return {"low": _figure(ends.low), "high": _figure(ends.high)} if ends else None


def _plain(value: BaseModel) -> Json:
    fields: Json = value.model_dump(mode="json")
    return {key: _figure(v) if isinstance(v, float) else v for key, v in fields.items()}


def _figure(value: float) -> float:
    rounded = round(float(value), 2)
    return int(rounded) if rounded.is_integer() else rounded
