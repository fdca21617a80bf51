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
from anthropic.types import OutputConfigParam

from oracle_tui.services.models import catalog, claude_prompt
from oracle_tui.services.models.claude_client import direct_client
from oracle_tui.services.models.claude_errors import Cloud, explain_failure
from oracle_tui.services.models.claude_stream import Reply, read_reply
from oracle_tui.services.models.interface import Conversation, Listener, Request, Turn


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
        # The SDK's `output_format` would validate too early, and lose the stop reason and usage.
        config: OutputConfigParam = {
            "format": {"type": "json_schema", "schema": transform_schema(request.output)}
        }
        return (await self._send(request, listener, config)).last_text()

    async def converse(self, conversation: Conversation, listener: Listener) -> Turn:
        return (await self._send(conversation, listener, {})).turn(self.name)

    async def close(self) -> None:
        await self._client.close()

    async def _send(
        self, prompt: Request | Conversation, listener: Listener, config: OutputConfigParam
    ) -> Reply:
        if catalog.takes_effort(self.name):
            config["effort"] = "low"
        talking = isinstance(prompt, Conversation)
        try:
            stream = await self._messages.create(
                model=self.name,
                max_tokens=prompt.max_tokens,
                system=claude_prompt.system(prompt) or omit,
                messages=claude_prompt.messages(prompt, self.name),
                tools=claude_prompt.tools(prompt) or omit,
                output_config=config or omit,
                stream=True,
            )
            async with stream:
                return await read_reply(stream, listener, all_text=talking)
        except (APIError, JSONDecodeError, UnicodeDecodeError) as failure:
            # Not chained: the SDK's message quotes the server, and a server may quote the key.
            raise explain_failure(failure, self.name, self._secret, self._cloud) from None
        except self._sign_in_failures:
            assert self._cloud
            raise self._cloud.not_signed_in() from None


class Claude(HostedClaude):
    """On Anthropic's own API. Gives up on a call after `silence` seconds in which nothing arrives.

    A key or address that cannot work raises `ModelError` here, before any call.
    """

    def __init__(self, model: str, api_key: str, base_url: str | None, silence: float = 45) -> None:
        super().__init__(model, direct_client(api_key, base_url, silence), api_key)
