"""A plan at its best and at its worst: the bounds that the checks hold it to."""

from collections.abc import Sequence
from dataclasses import dataclass

from oracle_tui.domain.checks import monthly_top_up
from oracle_tui.domain.planning.assumptions import FIRST_SHARE
from oracle_tui.domain.planning.parts import HIGH, LOW, End, Part, counted_once, income_pools
from oracle_tui.domain.planning.totals import open_question
from oracle_tui.domain.terms import Terms


@dataclass(frozen=True)
class Outlay:
    """The money that has gone out, and come in, by some month."""

    month: float
    upfront: float
    running: float
    spending: float
    top_up: float
    earned: float

    @property
    def need(self) -> float:
        return self.upfront + self.running + self.spending - self.top_up - self.earned


class Case:
    """Every cost and delay at one end of its range, and income at the other."""

    def __init__(self, parts: Sequence[Part], terms: Terms, end: End) -> None:
        self._parts, self._terms, self.end = parts, terms, end
        self._income_end = HIGH if end == LOW else LOW
        self._pools = income_pools(parts)

    @property
    def turning_points(self) -> list[float]:
        """The months in which an option starts, or starts to earn."""
        firsts = {self._first_income(part) for part in self._parts if part.earns}
        return sorted(firsts | {float(part.start) for part in self._parts})

    def outlay(self, month: float, months_of_spending: float) -> Outlay:
        started = [part for part in self._parts if part.start <= month]
        incomes = [self._income_by(part, month) for part in self._parts]
        top_up = monthly_top_up(self._terms)[self._income_end] if self._pools else 0
        return Outlay(
            month=month,
            upfront=sum(part.figure("upfront_cost")[self.end] for part in started),
            running=sum(self._running_by(part, month) for part in started),
            spending=self._terms.spending[self.end] * months_of_spending,
            top_up=top_up * month,
            earned=counted_once(self._pools, incomes, sum, max),
        )

    def net_income_in(self, month: float) -> float:
        """The monthly income that has been reached, less running costs."""
        incomes, costs = [], 0.0
        for part in self._parts:
            earning, ramp = month - self._first_income(part), self._ramp(part)
            if part.earns and earning >= 0:
                risen = min(earning / ramp, 1) if ramp else 1
                share = FIRST_SHARE + (1 - FIRST_SHARE) * risen
                incomes.append(part.figure("monthly_income")[self._income_end] * share)
                costs += part.lasting_cost(self._income_end)
            else:
                incomes.append(0)
                costs += part.figure("monthly_cost")[self.end] if part.start <= month else 0
        return counted_once(self._pools, incomes, sum, max) - costs

    def _running_by(self, part: Part, month: float) -> float:
        first = min(month, self._first_income(part)) if part.earns else month
        later = 0 if earns_unknown(part, self._terms) else part.lasting_cost(self._income_end)
        return part.figure("monthly_cost")[self.end] * (first - part.start) + later * (
            month - first
        )

    def _income_by(self, part: Part, month: float) -> float:
        earning = month - self._first_income(part)
        if earning <= 0 or not part.earns:
            return 0
        if earns_unknown(part, self._terms):
            return self._terms.spending.low * earning if self.end == LOW else 0
        ramp = self._ramp(part)
        rising = min(earning, ramp)
        forgone = (1 - FIRST_SHARE) * rising * (1 - rising / ramp / 2) if ramp else 0
        monthly = part.figure("monthly_income")[self._income_end]
        return monthly * (earning - forgone) + part.figure("one_off_income")[self._income_end]

    def _first_income(self, part: Part) -> float:
        return part.start + part.figure("months_to_income")[self.end]

    def _ramp(self, part: Part) -> float:
        full, first = part.figure("months_to_full_income"), part.figure("months_to_income")
        return max(full[self.end] - first[self.end], 0)


def best_and_worst(parts: Sequence[Part], terms: Terms) -> tuple[Case, Case]:
    return Case(parts, terms, LOW), Case(parts, terms, HIGH)


def earns_unknown(part: Part, terms: Terms) -> bool:
    """Such an option covers the user's spending at best, and its own costs at worst."""
    return bool(
        part.income_unknown
        or (part.earns and part.estimates.months_to_income is None)
        or open_question(part, "monthly_income", terms.prices)
        or open_question(part, "one_off_income", terms.prices)
    )
