"""`snapshot.json`: the latest state beside the journal, for listing and for other programs."""

import json
from pathlib import Path

from oracle_tui.domain.board import Board
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import Restored
from oracle_tui.domain.history import History
from oracle_tui.domain.session import Session
from oracle_tui.domain.steps import FORMAT, MAIN, BranchNamed, Header, Step
from oracle_tui.domain.values import Value
from oracle_tui.store.files import replace_file
from oracle_tui.store.journal import Contents
from oracle_tui.store.snapshot import snapshot

SNAPSHOT = "snapshot.json"


def write_snapshot(folder: Path, history: History, journal_size: int) -> None:
    session = history.state(history.head())
    whole = snapshot(history, Board(session), history.head(), history.current) | {
        "journal_size": journal_size,
        "state": session.model_dump(mode="json", exclude_defaults=True),
    }
    replace_file(folder / SNAPSHOT, json.dumps(whole, ensure_ascii=False).encode())


class _Stored(Value):
    format: int
    id: str
    step: int
    branch: str
    state: Session


def read_snapshot(path: Path) -> Contents:
    """A lone snapshot, as a history of one step."""
    try:
        stored = _Stored.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    except ValueError as error:
        cure = "Open the session's journal.jsonl instead."
        raise InputError(f"{path} is not a snapshot that this ORACLE can read.", cure) from error
    only = Step(
        step=stored.step,
        parent=None,
        branch=MAIN,
        move=stored.step,
        kind="map",
        label="snapshot",
        events=(Restored(session=stored.state),),
    )
    named = BranchNamed(branch=MAIN, name=stored.branch)
    warnings = ["A snapshot holds one state. The session's journal holds every step."]
    if stored.format > FORMAT:
        warnings.append(f"A newer ORACLE wrote it (format {stored.format}); some may be missing.")
    return Contents(History(Header(format=FORMAT, id=stored.id), [only, named]), tuple(warnings))
