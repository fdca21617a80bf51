"""Writing a session to a file, and keeping its request list."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from oracle_tui.cli.group import flags, oracle, shared_flags, warn
from oracle_tui.domain.errors import InputError, OracleError

if TYPE_CHECKING:
    from oracle_tui.domain.deck.records import Purpose
    from oracle_tui.domain.requests.records import Progress
    from oracle_tui.export.writeup import Writeup

_FILE = click.Path(path_type=Path, readable=False)
_STATUSES = click.Choice(["not_started", "pending", "received", "complete"])


@oracle.command()
@click.argument("session")
@click.option("-o", "--output", "file", required=True, type=_FILE, help="The file to write.")
@click.option("--force", is_flag=True, help="Overwrite the file if it exists.")
@click.option(
    "--table",
    type=click.Choice(["matrix", "options", "requests"]),
    help="The one table to write to a .csv or .xlsx.",
)
@click.option(
    "--deck",
    type=click.Choice(["pitch", "approval", "memorandum"]),
    help="The kind of deck to write to a .pptx.",
)
@shared_flags
def export(
    session: str,
    file: Path,
    force: bool,
    table: Literal["matrix", "options", "requests"] | None,
    deck: "Purpose | None",
) -> None:
    """Write a session to a file, in the format that its ending names.

    \b
    Memo     .pdf .docx .html .md
    Deck     .pptx
    Tables   .xlsx .csv
    Map      .svg .txt .mmd
    Session  .jsonl
    """
    from oracle_tui.cli.output import print_json
    from oracle_tui.cli.working import read
    from oracle_tui.export.formats import format_of, render
    from oracle_tui.export.writeup import Writeup
    from oracle_tui.export.writing import write

    kind = format_of(file).kind
    if table and kind != "tables":
        raise InputError("--table goes with a .csv or .xlsx file.")
    if deck and kind != "deck":
        raise InputError("--deck goes with a .pptx file.")
    writeup = Writeup.of(read(session))
    overwrite = _may_overwrite(file, force)
    if kind == "memo":
        writeup = _worded(writeup, session)
    rendered = render(writeup, file, table, deck)
    write(file, rendered.data, overwrite)
    warnings = list(dict.fromkeys(rendered.warnings))
    if flags().json:
        print_json({"id": writeup.history.id, "file": str(file), "warnings": warnings})
    else:
        warn(f"Wrote {file}.")
    for warning in warnings:
        warn(warning)


@oracle.command()
@click.argument("session")
@click.option("--add", metavar="TEXT", multiple=True, help="Add something to find out.")
@click.option(
    "--template", metavar="NAME", multiple=True, help="Add a checklist: buying, lease or bidding."
)
@click.option("--mark", type=(str, _STATUSES), metavar="ID STATUS", help="Set a request's status.")
@click.option("--close", type=(str, _FILE), metavar="ID FILE", help="Close one with a document.")
@shared_flags
def requests(
    session: str,
    add: tuple[str, ...],
    template: tuple[str, ...],
    mark: "tuple[str, Progress] | None",
    close: tuple[str, Path] | None,
) -> None:
    """List what to find out and from whom, the most decisive first.

    STATUS is not_started, pending, received or complete.
    """
    from oracle_tui.cli.output import print_drawing, print_json
    from oracle_tui.cli.working import changing, perform, read
    from oracle_tui.domain.requests import actions
    from oracle_tui.domain.requests.summary import requests_json
    from oracle_tui.drawing.requests import checklist
    from oracle_tui.export.writeup import Writeup

    changes: list[actions.RequestAction] = [
        *map(actions.AddRequest, add),
        *map(actions.AddTemplate, template),
        *([actions.ChangeRequest(*mark)] if mark else []),
        *([actions.CloseRequest(*close)] if close else []),
    ]
    if changes:
        with changing(session) as recorder:
            perform(recorder, changes)
    writeup = Writeup.of(read(session))
    if flags().json:
        print_json({"id": writeup.history.id, "requests": requests_json(writeup.requests)})
    else:
        print_drawing(lambda width, look: checklist(writeup.requests, width, look))


def _may_overwrite(file: Path, force: bool) -> bool:
    from oracle_tui.export.writing import ExistsError, check_target

    try:
        check_target(file, force)
    except ExistsError as error:
        can_ask = sys.stdin.isatty() and sys.stderr.isatty()
        if not (can_ask and click.confirm(f"{error.message} Overwrite it?", err=True)):
            raise
        return True
    return force


def _worded(writeup: "Writeup", session: str) -> "Writeup":
    """With a model's prose if that can be had. Nothing that goes wrong here stops the export."""
    from oracle_tui.cli.working import changing, perform
    from oracle_tui.domain.memo import WordMemo
    from oracle_tui.export.prose import wants_wording

    settings = flags().settings()
    stored = (settings.sessions / writeup.history.id).is_dir() and not Path(session).is_file()
    if settings.provider == "playbook" or not (stored and wants_wording(writeup)):
        return writeup
    try:
        with changing(session) as recorder:
            perform(recorder, [WordMemo()])
    except OracleError as error:
        warn(f"The memo keeps its plain wording. {error}")
        return writeup
    return writeup.of(recorder.history)
