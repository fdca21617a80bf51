"""Reading and appending `journal.jsonl`: a header, then a step or a record on each line."""

import gc
import json
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from oracle_tui.domain import words
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.history import History
from oracle_tui.domain.steps import FORMAT, Header, Line, Step
from oracle_tui.store.files import make_private_folder, open_private, sync_folder, write_through
from oracle_tui.store.salvage import empty_dangling

JOURNAL = "journal.jsonl"


@dataclass(frozen=True)
class Contents:
    history: History
    warnings: tuple[str, ...] = ()
    newer: bool = False
    """A later version wrote it, so this one must not add to it."""
    size: int = 0
    """The bytes that were read."""


@contextmanager
def _uncollected() -> Iterator[None]:
    """Nothing that is read is garbage, yet looking for some took three quarters of the time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@_uncollected()
def read_journal(path: Path) -> Contents:
    """Everything that can be read, with a warning for whatever cannot."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    rows = data.removeprefix(BOM_UTF8).split(b"\n")
    first = next((index for index, row in enumerate(rows) if row.strip()), 0)
    header = _header(rows[first])
    history = History(header or Header(format=FORMAT, id=path.parent.name))
    damaged, cut, lost = [], {}, None
    for number, row in enumerate(rows, start=1):
        if not row.strip() or (header and number == first + 1):
            continue
        try:
            line = _lines().validate_json(row)
            history.add(_reattached(line, history) if isinstance(line, Step) else line)
        except ValueError:
            # A write that a crash cut short was never shown as done, and its step is written anew.
            if _cut_short(row):
                cut[number] = history.last_step
            damaged.append(number)
        else:
            if isinstance(line, Step):
                if line.parent is not None and line.parent not in history.steps:
                    lost = line.parent
                redone = [n for n, last in cut.items() if line.step == last + 1]
                damaged, cut = [n for n in damaged if n not in redone], {}

    newer = header is not None and header.format > FORMAT
    warnings = []
    if header and newer:
        warnings.append(
            f"A newer ORACLE wrote this session (format {header.format}; this one knows {FORMAT})."
            " Upgrade to see all of it or to change it."
        )
    if not history.steps:
        reason = "no step in it can be read" if header else "it is not an ORACLE journal"
        raise InputError(f"{path} cannot be opened: {reason}.", " ".join(warnings))
    if damaged:
        numbers = ", ".join(map(str, damaged[:5])) + (", …" if len(damaged) > 5 else "")
        count = words.counted(len(damaged), "line")
        warnings.append(f"{count} of the journal could not be read ({numbers}). The rest is shown.")
    elif lost is not None:
        warnings.append(f"The journal lacks step {lost}. The rest is shown.")
    if (damaged or lost is not None) and (emptied := empty_dangling(history)):
        warnings.append(f"Left out, as resting on what was lost: {words.counted(emptied, 'step')}.")
    return Contents(history, tuple(warnings), newer, len(data))


def encode(lines: Iterable[Header | Line]) -> bytes:
    return b"".join(line.model_dump_json().encode() + b"\n" for line in lines)


class Appender:
    """Adds to one journal. What was there before is never changed, readable or not."""

    def __init__(self, path: Path, size: int) -> None:
        self.path = path
        self.size = size
        self._torn = False

    def append(self, data: bytes) -> None:
        """Returns once `data` is on the disk. After an OSError, call again with the same data."""
        found = self.path.stat().st_size if self.path.exists() else 0
        if found < self.size or (found > self.size and not self._torn):
            raise OSError(0, "the journal was changed or removed by something else")
        make_private_folder(self.path.parent)
        with open_private(self.path) as file:
            if self._torn:
                file.truncate(self.size)
            if not self._ends_a_line():
                data = b"\n" + data
            self._torn = True
            write_through(file, data)
        if not self.size:
            sync_folder(self.path.parent)
        self.size, self._torn = self.size + len(data), False

    def _ends_a_line(self) -> bool:
        with self.path.open("rb") as file:
            file.seek(max(self.size - 1, 0))
            return file.read(1) in (b"\n", b"")


@cache
def _lines() -> TypeAdapter[Line]:
    return TypeAdapter(Line)


def _header(row: bytes) -> Header | None:
    with suppress(ValidationError):
        return Header.model_validate_json(row)
    return None


def _cut_short(row: bytes) -> bool:
    try:
        json.loads(row)
    except (ValueError, RecursionError):
        return row.startswith(b"{")
    return False


def _reattached(step: Step, history: History) -> Step:
    """A step whose parent was lost follows the last one before it that was not."""
    if step.step in history.steps:
        raise ValueError("a step with this number was already read")
    if step.parent is None or step.parent in history.steps:
        return step
    return step.model_copy(update={"parent": history.head(step.branch) or history.head()})
