"""The cash check of a plan: the most that it is out of pocket until its last option earns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from oracle_tui.domain import words
from oracle_tui.domain.checks import REPAYMENT, Check, borrowing, check_estimates, monthly_top_up
from oracle_tui.domain.estimates import Estimates, MoneyEstimate, SpanEstimate
from oracle_tui.domain.explain import explain
from oracle_tui.domain.planning.assumptions import FIRST_SHARE
from oracle_tui.domain.planning.parts import Part, counted_once, income_pools
from oracle_tui.domain.planning.totals import HIGH, LOW, End, open_question
from oracle_tui.domain.terms import ZERO, Range, Terms
from oracle_tui.domain.values import LARGEST_FIGURE


@dataclass(frozen=True)
class Outlay:
    """The money that has gone out, and come in, by some month."""

    month: float
    upfront: float
    running: float
    spending: float
    top_up: float
    earned: float
    """By the options that already earn, after their running costs."""

    @property
    def need(self) -> float:
        return self.upfront + self.running + self.spending - self.top_up - self.earned


def cash_check(parts: Sequence[Part], terms: Terms) -> tuple[Check, list[str]]:
    """The check on the figures that there are, and its arithmetic."""
    best, worst = (_Case(parts, terms, end).deepest() for end in (LOW, HIGH))
    # As one lump sum, the plan meets the rules on credit and unclear limits that an option does.
    lump, bare = _lump(best, worst, parts, terms), replace(terms, spending=ZERO)
    check = next(check_estimates(lump, bare))
    sources = explain(replace(check, status="fits"), lump, bare).working[1:]
    loan = borrowing(lump, bare)
    repaid = Range(loan.low * REPAYMENT * best.month, loan.high * REPAYMENT * worst.month)
    working = [_arithmetic(best, worst, repaid, terms), *sources]
    if check.status == "tight" and any(_earns_unknown(part, terms) for part in parts):
        check = replace(check, status="unchecked", missing=("monthly_income",))
    return check, working


class _Case:
    """A plan with every cost and delay at one end of its range, and income at the other."""

    def __init__(self, parts: Sequence[Part], terms: Terms, end: End) -> None:
        self._parts, self._terms, self._end = parts, terms, end
        self._income_end = HIGH if end == LOW else LOW
        self._pools = income_pools(parts)

    def deepest(self) -> Outlay:
        starts = {float(part.start) for part in self._parts}
        months = sorted(starts | {self._first_income(part) for part in self._parts if part.earns})
        outlays = [self._outlay(month, last=month == months[-1]) for month in months]
        return max(reversed(outlays), key=lambda outlay: outlay.need)

    def _outlay(self, month: float, last: bool) -> Outlay:
        started = [part for part in self._parts if part.start <= month]
        # An option that never earns is paid for to the end of the period, as in its own check.
        paid_until = max(month, self._terms.period[self._end]) if last else month
        running = 0.0
        for part in started:
            until = min(month, self._first_income(part)) if part.earns else paid_until
            running += part.figure("monthly_cost")[self._end] * (until - part.start)
        living = month if self._pools else 0
        return Outlay(
            month=month if self._pools else paid_until,
            upfront=sum(part.figure("upfront_cost")[self._end] for part in started),
            running=running,
            spending=self._terms.spending[self._end] * living,
            top_up=monthly_top_up(self._terms)[self._income_end] * living,
            earned=self._earned(month),
        )

    def _earned(self, month: float) -> float:
        incomes = [self._income(part, month) for part in self._parts]
        costs = sum(
            part.figure("monthly_cost")[self._income_end] * max(month - self._first_income(part), 0)
            for part in self._parts
            if part.earns and not _earns_unknown(part, self._terms)
        )
        return counted_once(self._pools, incomes, sum, max) - costs

    def _income(self, part: Part, month: float) -> float:
        earning = month - self._first_income(part)
        if earning <= 0 or not part.earns:
            return 0
        if _earns_unknown(part, self._terms):
            return self._terms.spending.low * earning if self._end == LOW else 0
        first = part.figure("months_to_income")[self._end]
        ramp = max(part.figure("months_to_full_income")[self._end] - first, 0)
        rising = min(earning, ramp)
        forgone = (1 - FIRST_SHARE) * rising * (1 - rising / ramp / 2) if ramp else 0
        monthly = part.figure("monthly_income")[self._income_end]
        return monthly * (earning - forgone) + part.figure("one_off_income")[self._income_end]

    def _first_income(self, part: Part) -> float:
        return part.start + part.figure("months_to_income")[self._end]


def _earns_unknown(part: Part, terms: Terms) -> bool:
    """Such an option covers the user's spending at best, and its own costs at worst."""
    return bool(
        part.income_unknown
        or (part.earns and part.estimates.months_to_income is None)
        or open_question(part, "monthly_income", terms.prices)
        or open_question(part, "one_off_income", terms.prices)
    )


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


def _arithmetic(best: Outlay, worst: Outlay, repaid: Range, terms: Terms) -> str:
    """Each pair of figures reads from the best case to the worst, so that both sums come out."""

    def money(first: float, second: float) -> str:
        if 0 <= first <= second:
            return words.money(Range(first, second), terms.currency)
        ends = dict.fromkeys(words.money(end, terms.currency) for end in (first, second))
        return " to ".join(ends)

    terms_of_sum = [
        ("+", best.running, worst.running, "running"),
        ("+", best.spending, worst.spending, "spending"),
        ("+", repaid.low, repaid.high, "repaid"),
        ("−", best.top_up, worst.top_up, "new budget"),
        ("−", best.earned, worst.earned, "earned"),
    ]
    rest = "".join(
        f" {sign} {money(first, second)} {what}"
        for sign, first, second, what in terms_of_sum
        if round(first) or round(second)
    )
    month = words.between(Range(*sorted((best.month, worst.month))))
    return f"by month {month}: {money(best.upfront, worst.upfront)} up front{rest}"
