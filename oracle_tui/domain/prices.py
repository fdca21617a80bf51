"""Bringing money into the user's currency and to their price level."""

from math import floor, log10
from typing import Annotated

from pydantic import Field

from oracle_tui.domain.estimates import MONEY_ESTIMATES, Estimates, MoneyEstimate
from oracle_tui.domain.values import LARGEST_FIGURE, Money, Value


class Factor(Value):
    value: Annotated[float, Field(gt=0, le=1e9, allow_inf_nan=False)]
    source: str
    """Where it comes from and its date, as shown to the user: "ECB, 2026-11-02"."""


class Prices(Value):
    """What is known of the user's money. Stored in the session, so that checks are repeatable."""

    currency: str | None = None
    place: str | None = None
    level: Factor | None = None
    """Local prices over US prices, at the market exchange rate."""
    rates: dict[str, Factor] = {}  # noqa: RUF012 - pydantic copies defaults
    """Units of each currency to the US dollar."""
    chosen: bool = False
    """The user named the currency or a factor, so later answers do not change them."""

    def rate(self, source: str | None) -> float | None:
        """What one unit of `source` is worth in the user's currency, if that is known."""
        if source is None or source == self.currency:
            return 1.0
        theirs, ours = self._per_dollar(source), self._per_dollar(self.currency)
        return ours / theirs if ours and theirs else None

    @property
    def playbook_factor(self) -> float | None:
        rate = self.rate("USD")
        return rate * self.level.value if rate and self.level else None

    @property
    def question(self) -> str | None:
        """What must be asked before playbook money can be checked."""
        if self.rate("USD") is None:
            return self.question_for("USD")
        if self.level is None:
            return "How do prices where you are compare with US prices (0.5 is half)?"
        return None

    def question_for(self, source: str | None) -> str:
        """What must be asked when `source` has no rate."""
        if self.currency is None:
            return "Which currency is your money in?"
        missing = source if self._per_dollar(self.currency) else self.currency
        return f"How many {missing} does one US dollar buy?"

    def question_about(self, money: MoneyEstimate) -> str:
        """What must be asked about money that is not local."""
        return (money.basis == "playbook" and self.question) or self.question_for(money.currency)

    def convert(self, money: Money) -> Money | None:
        rate = self.rate(money.currency)
        if rate is None:
            return None
        low, high = (min(end * rate, LARGEST_FIGURE) for end in (money.low, money.high))
        return Money(low=low, high=high, currency=self.currency)

    def localise(self, estimates: Estimates) -> Estimates:
        """Money that cannot be brought over stays as it is; `is_local` tells."""
        changed: dict[str, MoneyEstimate] = {
            name: local
            for name in MONEY_ESTIMATES
            if (money := getattr(estimates, name)) and (local := self._localise(money)) is not money
        }
        return estimates.model_copy(update=changed) if changed else estimates

    def is_local(self, money: MoneyEstimate) -> bool:
        return money.high == 0 or self._factor(money) is not None

    def _factor(self, money: MoneyEstimate) -> float | None:
        return self.playbook_factor if money.basis == "playbook" else self.rate(money.currency)

    def _localise(self, money: MoneyEstimate) -> MoneyEstimate:
        factor = self._factor(money)
        if factor is None or (factor == 1 and money.currency == self.currency):
            return money
        low, high = (min(end * factor, LARGEST_FIGURE) for end in (money.low, money.high))
        if money.basis == "playbook":
            low, high = _two_digits(low), _two_digits(high)
        return MoneyEstimate(low=low, high=high, currency=self.currency, basis=money.basis)

    def _per_dollar(self, currency: str | None) -> float | None:
        if currency == "USD":
            return 1.0
        factor = self.rates.get(currency or "")
        return factor.value if factor else None


def _two_digits(amount: float) -> float:
    """A rule of thumb stays a round figure after conversion."""
    return round(amount, 1 - floor(log10(amount))) if amount else 0.0
