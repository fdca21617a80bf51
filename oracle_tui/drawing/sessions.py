"""A session, or one of its branches, as a line in a list."""

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.history import Branch, History
from oracle_tui.drawing.look import Look, clip
from oracle_tui.drawing.map import tally
from oracle_tui.store.sessions import Summary

_PHASES = {
    "entry": "new",
    "interrogation": "interview",
    "ignition": "drawing",
    "exploration": "map",
}


def session_line(summary: Summary, width: int, look: Look) -> Text:
    when = f"{summary.updated.astimezone():%Y-%m-%d %H:%M}"
    phase = _PHASES.get(summary.phase, summary.phase)
    line = look.text((summary.id, "accent"), (f"  {when}  {phase:<9}  ", "dim"))
    if summary.review_due:
        line += look.text((f"! review due {summary.review_on}  ", "tight"))
    return line + clip(look.say(words.one_line(summary.title)), max(width - line.cell_len, 12))


def branch_line(history: History, branch: Branch, look: Look) -> Text:
    parent = history.steps[branch.first].parent
    facts = (
        [] if parent is None else [f"from {history.branches[history.steps[parent].branch].name}"]
    )
    facts += [f"step {branch.head}", *(["hidden"] if branch.hidden else [])]
    board = Board(history.state(branch.head))
    current = branch.id == history.current
    return look.text(
        ("◉ " if current else "  ", "accent"),
        (words.one_line(branch.name), "dim" if branch.hidden else "strong"),
        (f"  {', '.join(facts)}. {tally(board) if board.nodes else ''}".rstrip(), "dim"),
    )
