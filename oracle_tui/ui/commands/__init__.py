"""What each key does. Importing a module files its commands in the registry."""

from importlib import import_module

from oracle_tui.ui.commands.interview import begin, send

__all__ = ["SECTIONS", "begin", "send"]

_MODULES = (
    *("anywhere", "interview", "moving", "editing", "plan", "time", "card"),
    *("meeting", "chat", "research", "export", "deck", "setup", "replay"),
)
SECTIONS: list[str] = [import_module(f"{__name__}.{name}").command.title for name in _MODULES]
"""In the order of the help."""
