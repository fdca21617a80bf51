"""Reads one streamed reply from Claude."""

from collections.abc import AsyncIterator, Callable
from typing import cast

from anthropic import AsyncStream, types
from httpx2 import AsyncByteStream

from oracle_tui.domain.usage import Usage
from oracle_tui.services.models.claude_errors import explain_stop, not_claude
from oracle_tui.services.models.interface import Listener


async def read_reply(stream: AsyncStream[types.RawMessageStreamEvent], listener: Listener) -> str:
    """The last text block of a reply that Claude finished. Any other ending is a `ModelError`."""
    response = stream.response
    if "html" in response.headers.get("content-type", ""):
        raise not_claude(response.status_code)
    response.stream = _Watched(cast(AsyncByteStream, response.stream), listener.alive)

    text = ""
    usage = Usage()
    stop_reason = None
    async for event in stream:
        # The SDK builds events without validating them, so their tags are surer than their classes.
        if event.type == "message_start":
            usage = _updated(usage, event.message.usage)
            listener.usage(usage)
        elif event.type == "content_block_start" and event.content_block.type == "text":
            text = event.content_block.text
        elif event.type == "content_block_delta" and event.delta.type == "text_delta":
            text += event.delta.text
            listener.text(text)
        elif event.type == "message_delta":
            stop_reason = event.delta.stop_reason
            usage = _updated(usage, event.usage)
            listener.usage(usage)

    if stop_reason != "end_turn" or not text.strip():
        raise explain_stop(stop_reason)
    return text


def _updated(known: Usage, report: types.Usage | types.MessageDeltaUsage) -> Usage:
    """Reports are cumulative, and a later one may leave out what has not changed."""
    counts = {
        "input_tokens": report.input_tokens,
        "output_tokens": report.output_tokens,
        "cache_read_tokens": report.cache_read_input_tokens,
        "cache_write_tokens": report.cache_creation_input_tokens,
    }
    return known.model_copy(update={name: n for name, n in counts.items() if n is not None})


class _Watched(AsyncByteStream):
    """A response body that reports each arrival.

    The SDK drops pings, and while Claude thinks they are the only sign of life.
    """

    def __init__(self, body: AsyncByteStream, on_arrival: Callable[[], None]) -> None:
        self._body = body
        self._on_arrival = on_arrival

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async for chunk in self._body:
            self._on_arrival()
            yield chunk

    async def aclose(self) -> None:
        await self._body.aclose()
