"""Commands that open the app."""

import sys
from typing import TYPE_CHECKING

import click

from oracle_tui.cli import completion
from oracle_tui.cli.group import APP, flags, oracle, shared_flags, warn
from oracle_tui.domain.errors import InputError

if TYPE_CHECKING:
    from oracle_tui.ui.app import Opening


@oracle.command(APP, hidden=True)
@click.argument("problem", nargs=-1)
@shared_flags
def start(problem: tuple[str, ...] = ()) -> None:
    """Open the app on a new decision."""
    from oracle_tui.ui.app import Opening

    _open(Opening(problem=" ".join(problem)))


@oracle.command()
@click.argument("session", required=False)
@shared_flags
def resume(session: str | None) -> None:
    """Go back to a session, or choose one from a list."""
    from oracle_tui.store.recorder import Recorder
    from oracle_tui.store.sessions import find_session
    from oracle_tui.ui.app import Opening

    if session is None:
        return _open(Opening(listing=True))
    return _open(
        Opening(recorder=Recorder.open(find_session(flags().settings().sessions, session)))
    )


@oracle.command()
@click.argument(
    "source", metavar="[SESSION|FILE]", required=False, shell_complete=completion.replayable
)
@shared_flags
def replay(source: str | None) -> None:
    """Play a session back, offline. With no argument, an example."""
    from oracle_tui.store.recorder import Recorder
    from oracle_tui.store.sessions import examples, read_any

    contents = read_any(flags().settings().sessions, source or next(iter(examples())))
    if flags().json or not sys.stdout.isatty():
        from oracle_tui.cli.output import print_session

        for warning in contents.warnings:
            warn(warning)
        return print_session(contents.history)
    from oracle_tui.ui.app import Opening

    recorder = Recorder(contents, None, "This is a replay, so nothing can be changed.")
    return _open(Opening(recorder=recorder, replay=True))


def _open(opening: "Opening") -> None:
    from oracle_tui.ui.app import OracleApp

    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("The app needs a terminal.", "`oracle run BRIEF` works without one.")
    app = OracleApp(flags().settings(), opening, ascii=flags().ascii)
    try:
        app.run()
    finally:
        if farewell := app.close_session():
            warn(farewell)
    if app.failure:
        raise app.failure
