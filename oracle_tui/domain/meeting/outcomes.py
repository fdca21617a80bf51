"""What outlasts a meeting: objections on nodes, conditions on the map, a date for review."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.meeting.records import Concern, Meeting, Standing
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.session import Session
from oracle_tui.domain.values import DAYS_PER_MONTH, Category

_LONGEST_LABEL = 60
_CATEGORIES: dict[Concern, Category] = {
    "financial": "financial",
    "market": "strategic",
    "legal": "operational",
}
_DAYS = {"d": 1, "w": 7, "m": DAYS_PER_MONTH, "y": 365}
_PERIOD = re.compile(r"(?:in )?(\d{1,4}|an?) ?(days?|weeks?|months?|years?|[dwmy])")


def objections_on(session: Session, node: str) -> list[Standing]:
    """What the latest finished meeting about this node left unresolved, the gravest first."""
    for meeting in reversed(session.meetings):
        if meeting.verdict and node in meeting.subject.nodes:
            own = (s for s in meeting.standings if s.open and s.critique.node == node)
            return sorted(own, key=lambda standing: -standing.severity)
    return []


def condition_nodes(meeting: Meeting, board: Board, ids: Iterator[str]) -> Iterator[Node]:
    """Each condition that is not on the map yet, under the option that it concerns."""
    for condition in meeting.verdict.conditions if meeting.verdict else ():
        there = (node.summary for node in board.children(condition.node))
        if condition.node in board.nodes and condition.text not in there:
            yield Node(
                id=next(ids),
                parent=condition.node,
                kind="option",
                label=words.shorten(condition.text.rstrip("."), _LONGEST_LABEL),
                summary=condition.text,
                dimension=board.nodes[condition.node].dimension,
                category=_CATEGORIES[condition.category],
                origin="model" if condition.origin == "model" else "playbook",
            )


def next_review(session: Session) -> date | None:
    """A later decision on the same options takes the place of an earlier one."""
    latest = {frozenset(m.subject.nodes): m.decision for m in session.meetings if m.decision}
    return min((each.review_on for each in latest.values() if each.review_on), default=None)


def review_date(typed: str, today: date) -> date | None:
    text = words.one_line(typed).lower()
    if text == "never":
        return None
    if period := _PERIOD.fullmatch(text):
        count = int(period[1]) if period[1].isdecimal() else 1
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
