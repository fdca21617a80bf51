"""What would have to be true for an option to open, and which limit is most worth changing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from math import ceil

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.checks import SEVERITY, Check, CheckName, Status, check_option, status_of
from oracle_tui.domain.explain import CHECK_TITLES
from oracle_tui.domain.limits import Budget, Limit, LimitName, Risk
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.terms import Range, Terms
from oracle_tui.domain.values import LARGEST_FIGURE, RISK_LEVELS, Span

MODEST = 0.25
"""The share by which a modest change moves a figure."""

_LIMIT_OF: dict[CheckName, LimitName] = {
    "cash": "budget",
    "runway": "runway_months",
    "deadline": "deadline_months",
    "hours": "hours_per_week",
}


@dataclass(frozen=True)
class TippingPoint:
    limit: str
    opens: float | str | None
    """The least value at which the check is no longer a conflict."""
    safe: float | str | None
    """The least at which it fits. None when a missing estimate keeps it open."""
    blockers: tuple[Check, ...]
    """The conflicts that remain at that value."""
    condition: str

    @property
    def text(self) -> str:
        titles = list(dict.fromkeys(_blocker(check) for check in self.blockers))
        return self.condition + (f"; still blocked by {words.listed(titles)}" if titles else "")


@dataclass(frozen=True)
class Lever:
    """A modest change to one limit, and what it would do."""

    change: str
    opens: tuple[Node, ...]
    secures: tuple[Node, ...]
    """Options that would go from tight to fitting."""


def tipping_point(check: Check, option: Node, terms: Terms) -> TippingPoint | None:
    if check.status != "conflict" or check.kind != "computed" or not check.constraint:
        return None
    if check.name == "refusal":
        blockers = _conflicts(option, _without(terms, check.constraint.id))
        theirs = check.constraint and (check.constraint.bears_on or check.constraint.ceiling)
        condition = "opens if it meets this term" if theirs else "opens if you drop this refusal"
        return TippingPoint("refusal", None, None, blockers, condition)
    if check.name == "risk":
        return _risk_point(option, terms)
    return _figure_point(check, option, terms)


def levers(board: Board) -> list[Lever]:
    """Each limit eased a little, the one that opens the most options first."""
    found = []
    for change, eased in _eased(board.terms):
        moves = [
            (option, board.status(option), status_of(check_option(option, eased)))
            for option in board.options
            if board.status(option) != "fits"
        ]
        opens = tuple(o for o, was, now in moves if was == "conflict" and now != "conflict")
        secures = tuple(o for o, was, now in moves if was == "tight" and now == "fits")
        found.append(Lever(change, opens, secures))
    return sorted(found, key=lambda lever: (-len(lever.opens), -len(lever.secures)))


def _figure_point(check: Check, option: Node, terms: Terms) -> TippingPoint:
    name = _LIMIT_OF[check.name]
    unit = 1 if name == "budget" else 0.01

    def at(units: int) -> Terms:
        figure = min(round(units * unit, 2), LARGEST_FIGURE)
        return _with(terms, name, Range(figure, figure))

    def least(best: Status) -> int | None:
        def reached(units: int) -> bool:
            tried = at(units)
            if check.name == "runway":  # Beside a budget, only a runway of zero is checked.
                tried = replace(tried, limits=tried.limits.put("budget", None))
            status = next(c.status for c in check_option(option, tried) if c.name == check.name)
            return SEVERITY[status] <= SEVERITY[best]

        need = Range.of(check.need).high + Range.of(terms.limits.cash_floor).high
        return _least(reached, ceil(2 * need / unit) + 1)

    def say(units: int) -> str:
        figure = Range(units * unit, units * unit)
        if name == "budget":
            return words.money(figure, terms.currency)
        return (
            f"{words.between(figure)} hours a week"
            if check.name == "hours"
            else words.months(figure)
        )

    opens, safe = least("tight"), None if check.missing else least("fits")
    if opens is None:
        return TippingPoint(name, None, None, (), "no such limit would open it")
    # With credit or a floor, the check's line shows cash, which is another figure.
    of = "a budget of " * (
        name == "budget" and bool(terms.limits.credit or terms.limits.cash_floor)
    )
    condition = f"opens at {of}{say(opens)}"
    if safe:
        condition += ", and is then safe" if safe == opens else f", safe at {say(safe)}"
    figures = (round(opens * unit, 2), round(safe * unit, 2) if safe else None)
    return TippingPoint(name, *figures, _conflicts(option, at(opens)), condition)


def _risk_point(option: Node, terms: Terms) -> TippingPoint:
    """A risk conflict is always two levels: a high-risk option against a low tolerance."""
    eased = replace(terms, limits=terms.limits.put("risk", Risk(level="medium")))
    condition = "opens at medium risk, safe at high"
    return TippingPoint("risk", "medium", "high", _conflicts(option, eased), condition)


def _least(reached: Callable[[int], bool], most: int) -> int | None:
    if not reached(most):
        return None
    least = 0
    while least < most:
        middle = (least + most) // 2
        least, most = (least, middle) if reached(middle) else (middle + 1, most)
    return most


def _eased(terms: Terms) -> Iterator[tuple[str, Terms]]:
    def change(name: LimitName, old: Limit, eased: Terms) -> tuple[str, Terms]:
        new = words.limit(name, getattr(eased.limits, name))
        return f"{words.LIMIT_TITLES[name]} {words.limit(name, old)} → {new}", eased

    for name, limit in terms.limits.stated():
        if isinstance(limit, Risk):
            if higher := RISK_LEVELS[RISK_LEVELS.index(limit.level) + 1 :]:
                limits = terms.limits.put(name, Risk(level=higher[0]))
                yield change(name, limit, replace(terms, limits=limits))
        elif limit.high == 0:
            continue
        elif name in ("budget", "credit", "deadline_months", "hours_per_week") or (
            name == "runway_months" and not terms.limits.budget
        ):
            yield change(name, limit, _with(terms, name, _scaled(limit, 1 + MODEST)))
        elif name == "cash_floor":
            yield change(name, limit, _with(terms, name, _scaled(limit, 1 - MODEST)))
    if terms.spending.high and terms.cash:
        less = _scaled(terms.spending, 1 - MODEST)
        old, new = (words.money(each, terms.currency) for each in (terms.spending, less))
        yield f"Net spending {old} → {new} a month", replace(terms, spending=less)
    for constraint in terms.constraints.values():
        if constraint.refusal and constraint.type == "eliminator":
            yield f"Drop “{words.shorten(constraint.text, 50)}”", _without(terms, constraint.id)


def _scaled(ends: words.Ends, factor: float) -> Range:
    return Range(min(ends.low * factor, LARGEST_FIGURE), min(ends.high * factor, LARGEST_FIGURE))


def _with(terms: Terms, name: LimitName, figure: Range) -> Terms:
    """Other figures for one limit. Net spending stays as it is, even if it came from the budget."""
    old: Span = getattr(terms.limits, name) or Budget(low=0, high=0, currency=terms.currency)
    return replace(terms, limits=terms.limits.put(name, old.model_copy(update=figure._asdict())))


def _without(terms: Terms, constraint: str) -> Terms:
    return replace(
        terms, constraints={k: c for k, c in terms.constraints.items() if k != constraint}
    )


def _conflicts(option: Node, terms: Terms) -> tuple[Check, ...]:
    return tuple(check for check in check_option(option, terms) if check.status == "conflict")


def _blocker(check: Check) -> str:
    if check.name == "refusal" and check.constraint:
        return f"“{words.shorten(check.constraint.text, 40)}”"
    return CHECK_TITLES[check.name].lower()
