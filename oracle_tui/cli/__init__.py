"""The `oracle` command. Each subcommand imports what it needs when it runs, not before."""

from oracle_tui.cli import (  # noqa: F401 - importing a module adds its commands
    changing,
    chat,
    exporting,
    looking,
    meeting,
    opening,
    research,
    setup,
)
from oracle_tui.cli.group import oracle

__all__ = ["main", "oracle"]


def main() -> None:
    oracle(prog_name="oracle")
