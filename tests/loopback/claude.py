"""A stand-in for Claude on 127.0.0.1, so that tests go through the real SDK.

    with ClaudeServer(lambda request: {"answer": 42}) as server:
        model = Claude("claude-sonnet-5-5", server.key, server.url)

`respond` runs on the thread that serves the request. If it raises, so does the `with` block.
"""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Self

from tests.loopback.claude_replies import (
    Blocks,
    Calls,
    Cut,
    EarlyEnd,
    ErrorEvent,
    Garbled,
    Held,
    Html,
    NoCredit,
    Reply,
    SpendLimit,
    Stall,
    Status,
    Stop,
)
from tests.loopback.claude_rules import Rejected, blocks, check_request, read_body, texts, tokens
from tests.loopback.claude_stream import POLL_SECONDS, Manner, Stream

__all__ = [
    "Blocks",
    "Calls",
    "ClaudeServer",
    "Cut",
    "EarlyEnd",
    "ErrorEvent",
    "Garbled",
    "Held",
    "Html",
    "NoCredit",
    "Received",
    "SpendLimit",
    "Stall",
    "Status",
    "Stop",
]

SHORTEST_CACHED_TOKENS = 1024


@dataclass
class Received:
    """A request that the service would accept. `request["model"]` reads its body."""

    body: dict
    headers: Message
    hung_up: threading.Event = field(default_factory=threading.Event)
    """Set when the client leaves before the reply has ended."""

    def __getitem__(self, name: str):
        return self.body[name]

    @property
    def schema(self) -> dict:
        return self.body.get("output_config", {}).get("format", {}).get("schema", {})

    @property
    def schema_title(self) -> str | None:
        return self.schema.get("title")

    @property
    def system(self) -> str:
        return "\n\n".join(texts(self.body.get("system", [])))

    @property
    def user_text(self) -> str:
        """All the user's turns, joined."""
        turns = [turn["content"] for turn in self["messages"] if turn["role"] == "user"]
        return "\n\n".join(text for content in turns for text in texts(content))

    @property
    def tools(self) -> list[str]:
        return [tool["name"] for tool in self.body.get("tools", [])]

    @property
    def tool_results(self) -> list[str]:
        """Those that answer the model's last turn."""
        return [block["content"] for block in blocks(self["messages"][-1], "tool_result")]


class Handler(BaseHTTPRequestHandler):
    server: "ClaudeServer"
    stream = Stream
    stream_type = "text/event-stream"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):
            self.handle_one_request()

    def log_message(self, *_: object) -> None:
        pass

    def do_POST(self) -> None:
        raw = self.rfile.read(int(self.headers.get("content-length", 0)))
        try:
            request = self.accept(raw)
        except Rejected as rejection:
            self.server.rejections.append(str(rejection))
            self._send_status(rejection.status)
            return
        try:
            self._answer(request, self.server.reply_to(request))
        except ConnectionError:
            request.hung_up.set()

    def accept(self, raw: bytes) -> Received:
        body = read_body(self.path, self.headers, raw, self.server.key)
        check_request(body)
        return Received(body, self.headers)

    def _answer(self, request: Received, reply: Reply) -> None:
        match reply:
            case Status():
                self._send_status(reply)
            case Html():
                page = "<!DOCTYPE html><html><body><h1>Proxy</h1></body></html>"
                headers = {"content-type": "text/html", "location": "/sign-in"}
                self._send_whole(reply.code, headers, page)
            case _:
                usage = self.server.count_input(request)
                headers = {"content-type": self.stream_type, "transfer-encoding": "chunked"}
                self._send_head(200, headers)
                stream = self.stream(self.connection, self.server.manner, self.server.closing)
                stream.play(reply, request.body, usage)

    def _send_status(self, status: Status) -> None:
        error = {"type": status.type, "message": status.message}
        if status.error_code:
            error["details"] = {"error_code": status.error_code}
        headers = {"content-type": "application/json"}
        if status.retry_after is not None:
            headers["retry-after"] = str(status.retry_after)
        body = {"type": "error", "error": error, "request_id": "req_loopback"}
        self._send_whole(status.code, headers, json.dumps(body))

    def _send_whole(self, code: int, headers: dict[str, str], text: str) -> None:
        data = text.encode()
        self._send_head(code, headers | {"content-length": str(len(data))})
        self.wfile.write(data)

    def _send_head(self, code: int, headers: dict[str, str]) -> None:
        self.send_response(code)
        for name, value in (headers | {"connection": "close"}).items():
            self.send_header(name, value)
        self.end_headers()


class ClaudeServer(ThreadingTCPServer):
    key = "sk-ant-loopback-0123456789"
    handler = Handler
    daemon_threads = True
    request_queue_size = 128

    def __init__(
        self,
        respond: Callable[[Received], Reply | type[Reply]],
        *,
        thinking: bool = True,
        first_token_delay: float = 0,
        tokens_per_second: float | None = None,
    ) -> None:
        super().__init__(("127.0.0.1", 0), self.handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.requests: list[Received] = []
        self.rejections: list[str] = []
        self.manner = Manner(thinking, first_token_delay, tokens_per_second)
        self.closing = threading.Event()
        self._respond = respond
        self._mistakes: list[BaseException] = []
        self._cached: set[str] = set()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[POLL_SECONDS], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()
        if self._mistakes:
            raise self._mistakes[0]

    def reply_to(self, request: Received) -> Reply:
        self.requests.append(request)
        try:
            reply = self._respond(request)
            reply = reply() if isinstance(reply, type) else reply
            assert isinstance(reply, Reply), f"respond returned {reply!r}"
        except BaseException as mistake:  # noqa: BLE001 (raised again on the test's own thread)
            self._mistakes.append(mistake)
            return Status(400, f"respond raised {mistake!r}")
        return reply

    def count_input(self, request: Received) -> dict[str, int]:
        """A long system prompt marked for caching is written once, then read."""
        system = tokens(request.system)
        turns = sum(tokens(text) for turn in request["messages"] for text in texts(turn["content"]))
        if system < SHORTEST_CACHED_TOKENS or "cache_control" not in request["system"][-1]:
            return {"input_tokens": system + turns}
        prefix = json.dumps([request["model"], request.system, request.schema])
        use = "read" if prefix in self._cached else "creation"
        self._cached.add(prefix)
        return {"input_tokens": turns, f"cache_{use}_input_tokens": system}
