"""An open session: the one place where steps are made, saved and announced."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.history import History
from oracle_tui.domain.session import Session
from oracle_tui.domain.steps import FORMAT, Header, Line, Step
from oracle_tui.store.files import make_private_folder
from oracle_tui.store.journal import JOURNAL, Appender, Contents, encode, read_journal
from oracle_tui.store.snapshot_file import write_snapshot


class Recorder:
    def __init__(self, contents: Contents, folder: Path | None, read_only: str = "") -> None:
        self.history = contents.history
        self.warnings = contents.warnings
        self.read_only = read_only
        """Why nothing may be changed, if so."""
        self.trouble = ""
        """Why the latest steps are only in memory, while they are."""
        self.on_change: Callable[[], None] = lambda: None
        self._journal = Appender(folder / JOURNAL, contents.size) if folder else None
        self._lock: FileLock | None = None
        self._unsaved = b""
        self._snapshot_size: int | None = None

    @classmethod
    def create(cls, sessions: Path) -> Self:
        """Nothing touches the disk until the first step."""
        header = Header(format=FORMAT, id=secrets.token_hex(4))
        recorder = cls(Contents(History(header)), sessions / header.id)
        recorder._unsaved = encode([header])
        return recorder

    @classmethod
    def open(cls, folder: Path) -> Self:
        """For writing, unless another process is, or a newer version did."""
        lock = None
        try:
            lock = _locked(folder) if folder.is_dir() else None
        except Timeout:
            reason = "This session is open in another ORACLE, so here it can only be read."
            return cls(read_session(folder), None, reason)
        except OSError:
            pass  # A folder that cannot be written shows as trouble when there is a step to save.
        with ExitStack() as unless_kept:
            if lock:
                unless_kept.callback(lock.release)
            contents = read_session(folder)
            if contents.newer:
                return cls(contents, None, contents.warnings[0])
            unless_kept.pop_all()
        recorder = cls(contents, folder)
        recorder._lock = lock
        return recorder

    @property
    def session(self) -> Session:
        """The present state of the current branch."""
        return self.history.state(self.history.head())

    def require_writable(self) -> None:
        if self.read_only:
            raise OracleError(self.read_only)

    def write(self, lines: Sequence[Line]) -> None:
        """Append, sync and fold, in that order. If the disk refuses, go on in memory."""
        self.require_writable()
        self._unsaved += encode(lines)
        if self.history.steps or any(isinstance(line, Step) for line in lines):
            self._flush()
        for line in lines:
            self.history.add(line)
        self.on_change()

    def save(self) -> None:
        """Catch up on what the disk refused, and refresh the snapshot. Call when idle."""
        if not (self._journal and self.history.steps):
            return
        if self.trouble:
            self._flush()
            self.on_change()
        if not self.trouble and self._lock and self._snapshot_size != self._journal.size:
            with suppress(OSError):  # The snapshot can always be rebuilt from the journal.
                write_snapshot(self._journal.path.parent, self.history, self._journal.size)
                self._snapshot_size = self._journal.size

    def close(self) -> None:
        self.on_change = lambda: None
        self.save()
        if self._lock:
            self._lock.release()
            self._lock = None

    def _flush(self) -> None:
        if not self._journal:
            return
        try:
            self._lock = self._lock or _locked(self._journal.path.parent)
            self._journal.append(self._unsaved)
        except OSError as error:
            self.trouble = f"Not saved: {error.strerror or 'the session is in use'}."
        else:
            self.trouble, self._unsaved = "", b""


def read_session(folder: Path) -> Contents:
    """A stored session goes by its folder's name, so that a copied folder is a new session."""
    contents = read_journal(folder / JOURNAL)
    contents.history.id = folder.name
    return contents


def _locked(folder: Path) -> FileLock:
    make_private_folder(folder)
    lock = FileLock(folder / "lock", mode=0o600, thread_local=False)
    lock.acquire(blocking=False)
    return lock
