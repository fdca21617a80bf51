"""Switching, renaming and hiding branches. These are records, not steps: they cannot be undone."""

from oracle_tui.domain import words
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.history import Branch, History
from oracle_tui.domain.steps import BranchHidden, BranchNamed, Record, Switched

_LONGEST_NAME = 60


def switch(branch: Branch) -> list[Record]:
    shown = [BranchHidden(branch=branch.id, hidden=False)] if branch.hidden else []
    return [*shown, Switched(branch=branch.id)]


def rename(history: History, branch: Branch, typed: str) -> Record:
    if not (name := words.shorten(typed, _LONGEST_NAME)):
        raise InputError("A branch needs a name.")
    if name.casefold() != branch.name.casefold() and history.free_name(name) != name:
        raise InputError(f'There is already a branch "{name}".')
    return BranchNamed(branch=branch.id, name=name)


def hide(history: History, branch: Branch, hidden: bool) -> Record:
    if hidden and branch.id == history.current:
        raise InputError("The current branch cannot be hidden.", "Switch to another first.")
    return BranchHidden(branch=branch.id, hidden=hidden)
