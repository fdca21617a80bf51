"""A plan, its checks and its odds as JSON."""

from collections.abc import Sequence
from dataclasses import fields

from pydantic import JsonValue

from oracle_tui.domain.board import Board
from oracle_tui.domain.checks import Check
from oracle_tui.domain.explain import Explanation
from oracle_tui.domain.planning.odds import odds
from oracle_tui.domain.planning.plan import check_plan
from oracle_tui.domain.planning.results import CAVEAT, Driver, Odds
from oracle_tui.domain.session import Pick
from oracle_tui.domain.terms import Range


def plan_json(board: Board, plan: Sequence[Pick]) -> dict[str, JsonValue]:
    """An empty plan has the same keys, each null or empty."""
    report, chances = check_plan(board, plan), odds(board, plan)
    if report is None or chances is None:
        nulls: dict[str, JsonValue] = dict.fromkeys(["status", "totals", "odds", "horizon"])
        return {"picks": [], "checks": [], "drivers": [], "notes": []} | nulls
    totals = report.totals
    return {
        "picks": [
            {"node": part.node.id, "label": part.node.label, "start_month": part.start}
            for part in report.parts
        ],
        "status": report.status,
        "checks": [_check(check, explanation) for check, explanation in report.checks],
        "totals": {field.name: _range(getattr(totals, field.name)) for field in fields(totals)},
        "odds": _odds(chances),
        "horizon": chances.horizon,
        "drivers": [_driver(driver) for driver in chances.drivers],
        "notes": list(report.notes),
    }


def _check(check: Check, explanation: Explanation) -> JsonValue:
    return {
        "name": check.name,
        "status": check.status,
        "constraint": check.constraint.id if check.constraint else None,
        "kind": check.kind,
        "need": _range(check.need),
        "have": _range(check.have),
        "reason": explanation.sentence,
    }


def _odds(chances: Odds) -> JsonValue:
    band = chances.band
    return {
        "overall": chances.overall,
        "cash": chances.cash,
        "goal": chances.goal,
        "deadline": chances.deadline,
        "chances": [{"claim": claim, "chance": value} for claim, value in chances.chances],
        "income_at_stake": chances.income_at_stake,
        "cash_by_month": {k: list(v) for k, v in band._asdict().items()} if band else None,
        "cash_ends_month": chances.cash_ends_month,
        "payback_month": chances.payback_month,
        "missing": list(chances.missing),
        "assumed": list(chances.assumed),
        "caveat": CAVEAT,
    }


def _driver(driver: Driver) -> JsonValue:
    return {
        "node": driver.node.id,
        "estimate": driver.estimate,
        "swing": driver.swing,
        "cash_swing": None if driver.cash_swing is None else round(driver.cash_swing),
    }


def _range(ends: Range | None) -> JsonValue:
    return None if ends is None else {"low": round(ends.low, 2), "high": round(ends.high, 2)}
