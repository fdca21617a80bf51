"""The request list as JSON."""

from collections.abc import Iterable

from pydantic import JsonValue

from oracle_tui.domain.requests.records import Request


def requests_json(requests: Iterable[Request]) -> list[JsonValue]:
    return [request.model_dump(mode="json", exclude={"dropped"}) for request in requests]
