"""What the options of a plan take and bring together."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from oracle_tui.domain.estimates import MONEY_ESTIMATES, EstimateName
from oracle_tui.domain.planning.parts import HIGH, LOW, End, Part, counted_once, income_pools
from oracle_tui.domain.prices import Prices
from oracle_tui.domain.terms import Range


@dataclass(frozen=True)
class Totals:
    """Each is None when an option lacks the figure, or has it in money that cannot be converted."""

    upfront_cost: Range | None
    monthly_cost: Range | None
    monthly_income: Range | None
    """At full level, with shared income counted once."""
    one_off_income: Range | None
    hours_per_week: Range | None
    """At the busiest time."""
    net_income: Range | None
    """A month at full level, after the running costs that go on by then."""

    @classmethod
    def of(cls, parts: Sequence[Part], prices: Prices) -> "Totals":
        def total(name: EstimateName) -> Range | None:
            if any(lacks(part, name) or open_question(part, name, prices) for part in parts):
                return None
            if name == "hours_per_week":
                return peak_hours(parts)
            return _income(parts, name) if name.endswith("income") else added(parts, name)

        income, cost = total("monthly_income"), total("monthly_cost")
        return cls(
            upfront_cost=total("upfront_cost"),
            monthly_cost=cost,
            monthly_income=income,
            one_off_income=total("one_off_income"),
            hours_per_week=total("hours_per_week"),
            net_income=_net(parts, income) if income and cost else None,
        )


def lacks(part: Part, name: EstimateName) -> bool:
    """Either kind of income is enough for an option that earns; the other is then nothing."""
    if name == "monthly_income":
        return part.income_unknown
    if name == "one_off_income" or (name == "months_to_income" and not part.earns):
        return False
    return getattr(part.estimates, name) is None


def open_question(part: Part, name: EstimateName, prices: Prices) -> str:
    """What must be asked before this figure is in the user's money, if anything."""
    money = getattr(part.estimates, name) if name in MONEY_ESTIMATES else None
    if money is None or prices.is_local(money):
        return ""
    question = prices.question if money.basis == "playbook" else None
    return question or prices.question_for(money.currency)


def added(parts: Sequence[Part], name: EstimateName) -> Range:
    figures = [part.figure(name) for part in parts]
    return Range(sum(each.low for each in figures), sum(each.high for each in figures))


def peak_hours(parts: Sequence[Part]) -> Range:
    low, high = (added(busiest(parts, end), "hours_per_week")[end] for end in (LOW, HIGH))
    return Range(low, high)


def busiest(parts: Sequence[Part], end: End) -> list[Part]:
    """The options that overlap when the hours peak, which is always as one of them starts."""
    overlaps = (
        [part for part in parts if part.start == month or part.start < month < _finish(part, end)]
        for month in sorted({part.start for part in parts})
    )
    return max(overlaps, key=lambda overlap: added(overlap, "hours_per_week")[end])


def _finish(part: Part, end: End) -> float:
    if part.ends_when_paid and part.estimates.months_to_income:
        return part.start + part.figure("months_to_income")[end]
    goes_on = part.earns or part.figure("monthly_cost").high > 0
    if goes_on or part.estimates.months_to_ready is None:
        return inf
    return part.start + part.figure("months_to_ready")[end]


def _net(parts: Sequence[Part], income: Range) -> Range:
    ends = (income[end] - sum(part.lasting_cost(end) for part in parts) for end in (LOW, HIGH))
    return Range(*sorted(ends))


def _income(parts: Sequence[Part], name: EstimateName) -> Range:
    pools = income_pools(parts)
    by_end = ([part.figure(name)[end] for part in parts] for end in (LOW, HIGH))
    return Range(*(counted_once(pools, incomes, sum, max) for incomes in by_end))
