"""The random part of the odds: one value of every estimate and limit for each run."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from oracle_tui.domain.checks import monthly_top_up
from oracle_tui.domain.estimates import EstimateName
from oracle_tui.domain.planning.assumptions import ASSUMED_RISK, CORRELATION, FAILURE, SEED
from oracle_tui.domain.planning.parts import Part
from oracle_tui.domain.planning.scenario import Scenario
from oracle_tui.domain.terms import Range

Floats = NDArray[np.float64]
"""The last axis is the run."""
Luck = Mapping[EstimateName, Floats]
"""Where each estimate falls in each run, from 0 (its unfavourable end) to 1."""

UNCERTAIN: tuple[EstimateName, ...] = (
    "monthly_income",
    "one_off_income",
    "months_to_income",
    "months_to_full_income",
    "months_to_ready",
    "upfront_cost",
    "monthly_cost",
    "risk",
)
_COMMON, _LIMITS, _OPTIONS = range(3)


@dataclass(frozen=True)
class OptionDraw:
    """Months count from the start of the plan."""

    start: int
    earns: bool
    ends_when_paid: bool
    upfront: Floats
    running: Floats
    ready: Floats
    first_income: Floats
    ramp: Floats
    """The months from first income to full."""
    monthly_income: Floats
    one_off_income: Floats
    fails: NDArray[np.bool_]

    @classmethod
    def of(cls, part: Part, luck: Luck) -> "OptionDraw":
        def gain(name: EstimateName) -> Floats:
            return _within(part.figure(name), luck[name])

        def burden(name: EstimateName) -> Floats:
            return _within(part.figure(name), 1 - luck[name])

        risk = part.estimates.risk.level if part.estimates.risk else ASSUMED_RISK
        fails = luck["risk"] < FAILURE[risk]
        first = burden("months_to_income")
        running = burden("monthly_cost")
        if part.cost_follows_income:
            running = _within(part.figure("monthly_cost"), luck["monthly_income"])
        return cls(
            start=part.start,
            earns=part.earns,
            ends_when_paid=part.ends_when_paid,
            upfront=burden("upfront_cost"),
            running=running,
            ready=part.start
            + (burden("months_to_ready") if part.estimates.months_to_ready else first),
            first_income=part.start + first,
            ramp=np.maximum(burden("months_to_full_income") - first, 1e-9),
            monthly_income=gain("monthly_income") * ~fails,
            one_off_income=gain("one_off_income") * ~fails,
            fails=fails,
        )


@dataclass(frozen=True)
class LimitDraw:
    cash: Floats
    """The budget and the credit."""
    credit: Floats
    floor: Floats
    drain: Floats
    """Net spending a month, less what a renewing budget adds."""
    paid_until: Floats
    """When running costs stop counting: the end of the period, where no income is at stake."""
    goal: Floats
    goal_month: Floats
    deadline: Floats
    runway: Floats

    @classmethod
    def of(cls, scenario: Scenario, runs: int) -> "LimitDraw":
        terms, limits = scenario.terms, scenario.terms.limits
        noise = np.random.default_rng([SEED, _LIMITS]).standard_normal((6, runs))
        budget, borrowed, floor, spending, goal, time = _evenly(noise)
        credit = _within(Range.of(limits.credit), borrowed)
        drain = _within(terms.spending, spending) - _within(monthly_top_up(terms), budget)
        period = np.maximum(_within(terms.period, time), max(p.start for p in scenario.parts))
        return cls(
            cash=_within(Range.of(limits.budget), budget) + credit,
            credit=credit,
            floor=_within(Range.of(limits.cash_floor), floor),
            drain=drain if scenario.lives_on_cash else np.zeros(runs),
            paid_until=np.full(runs, np.inf) if scenario.lives_on_cash else period,
            goal=_within(Range.of(limits.income_goal), goal),
            goal_month=_within(scenario.goal_months, time),
            deadline=_within(Range.of(limits.deadline_months), time),
            runway=_within(Range.of(limits.runway_months), budget),
        )


@lru_cache(maxsize=32)
def luck_of(stream: int, runs: int) -> Luck:
    """The luck of one option. Part of it is common to all options."""
    common = np.random.default_rng([SEED, _COMMON]).standard_normal(runs)
    own = np.random.default_rng([SEED, _OPTIONS, stream]).standard_normal((len(UNCERTAIN), runs))
    mixed = sqrt(CORRELATION) * common + sqrt(1 - CORRELATION) * own
    return dict(zip(UNCERTAIN, _evenly(mixed), strict=True))


def _evenly(noise: Floats) -> Floats:
    """Ranks keep the correlation and cover each range evenly, so one estimate adds no noise."""
    ranks: Floats = noise.argsort().argsort().astype(np.float64)
    return (ranks + 0.5) / int(ranks.shape[-1])


def _within(ends: Range, share: Floats) -> Floats:
    return ends.low + (ends.high - ends.low) * share
