"""What the user can spend, wait for and bear, as they stated it."""

from collections.abc import Iterator
from typing import Literal, get_args

from oracle_tui.domain.values import Dimension, Money, Need, RiskLevel, Span, Value

LimitName = Literal[
    "budget",
    "credit",
    "cash_floor",
    "runway_months",
    "monthly_costs",
    "other_income",
    "income_goal",
    "deadline_months",
    "hours_per_week",
    "risk",
]
DeadlineMeaning = Literal["ready", "first_income", "goal"]

LIMIT_NAMES: tuple[LimitName, ...] = get_args(LimitName)
LIMIT_DIMENSIONS: dict[LimitName, Dimension] = {
    "budget": "resources",
    "credit": "resources",
    "cash_floor": "resources",
    "runway_months": "resources",
    "monthly_costs": "resources",
    "other_income": "resources",
    "income_goal": "timeline",
    "deadline_months": "timeline",
    "hours_per_week": "founder_context",
    "risk": "risk_tolerance",
}


class Budget(Money):
    period_months: float | None = None
    """Set when the money is for a period: 12 for "£60k for this financial year"."""
    renews: bool = False
    """The same sum comes again each period: "I can put in $500 a month"."""


class Deadline(Span):
    means: DeadlineMeaning = "first_income"


class Risk(Value):
    level: RiskLevel


Limit = Span | Risk


class Limits(Value):
    """Every field is absent unless stated. Money a month is per month, however it was typed."""

    budget: Budget | None = None
    credit: Money | None = None
    cash_floor: Money | None = None
    runway_months: Span | None = None
    monthly_costs: Money | None = None
    other_income: Money | None = None
    income_goal: Money | None = None
    deadline_months: Deadline | None = None
    hours_per_week: Span | None = None
    risk: Risk | None = None

    def stated(self) -> Iterator[tuple[LimitName, Limit]]:
        for name in LIMIT_NAMES:
            if (limit := getattr(self, name)) is not None:
                yield name, limit

    def has(self, name: LimitName) -> bool:
        return getattr(self, name) is not None

    def put(self, name: LimitName, limit: Limit | None) -> "Limits":
        return self.model_copy(update={name: limit})

    def overlaid(self, newer: "Limits") -> "Limits":
        return self.model_copy(update=dict(newer.stated()))


class Refusal(Value):
    """Something the user will not do."""

    text: str
    """In the user's words."""
    needs: tuple[Need, ...] = ()
    """The needs that it rules out. Empty when code cannot tell, so that it takes a judgement."""


class Strength(Value):
    """Something the user has to build on."""

    text: str
    """In the user's words."""
    needs: tuple[Need, ...] = ()
    """The needs that it meets."""


class Doubt(Value):
    """A figure that could not be read with confidence, and the question that would settle it."""

    limit: LimitName
    """The limit that the figure most likely belongs to. It is left unset."""
    question: str


class Reading(Value):
    """All that was understood from one answer."""

    limits: Limits = Limits()
    refusals: tuple[Refusal, ...] = ()
    strengths: tuple[Strength, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    covers: tuple[Dimension, ...] = ()
    """The dimensions that the answer settles well enough not to be asked about."""
    declined: bool = False
    """The whole answer is "skip", "don't know" or the like."""
