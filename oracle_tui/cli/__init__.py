"""The `oracle` command. Each subcommand imports what it needs when it runs, not before."""

from oracle_tui.cli import changing, chat, looking, meeting, opening, setup
from oracle_tui.cli.group import oracle

__all__ = ["changing", "chat", "looking", "main", "meeting", "opening", "setup"]


def main() -> None:
    oracle(prog_name="oracle")
