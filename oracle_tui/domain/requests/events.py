"""How the request list changes."""

from typing import Literal

from oracle_tui.domain.requests.records import Request
from oracle_tui.domain.timed import Timed


class RequestsPut(Timed):
    """Adds requests, or replaces those with their ids, and forgets those in `removed`."""

    type: Literal["requests_put"] = "requests_put"
    requests: tuple[Request, ...] = ()
    removed: tuple[str, ...] = ()


def fold_requests(held: tuple[Request, ...], event: RequestsPut) -> tuple[Request, ...]:
    by_id = {request.id: request for request in (*held, *event.requests)}
    return tuple(request for id_, request in by_id.items() if id_ not in event.removed)


def reverse_requests(before: tuple[Request, ...], after: tuple[Request, ...]) -> RequestsPut:
    known = {request.id for request in before}
    return RequestsPut(
        requests=tuple(request for request in before if request not in after),
        removed=tuple(request.id for request in after if request.id not in known),
    )
