"""The odds of a plan, as plain values."""

from dataclasses import dataclass
from typing import NamedTuple

from oracle_tui.domain.estimates import EstimateName
from oracle_tui.domain.nodes import Node

CAVEAT = "These odds follow from the estimates shown, and are no better than they are."


class Band(NamedTuple):
    """Cash at each month from 0, after what is paid up front, to the horizon."""

    p10: tuple[float, ...]
    p50: tuple[float, ...]
    p90: tuple[float, ...]


class Chance(NamedTuple):
    claim: str
    """What it is the chance of: "cash lasts 12 months"."""
    value: float | None


@dataclass(frozen=True)
class Driver:
    """What changes when one estimate goes from one end of its range to the other."""

    node: Node
    estimate: EstimateName
    swing: float
    """In whichever chance it moves most, rounded to 5%."""
    cash_swing: float | None
    """In mean cash at the horizon."""


@dataclass(frozen=True)
class Odds:
    """A chance runs from 0 to 1 in steps of 5%. It is None without its limit or its figures."""

    horizon: int
    """In months."""
    income_at_stake: bool
    chances: tuple[Chance, ...]
    """The stated aims in words."""
    cash: float | None = None
    """That cash lasts to the horizon or, with no income at stake, that the budget holds."""
    goal: float | None = None
    deadline: float | None = None
    """That the plan earns, or is ready, in time. None too where the deadline dates the goal."""
    overall: float | None = None
    """That all the stated aims hold together."""
    missing: tuple[str, ...] = ()
    assumed: tuple[str, ...] = ()
    band: Band | None = None
    floor: float | None = None
    """The cash that must be kept. None without a budget: the band is then the change in cash."""
    cash_ends_month: int | None = None
    """The median, if it is within the horizon."""
    payback_month: int | None = None
    """The median, if it is within five years."""
    drivers: tuple[Driver, ...] = ()
