"""After a line is lost, later steps can refer to it, as a defence does to its critique."""

from oracle_tui.domain.board import Board
from oracle_tui.domain.history import History
from oracle_tui.store.snapshot import snapshot

_SELF_CONTAINED = ("problem", "answer", "limits", "edit", "plan")


def empty_dangling(history: History) -> int:
    """Empties, in memory only, each step whose state cannot be shown, and counts them."""
    emptied = 0
    for step in list(history.steps.values()):
        if step.kind in _SELF_CONTAINED:
            continue
        try:
            snapshot(history, Board(history.state(step.step)), step.step, step.branch)
        except (LookupError, StopIteration, ValueError):
            history.empty(step.step)
            emptied += 1
    return emptied
