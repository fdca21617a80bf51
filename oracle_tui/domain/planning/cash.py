"""Whether a plan can be paid for until it earns, and whether the cash lasts from there."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from oracle_tui.domain import words
from oracle_tui.domain.checks import REPAYMENT, Check, borrowing, check_estimates
from oracle_tui.domain.estimates import Estimates, MoneyEstimate, SpanEstimate
from oracle_tui.domain.explain import CHECK_TITLES, Explanation, explain
from oracle_tui.domain.planning.cases import Case, Outlay, best_and_worst, earns_unknown
from oracle_tui.domain.planning.parts import HIGH, Part
from oracle_tui.domain.planning.scenario import Scenario
from oracle_tui.domain.terms import ZERO, Range, Terms
from oracle_tui.domain.values import LARGEST_FIGURE


def cash_check(parts: Sequence[Part], terms: Terms) -> tuple[Check, list[str]]:
    """The most that the plan is out of pocket, on the figures that there are, with arithmetic."""
    best, worst = (_deepest(case, parts, terms) for case in best_and_worst(parts, terms))
    best, worst = sorted((best, worst), key=lambda outlay: outlay.need)
    # As one lump sum, the plan meets the rules on credit and unclear limits that an option does.
    lump, bare = _lump(best, worst, parts, terms), replace(terms, spending=ZERO)
    check = next(check_estimates(lump, bare))
    sources = explain(replace(check, status="fits"), lump, bare).working[1:]
    loan = borrowing(lump, bare)
    low, high = _arithmetic(best, loan.low, terms), _arithmetic(worst, loan.high, terms)
    working = [low] if low == high else [f"at best, {low}", f"at worst, {high}"]
    if check.status == "tight" and any(earns_unknown(part, terms) for part in parts):
        check = replace(check, status="unchecked", missing=("monthly_income",))
    return check, [*working, *sources]


def runway_warning(cash: Check, scenario: Scenario, net: Range) -> tuple[Check, Explanation] | None:
    """The cash check ends at first income, which may be too little to live on.

    Never worse than tight: there is time to add to the plan before the cash is gone.
    """
    if cash.status not in ("fits", "tight") or scenario.cash_gaps or not scenario.lives_on_cash:
        return None
    terms, horizon = scenario.terms, scenario.horizon
    latest, soonest = (_runs_out(case, scenario) for case in best_and_worst(scenario.parts, terms))
    if soonest is None or (latest is None and cash.status == "tight"):
        return None
    lasts = Range(*sorted((soonest, horizon if latest is None else latest)))
    if latest is None:
        when = f"at worst the cash is gone by month {soonest}"
    else:
        when = f"the cash is gone by month {words.between(lasts)}"
    why = f"at full level it brings {words.money(net, terms.currency)} a month"
    if terms.spending.high:
        why += f"; you spend {words.money(terms.spending, terms.currency)}"
    check = Check("runway", "tight", cash.constraint, Range(horizon, horizon), lasts)
    return check, Explanation(CHECK_TITLES["runway"], when, "", (why,))


def _deepest(case: Case, parts: Sequence[Part], terms: Terms) -> Outlay:
    months, earns = case.turning_points, any(part.earns for part in parts)
    outlays = [case.outlay(month, month if earns else 0) for month in months]
    # As in its own check, an option that never earns is paid for to the end of the period.
    if not earns or any(not part.earns and part.figure("monthly_cost").high for part in parts):
        end = max(terms.period[case.end], months[-1])
        outlays.append(case.outlay(end, months[-1] if earns else 0))
    return max(reversed(outlays), key=lambda outlay: outlay.need)


def _runs_out(case: Case, scenario: Scenario) -> int | None:
    """The month by whose end the cash is gone, if it is within the horizon."""
    terms, horizon = scenario.terms, scenario.horizon
    cash, own = Range.of(terms.cash), terms.own_cash
    for month in sorted({*case.turning_points, *range(horizon + 1)}):
        need = case.outlay(month, month).need
        if case.end == HIGH and terms.limits.credit:
            need += max(need - own.low, 0) * REPAYMENT * month
        if month <= horizon and round(need, 2) > (cash.low if case.end == HIGH else cash.high):
            return ceil(month)
    return None


def _lump(best: Outlay, worst: Outlay, parts: Sequence[Part], terms: Terms) -> Estimates:
    def ends(*figures: float) -> list[float]:
        return sorted(min(max(figure, 0), LARGEST_FIGURE) for figure in figures)

    (least, most), (soonest, latest) = ends(best.need, worst.need), ends(best.month, worst.month)
    months = SpanEstimate(low=soonest, high=latest, basis="user")
    return Estimates(
        upfront_cost=MoneyEstimate(low=least, high=most, currency=terms.currency, basis="user"),
        monthly_cost=MoneyEstimate(low=0, high=0, currency=terms.currency, basis="user"),
        months_to_income=months if any(part.earns for part in parts) else None,
    )


def _arithmetic(outlay: Outlay, loan: float, terms: Terms) -> str:
    terms_of_sum = [
        ("+", outlay.running, "running"),
        ("+", outlay.spending, "spending"),
        ("+", loan * REPAYMENT * outlay.month, "repaid"),
        ("−", outlay.top_up, "new budget"),
        ("−", outlay.earned, "earned"),
    ]
    rest = "".join(
        f" {sign} {words.money(amount, terms.currency)} {what}"
        for sign, amount, what in terms_of_sum
        if round(amount)
    )
    upfront = words.money(outlay.upfront, terms.currency)
    return f"by month {words.number(outlay.month)}: {upfront} up front{rest}"
