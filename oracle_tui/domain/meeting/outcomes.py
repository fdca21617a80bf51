"""What outlasts a meeting: objections on nodes, conditions on the map, a date for review."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.meeting.records import Decision, Meeting, gravest_first
from oracle_tui.domain.meeting.transcript import Concern, Standing
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.session import Session
from oracle_tui.domain.values import DAYS_PER_MONTH, Category

LONGEST_DECISION = 1_000
_LONGEST_LABEL = 60
_CATEGORIES: dict[Concern, Category] = {
    "financial": "financial",
    "market": "strategic",
    "legal": "operational",
}
_DAYS = {"d": 1, "w": 7, "m": DAYS_PER_MONTH, "y": 365}
_COUNTS = {"a": 1, "next": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_NAMED_DAYS = {"today": "0 days", "tomorrow": "1 day"}
_PERIOD = re.compile(
    rf"(?:in )?(\d{{1,4}}|{'|'.join(_COUNTS)}) ?(days?|weeks?|months?|years?|[dwmy])"
)


def last_held_on(session: Session, node: str) -> Meeting | None:
    """The latest meeting that reached a verdict on this node, alone or in a plan."""
    held = (m for m in reversed(session.meetings) if m.verdict and node in m.subject.nodes)
    return next(held, None)


def objections_on(session: Session, node: str) -> list[Standing]:
    """What that meeting left unresolved, the gravest first."""
    standings = meeting.standings if (meeting := last_held_on(session, node)) else []
    return gravest_first(s for s in standings if s.open and s.critique.node == node)


def condition_nodes(meeting: Meeting, board: Board, ids: Iterator[str]) -> Iterator[Node]:
    """Each condition that is not on the map yet, under the option that it concerns."""
    for condition in meeting.verdict.conditions if meeting.verdict else ():
        there = any(condition.text in node.summary for node in board.children(condition.node))
        if condition.node in board.nodes and not there:
            yield Node(
                id=next(ids),
                parent=condition.node,
                kind="option",
                label=words.shorten(condition.text.rstrip("."), _LONGEST_LABEL),
                summary=f"{condition.against} {condition.text}".strip(),
                dimension=board.nodes[condition.node].dimension,
                category=_CATEGORIES[condition.category],
                origin="model" if condition.origin == "model" else "playbook",
            )


def next_review(session: Session) -> date | None:
    """A later decision on the same options takes the place of an earlier one."""
    latest = {frozenset(m.subject.nodes): m.decision for m in session.meetings if m.decision}
    return min((each.review_on for each in latest.values() if each.review_on), default=None)


def decision_from(typed: str, review: str, today: date) -> Decision:
    if not 0 < len(text := words.one_line(typed)) <= LONGEST_DECISION:
        raise InputError(f"Say what you decided, in up to {LONGEST_DECISION:,} characters.")
    return Decision(text=text, made_on=today, review_on=review_date(review, today))


def review_date(typed: str, today: date) -> date | None:
    text = words.one_line(typed).lower()
    if text == "never":
        return None
    if period := _PERIOD.fullmatch(_NAMED_DAYS.get(text, text)):
        count = _COUNTS.get(period[1]) or int(period[1])
        with suppress(OverflowError):
            return today + timedelta(days=round(count * _DAYS[period[2][0]]))
    cure = f'Type a date such as {today + timedelta(days=30)}, "6 weeks" or "never".'
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise InputError(f'"{words.shorten(typed, 40)}" is not a date.', cure) from None
    if day < today:
        raise InputError(f"{day} has passed.", cure)
    return day
