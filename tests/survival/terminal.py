"""A program in a real pseudo-terminal, with a clock on what it prints."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PATIENCE = 60
_KEPT_VARIABLES = ("PATH", "HOME", "LANG")


class Terminal:
    def __init__(self, fd: int, process: subprocess.Popen[bytes]) -> None:
        self.fd, self.process = fd, process
        self.printed = bytearray()

    def send(self, keys: str) -> float:
        os.write(self.fd, keys.encode())
        return time.perf_counter()

    def wait_for(self, text: str) -> float:
        """The time at which `text` was printed."""
        printed = b""
        while text.encode() not in printed:
            if not (chunk := self._read(_PATIENCE)):
                raise TimeoutError(f"{text!r} never came. The end was {printed[-600:]!r}")
            printed += chunk
        return time.perf_counter()

    def wait_for_quiet(self, seconds: float = 0.15) -> float | None:
        """The time of the last output before `seconds` of silence, if there was any."""
        last = None
        while self._read(seconds if last else 1):
            last = time.perf_counter()
        return last

    def drain(self, seconds: float) -> None:
        while self._read(seconds):
            pass

    def close(self) -> None:
        """As closing its window does."""
        if self.fd >= 0:
            os.close(self.fd)
        self.fd = -1

    def megabytes(self) -> float:
        asked = ["ps", "-o", "rss=", "-p", str(self.process.pid)]
        return int(subprocess.run(asked, capture_output=True, check=True).stdout) / 1024

    def _read(self, seconds: float) -> bytes:
        with suppress(OSError):  # The program has ended.
            if select.select([self.fd], [], [], seconds)[0]:
                self.printed += (chunk := os.read(self.fd, 1 << 16))
                return chunk
        return b""


def environment(home: Path, **more: str) -> dict[str, str]:
    kept = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
    return kept | {"TERM": "xterm-256color", "ORACLE_HOME": str(home), **more}


@contextmanager
def python(
    *arguments: str, home: Path, size: tuple[int, int] = (160, 48), **variables: str
) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", *size[::-1], 0, 0))
    process = subprocess.Popen(
        [sys.executable, *arguments],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env=environment(home, **variables),
        start_new_session=True,
        preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
    )
    os.close(theirs)
    terminal = Terminal(ours, process)
    try:
        yield terminal
    finally:
        process.kill()
        process.wait()
        terminal.close()
