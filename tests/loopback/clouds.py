"""The loopback Claude behind the routes of Vertex AI and of Bedrock."""

import json
import re
import struct
from base64 import b64encode
from urllib.parse import unquote
from zlib import crc32

from tests.loopback.claude import ClaudeServer, Handler, Received
from tests.loopback.claude_rules import Rejected, check_request
from tests.loopback.claude_stream import Stream

_STRING = b"\x07"


class CloudHandler(Handler):
    route: str
    """Its group is the model."""

    def accept(self, raw: bytes) -> Received:
        self.server.paths.append(path := unquote(self.path))
        if not (found := re.fullmatch(self.route, path)):
            raise Rejected("Not found", 404)
        if self.server.key not in self.headers["authorization"]:
            raise Rejected(f"Refused: {self.headers['authorization']}", 403)
        body = json.loads(raw) | {"model": found[1], "stream": True}
        del body["anthropic_version"]
        check_request(body)
        return Received(body, self.headers)


class VertexHandler(CloudHandler):
    route = r"/projects/.+/locations/.+/publishers/anthropic/models/(.+):streamRawPredict"


class EventStream(Stream):
    """Amazon's binary framing of the same events."""

    def _frame(self, name: str, **fields: object) -> None:
        if name == "error":
            kinds = {":message-type": "exception", ":exception-type": "throttlingException"}
            self._send(_message(kinds, {"message": "Too many requests."}))
        else:
            event = b64encode(json.dumps({"type": name, **fields}).encode()).decode()
            self._send(
                _message({":message-type": "event", ":event-type": "chunk"}, {"bytes": event})
            )


class BedrockHandler(CloudHandler):
    route = r"/model/\w+\.anthropic\.(.+)/invoke-with-response-stream"
    stream = EventStream
    stream_type = "application/vnd.amazon.eventstream"


class CloudServer(ClaudeServer):
    key = "cloud-credential-0123456789"

    def __init__(self, respond, handler) -> None:
        self.handler = handler
        self.paths: list[str] = []
        super().__init__(respond)


def _message(headers: dict[str, str], body: dict) -> bytes:
    head = b"".join(
        len(name).to_bytes(1) + name.encode() + _STRING + len(text).to_bytes(2) + text.encode()
        for name, text in headers.items()
    )
    payload = json.dumps(body).encode()
    prelude = struct.pack(">II", 16 + len(head) + len(payload), len(head))
    framed = prelude + struct.pack(">I", crc32(prelude)) + head + payload
    return framed + struct.pack(">I", crc32(framed))
