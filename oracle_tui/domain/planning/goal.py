"""The income goal, which only a whole plan is held to."""

from collections.abc import Sequence

from oracle_tui.domain import words
from oracle_tui.domain.checks import Check, compare, weigh
from oracle_tui.domain.estimates import EstimateName
from oracle_tui.domain.planning.cases import best_and_worst
from oracle_tui.domain.planning.parts import Part
from oracle_tui.domain.planning.totals import Totals, added, lacks, open_question
from oracle_tui.domain.terms import Range, Terms

_RESTS_ON: tuple[EstimateName, ...] = ("monthly_income", "monthly_cost")


def goal_check(parts: Sequence[Part], totals: Totals, terms: Terms) -> Check | None:
    if not (constraint := terms.sources.get("income_goal")):
        return None
    goal, net = terms.limits.income_goal, totals.net_income
    if goal is None:
        return Check("goal", "unchecked", constraint, net, note=terms.questions["income_goal"])
    if net is not None:
        status = compare(goal, net)
        # A deadline rules out only a plan with no income by then, so a slow ramp is just tight.
        reached = _reached_in_time(parts, terms)
        if status == "fits" and reached and compare(goal, reached) != "fits":
            status = "tight"
        return weigh(Check("goal", status, constraint, net, Range.of(goal)))

    missing = tuple(name for name in _RESTS_ON if any(lacks(part, name) for part in parts))
    # A missing cost can only take from the income, so a shortfall stands without it.
    if (income := totals.monthly_income) and compare(goal, income) == "conflict":
        return weigh(Check("goal", "conflict", constraint, income, Range.of(goal)))
    questions = (open_question(part, name, terms.prices) for part in parts for name in _RESTS_ON)
    note = next(filter(None, questions), "")
    return Check("goal", "unchecked", constraint, have=Range.of(goal), missing=missing, note=note)


def goal_working(parts: Sequence[Part], totals: Totals, terms: Terms) -> list[str]:
    income, cost = totals.monthly_income, totals.monthly_cost
    if income is None:
        return []
    running = " before running costs"
    if cost:
        lasting = added([part for part in parts if not part.ends_when_paid], "monthly_cost")
        running = f" − {words.money(lasting, terms.currency)} running"
    working = [f"{words.money(income, terms.currency)} income{running}, before tax"]
    fulls = [
        Range(part.start + full.low, part.start + full.high)
        for part in parts
        if part.earns and (full := part.estimates.months_to_full_income)
    ]
    if fulls:
        last = Range(max(full.low for full in fulls), max(full.high for full in fulls))
        working.append(f"at full level after {words.months(last)}")
    reached, deadline = _reached_in_time(parts, terms), terms.limits.deadline_months
    if reached and deadline and totals.net_income:
        then, at_last = (words.money(net, terms.currency) for net in (reached, totals.net_income))
        if then != at_last:
            working.append(f"{then} a month by month {words.between(deadline)}")
    return working


def _reached_in_time(parts: Sequence[Part], terms: Terms) -> Range | None:
    """The net income a month when the goal is due, if it has a date and the plan has its own."""
    deadline = terms.limits.deadline_months
    if not deadline or deadline.means != "goal" or any(lacks(p, "months_to_income") for p in parts):
        return None
    best, worst = best_and_worst(parts, terms)
    return Range(*sorted((worst.net_income_in(deadline.low), best.net_income_in(deadline.high))))
