"""Reads one reply from an OpenAI-compatible server."""

import json
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field, replace
from secrets import token_hex

from httpx2 import Response
from pydantic import BaseModel, JsonValue, ValidationError

from oracle_tui.domain.usage import Usage
from oracle_tui.services.models.compatible_errors import (
    broken_stream,
    explain_event,
    explain_stop,
    not_the_server,
)
from oracle_tui.services.models.interface import Listener, ToolCall, Turn
from oracle_tui.services.models.unwrapping import unwrapped, without_thoughts

_UNFINISHED = (None, "length", "content_filter")


class _Function(BaseModel):
    name: str | None = None
    arguments: JsonValue = None


class _CallPiece(BaseModel):
    id: str | None = None
    function: _Function = _Function()


class _Text(BaseModel):
    content: str | None = None
    refusal: str | None = None
    tool_calls: list[_CallPiece] | None = None


class _Choice(BaseModel):
    delta: _Text | None = None
    message: _Text | None = None
    finish_reason: str | None = None


class _Cached(BaseModel):
    cached_tokens: int | None = None


class _Tokens(BaseModel):
    prompt_tokens: int = 0
    completion_tokens: int = 0
    prompt_tokens_details: _Cached | None = None

    def usage(self) -> Usage:
        cached = (self.prompt_tokens_details or _Cached()).cached_tokens or 0
        return Usage(
            input_tokens=max(self.prompt_tokens - cached, 0),
            output_tokens=self.completion_tokens,
            cache_read_tokens=cached,
        )


class _Chunk(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Tokens | None = None
    error: JsonValue = None


@dataclass
class Reply:
    """All that arrived. Asking for a part of it raises `ModelError` if it did not end well."""

    text: str = ""
    calls: list[ToolCall] = field(default_factory=list)
    reason: str | None = None

    def json(self) -> str:
        if self.reason in _UNFINISHED or not (found := unwrapped(self.text)):
            raise explain_stop(self.reason)
        return found

    def turn(self) -> Turn:
        text = without_thoughts(self.text)
        if self.reason == "length" and text and not self.calls:
            return Turn(text, cut_short=True)
        if self.reason in _UNFINISHED or not (text or self.calls):
            raise explain_stop(self.reason)
        return Turn(text, tuple(replace(c, arguments=c.arguments or "{}") for c in self.calls))

    def add(self, choice: _Choice) -> None:
        part = choice.delta or choice.message or _Text()
        self.reason = "content_filter" if part.refusal else self.reason or choice.finish_reason
        self.text += part.content or ""
        for piece in part.tool_calls or ():
            self._add_to_calls(piece)

    def _add_to_calls(self, piece: _CallPiece) -> None:
        """A name begins a call. Not every server numbers its calls, or gives them an id."""
        more = piece.function.arguments or ""
        more = more if isinstance(more, str) else json.dumps(more)
        if piece.function.name:
            self.calls.append(ToolCall(piece.id or token_hex(8), piece.function.name, more))
        elif self.calls:
            self.calls[-1] = replace(self.calls[-1], arguments=self.calls[-1].arguments + more)


async def read_reply(
    response: Response, listener: Listener, secret: str, shown: Callable[[str], str]
) -> Reply:
    """The listener hears the part of the text that is to be `shown`."""
    if "html" in response.headers.get("content-type", ""):
        raise not_the_server(response.status_code)
    reply = Reply()
    async for data in _frames(response, listener):
        if data == "[DONE]":
            reply.reason = reply.reason or "stop"
            continue
        try:
            chunk = _Chunk.model_validate_json(data)
        except ValidationError:
            raise broken_stream("The server's reply arrived garbled.") from None
        if chunk.error:
            raise explain_event(chunk.error, secret)
        before = reply.text
        for choice in chunk.choices or ():
            reply.add(choice)
        if reply.text != before and (so_far := shown(reply.text)):
            listener.text(so_far)
        if chunk.usage:
            listener.usage(chunk.usage.usage())
    return reply


def body_of(response: Response) -> object:
    try:
        return response.json()
    except ValueError:
        return None


async def _frames(response: Response, listener: Listener) -> AsyncIterator[str]:
    if "application/json" in response.headers.get("content-type", ""):
        yield (await response.aread()).decode(errors="replace")
        return
    # Not `aiter_lines`, which also breaks at separators that JSON may hold unescaped.
    pending = ""
    async for arrived in response.aiter_text():
        listener.alive()
        *lines, pending = (pending + arrived).split("\n")
        for line in lines:
            if line.startswith("data:") and (data := line.removeprefix("data:").strip()):
                yield data
