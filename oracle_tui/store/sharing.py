"""A session as one file to hand to someone else."""

from collections.abc import Iterator
from pathlib import Path

from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.history import History
from oracle_tui.domain.steps import (
    FORMAT,
    BranchHidden,
    BranchNamed,
    Header,
    Line,
    Switched,
    Titled,
)
from oracle_tui.store.files import replace_file
from oracle_tui.store.journal import JOURNAL, encode


def share(history: History, path: Path) -> None:
    """A journal that opens anywhere: every step, and the records as they now stand."""
    if path.name == JOURNAL and path.exists():
        raise OracleError(f"{path} may be a session's own journal.", "Choose another name.")
    try:
        replace_file(path, encode(_lines(history)))
    except OSError as error:
        raise OracleError(f"{path} cannot be written: {error.strerror}.") from error


def _lines(history: History) -> Iterator[Header | Line]:
    at = history.updated
    yield Header(format=FORMAT, id=history.id, at=history.created)
    yield from history.steps.values()
    yield from history.spent
    for branch in history.branches.values():
        yield BranchNamed(branch=branch.id, name=branch.name, at=at)
        if branch.hidden:
            yield BranchHidden(branch=branch.id, hidden=True, at=at)
    if history.title:
        yield Titled(title=history.title, at=at)
    yield Switched(branch=history.current, at=at)
