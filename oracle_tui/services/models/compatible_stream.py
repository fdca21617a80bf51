"""Reads one reply from an OpenAI-compatible server, and finds the JSON in it."""

import json
from collections.abc import AsyncIterator

from httpx2 import Response
from pydantic import BaseModel, JsonValue, ValidationError

from oracle_tui.domain.usage import Usage
from oracle_tui.services.models.compatible_errors import (
    broken_stream,
    explain_event,
    explain_stop,
    not_the_server,
)
from oracle_tui.services.models.interface import Listener


class _Text(BaseModel):
    content: str | None = None
    refusal: str | None = None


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


async def read_reply(response: Response, listener: Listener, secret: str) -> str:
    if "html" in response.headers.get("content-type", ""):
        raise not_the_server(response.status_code)
    text, reason = "", None
    async for data in _frames(response, listener):
        if data == "[DONE]":
            reason = reason or "stop"
            continue
        try:
            chunk = _Chunk.model_validate_json(data)
        except ValidationError:
            raise broken_stream("The server's reply arrived garbled.") from None
        if chunk.error:
            raise explain_event(chunk.error, secret)
        if chunk.usage:
            listener.usage(chunk.usage.usage())
        for choice in chunk.choices or ():
            part = choice.delta or choice.message or _Text()
            reason = "content_filter" if part.refusal else reason or choice.finish_reason
            text += part.content or ""
            if part.content and (so_far := unwrapped(text)):
                listener.text(so_far)
    if reason in (None, "length", "content_filter") or not unwrapped(text):
        raise explain_stop(reason)
    return unwrapped(text)


def unwrapped(text: str) -> str:
    """The JSON object, whole or begun, without thoughts, code fences or remarks around it."""
    if not text.lstrip().startswith("{"):
        # Some chat templates write the opening tag themselves, so only the closing one arrives.
        _, closed, after = text.partition("</think>")
        if "<think>" in text and not closed:
            return ""
        text = after if closed else text
    fence = text.find("```")
    start = text.find("{", fence) if 0 <= fence < text.find('{"') else text.find("{")
    if start < 0:
        return ""
    try:
        return text[start : json.JSONDecoder().raw_decode(text, start)[1]]
    except (ValueError, RecursionError):
        return text[start:]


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
