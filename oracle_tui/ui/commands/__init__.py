"""What each key does. Importing a module files its commands in the registry."""

from oracle_tui.ui.commands import (
    anywhere,
    card,
    chat,
    editing,
    interview,
    meeting,
    moving,
    plan,
    replay,
    setup,
    time,
)
from oracle_tui.ui.commands.interview import begin, send

__all__ = ["SECTIONS", "begin", "send"]

SECTIONS = [
    module.command.title
    for module in (
        anywhere,
        interview,
        moving,
        editing,
        plan,
        time,
        card,
        meeting,
        chat,
        setup,
        replay,
    )
]
"""In the order of the help."""
