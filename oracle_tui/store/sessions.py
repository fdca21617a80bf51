"""Finding, listing, renaming and deleting stored sessions."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, date, datetime
from pathlib import Path

from pydantic import AwareDatetime, computed_field

from oracle_tui.domain import words
from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.domain.meeting.outcomes import next_review
from oracle_tui.domain.steps import Titled
from oracle_tui.domain.values import Value
from oracle_tui.store.journal import JOURNAL, Contents, read_journal
from oracle_tui.store.recorder import Recorder, read_session
from oracle_tui.store.shipped import shipped
from oracle_tui.store.snapshot_file import SNAPSHOT, read_snapshot


class Summary(Value):
    id: str
    title: str
    problem: str
    phase: str
    """One of the session's phases, or "damaged"."""
    step: int | None
    updated: AwareDatetime
    review_on: date | None = None
    """When a recorded decision is next to be looked at again."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def review_due(self) -> bool:
        return self.review_on is not None and self.review_on <= date.today()


class _Cached(Summary):
    journal_size: int


def list_sessions(sessions: Path) -> list[Summary]:
    """The latest first."""
    return sorted(map(_summary, _folders(sessions)), key=lambda s: s.updated, reverse=True)


def find_session(sessions: Path, name: str) -> Path:
    """A session's folder, by its id or a beginning that no other id has."""
    found = [f for f in _folders(sessions) if name and f.name.lower().startswith(name.lower())]
    found = [folder for folder in found if folder.name == name] or found
    if len(found) == 1:
        return found[0]
    if not found:
        raise InputError(f'There is no session "{name}".', "`oracle list` shows what there is.")
    ids = ", ".join(sorted(folder.name for folder in found)[:8])
    raise InputError(f'Several sessions begin with "{name}".', f"Choose from {ids}.")


def examples() -> dict[str, Path]:
    return {path.stem: path for path in sorted(shipped("snapshots").glob("*.jsonl"))}


def read_any(sessions: Path, name: str) -> Contents:
    """A session by its id, its folder, its journal or snapshot file, or an example's name."""
    path = Path(name)
    with suppress(RuntimeError):  # "~name" where there is no such user.
        path = path.expanduser()
    with suppress(OSError):  # A name too long to be a path is looked up as an id, and not found.
        if path.is_dir():
            path = next((p for p in (path / JOURNAL, path / SNAPSHOT) if p.exists()), path)
        if path.is_file():
            return read_snapshot(path) if path.suffix.lower() == ".json" else read_journal(path)
    if name in examples():
        return read_journal(examples()[name])
    if path.suffix or len(path.parts) > 1:
        raise InputError(f"There is no session at {name}.", "Give a journal file or its folder.")
    return read_session(find_session(sessions, name))


@contextmanager
def writing(folder: Path) -> Iterator[Recorder]:
    with closing(Recorder.open(folder)) as recorder:
        recorder.require_writable()
        yield recorder


def rename_session(folder: Path, title: str) -> None:
    if not (title := words.shorten(title, 120)):
        raise InputError("A session needs a name.")
    with writing(folder) as recorder:
        recorder.write([Titled(title=title)])
    if recorder.trouble:
        raise OracleError(recorder.trouble)


def delete_session(folder: Path) -> None:
    with suppress(InputError), writing(folder):
        pass  # Refuses while it is open elsewhere. One that cannot be read can still be deleted.
    try:
        shutil.rmtree(folder)
    except OSError as error:
        raise OracleError(f"{folder} could not be deleted: {error.strerror}.") from error


def _folders(sessions: Path) -> list[Path]:
    return [journal.parent for journal in sessions.glob(f"*/{JOURNAL}")]


def _summary(folder: Path) -> Summary:
    stat = (folder / JOURNAL).stat()
    with suppress(OSError, ValueError):
        cached = _Cached.model_validate_json((folder / SNAPSHOT).read_bytes())
        if cached.journal_size == stat.st_size and cached.id == folder.name:
            return Summary.model_validate(dict(cached))
    try:
        history = read_session(folder).history
    except InputError as error:
        changed = datetime.fromtimestamp(stat.st_mtime, UTC)
        return Summary(
            id=folder.name,
            title=error.message,
            problem="",
            phase="damaged",
            step=None,
            updated=changed,
        )
    session = history.state(history.head())
    return Summary(
        id=history.id,
        title=history.title_of(session),
        problem=session.problem,
        phase=session.phase,
        step=history.head(),
        updated=history.updated,
        review_on=next_review(session),
    )
