"""The requests that follow from a session, each with its cheapest test."""

from collections.abc import Iterator
from typing import NamedTuple

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.estimates import EstimateName
from oracle_tui.domain.meeting.records import Meeting, gravest_first
from oracle_tui.domain.planning.results import Driver
from oracle_tui.domain.recommendation import Recommendation
from oracle_tui.domain.requests.inquiries import BUYERS, INQUIRIES, SELL_FIRST, TRY_FIRST, WHO_KNOWS
from oracle_tui.domain.requests.records import Priority, Request, request_id
from oracle_tui.domain.requests.requirements import unknown_requirements

HIGH, MEDIUM = 0.25, 0.1
"""The least weight for each priority. An estimate weighs what it can move the odds by."""
_PER_SEVERITY = 1 / 30
"""So that a grave objection, at 8 of 10, comes out as high."""
_MOST_ESTIMATES, _FEWEST_ESTIMATES = 8, 3


class Weighed(NamedTuple):
    weight: float
    request: Request


def derived(board: Board, advice: Recommendation | None) -> list[Request]:
    """The most decisive first."""
    found = [*_open_limits(board)]
    if advice:
        found += [*_missing(board, advice), *_estimates(board, advice)]
    if meeting := (advice and advice.meeting) or _last_review(board):
        found += _conditions(meeting)
    found += [Weighed(r.priority == "high", r) for r in unknown_requirements(board.session)]
    found.sort(key=lambda each: -each.weight)
    ranked = (r.model_copy(update={"priority": _priority(weight)}) for weight, r in found)
    return list({request.id: request for request in ranked}.values())


def _priority(weight: float) -> Priority:
    return "high" if weight >= HIGH else "medium" if weight >= MEDIUM else "low"


def _last_review(board: Board) -> Meeting | None:
    return next((m for m in reversed(board.session.meetings) if m.verdict), None)


def _open_limits(board: Board) -> Iterator[Weighed]:
    for question in board.terms.open_questions(board.options):
        request = Request(
            id=request_id(question),
            text=question,
            category="financial",
            ask="The author",
            test="Look it up and enter it with the limits.",
            why="Checks stay open until it is answered.",
            cause="check",
        )
        yield Weighed(1, request)


def _missing(board: Board, advice: Recommendation) -> Iterator[Weighed]:
    for part in advice.report.parts:
        for check in board.checks(part.node):
            for name in check.missing if check.status == "unchecked" and check.constraint else ():
                why = "There is no estimate, so a limit cannot be checked."
                yield Weighed(1, _about(board, part.node.id, name, why))


def _estimates(board: Board, advice: Recommendation) -> Iterator[Weighed]:
    """Where none can move the odds, those that move the cash most are still worth a look."""
    for rank, driver in enumerate(advice.odds.drivers[:_MOST_ESTIMATES]):
        if driver.swing or rank < _FEWEST_ESTIMATES:
            why = _effect(board, driver)
            weight = driver.swing if rank else max(driver.swing, 2 * MEDIUM)
            yield Weighed(weight, _about(board, driver.node.id, driver.estimate, why))
    if any(check.name == "hours" and check.status == "tight" for check, _ in advice.report.checks):
        part = max(advice.report.parts, key=lambda part: part.figure("hours_per_week").high)
        hours = words.between(part.figure("hours_per_week"))
        why = f"Put at {hours} hours a week, which may break the limit."
        yield Weighed(MEDIUM, _about(board, part.node.id, "hours_per_week", why))


def _effect(board: Board, driver: Driver) -> str:
    effect = "It moves the cash, not the odds."
    if driver.swing:
        effect = f"It moves the odds by up to {driver.swing * 100:.0f} points."
    if driver.estimate == "risk":
        return effect
    estimate = getattr(board.estimates(driver.node), driver.estimate)
    return f"Put at {words.estimate(driver.estimate, estimate)}. {effect}"


def _about(board: Board, id_: str, name: EstimateName, why: str) -> Request:
    node, inquiry = board.nodes[id_], INQUIRIES[name]
    tries_it = inquiry.test in (SELL_FIRST, TRY_FIRST)
    return Request(
        id=request_id(id_, name),
        text=inquiry.question.format(f"“{words.one_line(node.label)}”"),
        category="operational" if tries_it and not node.estimates.earns else inquiry.category,
        ask=BUYERS if tries_it and node.estimates.earns else inquiry.ask,
        test=words.one_line(node.cheapest_test) * tries_it or inquiry.test,
        why=why,
        cause="estimate",
    )


def _conditions(meeting: Meeting) -> Iterator[Weighed]:
    for standing in gravest_first(s for s in meeting.standings if s.arguable):
        critique = standing.critique
        request = Request(
            id=request_id(critique.node, critique.satisfied_by),
            text=f"Does this objection hold? {critique.argument}",
            category=critique.category,
            ask=WHO_KNOWS[critique.category],
            test=critique.satisfied_by,
            why=f"Raised by {meeting.name(critique.speaker)}, at severity {standing.severity}/10.",
            cause="condition",
        )
        yield Weighed(standing.severity * _PER_SEVERITY, request)
