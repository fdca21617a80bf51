"""Picking options into a plan, and checking them as a whole."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import inf

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.checks import (
    SEVERITY,
    Check,
    Status,
    check_option,
    compare,
    status_of,
    weigh,
)
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.estimates import EstimateName, Estimates
from oracle_tui.domain.explain import Explanation, explain
from oracle_tui.domain.planning.assumptions import LATEST_START
from oracle_tui.domain.planning.cash import cash_check, runway_warning
from oracle_tui.domain.planning.goal import goal_check, goal_working
from oracle_tui.domain.planning.parts import HIGH, Part, income_pools, members, parts_of
from oracle_tui.domain.planning.scenario import Scenario
from oracle_tui.domain.planning.totals import Totals, busiest, peak_hours
from oracle_tui.domain.session import Pick
from oracle_tui.domain.terms import Terms

Explained = tuple[Check, Explanation]
Findings = dict[Part, Check]
"""One check, as each option that it bears on meets it."""

_ORDER = ("cash", "runway", "deadline", "hours", "risk", "refusal")
_DATES: tuple[EstimateName, ...] = ("months_to_ready", "months_to_income", "months_to_full_income")


@dataclass(frozen=True)
class PlanReport:
    parts: tuple[Part, ...]
    status: Status
    checks: tuple[Explained, ...]
    totals: Totals
    notes: tuple[str, ...]


def with_pick(board: Board, plan: Sequence[Pick], pick: Pick) -> tuple[Pick, ...]:
    """Add an option to the plan, or change its start month."""
    node = board.nodes.get(pick.node)
    if node is None:
        raise InputError(f'There is no node "{pick.node}" on the map.')
    if node.kind != "option":
        raise InputError(f'"{node.label}" is not an option.', "Pick one of the options under it.")
    if node.retired:
        raise InputError(f'"{node.label}" no longer applies.', node.retired)
    if not 0 <= pick.start_month <= LATEST_START:
        raise InputError(f"An option can start from month 0 to month {LATEST_START}.")
    new = Part.of(board, pick)
    if rival := next((part for part in parts_of(board, plan) if part.excludes(new)), None):
        raise InputError(
            f'"{node.label}" and "{rival.node.label}" exclude each other.',
            f'Take "{rival.node.label}" out of the plan first.',
        )
    return tuple(({each.node: each for each in plan} | {pick.node: pick}).values())


def check_plan(board: Board, plan: Sequence[Pick]) -> PlanReport | None:
    """None when nothing that was picked is on the map."""
    if not (parts := parts_of(board, plan)):
        return None
    terms = board.terms
    totals = Totals.of(parts, terms.prices)
    if len(parts) == 1 and parts[0].start == 0:
        checks = [(c, explain(c, parts[0].estimates, terms)) for c in board.checks(parts[0].node)]
    else:
        checks = [_combined(findings, terms) for findings in _findings(board, parts)]
    cash, net = checks[0][0], totals.net_income
    if net and (warning := runway_warning(cash, Scenario(parts, terms), net)):
        checks.insert(1, warning)
    if goal := goal_check(parts, totals, terms):
        checks.append(_explained(goal, goal_working(parts, totals, terms), terms))
    status = status_of(check for check, _ in checks)
    return PlanReport(parts, status, tuple(checks), totals, tuple(_notes(parts)))


def _findings(board: Board, parts: Sequence[Part]) -> list[Findings]:
    by_key: dict[str, Findings] = {}
    for part in parts:
        checks = board.checks(part.node)
        if part.start:
            delayed = part.node.model_copy(update={"estimates": _delayed(part)})
            checks = check_option(delayed, board.terms)
        for check in checks:
            by_key.setdefault(check.key, {})[part] = check
    return [by_key[key] for key in sorted(by_key, key=lambda k: _ORDER.index(k.partition(":")[0]))]


def _delayed(part: Part) -> Estimates:
    """The option's estimates, with months counted from the start of the plan."""
    estimates = part.node.estimates
    for name in _DATES:
        if months := getattr(estimates, name):
            later = {"low": months.low + part.start, "high": months.high + part.start}
            estimates = estimates.put(name, months.model_copy(update=later))
    return estimates


def _combined(findings: Findings, terms: Terms) -> Explained:
    parts, first = list(findings), next(iter(findings.values()))
    match first.name:
        case "cash":
            if unpriced := [part for part in parts if findings[part].need is None]:
                return _decided_by(
                    max(unpriced, key=lambda p: _badness(findings[p])), findings, terms
                )
            return _summed(*cash_check(parts, terms), findings, terms)
        case "hours":
            need = peak_hours(parts)
            status = compare(need, first.have) if first.have else "unchecked"
            check = Check("hours", status, first.constraint, need, first.have)
            return _summed(check, _hours_working(parts), findings, terms)
        case "runway" | "deadline" if earners := _racing(findings, terms):
            return _decided_by(min(earners, key=lambda p: _badness(findings[p])), findings, terms)
    return _decided_by(max(parts, key=lambda p: _badness(findings[p])), findings, terms)


def _racing(findings: Findings, terms: Terms) -> list[Part]:
    """First income is that of whichever option earns first; being ready takes all of them."""
    deadline = terms.limits.deadline_months
    ready = deadline is not None and deadline.means == "ready"
    return [p for p, check in findings.items() if p.earns and (check.name == "runway" or not ready)]


def _badness(check: Check) -> tuple[int, float]:
    return SEVERITY[check.status], check.need.high if check.need else inf


def _decided_by(part: Part, findings: Findings, terms: Terms) -> Explained:
    check = findings[part]
    explanation = explain(check, part.estimates, terms)
    if check.name in ("runway", "deadline"):
        whose = [part.node.label + (f", from month {part.start}" if part.start else "")]
    else:
        whose = [] if check.status == "fits" else [part.node.label]
    return check, replace(explanation, working=(*whose, *explanation.working))


def _summed(check: Check, working: list[str], findings: Findings, terms: Terms) -> Explained:
    """Leave a sum open where an option's own check is open, unless the user has settled that."""
    settled = [part for part, own in findings.items() if own.kind == "settled"]
    unchecked = [own for own in findings.values() if own.status == "unchecked"]
    if denied := next((part for part in settled if findings[part].status != "fits"), None):
        return _decided_by(denied, findings, terms)
    if unchecked:
        missing = tuple(dict.fromkeys(name for own in unchecked for name in own.missing))
        note = next((own.note for own in unchecked if own.note), "")
        # A missing figure can only add to the need, so a conflict stands without it.
        status: Status = "conflict" if check.status == "conflict" else "unchecked"
        check = replace(check, status=status, missing=missing, note=note)
    elif settled and check.status in ("fits", "unchecked"):
        check = replace(check, status="fits", kind="settled")
    return _explained(weigh(check), working, terms)


def _explained(check: Check, working: list[str], terms: Terms) -> Explained:
    """With the plan's arithmetic in place of an option's."""
    explanation = explain(check, Estimates(), terms)
    remarks = explain(replace(check, need=None), Estimates(), terms).working
    return check, replace(explanation, working=(*working, *remarks))


def _hours_working(parts: Sequence[Part]) -> list[str]:
    overlap = busiest(parts, HIGH)
    hours = [words.between(h) for part in overlap if (h := part.estimates.hours_per_week)]
    month = max(part.start for part in overlap)
    return [" + ".join(hours) + (f" in month {month}" if month else "")] if len(hours) > 1 else []


def _notes(parts: Sequence[Part]) -> Iterator[str]:
    for pool in income_pools(parts):
        sharing = [parts[index] for index in members(pool)]
        if len(sharing) == 1:
            continue
        labels = words.listed([part.node.label for part in sharing])
        nested = any(a.is_under(b) or b.is_under(a) for a, b in combinations(sharing, 2))
        why = "lie on one branch of the map" if nested else "share customers"
        yield f"{labels} {why}: income counted once"
    for one, other in combinations(parts, 2):
        if one.excludes(other):
            yield f"{one.node.label} and {other.node.label} exclude each other: take one out"
    for part in parts:
        if part.node.retired:
            yield f"{part.node.label} no longer applies: {part.node.retired}"
