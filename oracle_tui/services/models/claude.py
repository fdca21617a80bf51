"""Claude, through the `anthropic` SDK.

Requests and streams are the same on every platform that hosts Claude. What differs is the client,
in `claude_client` and `claude_clouds`, and the cures, in `claude_errors`.
"""

from json import JSONDecodeError

from anthropic import (
    APIError,
    AsyncAnthropic,
    AsyncAnthropicBedrock,
    AsyncAnthropicVertex,
    omit,
    transform_schema,
)
from anthropic.types import ImageBlockParam, MessageParam, OutputConfigParam, TextBlockParam

from oracle_tui.services.models import catalog
from oracle_tui.services.models.claude_client import direct_client
from oracle_tui.services.models.claude_errors import Cloud, explain_failure
from oracle_tui.services.models.claude_stream import read_reply
from oracle_tui.services.models.http import sendable
from oracle_tui.services.models.interface import Listener, Message, Request


class HostedClaude:
    """A `Model`, on whichever platform `client` calls."""

    def __init__(
        self,
        model: str,
        client: AsyncAnthropic | AsyncAnthropicBedrock | AsyncAnthropicVertex,
        secret: str,
        cloud: Cloud | None = None,
        sign_in_failures: tuple[type[Exception], ...] = (),
    ) -> None:
        self.name = model
        self._client = client
        self._secret = secret
        self._cloud = cloud
        self._sign_in_failures = sign_in_failures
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
            raise explain_failure(failure, self.name, self._secret, self._cloud) from None
        except self._sign_in_failures:
            assert self._cloud
            raise self._cloud.not_signed_in() from None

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


class Claude(HostedClaude):
    """On Anthropic's own API. Gives up on a call after `silence` seconds in which nothing arrives.

    A key or address that cannot work raises `ModelError` here, before any call.
    """

    def __init__(self, model: str, api_key: str, base_url: str | None, silence: float = 45) -> None:
        super().__init__(model, direct_client(api_key, base_url, silence), api_key)


def _cached(system: str) -> list[TextBlockParam]:
    if not system.strip():
        return []
    return [{"type": "text", "text": sendable(system), "cache_control": {"type": "ephemeral"}}]


def _turn(message: Message) -> MessageParam:
    text = sendable(message.text)
    if message.role == "assistant":
        return {"role": "assistant", "content": text}
    if not message.images:
        return {"role": "user", "content": text}
    pictures = [
        ImageBlockParam(
            type="image",
            source={"type": "base64", "media_type": image.media_type, "data": image.base64},
        )
        for image in message.images
    ]
    return {"role": "user", "content": [*pictures, TextBlockParam(type="text", text=text)]}
