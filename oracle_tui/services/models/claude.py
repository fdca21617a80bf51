"""Claude, through the `anthropic` SDK.

Requests and streams are the same on every platform that hosts Claude. What is particular to
Anthropic's own API is the client, in `claude_client`, and the cures, in `claude_errors`.
"""

from json import JSONDecodeError

from anthropic import APIError, omit, transform_schema
from anthropic.types import ImageBlockParam, MessageParam, OutputConfigParam, TextBlockParam

from oracle_tui.services.models import catalog
from oracle_tui.services.models.claude_client import direct_client
from oracle_tui.services.models.claude_errors import explain_failure
from oracle_tui.services.models.claude_stream import read_reply
from oracle_tui.services.models.interface import Listener, Message, Request


class Claude:
    """A `Model` that gives up on a call after `silence` seconds in which nothing arrives.

    A key or address that cannot work raises `ModelError` here, before any call.
    """

    def __init__(self, model: str, api_key: str, base_url: str | None, silence: float = 45) -> None:
        self.name = model
        self._key = api_key
        self._client = direct_client(api_key, base_url, silence)
        # The SDK imports this on first use, which would hold up the event loop during a call.
        self._messages = self._client.messages

    async def reply(self, request: Request, listener: Listener) -> str:
        try:
            stream = await self._messages.create(
                model=self.name,
                max_tokens=request.max_tokens,
                system=_cached(request.system) or omit,
                messages=[_turn(message) for message in request.messages],
                output_config=self._output_config(request),
                stream=True,
            )
            async with stream:
                return await read_reply(stream, listener)
        except (APIError, JSONDecodeError, UnicodeDecodeError) as failure:
            # Not chained: the SDK's message quotes the server, and a server may quote the key.
            raise explain_failure(failure, model=self.name, secret=self._key) from None

    async def close(self) -> None:
        await self._client.close()

    def _output_config(self, request: Request) -> OutputConfigParam:
        # The SDK's `output_format` would validate too early, and lose the stop reason and usage.
        config: OutputConfigParam = {
            "format": {"type": "json_schema", "schema": transform_schema(request.output)}
        }
        if catalog.takes_effort(self.name):
            config["effort"] = "low"
        return config


def _cached(system: str) -> list[TextBlockParam]:
    if not system.strip():
        return []
    return [{"type": "text", "text": _sendable(system), "cache_control": {"type": "ephemeral"}}]


def _turn(message: Message) -> MessageParam:
    text = _sendable(message.text)
    if not message.images:
        return {"role": message.role, "content": text}
    pictures = [
        ImageBlockParam(
            type="image",
            source={"type": "base64", "media_type": image.media_type, "data": image.base64},
        )
        for image in message.images
    ]
    return {"role": message.role, "content": [*pictures, TextBlockParam(type="text", text=text)]}


def _sendable(text: str) -> str:
    """Undecodable bytes in an argument become lone surrogates, which UTF-8 cannot carry."""
    return text.encode(errors="replace").decode()
