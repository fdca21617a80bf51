"""The `oracle` command. Each subcommand imports what it needs when it runs, not before."""

from oracle_tui.cli import changing, looking, opening
from oracle_tui.cli.group import oracle

__all__ = ["changing", "looking", "main", "opening"]


def main() -> None:
    oracle(prog_name="oracle")
