"""Picks resolved against the map, and how the picked options bear on each other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

from oracle_tui.domain.board import Board
from oracle_tui.domain.estimates import EstimateName, Estimates
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.session import Pick
from oracle_tui.domain.terms import Range

End = Literal[0, 1]
"""An index into a `Range`."""
LOW: End = 0
HIGH: End = 1

Amount = TypeVar("Amount")
Lineup = tuple[int, ...]
"""The indexes of parts whose incomes add up."""
Pool = tuple[Lineup, ...]
"""Lineups that draw on the same customers. Only the largest counts."""


@dataclass(frozen=True, eq=False)
class Part:
    """One option of a plan."""

    node: Node
    start: int
    estimates: Estimates
    """Localised. Their months count from `start`."""
    lineage: tuple[Node, ...]
    """From the root down to the node."""

    @classmethod
    def of(cls, board: Board, pick: Pick) -> "Part":
        node = board.nodes[pick.node]
        return cls(node, pick.start_month, board.estimates(node), tuple(board.path(node)))

    @cached_property
    def earns(self) -> bool:
        return self.estimates.earns

    @cached_property
    def customers(self) -> str | None:
        """A way of carrying out an option sells to that option's customers."""
        options = [node for node in reversed(self.lineage) if node.kind == "option"]
        return next((node.customers for node in options if node.customers), None)

    @property
    def income_unknown(self) -> bool:
        return self.earns and not (self.estimates.monthly_income or self.estimates.one_off_income)

    @property
    def ends_when_paid(self) -> bool:
        """It brings one sum and no more, so its costs and hours stop there."""
        return self.figure("one_off_income").high > 0 and not self.figure("monthly_income").high

    @property
    def cost_follows_income(self) -> bool:
        """A business that sells little also runs at the low end of its costs."""
        income, cost = self.figure("monthly_income"), self.figure("monthly_cost")
        return income.high - income.low >= cost.high - cost.low > 0

    def lasting_cost(self, income_end: End) -> float:
        """The running cost from first income on, in the case that has income at this end."""
        if self.ends_when_paid:
            return 0
        cost = self.figure("monthly_cost")
        return cost[income_end if self.cost_follows_income else 1 - income_end]

    def figure(self, name: EstimateName) -> Range:
        """Zero when absent, so the caller must account for what is missing."""
        return Range.of(getattr(self.estimates, name))

    def is_under(self, other: "Part") -> bool:
        return any(node.id == other.node.id for node in self.lineage[:-1])

    def shares_income(self, other: "Part") -> bool:
        related = self.is_under(other) or other.is_under(self)
        alike = self.customers is not None and self.customers == other.customers
        return self.earns and other.earns and (related or alike)

    def excludes(self, other: "Part") -> bool:
        """Below the point where their paths part, the two lie in one group."""
        common = {node.id for node in self.lineage} & {node.id for node in other.lineage}
        ours, theirs = (
            {node.group for node in part.lineage if node.group and node.id not in common}
            for part in (self, other)
        )
        return not ours.isdisjoint(theirs)


def parts_of(board: Board, plan: Sequence[Pick]) -> tuple[Part, ...]:
    """The picked options that are on the map, in an order that rests on neither ids nor picks."""
    picks = {pick.node: pick for pick in plan if pick.node in board.nodes}
    parts = (Part.of(board, pick) for pick in picks.values())
    return tuple(sorted((part for part in parts if part.node.kind == "option"), key=_place))


def income_pools(parts: Sequence[Part]) -> tuple[Pool, ...]:
    circles: list[list[int]] = []
    for index, part in enumerate(parts):
        if part.earns:
            joined = [c for c in circles if any(part.shares_income(parts[i]) for i in c)]
            circles = [circle for circle in circles if circle not in joined]
            circles.append(sorted([index, *(i for circle in joined for i in circle)]))
    return tuple(
        tuple(sorted({_lineup(first, circle, parts) for first in circle})) for circle in circles
    )


def members(pool: Pool) -> list[int]:
    return sorted({index for lineup in pool for index in lineup})


def counted_once(
    pools: Sequence[Pool],
    incomes: Sequence[Amount],
    total: Callable[[list[Amount]], Amount],
    largest: Callable[[list[Amount]], Amount],
) -> Amount:
    """The plan's income from that of each part, be they single figures or arrays of them."""
    return total([largest([total([incomes[i] for i in line]) for line in pool]) for pool in pools])


def _lineup(first: int, circle: Sequence[int], parts: Sequence[Part]) -> Lineup:
    """Two children each overlap their parent but not each other, so together they may beat it."""
    chosen = [first]
    for index in circle:
        if index != first and not any(parts[index].shares_income(parts[i]) for i in chosen):
            chosen.append(index)
    return tuple(sorted(chosen))


def _place(part: Part) -> tuple[int, float, str, list[str]]:
    labels = [node.label for node in reversed(part.lineage)]
    income = part.figure("monthly_income").high
    return part.start, -income, part.estimates.model_dump_json(), labels
