"""Which limits an option breaks. Numbers only: `explain` puts the results into words."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from oracle_tui.domain import words
from oracle_tui.domain.constraints import Constraint
from oracle_tui.domain.estimates import EstimateName, Estimates
from oracle_tui.domain.limits import LimitName
from oracle_tui.domain.nodes import Idea, Node
from oracle_tui.domain.terms import ZERO, Range, Terms
from oracle_tui.domain.values import RISK_LEVELS, Money
from oracle_tui.domain.words import Ends

Status = Literal["fits", "unchecked", "tight", "conflict"]
CheckName = Literal["cash", "runway", "deadline", "hours", "risk", "refusal", "goal"]

SEVERITY: dict[Status, int] = {"fits": 0, "unchecked": 1, "tight": 2, "conflict": 3}

LOAN_RATE = 0.10
LOAN_MONTHS = 60
REPAYMENT = (LOAN_RATE / 12) / (1 - (1 + LOAN_RATE / 12) ** -LOAN_MONTHS)
"""What is paid back each month for each unit borrowed."""

_RAISE_CASH: tuple[LimitName, ...] = ("budget", "credit", "other_income")
_LOWER_CASH: tuple[LimitName, ...] = ("cash_floor", "monthly_costs", "runway_months")
_MAKE_CASH: tuple[LimitName, ...] = ("budget", "credit", "cash_floor")


@dataclass(frozen=True, slots=True)
class Check:
    name: CheckName
    status: Status
    constraint: Constraint | None
    """None when the user set no such limit; the check then only informs."""
    need: Range | None = None
    have: Range | None = None
    kind: Literal["computed", "judged", "settled"] = "computed"
    missing: tuple[EstimateName, ...] = ()
    note: str = ""
    """The question that keeps the check open, or the reason for a judgement."""

    @property
    def key(self) -> str:
        return f"{self.name}:{self.constraint.id if self.constraint else ''}"

    @property
    def eliminates(self) -> bool:
        return self.constraint is not None and self.constraint.type == "eliminator"


def check_option(option: Idea, terms: Terms) -> tuple[Check, ...]:
    estimates = terms.prices.localise(option.estimates)
    checks = [*check_estimates(estimates, terms), *_in_words(option, terms)]
    if isinstance(option, Node) and option.settled:
        checks = [_settle(check, option.settled.get(check.key)) for check in checks]
    return tuple(map(weigh, checks))


def check_estimates(estimates: Estimates, terms: Terms) -> Iterator[Check]:
    """The checks that rest on figures. `estimates` are localised."""
    yield _cash(estimates, terms)
    for check in (_runway, _deadline, _hours, _risk):
        if result := check(estimates, terms):
            yield result


def status_of(checks: Iterable[Check]) -> Status:
    """The worst check. An open one counts only against an eliminator."""
    counted = [c.status for c in checks if c.status != "unchecked" or c.eliminates]
    return max(counted, key=SEVERITY.__getitem__, default="unchecked")


def compare(need: Ends, have: Ends) -> Status:
    if _over(need.low, have.high):
        return "conflict"
    return "tight" if _over(need.high, have.low) else "fits"


def weigh(check: Check) -> Check:
    """Only an eliminator rules an option out."""
    if check.status == "conflict" and not check.eliminates:
        return replace(check, status="tight")
    return check


def cash_months(estimates: Estimates, terms: Terms) -> Range:
    """How long an option must be paid for out of cash."""
    return Range.of(estimates.months_to_income) if estimates.earns else terms.period


def cash_before_borrowing(estimates: Estimates, terms: Terms) -> Range:
    upfront, monthly = Range.of(estimates.upfront_cost), Range.of(estimates.monthly_cost)
    months = cash_months(estimates, terms)
    spending = terms.spending if estimates.earns else ZERO
    top_up = monthly_top_up(terms) if estimates.earns else ZERO
    return Range(
        upfront.low + max(spending.low + monthly.low - top_up.high, 0) * months.low,
        upfront.high + max(spending.high + monthly.high - top_up.low, 0) * months.high,
    )


def monthly_top_up(terms: Terms) -> Range:
    """What a weekly or monthly budget adds each month. A yearly one is all in the cash already."""
    budget = terms.limits.budget
    if not (budget and budget.renews and budget.period_months and budget.period_months <= 1):
        return ZERO
    return Range(budget.low / budget.period_months, budget.high / budget.period_months)


def borrowing(estimates: Estimates, terms: Terms) -> Range:
    """What must be borrowed: the shortfall, and the repayments that fall due meanwhile."""
    if not terms.limits.credit:
        return ZERO
    need, months = cash_before_borrowing(estimates, terms), cash_months(estimates, terms)
    own, credit = terms.own_cash, terms.limits.credit.high

    def borrowed(shortfall: float, month_count: float) -> float:
        left = 1 - REPAYMENT * month_count
        return 0 if shortfall <= 0 else min(shortfall / left, credit) if left > 0 else credit

    return Range(
        borrowed(need.low - own.high, months.low), borrowed(need.high - own.low, months.high)
    )


def deadline_estimate(estimates: Estimates, terms: Terms) -> EstimateName:
    """What a deadline is held against. An option that earns nothing can only be ready by then."""
    deadline = terms.limits.deadline_months
    wants_income = deadline is not None and deadline.means != "ready"
    return "months_to_income" if wants_income and estimates.earns else "months_to_ready"


def _cash(estimates: Estimates, terms: Terms) -> Check:
    have = terms.cash
    bearing = (*_RAISE_CASH, *_LOWER_CASH) if estimates.earns else _MAKE_CASH
    asked = [name for name in bearing if name in terms.questions] if terms.questions else []
    stated = [terms.sources[name] for name in ("budget", "credit") if name in terms.sources]
    constraint = stated[0] if stated else terms.sources[asked[0]] if asked else None
    for cost in (estimates.upfront_cost, estimates.monthly_cost):
        if cost and not terms.prices.is_local(cost):
            note = terms.prices.question_about(cost)
            return Check("cash", "unchecked", constraint, have=have, note=note)

    wanted: list[EstimateName] = ["upfront_cost", "monthly_cost"]
    if estimates.earns and (terms.spending.high or Range.of(estimates.monthly_cost).high):
        wanted.append("months_to_income")
    missing = tuple(name for name in wanted if getattr(estimates, name) is None)
    base, loan = cash_before_borrowing(estimates, terms), borrowing(estimates, terms)
    months = cash_months(estimates, terms)
    need = Range(
        base.low + loan.low * REPAYMENT * months.low,
        base.high + loan.high * REPAYMENT * months.high,
    )
    status = compare(need, have) if have else "unchecked"
    # A missing cost can only add to the need, so a conflict stands without it.
    stands = status == "conflict" and not any(name in _RAISE_CASH for name in asked)
    if (missing or asked) and not stands:
        status = "unchecked"
    note = terms.questions[asked[0]] if asked else ""
    return Check("cash", status, constraint, need, have, missing=missing, note=note)


def _runway(estimates: Estimates, terms: Terms) -> Check | None:
    runway, budget = terms.limits.runway_months, terms.limits.budget
    if not runway or not estimates.earns or (budget and runway.high > 0 and not budget.renews):
        return None
    return _against("runway", "months_to_income", "runway_months", estimates, terms)


def _deadline(estimates: Estimates, terms: Terms) -> Check | None:
    name = deadline_estimate(estimates, terms)
    check = _against("deadline", name, "deadline_months", estimates, terms)
    # What earns is ready, and what is not ready does not earn: either figure bounds the other.
    if check and check.have and check.missing:
        decisive = "fits" if name == "months_to_ready" else "conflict"
        bound = estimates.months_to_income or estimates.months_to_ready
        if bound and compare(bound, check.have) == decisive:
            return replace(check, status=compare(bound, check.have), need=Range.of(bound))
    return check


def _hours(estimates: Estimates, terms: Terms) -> Check | None:
    return _against("hours", "hours_per_week", "hours_per_week", estimates, terms)


def _risk(estimates: Estimates, terms: Terms) -> Check | None:
    if not (constraint := terms.sources.get("risk")):
        return None
    if not terms.limits.risk:
        return Check("risk", "unchecked", constraint, note=terms.questions["risk"])
    have = RISK_LEVELS.index(terms.limits.risk.level)
    if not estimates.risk:
        status: Status = "fits" if terms.limits.risk.level == "high" else "unchecked"
        return Check("risk", status, constraint, have=Range(have, have), missing=("risk",))
    need = RISK_LEVELS.index(estimates.risk.level)
    status = "fits" if need <= have else "tight" if need == have + 1 else "conflict"
    return Check("risk", status, constraint, Range(need, need), Range(have, have))


def _against(
    check: CheckName, estimate: EstimateName, limit: LimitName, estimates: Estimates, terms: Terms
) -> Check | None:
    if not (constraint := terms.sources.get(limit)):
        return None
    need, have = getattr(estimates, estimate), getattr(terms.limits, limit)
    if have is None:
        needed = Range.of(need) if need else None
        if needed == ZERO:
            return Check(check, "fits", constraint, needed)
        return Check(check, "unchecked", constraint, needed, note=terms.questions[limit])
    if need is None:
        return Check(check, "unchecked", constraint, have=Range.of(have), missing=(estimate,))
    return Check(check, compare(need, have), constraint, Range.of(need), Range.of(have))


def _in_words(option: Idea, terms: Terms) -> Iterator[Check]:
    """Refusals, and whatever else a model objected to."""
    objections = {judgement.constraint: judgement.reason for judgement in option.judgements}
    needs = option.estimates.needs
    id_ = option.id if isinstance(option, Node) else None
    for constraint in terms.in_words:
        if constraint.bears_on and id_ not in constraint.bears_on:
            continue
        refused = set(constraint.refusal.needs) if constraint.refusal else set()
        if constraint.ceiling:
            yield from _price(option, constraint, constraint.ceiling, terms)
        elif needs and refused.intersection(needs.items):
            yield Check("refusal", "conflict", constraint)
        elif constraint.id in objections and constraint.judgeable:
            reason = objections[constraint.id]
            yield Check("refusal", "conflict", constraint, kind="judged", note=reason)
        elif refused and needs:
            yield Check("refusal", "fits", constraint)
        elif refused:
            yield Check("refusal", "unchecked", constraint, missing=("needs",))
        elif constraint.judgeable and constraint.type == "eliminator":
            weighed = constraint.id in option.judged
            status: Status = "fits" if weighed else "unchecked"
            yield Check("refusal", status, constraint, kind="judged" if weighed else "computed")


def _price(option: Idea, term: Constraint, ceiling: Money, terms: Terms) -> Iterator[Check]:
    if (price := terms.prices.localise(option.estimates).one_off_income) is None:
        return
    most = terms.prices.convert(ceiling)
    status = compare(price, most) if most and terms.prices.is_local(price) else "unchecked"
    priced, capped = (words.money(each, each.currency) for each in (price, most or ceiling))
    yield Check("refusal", status, term, note=f"priced at {priced}; the ceiling is {capped}")


def _settle(check: Check, holds: bool | None) -> Check:
    """The user's word settles an open check or overrules a judgement, never arithmetic."""
    if holds is None or not (check.status == "unchecked" or check.kind == "judged"):
        return check
    return replace(check, status="fits" if holds else "conflict", kind="settled")


def _over(need: float, have: float) -> bool:
    return need > have * (1 + 1e-9) + 1e-9
