"""Reads one streamed reply from Claude."""

import json
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from typing import cast

from anthropic import AsyncStream, types
from httpx2 import AsyncByteStream

from oracle_tui.domain.usage import Usage
from oracle_tui.services.models.claude_errors import explain_stop, not_claude
from oracle_tui.services.models.claude_prompt import Block
from oracle_tui.services.models.interface import Listener, Signed, ToolCall, Turn


@dataclass
class Reply:
    """All that arrived. Asking for a part of it raises `ModelError` if it did not end well."""

    blocks: list[Block] = field(default_factory=list)
    stop_reason: types.StopReason | None = None

    @property
    def texts(self) -> list[str]:
        return [block["text"] for block in self.blocks if block["type"] == "text"] or [""]

    @property
    def prose(self) -> str:
        return "\n\n".join(filter(str.strip, self.texts))

    def last_text(self) -> str:
        if self.stop_reason != "end_turn" or not self.texts[-1].strip():
            raise explain_stop(self.stop_reason)
        return self.texts[-1]

    def turn(self, model: str) -> Turn:
        calls = tuple(_call(block) for block in self.blocks if block["type"] == "tool_use")
        if self.stop_reason == "max_tokens" and self.prose and not calls:
            return Turn(self.prose, cut_short=True)
        if self.stop_reason not in ("end_turn", "tool_use") or not (self.prose or calls):
            raise explain_stop(self.stop_reason)
        kept = [_whole(b) for b in self.blocks if b["type"] != "text" or b["text"].strip()]
        return Turn(self.prose, calls, signed=Signed(model, json.dumps(kept)))

    def extend(self, delta: types.RawContentBlockDelta) -> None:
        """A delta names the field of the open block that it adds to."""
        for name, more in delta.to_dict(warnings=False).items():
            if self.blocks and name != "type" and isinstance(more, str):
                self.blocks[-1][name] = (self.blocks[-1].get(name) or "") + more


async def read_reply(
    stream: AsyncStream[types.RawMessageStreamEvent], listener: Listener, all_text: bool
) -> Reply:
    """The listener hears the last text block, or with `all_text` every one."""
    response = stream.response
    if "html" in response.headers.get("content-type", ""):
        raise not_claude(response.status_code)
    response.stream = _Watched(cast(AsyncByteStream, response.stream), listener.alive)

    reply, usage = Reply(), Usage()
    async for event in stream:
        # The SDK builds events without validating them, so their tags are surer than their classes.
        if event.type == "message_start":
            usage = _updated(usage, event.message.usage)
            listener.usage(usage)
        elif event.type == "content_block_start":
            reply.blocks.append(event.content_block.to_dict(warnings=False))
        elif event.type == "content_block_delta":
            reply.extend(event.delta)
            if event.delta.type == "text_delta":
                listener.text(reply.prose if all_text else reply.texts[-1])
        elif event.type == "message_delta":
            reply.stop_reason = event.delta.stop_reason
            usage = _updated(usage, event.usage)
            listener.usage(usage)
    return reply


def _call(block: Block) -> ToolCall:
    arguments = block.get("partial_json") or json.dumps(block.get("input", {}))
    return ToolCall(block["id"], block["name"], arguments)


def _whole(block: Block) -> Block:
    if "partial_json" not in block:
        return block
    rest = {name: value for name, value in block.items() if name != "partial_json"}
    return rest | {"input": _call(block).as_object()}


def _updated(known: Usage, report: types.Usage | types.MessageDeltaUsage | None) -> Usage:
    """Reports are cumulative, and may leave out what has not changed. A gateway may send none."""
    if report is None:
        return known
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
