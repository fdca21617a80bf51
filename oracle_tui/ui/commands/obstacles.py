"""Why a command may be unavailable, in words for the user."""

from typing import TYPE_CHECKING

from oracle_tui.domain.errors import InputError
from oracle_tui.domain.nodes import Node

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

_NO_MAP = "There is no map yet. Finish the interview first."


def writable(bench: "Workbench") -> str | None:
    return bench.desk.recorder.read_only or None


def a_map(bench: "Workbench") -> str | None:
    return None if bench.desk.session.nodes else _NO_MAP


def an_option(bench: "Workbench") -> str | None:
    node = bench.desk.node
    return a_map(bench) or (None if node and node.kind == "option" else "Move to an option first.")


def idle(bench: "Workbench") -> str | None:
    return "Still working. Esc cancels." if bench.desk.waiting else None


def no_prompt(bench: "Workbench") -> str | None:
    return "Send what you are typing first, or Esc to cancel it." if bench.prompt else None


def node_of(bench: "Workbench") -> Node:
    if (node := bench.desk.node) is None:
        raise InputError(_NO_MAP)
    return node
