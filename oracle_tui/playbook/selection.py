"""Choosing moves for the first map, and for the map after a what-if.

Both take a pool of candidates for each area, most important area first and best move first.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from oracle_tui.domain.checks import Status
from oracle_tui.domain.estimates import Estimates
from oracle_tui.playbook.ranking import Candidate

Pools = Sequence[Sequence[Candidate]]

MOST_OPENED = 4
_MOST_IN_AN_AREA = 3
_KEPT_FOR_EXPANSION = 3
_STANDING: dict[Status, int] = {"conflict": 0, "tight": 1, "unchecked": 1, "fits": 2}


class Pick(NamedTuple):
    area: int
    candidate: Candidate

    @property
    def score(self) -> float:
        return self.candidate.score - 0.3 * self.area


class _Basket:
    """Collects up to `size` different moves."""

    def __init__(self, size: int) -> None:
        self._size = size
        self.picks: list[Pick] = []

    def held(self, area: int) -> int:
        return sum(pick.area == area for pick in self.picks)

    def take(self, offered: Sequence[Pick], *, until: int | None = None, per_area: int) -> None:
        """Adds in order, until `until` of those offered are in, however they got there."""
        for pick in offered:
            enough = until is not None and sum(each in offered for each in self.picks) >= until
            if enough or len(self.picks) >= self._size:
                return
            taken = any(pick.candidate is other.candidate for other in self.picks)
            if not taken and self.held(pick.area) < per_area:
                self.picks.append(pick)


def first_picks(pools: Pools, count: int) -> list[Pick]:
    """What they asked about, ways to earn, what tempts, a use for a strength, then the rest."""
    offered = _ranked(pools)
    viable = [pick for pick in offered if pick.candidate.viable]
    earning = [pick for pick in offered if pick.candidate.earns and not pick.candidate.move.bold]
    earning = [pick for pick in earning if pick.candidate.viable] or earning[:2]
    basket = _Basket(count)

    named = [pick for pick in offered if pick.candidate.named]
    basket.take(named, until=min(2, count // 3), per_area=2)
    basket.take(earning, until=min(3, (count + 1) // 2), per_area=2)
    basket.take(_tempting(offered), until=min(2, count // 3), per_area=_MOST_IN_AN_AREA)
    head_starts = [p for p in viable if p.candidate.head_start and not basket.held(p.area)]
    basket.take(head_starts, until=1, per_area=1)
    for area, pool in enumerate(pools):
        share = min(2 if area else _MOST_IN_AN_AREA, len(pool) - _KEPT_FOR_EXPANSION)
        basket.take([pick for pick in viable if pick.area == area], per_area=share)
    for per_area in range(1, _MOST_IN_AN_AREA + 1):
        basket.take(viable, per_area=per_area)
    basket.take(offered, per_area=_MOST_IN_AN_AREA)
    basket.take(offered, per_area=count)
    return sorted(basket.picks, key=lambda pick: (pick.area, -pick.score))


def opened_picks(
    pools: Pools,
    before: Callable[[Estimates], Status],
    *,
    bolder: bool,
    short_of_viable: int,
    favourites: Sequence[Candidate],
) -> list[Pick]:
    """What a changed answer opens. `favourites` are the moves that the change speaks for."""
    offered = _ranked(pools)
    viable = [pick for pick in offered if pick.candidate.viable]
    was = {pick: before(pick.candidate.idea.estimates) for pick in viable}
    basket = _Basket(MOST_OPENED)

    if bolder:
        daring = [p for p in offered if p.candidate.move.bold or p.candidate.move.risk == "high"]
        basket.take(daring, until=2, per_area=2)
    basket.take([pick for pick in viable if was[pick] == "conflict"], per_area=2)
    earning_first = sorted(viable, key=lambda pick: not pick.candidate.earns)
    basket.take(earning_first, until=short_of_viable, per_area=2)
    relevant = [p for p in viable if p.candidate.personal and p.candidate in favourites]
    basket.take(relevant, per_area=2)
    basket.take([p for p in viable if improved(was[p], p.candidate.status)], per_area=2)
    return basket.picks


def improved(before: Status, after: Status) -> bool:
    return _STANDING[after] > _STANDING[before]


def _ranked(pools: Pools) -> list[Pick]:
    picks = (Pick(area, candidate) for area, pool in enumerate(pools) for candidate in pool)
    return sorted(picks, key=lambda pick: -pick.score)


def _tempting(offered: Sequence[Pick]) -> list[Pick]:
    """Bold moves whether or not they fit, those of the area that has most of them ahead."""
    bold = [pick for pick in offered if pick.candidate.move.bold]
    in_area = Counter(pick.area for pick in bold)
    return sorted(bold, key=lambda pick: -pick.candidate.appeal - 0.4 * in_area[pick.area])
