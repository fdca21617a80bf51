"""A plan played out month by month, in all runs at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce

import numpy as np
from numpy.typing import NDArray

from oracle_tui.domain.checks import REPAYMENT
from oracle_tui.domain.planning.assumptions import FIRST_SHARE, LONGEST_HORIZON, PATIENCE_MONTHS
from oracle_tui.domain.planning.draws import Floats, LimitDraw, OptionDraw, luck_of
from oracle_tui.domain.planning.parts import counted_once
from oracle_tui.domain.planning.scenario import Aim, Scenario

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Simulation:
    scenario: Scenario
    limits: LimitDraw
    options: tuple[OptionDraw, ...]

    @classmethod
    def of(cls, scenario: Scenario, runs: int) -> "Simulation":
        lucks = (luck_of(stream, runs) for stream in scenario.streams)
        options = map(OptionDraw.of, scenario.parts, lucks)
        return cls(scenario, LimitDraw.of(scenario, runs), tuple(options))

    def with_option(self, position: int, option: OptionDraw) -> "Simulation":
        options = (*self.options[:position], option, *self.options[position + 1 :])
        return replace(self, options=options)

    def chance(self, aims: Sequence[Aim]) -> float:
        """That all of `aims` hold in the same run."""
        return float(np.mean(self.margin(aims) >= -_ROUNDING))

    def margin(self, aims: Sequence[Aim]) -> Floats:
        """By what share of its limit the worst of `aims` is met, or missed, in each run."""
        return reduce(np.minimum, (self._margins[aim] for aim in aims))

    @property
    def cash(self) -> Floats:
        """By month, from 0 to the horizon, with unused credit in it."""
        return self._cash[: self.scenario.horizon + 1]

    def percentiles(self, *ranks: float) -> list[tuple[float, ...]]:
        return [tuple(row) for row in np.percentile(self.cash, ranks, axis=1).round(2).tolist()]

    def month_cash_ends(self) -> int | None:
        """The first month by whose end the cash has run out in most runs."""
        short = np.logical_or.accumulate(self.cash < self.limits.floor - 0.005)
        return _first(short.mean(axis=1) > 0.5)

    def payback_month(self) -> int | None:
        """The first month from which the plan stays ahead of its own costs in most runs."""
        ahead = self._balance(self._months(LONGEST_HORIZON)) > -0.005
        stays_ahead = np.logical_and.accumulate(ahead[::-1])[::-1]
        return _first(stays_ahead.mean(axis=1) > 0.5)

    @cached_property
    def _margins(self) -> dict[Aim, Floats]:
        limits = self.limits
        measures: dict[Aim, Callable[[], Floats]] = {
            "cash": self._cash_left,
            "runway": lambda: self._time_left(limits.runway, to_earn=True),
            "goal": self._over_goal,
            "deadline": lambda: self._time_left(limits.deadline, self.scenario.waits_for_income),
        }
        return {aim: measures[aim]() for aim in self.scenario.aims}

    def _cash_left(self) -> Floats:
        lowest: Floats = self._cash.min(axis=0)
        return (lowest - self.limits.floor) / max(float(self.limits.cash.mean()), 1)

    def _over_goal(self) -> Floats:
        month, goal = self.limits.goal_month, self.limits.goal
        income = self._once([_income_in(option, month) for option in self.options])
        costs = sum(
            o.running * ((o.start <= month) & (month < self._stop(o))) for o in self.options
        )
        return (income - costs - goal) / max(float(goal.mean()), 1)

    def _time_left(self, deadline: Floats, to_earn: bool) -> Floats:
        never = 2 * deadline + 1
        if to_earn:
            firsts = (np.where(o.fails, never, o.first_income) for o in self.options if o.earns)
            done = reduce(np.minimum, firsts)
        else:
            # Where the plan earns, its risk is that of earning nothing, and is counted there.
            may_fail = not self.scenario.pools
            readies = (np.where(o.fails & may_fail, never, o.ready) for o in self.options)
            done = reduce(np.maximum, readies)
        return (deadline - done) / max(float(deadline.mean()), 1)

    @cached_property
    def _cash(self) -> Floats:
        """At each whole month, then just before each first income, where a low point may hide."""
        horizon = self.scenario.horizon
        eves = [np.minimum(o.first_income, horizon) for o in self.options if o.earns]
        times = np.vstack([self._months(horizon), *eves])
        cash: Floats = self.limits.cash - self.limits.drain * times + self._balance(times)
        return cash - self._repaid(cash, times) if self.scenario.terms.limits.credit else cash

    def _repaid(self, cash: Floats, times: Floats) -> Floats:
        """Credit is drawn as the user's own money runs out, and repaid from then on."""
        limits = self.limits
        borrowed, repaid = np.zeros_like(limits.credit), np.zeros_like(times)
        for month in range(self.scenario.horizon):
            shortfall = limits.floor + limits.credit - (cash[month] - repaid[month])
            drawn = np.clip(shortfall, borrowed, limits.credit) - borrowed
            repaid += REPAYMENT * drawn * np.maximum(times - month, 0)
            borrowed += drawn
        return repaid

    def _balance(self, times: Floats) -> Floats:
        """All that the plan has earned by each time, less all that it has cost."""
        earned = self._once([_income_by(option, times) for option in self.options])
        costs = sum(_cost_by(option, times, self._stop(option)) for option in self.options)
        return earned - costs

    def _stop(self, option: OptionDraw) -> Floats:
        """When an option's running costs end."""
        given_up = option.first_income + PATIENCE_MONTHS
        done = option.first_income if option.ends_when_paid else self.limits.paid_until
        return np.where(option.fails & option.earns, given_up, done)

    def _once(self, incomes: Sequence[Floats]) -> Floats:
        if not self.scenario.pools:
            return np.zeros_like(incomes[0])
        return counted_once(
            self.scenario.pools,
            incomes,
            total=lambda each: reduce(np.add, each),
            largest=lambda each: reduce(np.maximum, each),
        )

    def _months(self, last: int) -> Floats:
        return np.arange(last + 1.0)[:, None] + np.zeros_like(self.limits.cash)


def _income_in(option: OptionDraw, month: Floats) -> Floats:
    """The monthly income that has been reached."""
    earning = month - option.first_income + _ROUNDING
    share = FIRST_SHARE + (1 - FIRST_SHARE) * np.minimum(earning / option.ramp, 1)
    return np.where(earning >= 0, option.monthly_income * share, 0)


def _income_by(option: OptionDraw, times: Floats) -> Floats:
    """The area under the ramp, and the one-off income."""
    earning = np.maximum(times - option.first_income, 0)
    rising = np.minimum(earning, option.ramp)
    forgone = (1 - FIRST_SHARE) * rising * (1 - rising * (0.5 / option.ramp))
    return option.monthly_income * (earning - forgone) + option.one_off_income * (earning > 0)


def _cost_by(option: OptionDraw, times: Floats, stop: Floats) -> Floats:
    running = np.maximum(np.minimum(times, stop) - option.start, 0)
    cost: Floats = option.upfront * (times >= option.start) + option.running * running
    return cost


def _first(holds: NDArray[np.bool_]) -> int | None:
    return int(holds.argmax()) if holds.any() else None
