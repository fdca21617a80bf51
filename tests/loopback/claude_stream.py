"""Plays one reply as the frames of a Messages stream."""

import json
import select
import socket
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from secrets import token_hex

from tests.loopback.claude_replies import (
    Blocks,
    Calls,
    Cut,
    ErrorEvent,
    Garbled,
    Held,
    Interruption,
    Stall,
    Stop,
    Text,
)
from tests.loopback.claude_rules import CHARS_PER_TOKEN, SIGNATURE, tokens

CHUNK_CHARS = 16
POLL_SECONDS = 0.01
THINKING_TOKENS = 20


@dataclass(frozen=True)
class Manner:
    thinking: bool
    first_token_delay: float
    tokens_per_second: float | None


class Stream:
    """Raises `ConnectionError` when the client hangs up or the server closes."""

    def __init__(self, connection: socket.socket, manner: Manner, closing: threading.Event) -> None:
        self._connection = connection
        self._manner = manner
        self._closing = closing
        self._index = 0
        self._output_tokens = 0

    def play(
        self, reply: Text | Blocks | Calls | Stop | Interruption | Held, body: dict, usage: dict
    ) -> None:
        self._begin(body["model"], usage)
        match reply:
            case Interruption():
                self._open_text(_split(reply)[0])
                self._interrupt(reply)
            case Held():
                head, tail = _split(reply)
                self._open_text(head)
                reply.reached.set()
                self._wait_until(reply.event.is_set)
                self._write(tail)
                self._close_block()
                self._end("end_turn")
            case Blocks():
                self._finish([as_text(text) for text in reply.texts], "end_turn")
            case Calls():
                self._call_tools(reply)
            case Stop():
                self._finish([as_text(reply.reply)], reply.reason)
            case _:
                text = as_text(reply)
                room = max(body["max_tokens"] - self._output_tokens, 0) * CHARS_PER_TOKEN
                self._finish([text[:room]], "end_turn" if len(text) <= room else "max_tokens")

    def _begin(self, model: str, usage: dict) -> None:
        message = {"id": "msg_loopback", "type": "message", "role": "assistant", "model": model}
        message |= {"content": [], "stop_reason": None, "usage": usage | {"output_tokens": 1}}
        self._frame("message_start", message=message)
        self._frame("ping")
        self._pause(self._manner.first_token_delay)
        if self._manner.thinking:
            self._open_block(type="thinking", thinking="", signature="")
            self._delta(type="signature_delta", signature=SIGNATURE)
            self._close_block()
            self._frame("ping")
            self._output_tokens += THINKING_TOKENS

    def _finish(self, texts: list[str], reason: str) -> None:
        for text in filter(None, texts):
            self._open_text(text)
            self._close_block()
        self._end(reason)

    def _call_tools(self, reply: Calls) -> None:
        if reply.text:
            self._open_text(reply.text)
            self._close_block()
        for name, arguments in reply.calls:
            self._open_block(type="tool_use", id=f"toolu_{token_hex(8)}", name=name, input={})
            written = as_text(arguments or "")
            for start in range(0, len(written) + 1, CHUNK_CHARS):
                self._delta(type="input_json_delta", partial_json=written[start:][:CHUNK_CHARS])
            self._close_block()
            self._output_tokens += tokens(written)
        self._end("tool_use")

    def _end(self, reason: str) -> None:
        delta = {"stop_reason": reason, "stop_sequence": None}
        if reason == "refusal":
            delta["stop_details"] = {"type": "refusal", "category": "general_harms"}
        self._frame("message_delta", delta=delta, usage={"output_tokens": self._output_tokens})
        self._frame("message_stop")
        self._send(b"")

    def _interrupt(self, fault: Interruption) -> None:
        match fault:
            case Cut():
                return
            case Stall():
                self._wait_until(lambda: False)
            case Garbled():
                self._send(b'event: content_block_delta\ndata: {"type": "content_bl\n\n')
            case ErrorEvent():
                self._frame("error", error={"type": fault.type, "message": "The stream failed."})
        self._send(b"")

    def _open_text(self, text: str) -> None:
        self._open_block(type="text", text="")
        self._write(text)

    def _write(self, text: str) -> None:
        began = time.monotonic()
        for start in range(0, len(text), CHUNK_CHARS):
            if rate := self._manner.tokens_per_second:
                self._pause(began + start / CHARS_PER_TOKEN / rate - time.monotonic())
            self._delta(type="text_delta", text=text[start : start + CHUNK_CHARS])
        self._output_tokens += tokens(text)

    def _open_block(self, **block: object) -> None:
        self._frame("content_block_start", index=self._index, content_block=block)

    def _delta(self, **delta: str) -> None:
        self._frame("content_block_delta", index=self._index, delta=delta)

    def _close_block(self) -> None:
        self._frame("content_block_stop", index=self._index)
        self._index += 1

    def _frame(self, name: str, **fields: object) -> None:
        data = json.dumps({"type": name, **fields}, ensure_ascii=False)
        self._send(f"event: {name}\ndata: {data}\n\n".encode())

    def _send(self, data: bytes) -> None:
        """One HTTP chunk. An empty one ends the response cleanly."""
        self._connection.sendall(b"%x\r\n%b\r\n" % (len(data), data))

    def _pause(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        self._wait_until(lambda: time.monotonic() >= deadline)

    def _wait_until(self, done: Callable[[], bool]) -> None:
        while not done():
            # The request has been read whole, so a readable socket is one that was closed.
            hung_up, _, _ = select.select([self._connection], [], [], POLL_SECONDS)
            if hung_up or self._closing.is_set():
                raise ConnectionAbortedError


def as_text(reply: Text) -> str:
    return reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False)


def _split(reply: Interruption | Held) -> tuple[str, str]:
    text = as_text(reply.reply)
    at = len(text) // 2 if reply.after_chars is None else reply.after_chars
    return text[:at], text[at:]
