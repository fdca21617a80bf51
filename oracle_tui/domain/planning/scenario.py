"""What the odds of a plan are about: which questions can be answered, and over how long."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Literal

from oracle_tui.domain import words
from oracle_tui.domain.checks import compare
from oracle_tui.domain.estimates import EstimateName
from oracle_tui.domain.limits import LIMIT_DIMENSIONS, LimitName
from oracle_tui.domain.planning.assumptions import (
    ASSUMED_RISK,
    LONGEST_HORIZON,
    SHORTEST_HORIZON,
)
from oracle_tui.domain.planning.parts import Part, Pool, income_pools, members
from oracle_tui.domain.planning.totals import lacks, open_question, peak_hours
from oracle_tui.domain.terms import Range, Terms

Aim = Literal["cash", "runway", "goal", "deadline"]

_CASH_LIMITS = [name for name, dimension in LIMIT_DIMENSIONS.items() if dimension == "resources"]
_NET_INCOME: tuple[EstimateName, ...] = ("monthly_cost", "months_to_income", "monthly_income")
_FLOWS: tuple[EstimateName, ...] = ("upfront_cost", *_NET_INCOME, "one_off_income")


@dataclass(frozen=True)
class Scenario:
    parts: tuple[Part, ...]
    terms: Terms

    @cached_property
    def pools(self) -> tuple[Pool, ...]:
        return income_pools(self.parts)

    @property
    def income_at_stake(self) -> bool:
        return bool(self.pools) or "income_goal" in self.terms.sources

    @property
    def lives_on_cash(self) -> bool:
        """Whether the cash must last over time, rather than cover one period's costs."""
        budget = self.terms.limits.budget
        return bool(self.pools) or (self.income_at_stake and not (budget and budget.renews))

    @cached_property
    def streams(self) -> list[int]:
        """Whose luck each part has. A second way to the same customers is no second chance."""
        shared = {index: members(pool)[0] for pool in self.pools for index in members(pool)}
        return [shared.get(index, index) for index in range(len(self.parts))]

    @property
    def waits_for_income(self) -> bool:
        """Whether the deadline is met by first income rather than by being ready."""
        deadline = self.terms.limits.deadline_months
        return bool(self.pools) and not (deadline and deadline.means == "ready")

    @cached_property
    def horizon(self) -> int:
        months = [1, *(p.start + p.figure("months_to_income").high for p in self.parts)]
        deadline = self.terms.limits.deadline_months
        if self.income_at_stake:
            months += [SHORTEST_HORIZON, Range.of(deadline).high]
        if "income_goal" in self.terms.sources and not (deadline and deadline.means == "goal"):
            months += [p.start + p.figure("months_to_full_income").high for p in self.parts]
        if not all(part.earns for part in self.parts):
            months.append(self.terms.period.high)
        return min(ceil(max(months)), LONGEST_HORIZON)

    @property
    def goal_months(self) -> Range:
        """When the goal is due. A deadline for something else does not date it."""
        deadline = self.terms.limits.deadline_months
        if deadline and deadline.means == "goal":
            return Range.of(deadline)
        return Range(self.horizon, self.horizon)

    @cached_property
    def flow_gaps(self) -> list[str]:
        """What keeps the plan's own costs and income from being worked out."""
        return self._gaps(self.parts, _FLOWS)

    @cached_property
    def cash_gaps(self) -> list[str]:
        return [*self._questions(_CASH_LIMITS), *self.flow_gaps]

    @cached_property
    def gaps(self) -> dict[Aim, list[str]]:
        """For each aim that the user stated, what keeps it from having a chance."""
        stated, deadline = self.terms.sources, self.terms.limits.deadline_months
        gaps: dict[Aim, list[str]] = {}
        if "budget" in stated or "credit" in stated:
            gaps["cash"] = self.cash_gaps
        elif "runway_months" in stated and self.pools:
            unclear = self._questions(["runway_months"])
            gaps["runway"] = [*unclear, *self._gaps(self.parts, ["months_to_income"])]
        if "income_goal" in stated:
            unclear = self._questions(["income_goal", "deadline_months"])
            gaps["goal"] = [*unclear, *self._gaps(self.parts, _NET_INCOME)]
        dates_the_goal = "goal" in gaps and deadline is not None and deadline.means == "goal"
        if "deadline_months" in stated and not dates_the_goal:
            gaps["deadline"] = [*self._questions(["deadline_months"]), *self._deadline_gaps()]
        return gaps

    @property
    def aims(self) -> list[Aim]:
        """Those that can be given a chance."""
        return [aim for aim, gaps in self.gaps.items() if not gaps]

    @property
    def missing(self) -> tuple[str, ...]:
        gaps = [*self.cash_gaps, *(gap for gaps in self.gaps.values() for gap in gaps)]
        return tuple(dict.fromkeys(gaps if "cash" in self.gaps else ["you gave no budget", *gaps]))

    def assumed(self) -> Iterator[str]:
        """What the odds take for granted."""
        unrated = [p for p in self.parts if not p.estimates.risk and (p.earns or not self.pools)]
        if unrated:
            yield f"No risk level for {_labels(unrated)}: taken as {ASSUMED_RISK}"
        monthly = [part for part in self.parts if part.figure("monthly_income").high]
        if sudden := [part for part in monthly if not part.estimates.months_to_full_income]:
            yield f"No time to full income for {_labels(sudden)}: taken as full from the first"
        need, have = peak_hours(self.parts), self.terms.limits.hours_per_week
        if have and compare(need, have) != "fits":
            yield (
                f"Only if you find {words.between(need)} hours a week; "
                f"you have {words.between(have)}"
            )

    def _deadline_gaps(self) -> list[str]:
        if self.waits_for_income:
            return self._gaps(self.parts, ["months_to_income"])
        undated = [part for part in self.parts if part.estimates.months_to_income is None]
        return self._gaps(undated, ["months_to_ready"])

    def _questions(self, limits: Sequence[LimitName]) -> list[str]:
        return [self.terms.questions[name] for name in limits if name in self.terms.questions]

    def _gaps(self, parts: Sequence[Part], names: Sequence[EstimateName]) -> list[str]:
        gaps = []
        for part in parts:
            for name in names:
                if lacks(part, name):
                    title = words.ESTIMATE_TITLES[name].lower()
                    gaps.append(f"{part.node.label} has no estimate for {title}")
                elif question := open_question(part, name, self.terms.prices):
                    gaps.append(question)
        return gaps


def _labels(parts: Sequence[Part]) -> str:
    return words.listed([part.node.label for part in parts])
