"""What each key does. Importing a module files its commands in the registry."""

from oracle_tui.ui.commands import anywhere, card, editing, interview, moving, plan, replay, time
from oracle_tui.ui.commands.interview import begin, send

__all__ = ["SECTIONS", "begin", "send"]

SECTIONS = [
    module.command.title
    for module in (anywhere, interview, moving, editing, plan, time, card, replay)
]
"""In the order of the help."""
