"""A stand-in for Tavily on 127.0.0.1, so that tests go through the real client.

`respond` gets the query and returns results, a status code, raw bytes, or None to stall.
"""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Self

Answer = list[dict] | int | bytes | None


@dataclass
class Query:
    body: dict
    headers: Message

    @property
    def text(self) -> str:
        return self.body["query"]

    @property
    def keyless(self) -> bool:
        return self.headers["X-Tavily-Access-Mode"] == "keyless"


class TavilyServer(ThreadingTCPServer):
    key = "tvly-loopback-0123456789"
    daemon_threads = True

    def __init__(self, respond: Callable[[str], Answer]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.respond = respond
        self.queries: list[Query] = []
        self.closing = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: TavilyServer

    def log_message(self, *_: object) -> None:
        pass

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        query = Query(body, self.headers)
        self.server.queries.append(query)
        admitted = query.keyless or self.headers["authorization"] == f"Bearer {self.server.key}"
        if self.path != "/search" or not admitted:
            self._send(404 if admitted else 401, {"detail": {"error": "Refused."}})
            return
        match answer := self.server.respond(query.text):
            case None:
                self.server.closing.wait()
            case int() if query.keyless:
                self._send(answer, {"error": {"code": "limit", "message": "Quota used up."}})
            case int():
                self._send(answer, {"detail": {"error": "Something went wrong."}})
            case bytes():
                self._send(200, answer)
            case _:
                results = [{"title": "", "score": 0.5} | each for each in answer]
                self._send(200, {"query": query.text, "results": results, "response_time": "0.1"})

    def _send(self, code: int, body: dict | bytes) -> None:
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        with suppress(ConnectionError):
            self.send_response(code)
            self.send_header("content-type", "application/json")
            self.send_header("content-length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)
