"""From what the user asks of the list to the step that does it."""

import re
from collections.abc import Sequence

from oracle_tui.domain import words
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.requests.actions import AddRequest, ChangeRequest
from oracle_tui.domain.requests.events import RequestsPut
from oracle_tui.domain.requests.records import LONGEST_REQUEST, Request, Topic, request_id
from oracle_tui.domain.steps import Change

_CUES: dict[Topic, str] = {
    "legal": "law|legal|solicitor|licen[cs]|permit|contract|lease|insur|regist|complian|liab",
    "financial": "cost|price|quote|tax|account|bank|loan|rent\\b|revenue|profit|cash|fees?\\b|debt",
    "market": "customer|client|buyer|competit|demand|market|footfall|sales",
}


def add(listed: Sequence[Request], action: AddRequest) -> Change:
    text = _typed(action.text)
    if not words.gist(text):
        raise InputError("Say what to find out.")
    if any(words.gist(request.text) == words.gist(text) for request in listed):
        raise InputError("That is on the request list already.")
    request = Request(
        id=request_id(text),
        text=text,
        ask=_typed(action.ask),
        category=action.category or _topic(f"{text} {action.ask}"),
        priority=action.priority,
    )
    return _step(f"request {text}", [request])


def add_all(listed: Sequence[Request], title: str, requests: Sequence[Request]) -> Change:
    there = {request.id for request in listed}
    if not (new := [request for request in requests if request.id not in there]):
        raise InputError(f"All of “{title}” is on the request list already.")
    return _step(f"requests: {title}", new)


def change(listed: Sequence[Request], action: ChangeRequest) -> Change:
    request = find(listed, action.request)
    ask = None if action.ask is None else _typed(action.ask)
    given = {"status": action.status, "priority": action.priority, "dropped": action.dropped}
    update = {name: value for name, value in (given | {"ask": ask}).items() if value is not None}
    changed = request.model_copy(update=update)
    if changed.open:
        changed = changed.model_copy(update={"document": ""})
    return _step(f"request {request.text}", [changed] if changed != request else [])


def close(request: Request, document: str) -> Change:
    closed = request.model_copy(update={"status": "complete", "document": document})
    return _step(f"request {request.text}", [closed])


def find(listed: Sequence[Request], id_: str) -> Request:
    if (request := next((each for each in listed if each.id == id_.lower()), None)) is None:
        raise InputError(f'There is no request "{id_}".', "`oracle requests` lists them.")
    return request


def _typed(text: str) -> str:
    if len(text := words.one_line(text)) > LONGEST_REQUEST:
        raise InputError(f"Keep it to {LONGEST_REQUEST} characters.")
    return text


def _topic(text: str) -> Topic:
    found = (topic for topic, cues in _CUES.items() if re.search(rf"\b(?:{cues})", text.lower()))
    return next(found, "operational")


def _step(label: str, requests: Sequence[Request]) -> Change:
    events = [RequestsPut(requests=tuple(requests))] if requests else []
    return Change("requests", words.shorten(label, 48), events)
