"""What an option is expected to take and to bring, and who says so."""

from collections.abc import Iterator
from typing import Literal, get_args

from oracle_tui.domain.values import Money, Need, RiskLevel, Span, Value

Basis = Literal["model", "playbook", "evidence", "user"]
EstimateName = Literal[
    "upfront_cost",
    "monthly_cost",
    "months_to_ready",
    "months_to_income",
    "months_to_full_income",
    "monthly_income",
    "one_off_income",
    "hours_per_week",
    "risk",
    "needs",
]

ESTIMATE_NAMES: tuple[EstimateName, ...] = get_args(EstimateName)
MONEY_ESTIMATES: tuple[EstimateName, ...] = (
    "upfront_cost",
    "monthly_cost",
    "monthly_income",
    "one_off_income",
)


class SpanEstimate(Span):
    basis: Basis


class MoneyEstimate(Money):
    basis: Basis


class RiskEstimate(Value):
    level: RiskLevel
    basis: Basis


class NeedsEstimate(Value):
    items: tuple[Need, ...]
    basis: Basis


Estimate = SpanEstimate | MoneyEstimate | RiskEstimate | NeedsEstimate


class Estimates(Value):
    """Any figure may be absent. Playbook money is in US dollars at US prices until localised."""

    upfront_cost: MoneyEstimate | None = None
    monthly_cost: MoneyEstimate | None = None
    months_to_ready: SpanEstimate | None = None
    months_to_income: SpanEstimate | None = None
    months_to_full_income: SpanEstimate | None = None
    monthly_income: MoneyEstimate | None = None
    one_off_income: MoneyEstimate | None = None
    hours_per_week: SpanEstimate | None = None
    risk: RiskEstimate | None = None
    needs: NeedsEstimate | None = None

    @property
    def earns(self) -> bool:
        monthly, once = self.monthly_income, self.one_off_income
        if monthly or once:
            return bool((monthly and monthly.high) or (once and once.high))
        return self.months_to_income is not None

    @property
    def idle(self) -> bool:
        """It costs nothing, takes no time and earns nothing: things stay as they are."""
        takes = (self.upfront_cost, self.monthly_cost, self.months_to_ready)
        return not self.earns and all(each and not each.high for each in takes)

    def given(self) -> Iterator[tuple[EstimateName, Estimate]]:
        for name in ESTIMATE_NAMES:
            if (estimate := getattr(self, name)) is not None:
                yield name, estimate

    def put(self, name: EstimateName, estimate: Estimate | None) -> "Estimates":
        return self.model_copy(update={name: estimate})

    def overlaid(self, newer: "Estimates") -> "Estimates":
        """Take the newer figures, except where the user gave their own."""
        own = {name: old for name, old in self.given() if old.basis == "user"}
        return Estimates.model_validate(dict(self.given()) | dict(newer.given()) | own)
