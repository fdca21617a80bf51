"""The user's constraints, resolved into the figures that options are checked against."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from oracle_tui.domain.constraints import Constraint
from oracle_tui.domain.estimates import MoneyEstimate
from oracle_tui.domain.limits import LimitName, Limits
from oracle_tui.domain.nodes import Idea
from oracle_tui.domain.prices import Prices
from oracle_tui.domain.values import Money
from oracle_tui.domain.words import Ends


class Range(NamedTuple):
    """A computed range. Unlike a `Span` it is cheap to make and may be negative."""

    low: float
    high: float

    @classmethod
    def of(cls, ends: Ends | None) -> "Range":
        return cls(ends.low, ends.high) if ends else ZERO


ZERO = Range(0.0, 0.0)


@dataclass(frozen=True)
class Terms:
    constraints: Mapping[str, Constraint]
    limits: Limits
    """In the user's currency."""
    sources: Mapping[LimitName, Constraint]
    questions: Mapping[LimitName, str]
    """Limits that were stated but cannot be used until a question is answered."""
    spending: Range
    """Net spending a month. Kept apart from the limits, so that it can be held while they move."""
    prices: Prices

    @classmethod
    def of(cls, constraints: Iterable[Constraint], prices: Prices) -> "Terms":
        by_id = {constraint.id: constraint for constraint in constraints}
        limits = Limits()
        sources: dict[LimitName, Constraint] = {}
        questions: dict[LimitName, str] = {}
        for constraint in by_id.values():
            if doubt := constraint.doubt:
                sources[doubt.limit], questions[doubt.limit] = constraint, doubt.question
            for name, limit in constraint.limits.stated():
                sources[name] = constraint
                if not isinstance(limit, Money):
                    limits = limits.put(name, limit)
                elif local := prices.convert(limit):
                    limits = limits.put(name, limit.model_copy(update=dict(local)))
                else:
                    questions[name] = prices.question_for(limit.currency)
        return cls(by_id, limits, sources, questions, _net_spending(limits), prices)

    def open_questions(self, options: Iterable[Idea]) -> list[str]:
        """What the user would have to answer for every check on these options to be made."""
        questions = list(self.questions.values())
        for option in options:
            for _, estimate in option.estimates.given():
                if isinstance(estimate, MoneyEstimate) and not self.prices.is_local(estimate):
                    questions.append(self.prices.question_about(estimate))
        return list(dict.fromkeys(questions))

    @property
    def currency(self) -> str | None:
        return self.prices.currency

    @cached_property
    def in_words(self) -> list[Constraint]:
        """The constraints that no figure settles."""
        return [c for c in self.constraints.values() if c.refusal or c.judgeable]

    @cached_property
    def own_cash(self) -> Range:
        """What can be spent before borrowing."""
        budget, floor = Range.of(self.limits.budget), Range.of(self.limits.cash_floor)
        return Range(max(budget.low - floor.high, 0), max(budget.high - floor.low, 0))

    @cached_property
    def cash(self) -> Range | None:
        if not (self.limits.budget or self.limits.credit):
            return None
        budget, floor = Range.of(self.limits.budget), Range.of(self.limits.cash_floor)
        credit = Range.of(self.limits.credit)
        low, high = budget.low + credit.low - floor.high, budget.high + credit.high - floor.low
        return Range(max(low, 0), max(high, 0))

    @cached_property
    def period(self) -> Range:
        """The months for which an option that earns nothing must be paid for."""
        if self.limits.budget and (months := self.limits.budget.period_months):
            return Range(months, months)
        deadline = self.limits.deadline_months
        return Range.of(deadline) if deadline else Range(12, 12)


def _net_spending(limits: Limits) -> Range:
    if costs := limits.monthly_costs:
        income = Range.of(limits.other_income)
        return Range(max(costs.low - income.high, 0), max(costs.high - income.low, 0))
    budget, runway = limits.budget, limits.runway_months
    if budget and runway and runway.high > 0 and not budget.renews:
        return Range(budget.low / runway.high, budget.high / (runway.low or runway.high))
    return ZERO
