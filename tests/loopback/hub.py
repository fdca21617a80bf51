"""A stand-in for Hugging Face on 127.0.0.1, with one repository of one model."""

import hashlib
import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Self

REPOSITORY, FILE = "maker/Tiny-GGUF", "Tiny-Q4_K_M.gguf"
WEIGHTS = bytes(range(250)) * 16_000


class HubServer(ThreadingHTTPServer):
    """`fault` is "cut", "stall" or "damaged". The first two strike halfway."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.fault: str | None = None
        self.sent_from: list[int] = []
        self.closing = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: HubServer

    def log_message(self, *_: object) -> None:
        pass

    def do_GET(self) -> None:
        if self.path.startswith(f"/api/models/{REPOSITORY}"):
            self._describe()
        elif self.path.endswith(FILE):
            with suppress(ConnectionError):
                self._send_weights()
        else:
            self.send_error(404)

    def _describe(self) -> None:
        size, digest = len(WEIGHTS), hashlib.sha256(WEIGHTS).hexdigest()
        lfs = {"size": size, "sha256": digest, "pointerSize": 130}
        files = [{"rfilename": "README.md"}, {"rfilename": FILE, "size": size, "lfs": lfs}]
        body = json.dumps({"id": REPOSITORY, "sha": "0" * 40, "siblings": files}).encode()
        self._send_head(200, len(body))
        self.wfile.write(body)

    def _send_weights(self) -> None:
        start = int(self.headers.get("range", "0").removeprefix("bytes=").removesuffix("-"))
        self.server.sent_from.append(start)
        fault, rest = self.server.fault, WEIGHTS[start:]
        self._send_head(206 if start else 200, len(rest))
        if fault in ("cut", "stall"):
            rest = rest[: len(rest) // 2]
        self.wfile.write(rest[::-1] if fault == "damaged" else rest)
        if fault == "stall":
            self.server.closing.wait()

    def _send_head(self, code: int, length: int) -> None:
        self.send_response(code)
        self.send_header("content-length", str(length))
        self.end_headers()
