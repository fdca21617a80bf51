"""A figure or a range, with its unit and its place in the text."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from oracle_tui.domain.reading.vocabulary import units


class Kind(Enum):
    NUMBER = auto()
    MONEY = auto()
    DURATION = auto()
    DATE = auto()
    HOURS = auto()
    PERCENT = auto()


@dataclass(frozen=True)
class Quantity:
    kind: Kind
    low: float
    high: float
    start: int
    stop: int
    currency: str | None = None
    unit: float = 1
    """Months in the unit of a duration. Dates are counted in days from today."""
    per: float | None = None
    """Months in the period of a rate; zero for a price, such as so much a visit."""
    scale: float = 1
    unsure: bool = False
    inside: bool = False
    """It is a part of the figure before, and so no addition to it: "half of it"."""

    @property
    def is_time(self) -> bool:
        return self.kind in (Kind.DURATION, Kind.DATE)

    @property
    def is_days(self) -> bool:
        return (self.kind, self.unit, self.per) == (Kind.DURATION, units.DAY, None)

    @property
    def is_days_a_week(self) -> bool:
        return self.kind is Kind.DURATION and self.per == units.WEEK

    @property
    def may_be_a_year(self) -> bool:
        bare = self.kind is Kind.NUMBER and self.per is None and self.low == self.high
        return bare and 1950 < self.high < 2050 and self.high != 2000

    @property
    def thousands(self) -> float:
        """What a later figure may leave unsaid: 1,000 after "40k" and "40,000", and so on."""
        return max(self.scale, 1e3 if self.low >= 2e3 else 1)

    def times(self, factor: float) -> "Quantity":
        return replace(self, low=self.low * factor, high=self.high * factor)
