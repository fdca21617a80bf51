"""The likely score, and what arithmetic holds against going ahead."""

from collections import Counter
from collections.abc import Iterator
from datetime import date

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.checks import SEVERITY, Status, compare
from oracle_tui.domain.explain import explain
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.research.records import Research
from oracle_tui.domain.research.results import Approach, Compliance, Forecast
from oracle_tui.domain.values import Span


def likely_score(forecast: Forecast) -> Span | None:
    """Out of 100, on the stated criteria if there are any. One with no mark may get all or none."""
    marks = forecast.stated or forecast.inferred
    whole = sum(mark.criterion.weight for mark in marks)
    if not whole or not any(mark.share for mark in marks):
        return None
    low = sum(m.criterion.weight * (m.share.low if m.share else 0) for m in marks)
    high = sum(m.criterion.weight * (m.share.high if m.share else 100) for m in marks)
    return Span(low=round(low / whole), high=round(high / whole))


def compliance(research: Research) -> Counter[Compliance]:
    """Of the mandatory requirements that are the user's to meet."""
    return Counter(r.status for r in research.requirements if r.mandatory and not r.binds_buyer)


def against_ceiling(research: Research, option: Node, board: Board) -> Status | None:
    """An approach's price is its one-off income. None if there is no ceiling."""
    if not (research.reading and research.reading.ceiling):
        return None
    ceiling, price = research.reading.ceiling.amount, board.estimates(option).one_off_income
    if price is None or len({price.currency, ceiling.currency} - {None}) > 1:
        return "unchecked"
    return compare(price, ceiling.model_copy(update={"low": ceiling.high}))


def recommended(research: Research, board: Board) -> Approach:
    """The one with the best checks, and among equals the decoder's first."""

    def trouble(approach: Approach) -> tuple[bool, bool, int]:
        if (option := board.nodes.get(approach.node)) is None:
            return True, True, 0
        over = against_ceiling(research, option, board) == "conflict"
        return False, over, SEVERITY[board.status(option)]

    return min(research.approaches, key=trouble)


def obstacles(research: Research, board: Board, today: date) -> Iterator[str]:
    """Computed, so they stand beside a positioning whatever it says, and without one."""
    reading = research.reading
    if reading and reading.deadline and reading.deadline.day < today:
        yield f"The deadline, {written(reading.deadline.day)}, has passed."
    if gaps := compliance(research)["gap"]:
        yield f"There is a gap on {words.counted(gaps, 'mandatory requirement')}."
    nodes = (research.approach.node,) if research.approach else research.subject.nodes
    for option in filter(None, map(board.nodes.get, nodes)):
        if against_ceiling(research, option, board) == "conflict":
            yield f"{option.label}: its price is above the ceiling."
        for check in board.checks(option):
            if check.status == "conflict":
                told = explain(check, board.estimates(option), board.terms)
                yield f"{option.label}: {told.sentence}"


def written(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def in_full(amount: Span, currency: str | None) -> str:
    """As a tender writes it: "$300,000"."""
    sign = words.money(0, currency).removesuffix("0")
    return f"{sign}{words.between(amount)}"
