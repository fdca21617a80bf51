"""A session as one file to hand to someone else."""

from collections.abc import Iterator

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
from oracle_tui.store.journal import encode


def shareable(history: History) -> bytes:
    """A journal that opens anywhere: every step, and the records as they now stand."""
    return encode(_lines(history))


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
