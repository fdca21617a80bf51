"""Quantities as the values that the rest of the program keeps."""

from oracle_tui.domain.limits import Budget, Deadline, DeadlineMeaning, LimitName
from oracle_tui.domain.reading.quantity import Quantity
from oracle_tui.domain.values import LARGEST_FIGURE, Money, Span

MONTHLY: tuple[LimitName, ...] = ("monthly_costs", "other_income", "income_goal")


def as_limit(
    name: LimitName,
    quantity: Quantity,
    *,
    period_months: float | None = None,
    means: DeadlineMeaning = "first_income",
) -> Span:
    """Hours must be weekly already; money is brought to a month and time to months."""
    per = quantity.per if name in MONTHLY else None
    low, high = ends(quantity, quantity.unit / (per or 1))
    match name:
        case "budget":
            period = quantity.per or period_months
            return Budget(
                low=low,
                high=high,
                currency=quantity.currency,
                period_months=round(period, 4) if period else None,
                renews=bool(quantity.per),
            )
        case "deadline_months":
            return Deadline(low=low, high=high, means=means)
        case "runway_months" | "hours_per_week":
            return Span(low=low, high=high)
    return Money(low=low, high=high, currency=quantity.currency)


def ends(quantity: Quantity, factor: float = 1) -> tuple[float, float]:
    low, high = (
        round(min(max(end * factor, 0), LARGEST_FIGURE), 2) for end in (quantity.low, quantity.high)
    )
    return low, high
