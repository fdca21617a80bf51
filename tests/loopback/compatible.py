"""A stand-in for an OpenAI-compatible server on 127.0.0.1. It takes the replies of `ClaudeServer`.

with CompatibleServer(lambda request: {"answer": 42}) as server:
    model = Compatible("tiny", None, server.url, 45)
"""

import json
import re
from collections.abc import Callable, Collection

from tests.loopback.claude import ClaudeServer, Handler, Received
from tests.loopback.claude_replies import Calls, Cut, ErrorEvent, Garbled, Interruption, Stall
from tests.loopback.claude_rules import Rejected, texts, tokens
from tests.loopback.claude_stream import CHUNK_CHARS, Stream, as_text

REASONS = {"end_turn": "stop", "max_tokens": "length", "refusal": "content_filter"}


class ChatRequest(Received):
    @property
    def form(self) -> str:
        return self.body.get("response_format", {}).get("type", "plain")

    @property
    def schema(self) -> dict:
        return self.body.get("response_format", {}).get("json_schema", {}).get("schema", {})

    @property
    def schema_title(self) -> str | None:
        named = re.search(r"in the schema (\w+):", self.system)
        return named and named[1]

    @property
    def system(self) -> str:
        return self["messages"][0]["content"]

    @property
    def tools(self) -> list[str]:
        return [tool["function"]["name"] for tool in self.body.get("tools", [])]

    @property
    def tool_results(self) -> list[str]:
        roles = [message["role"] for message in self["messages"]]
        since = max(at for at, role in enumerate(roles) if role != "tool") + 1
        return [message["content"] for message in self["messages"][since:]]

    @property
    def prompt_tokens(self) -> int:
        return sum(tokens(text) for turn in self["messages"] for text in texts(turn["content"]))


class ChatStream(Stream):
    def _begin(self, model: str, usage: dict) -> None:
        self._usage = usage
        self._chunk({"role": "assistant"})
        self._pause(self._manner.first_token_delay)

    def _open_block(self, **block: object) -> None:
        pass

    def _close_block(self) -> None:
        pass

    def _delta(self, **delta: str) -> None:
        self._chunk({"content": delta["text"]})

    def _call_tools(self, reply: Calls) -> None:
        self._write(reply.text)
        for index, (name, arguments) in enumerate(reply.calls):
            opening = {"index": index, "id": f"call_{index}", "function": {"name": name}}
            self._chunk({"tool_calls": [opening]})
            written = as_text(arguments or "")
            for start in range(0, len(written), CHUNK_CHARS):
                more = {"arguments": written[start:][:CHUNK_CHARS]}
                self._chunk({"tool_calls": [{"index": index, "function": more}]})
        self._end("tool_calls")

    def _end(self, reason: str) -> None:
        self._chunk({}, REASONS.get(reason, reason))
        if self._usage:
            self._data(choices=[], usage=self._usage | {"completion_tokens": self._output_tokens})
        self._send(b"data: [DONE]\n\n")
        self._send(b"")

    def _interrupt(self, fault: Interruption) -> None:
        match fault:
            case Cut():
                return
            case Stall():
                self._wait_until(lambda: False)
            case Garbled():
                self._send(b'data: {"choices": [{"del\n\n')
            case ErrorEvent():
                self._data(error={"type": fault.type, "message": "The stream failed."})
        self._send(b"")

    def _chunk(self, delta: dict, reason: str | None = None) -> None:
        self._data(choices=[{"index": 0, "delta": delta, "finish_reason": reason}])

    def _data(self, **fields: object) -> None:
        self._send(f"data: {json.dumps(fields, ensure_ascii=False)}\n\n".encode())


class ChatHandler(Handler):
    server: "CompatibleServer"
    stream = ChatStream

    def do_GET(self) -> None:
        listing = json.dumps({"data": [{"id": name} for name in self.server.models]})
        self._send_whole(200, {"content-type": "application/json"}, listing)

    def accept(self, raw: bytes) -> ChatRequest:
        server, request = self.server, ChatRequest(json.loads(raw), self.headers)
        if self.path != "/v1/chat/completions" or request["model"] not in server.models:
            raise Rejected("not found", 404)
        if server.key and self.headers["authorization"] != f"Bearer {server.key}":
            raise Rejected("Invalid API key.", 401)
        if request.form in server.rejects:
            raise Rejected(f"response_format: {request.form} is not supported")
        if request.tools and "tools" in server.rejects:
            raise Rejected(f"{request['model']} does not support tools")
        if request.prompt_tokens + request["max_tokens"] > server.context:
            raise Rejected("the request exceeds the available context size")
        return request


class CompatibleServer(ClaudeServer):
    """`rejects` may hold "json_schema", "json_object" and "tools"."""

    handler = ChatHandler

    def __init__(
        self,
        respond: Callable,
        *,
        models: Collection[str] = ("tiny",),
        key: str = "",
        context: int = 4096,
        rejects: Collection[str] = (),
        **manner,
    ) -> None:
        super().__init__(respond, **manner)
        self.models, self.key, self.context, self.rejects = models, key, context, rejects

    def count_input(self, request: ChatRequest) -> dict[str, int]:
        return {"prompt_tokens": request.prompt_tokens} if "stream_options" in request.body else {}
