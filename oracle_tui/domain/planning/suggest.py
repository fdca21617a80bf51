"""The best few plans that fit, by a beam search over the most promising options."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from math import inf

from oracle_tui.domain.board import Board
from oracle_tui.domain.checks import Check, Status, status_of
from oracle_tui.domain.explain import net_income
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.planning.assumptions import ASSUMED_RISK, FAILURE
from oracle_tui.domain.planning.odds import Odds, odds
from oracle_tui.domain.planning.parts import parts_of
from oracle_tui.domain.planning.plan import PlanReport, check_plan
from oracle_tui.domain.session import Pick
from oracle_tui.domain.terms import Range

MOST_OPTIONS = 3
SHORTLIST = 10
BEAM = 3

_PREFERENCE: dict[Status, int] = {"fits": 2, "tight": 1, "unchecked": 0, "conflict": -1}

Merit = tuple[float, ...]
"""Compared item by item; more is better."""


@dataclass(frozen=True)
class Suggestion:
    plan: tuple[Pick, ...]
    report: PlanReport
    odds: Odds
    """Without drivers."""


def suggest(board: Board, count: int = 3) -> list[Suggestion]:
    """Best first. Empty when no plan fits.

    A plan whose cash will probably run out is offered only for want of a better one.
    """
    search = _Search(board)
    shortlist = search.shortlist()
    found = latest = search.best_first({frozenset([node.id]) for node in shortlist})
    for _ in range(MOST_OPTIONS - 1):
        grown = {ids | {n.id} for ids in latest[:BEAM] for n in shortlist if n.id not in ids}
        latest = search.best_first(grown)
        found = [*found, *latest]
    ranked = search.best_first(found)
    ranked = [ids for ids in ranked if _likely_lasts(search.tried(ids))] or ranked

    # A plan that only adds to a better one, or drops from it, is a poor second choice.
    distinct: list[frozenset[str]] = []
    for ids in ranked:
        if not any(ids < better or better < ids for better in distinct):
            distinct.append(ids)
    chosen = list(dict.fromkeys([*distinct, *ranked]))[: max(count, 0)]
    return [plan for ids in search.best_first(chosen) if (plan := search.tried(ids))]


class _Search:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._must_earn = _income_at_stake(board)
        self._tried: dict[frozenset[str], Suggestion | None] = {}

    def shortlist(self) -> list[Node]:
        """Half by promise among those that fit outright, so that bold ones leave them room."""
        board = self._board
        viable = [node for node in board.options if _viable(board.checks(node))]
        if self._must_earn:
            viable = [node for node in viable if _promise(board, node) > 0 or _may_earn(node)]
        # Doing nothing always fits, so it is offered only when none of its rivals does.
        viable = [
            n
            for n in viable
            if not (n.estimates.idle and any(r in viable for r in board.rivals(n)))
        ]
        viable.sort(key=self._appeal, reverse=True)
        safe = [node for node in viable if board.status(node) == "fits"][: SHORTLIST // 2]
        return list({node.id: node for node in [*safe, *viable[:SHORTLIST]]}.values())[:SHORTLIST]

    def best_first(self, plans: Iterable[frozenset[str]]) -> list[frozenset[str]]:
        """Those that fit, and in which every option earns its place."""
        ranks = {
            ids: self._rank(plan)
            for ids in plans
            if (plan := self.tried(ids)) and not self._padded(ids, plan)
        }
        return sorted(ranks, key=lambda ids: (ranks[ids], sorted(ids)), reverse=True)

    def tried(self, ids: frozenset[str]) -> Suggestion | None:
        if ids not in self._tried:
            self._tried[ids] = self._try([Pick(node=each) for each in sorted(ids)])
        return self._tried[ids]

    def _try(self, picks: list[Pick]) -> Suggestion | None:
        parts = parts_of(self._board, picks)
        if any(a.excludes(b) or a.shares_income(b) for a, b in combinations(parts, 2)):
            return None
        report = check_plan(self._board, picks)
        if report is None or not _viable(check for check, _ in report.checks):
            return None
        if len(parts) > 1 and any(_overworked(check) for check, _ in report.checks):
            return None
        plan = tuple(Pick(node=part.node.id) for part in parts)
        chances = odds(self._board, plan, quick=True)
        return Suggestion(plan, report, chances) if chances else None

    def _padded(self, ids: frozenset[str], plan: Suggestion) -> bool:
        smaller = (self.tried(ids - {each}) for each in ids if len(ids) > 1)
        return any(less and _merit(less) >= _merit(plan) for less in smaller)

    def _rank(self, plan: Suggestion) -> Merit:
        nodes = [part.node for part in plan.report.parts]
        answers = not self._must_earn and any(node.group for node in nodes)
        anchors = {anchor.id for node in nodes for anchor in self._board.anchors(node)}
        promise = sum(_promise(self._board, node) for node in nodes)
        return answers, *_merit(plan), len(anchors), -len(nodes), promise

    def _appeal(self, node: Node) -> Merit:
        """Without income, rival options are the decision itself, and the rest only prepare it."""
        anchors, depth = len(self._board.anchors(node)), self._board.depth(node)
        if self._must_earn:
            return _promise(self._board, node), anchors, -depth
        return node.group is not None, -depth, anchors, _promise(self._board, node)


def _merit(plan: Suggestion) -> Merit:
    """Coarse on purpose: an option that moves none of these adds nothing."""
    report, chances = plan.report, plan.odds
    limits = status_of(check for check, _ in report.checks if check.name != "goal")
    values = [chances.overall, *(chance.value for chance in chances.chances)]
    likely = round(sum(value or 0 for value in values), 2)
    goal = next((check for check, _ in report.checks if check.name == "goal"), None)
    share = 0.0
    if goal and goal.need and goal.have and goal.have.high:
        share = round(min(_middle(goal.need) / goal.have.high, 1), 1)
    lasts = inf if chances.cash_ends_month is None else chances.cash_ends_month
    return _PREFERENCE[report.status], likely, share, _PREFERENCE[limits], lasts


def _viable(checks: Iterable[Check]) -> bool:
    return not any(c.eliminates and c.status in ("conflict", "unchecked") for c in checks)


def _overworked(check: Check) -> bool:
    """The odds do not price hours, so piling up options would always look better."""
    if check.name != "hours" or not (check.need and check.have):
        return False
    return _middle(check.need) > check.have.high


def _likely_lasts(plan: Suggestion | None) -> bool:
    return plan is not None and (plan.odds.cash is None or plan.odds.cash >= 0.5)


def _income_at_stake(board: Board) -> bool:
    terms, deadline = board.terms, board.terms.limits.deadline_months
    wants_income = terms.spending.high > 0 or deadline is None or deadline.means != "ready"
    on_offer = any(node.estimates.earns for node in board.options)
    return "income_goal" in terms.sources or (wants_income and on_offer)


def _may_earn(node: Node) -> bool:
    """It earns, but nobody has said how much."""
    estimates = node.estimates
    return estimates.earns and not (estimates.monthly_income or estimates.one_off_income)


def _promise(board: Board, node: Node) -> float:
    """A year's net income at full level, less the chance of none."""
    estimates = board.estimates(node)
    year = 12 * _middle(net_income(estimates)) + _middle(Range.of(estimates.one_off_income))
    return year * (1 - FAILURE[estimates.risk.level if estimates.risk else ASSUMED_RISK])


def _middle(ends: Range) -> float:
    return (ends.low + ends.high) / 2
