"""The small values that limits and estimates are both made of."""

from typing import Annotated, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, model_validator

Dimension = Literal["resources", "timeline", "risk_tolerance", "market", "founder_context"]
Category = Literal["financial", "strategic", "operational", "tactical"]
RiskLevel = Literal["low", "medium", "high"]

# What an option can call for. A user may refuse any of these, or have it as a strength.
Need = Literal[
    "loan",
    "investors",
    "family_money",
    "personal_guarantee",
    "hires",
    "partner",
    "outsourcing",
    "premises",
    "inventory",
    "vehicle",
    "licence",
    "franchise",
    "network",
    "audience",
    "customers",
    "trade_skill",
    "technical_skill",
    "cold_selling",
    "paid_ads",
    "social_media",
    "travel",
    "relocation",
    "unsocial_hours",
    "quitting_job",
    "data_abroad",
]

DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)
RISK_LEVELS: tuple[RiskLevel, ...] = get_args(RiskLevel)
NEEDS: tuple[Need, ...] = get_args(Need)

DAYS_PER_MONTH = 30.44
LARGEST_FIGURE = 1e15

Figure = Annotated[float, Field(ge=0, le=LARGEST_FIGURE, allow_inf_nan=False)]


class Value(BaseModel):
    """Immutable, so that states at different steps can share what did not change."""

    model_config = ConfigDict(frozen=True, defer_build=True)


class Span(Value):
    """A range of figures. A single figure has `low == high`."""

    low: Figure
    high: Figure

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.low > self.high:
            raise ValueError("low is above high")
        return self


class Money(Span):
    currency: str | None = None
    """An ISO 4217 code, or None when none was typed."""
