"""Writing a session to a file."""

from pathlib import Path

import click

from oracle_tui.cli.group import flags, oracle, shared_flags, warn
from oracle_tui.domain.errors import InputError


@oracle.command()
@click.argument("session")
@click.option("-o", "--output", "file", required=True, type=click.Path(path_type=Path))
@shared_flags
def export(session: str, file: Path) -> None:
    """Write a session to a file, in the format that its ending names."""
    from oracle_tui.cli.output import print_json
    from oracle_tui.cli.working import read
    from oracle_tui.store.sharing import share

    history = read(session)
    if file.suffix.lower() != ".jsonl":
        raise InputError(f'There is no export to "{file.name}".', "End the name with .jsonl.")
    share(history, file)
    if flags().json:
        print_json({"id": history.id, "file": str(file)})
    else:
        warn(f"Wrote {file}. It holds every answer and every branch; `oracle replay` plays it.")
