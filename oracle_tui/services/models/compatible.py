"""Any server with OpenAI's chat route: Ollama, llama.cpp, LM Studio, vLLM."""

import ipaddress
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from httpx2 import URL, AsyncClient, HTTPError

from oracle_tui.services.models import compatible_prompt, http, schemas
from oracle_tui.services.models.compatible_errors import (
    ADDRESS_CURE,
    KEY_CURE,
    explain_failure,
    explain_status,
    rejects_form,
)
from oracle_tui.services.models.compatible_prompt import Fields
from oracle_tui.services.models.compatible_stream import Reply, body_of, read_reply
from oracle_tui.services.models.interface import Conversation, Listener, ModelError, Request, Turn
from oracle_tui.services.models.unwrapping import unwrapped, without_thoughts

Form = Literal["json_schema", "json_object", "plain"]
_FORMS: tuple[Form, ...] = ("json_schema", "json_object", "plain")
WITH_USAGE: Fields = {"stream_options": {"include_usage": True}}


class Compatible:
    """A `Model`. With no name, it is the only one that the server offers."""

    def __init__(
        self,
        model: str | None,
        api_key: str | None,
        base_url: str | None,
        silence: float,
        extras: Mapping[str, object] | None = None,
    ) -> None:
        if not base_url:
            raise ModelError("No address is set for the server.", ADDRESS_CURE, remedy="user")
        if api_key:
            http.check_key(api_key, "server's API key", KEY_CURE)
        url = _api_root(http.address(base_url, "the server", ADDRESS_CURE))
        self.name = model or ""
        self._secret = api_key or url.password
        self._extras = extras or {}
        self._forms = _FORMS
        with http.checking_proxies():
            self._client = AsyncClient(
                base_url=url,
                headers={"authorization": f"Bearer {api_key}"} if api_key else {},
                timeout=http.patience(silence),
                trust_env=not _on_this_computer(url.host),
            )

    async def reply(self, request: Request, listener: Listener) -> str:
        """A server that rejects one way of asking for JSON is asked in a plainer one."""
        schema = schemas.grammar(request.output, request.bounds)
        system = schemas.with_schema(request.system, schema)
        forms = self._forms
        ways = [self._asking(form, schema) for form in forms]
        way, reply = await self._send(replace(request, system=system), ways, listener, unwrapped)
        self._forms = forms[way:]
        return reply.json()

    async def converse(self, conversation: Conversation, listener: Listener) -> Turn:
        tools = compatible_prompt.tools(conversation.tools)
        ways = [tools | WITH_USAGE, tools]
        _, reply = await self._send(conversation, ways, listener, without_thoughts)
        return reply.turn()

    async def offered(self) -> list[str]:
        try:
            response = await self._client.get("models")
        except HTTPError as failure:
            raise explain_failure(failure) from None
        if response.status_code in (401, 403):
            raise explain_status(response, self.name, self._secret)
        match body_of(response):
            case {"data": list(models)}:
                return [str(m["id"]) for m in models if isinstance(m, dict) and "id" in m]
        return []

    async def close(self) -> None:
        await self._client.aclose()

    async def _only_model(self) -> str:
        offered = await self.offered()
        if len(offered) == 1:
            return offered[0]
        choice = f" to one of {', '.join(offered[:10])}" if offered else ""
        raise ModelError("No model is chosen.", f"Set ORACLE_MODEL{choice}.", remedy="user")

    async def _send(
        self,
        prompt: Request | Conversation,
        ways: Sequence[Fields],
        listener: Listener,
        shown: Callable[[str], str],
    ) -> tuple[int, Reply]:
        """Asks in each way until the server takes one, and says which."""
        self.name = self.name or await self._only_model()
        body = {
            "model": self.name,
            "messages": compatible_prompt.messages(prompt),
            "max_tokens": prompt.max_tokens,
            "stream": True,
            **self._extras,
        }
        try:
            for way, fields in enumerate(ways):
                call = self._client.stream("POST", "chat/completions", json=body | fields)
                async with call as response:
                    if response.is_success:
                        return way, await read_reply(response, listener, self._secret, shown)
                    await response.aread()
                if not rejects_form(response):
                    break
        except HTTPError as failure:
            raise explain_failure(failure) from None
        raise explain_status(response, self.name, self._secret)

    def _asking(self, form: Form, schema: schemas.Schema) -> Fields:
        if form == "plain":
            return {}
        wanted: Fields = {"type": form}
        if form == "json_schema":
            wanted["json_schema"] = {"name": schema["title"], "schema": schema}
        return {"response_format": wanted, **WITH_USAGE}


def _api_root(url: URL) -> URL:
    """People give the server's address, its `/v1`, or the whole route."""
    return url.copy_with(path=url.path.rstrip("/").removesuffix("/chat/completions") or "/v1")


def _on_this_computer(host: str) -> bool:
    """A proxy could not reach it, and must not see what is meant to stay here."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
