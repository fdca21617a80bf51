"""The list as it stands: what follows from the session, with what the user has done to it."""

from collections.abc import Sequence

from oracle_tui.domain.board import Board
from oracle_tui.domain.recommendation import Recommendation
from oracle_tui.domain.requests.finding import derived
from oracle_tui.domain.requests.records import PRIORITIES, Request, Topic

_FRESH = ("text", "test", "why")


def request_list(board: Board, advice: Recommendation | None) -> list[Request]:
    """The most decisive first. One that no longer follows stays if work on it has begun."""
    held = {request.id: request for request in board.session.requests}
    listed = [_as_left(request, held.pop(request.id, None)) for request in derived(board, advice)]
    listed += [r for r in held.values() if not r.derived or r.status != "not_started"]
    return sorted((r for r in listed if not r.dropped), key=lambda r: PRIORITIES.index(r.priority))


def by_category(requests: Sequence[Request]) -> dict[Topic, list[Request]]:
    """The category with the most decisive request comes first."""
    grouped: dict[Topic, list[Request]] = {}
    for request in requests:
        grouped.setdefault(request.category, []).append(request)
    return grouped


def _as_left(fresh: Request, held: Request | None) -> Request:
    return held.model_copy(update={f: getattr(fresh, f) for f in _FRESH}) if held else fresh
