"""The limits and estimates that a meeting rests on, and whether they have changed since."""

from collections.abc import Sequence

from oracle_tui.domain import grounds
from oracle_tui.domain.board import Board
from oracle_tui.domain.meeting.records import Meeting
from oracle_tui.domain.revisions import Revision, changes


def basis(board: Board, nodes: Sequence[str], is_plan: bool) -> tuple[Revision, ...]:
    options = (each for id_ in nodes for each in grounds.option(board, id_))
    plan = [grounds.plan(board.session.plan)] if is_plan else []
    return *grounds.limits(board), *options, *plan


def staleness(meeting: Meeting, board: Board) -> list[str]:
    """Why the meeting and its verdict may no longer hold. Empty while they do."""
    subject = meeting.subject
    now = basis(board, subject.nodes, subject.is_plan)
    gone = set(subject.nodes) - {each.id for each in now}
    left = [f"{each.title} is no longer on the map" for each in meeting.rests_on if each.id in gone]
    rest = (each for each in meeting.rests_on if each.id.partition(".")[0] not in gone)
    return [*left, *changes(rest, now)]
