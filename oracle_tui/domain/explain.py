"""A check in words, with its arithmetic."""

from dataclasses import dataclass

from oracle_tui.domain import words
from oracle_tui.domain.checks import (
    LOAN_MONTHS,
    LOAN_RATE,
    REPAYMENT,
    Check,
    CheckName,
    borrowing,
    cash_months,
    deadline_estimate,
    monthly_top_up,
)
from oracle_tui.domain.estimates import Estimates
from oracle_tui.domain.terms import Range, Terms
from oracle_tui.domain.values import RISK_LEVELS

CHECK_TITLES: dict[CheckName, str] = {
    "cash": "Cash",
    "runway": "Runway",
    "deadline": "Deadline",
    "hours": "Hours",
    "risk": "Risk",
    "refusal": "Refusal",
    "goal": "Goal",
}


@dataclass(frozen=True)
class Explanation:
    title: str
    need: str
    have: str
    working: tuple[str, ...] = ()

    @property
    def summary(self) -> str:
        return "; ".join(part for part in (self.need, self.have) if part)

    @property
    def sentence(self) -> str:
        working = f" ({'; '.join(self.working)})" if self.working else ""
        return f"{self.title}: {self.summary}{working}"


def explain(check: Check, estimates: Estimates, terms: Terms) -> Explanation:
    """`estimates` are localised."""
    title = "Judged" if check.kind == "judged" else CHECK_TITLES[check.name]
    if check.constraint and (check.constraint.bears_on or check.constraint.ceiling):
        title = "Term"
    working = _cash_working(estimates, terms) if check.name == "cash" and check.need else []
    if check.kind == "settled":
        working.append(f"you said that it {'holds' if check.status == 'fits' else 'does not hold'}")
    elif check.status == "unchecked":
        if check.missing:
            names = [words.ESTIMATE_TITLES[name].lower() for name in check.missing]
            working.append(f"no estimate for {words.listed(names)}")
        if check.note and check.name != "refusal":
            working.append(check.note)
    return Explanation(title, _need(check, estimates, terms), _have(check, terms), tuple(working))


def share_of_goal(estimates: Estimates, terms: Terms) -> Range | None:
    """How much of the income goal one option brings at full level, as a fraction."""
    goal, income, cost = terms.limits.income_goal, estimates.monthly_income, estimates.monthly_cost
    if not (goal and goal.low and income):
        return None
    if not all(terms.prices.is_local(money) for money in (income, cost) if money):
        return None
    net = net_income(estimates)
    return Range(max(net.low, 0) / goal.high, max(net.high, 0) / goal.low)


def net_income(estimates: Estimates) -> Range:
    """Low goes with low: a business that sells little also runs at the low end of its costs."""
    income, cost = Range.of(estimates.monthly_income), Range.of(estimates.monthly_cost)
    return Range(*sorted((income.low - cost.low, income.high - cost.high)))


def _need(check: Check, estimates: Estimates, terms: Terms) -> str:
    need = check.need
    if check.name == "refusal":
        return _refused(check, estimates)
    if need is None or (check.missing and need.high == 0 and check.name != "deadline"):
        return "not known"
    match check.name:
        case "cash":
            least = "at least " if check.missing else ""
            return f"needs {least}{words.money(need, terms.currency)}"
        case "goal":
            return f"brings {words.money(need, terms.currency)} a month"
        case "hours":
            return f"takes {words.between(need)} hours a week"
        case "risk":
            return f"is {RISK_LEVELS[int(need.low)]}"
    waits_for_income = deadline_estimate(estimates, terms) == "months_to_income"
    earns = check.name == "runway" or waits_for_income != bool(check.missing)
    return f"{'earns after' if earns else 'ready in'} {words.months(need)}"


def _have(check: Check, terms: Terms) -> str:
    have = check.have
    if check.name == "refusal":
        return ""
    if have is None:
        return "your limit is unclear" if check.constraint else "you gave no budget"
    match check.name:
        case "cash":
            return f"you have {words.money(have, terms.currency)}"
        case "goal":
            return f"you want {words.money(have, terms.currency)}"
        case "hours":
            return f"you have {words.between(have)}"
        case "risk":
            return f"you accept {RISK_LEVELS[int(have.low)]}"
    return f"you have {words.months(have)}"


def _refused(check: Check, estimates: Estimates) -> str:
    refusal = check.constraint.refusal if check.constraint else None
    if check.kind == "judged" or check.note:
        return check.note or "a model sees no conflict"
    if not (refusal and refusal.needs):
        return "code cannot tell"
    if not estimates.needs:
        return f"may need {words.needs(refusal.needs)}"
    broken = [need for need in refusal.needs if need in estimates.needs.items]
    if broken:
        return f"needs {words.needs(broken)}, which you ruled out"
    return f"needs no {words.needs(refusal.needs)}"


def _cash_working(estimates: Estimates, terms: Terms) -> list[str]:
    def money(amount: words.Ends | None) -> str:
        return words.money(Range.of(amount), terms.currency)

    monthly = []
    if estimates.earns and terms.spending.high:
        monthly.append(f"{money(terms.spending)} spending")
    if Range.of(estimates.monthly_cost).high:
        monthly.append(f"{money(estimates.monthly_cost)} running")
    loan = borrowing(estimates, terms)
    if loan.high:
        monthly.append(f"{money(Range(loan.low * REPAYMENT, loan.high * REPAYMENT))} repayment")

    working = []
    if estimates.upfront_cost:
        working.append(f"{money(estimates.upfront_cost)} up front")
    if monthly and (months := cash_months(estimates, terms)).high:
        rate = " + ".join(monthly)
        if estimates.earns and (top_up := monthly_top_up(terms)).high:
            rate += f" − {money(top_up)} new budget"
        working.append(f"{words.months(months)} × " + (f"({rate})" if rate != monthly[0] else rate))
    lines = [" + ".join(working)] if working else []
    if loan.high:
        lines.append(
            f"borrows {money(loan)} at an assumed {LOAN_RATE:.0%} over {LOAN_MONTHS} months"
        )
    return lines + _cash_sources(estimates, terms)


def _cash_sources(estimates: Estimates, terms: Terms) -> list[str]:
    """How cash and spending follow from the limits, where they are not simply what was typed."""
    limits = terms.limits

    def money(amount: words.Ends | None) -> str:
        return words.money(Range.of(amount), terms.currency)

    lines = []
    if limits.credit or (limits.budget and limits.cash_floor):
        credit = f" + {money(limits.credit)} credit" if limits.credit else ""
        floor = f" − {money(limits.cash_floor)} kept" if limits.cash_floor else ""
        lines.append(f"cash is {money(limits.budget)} budget{credit}{floor}")
    if not estimates.earns:
        return lines
    if limits.monthly_costs and limits.other_income:
        lines.append(f"spending is {money(limits.monthly_costs)} − {money(limits.other_income)}")
    elif terms.spending.high and not limits.monthly_costs and limits.runway_months:
        lines.append(f"spending is {money(limits.budget)} ÷ {words.months(limits.runway_months)}")
    return lines
