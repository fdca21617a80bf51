"""Writing a session to a file."""

from pathlib import Path

import click

from oracle_tui.cli.group import flags, oracle, shared_flags, warn


@oracle.command()
@click.argument("session")
@click.option("-o", "--output", "file", required=True, type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Overwrite FILE if it exists.")
@shared_flags
def export(session: str, file: Path, force: bool) -> None:
    """Write a session to a file, in the format that its ending names."""
    from oracle_tui.cli.output import print_json
    from oracle_tui.cli.working import read
    from oracle_tui.export.dossier import Dossier
    from oracle_tui.export.formats import render
    from oracle_tui.export.writing import write

    history = read(session)
    write(file, render(Dossier.of(history), file).data, force)
    if flags().json:
        print_json({"id": history.id, "file": str(file)})
    else:
        warn(f"Wrote {file}.")
