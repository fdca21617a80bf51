"""Commands that change nothing. None of them loads LangGraph or an SDK."""

import sys

import click

from oracle_tui.cli import completion
from oracle_tui.cli.group import flags, oracle, shared_flags, warn
from oracle_tui.domain.errors import InputError


@oracle.command("list")
@shared_flags
def list_() -> None:
    """List the stored sessions, the latest first."""
    from oracle_tui.cli.output import print_drawing, print_json
    from oracle_tui.drawing.sessions import session_line
    from oracle_tui.store.sessions import list_sessions

    summaries = list_sessions(flags().settings().sessions)
    if flags().json:
        print_json([summary.model_dump(mode="json") for summary in summaries])
    elif summaries:
        print_drawing(lambda width, look: (session_line(s, width, look) for s in summaries))
    else:
        warn("There are no sessions yet. `oracle` starts one.")


@oracle.command()
@click.argument("session")
@click.argument("node", required=False)
@click.option("--at", "step", type=int, metavar="STEP", help="As it was just after this step.")
@click.option("--branch", metavar="BRANCH", help="A branch other than the current one.")
@shared_flags
def show(session: str, node: str | None, step: int | None, branch: str | None) -> None:
    """Draw a session's map and its checks, or one NODE in full."""
    from oracle_tui.cli.output import print_session
    from oracle_tui.cli.working import read
    from oracle_tui.domain.board import Board
    from oracle_tui.domain.timeline import locate, moment
    from oracle_tui.drawing.detail import detail

    history = read(session)
    step, branch = locate(history, step, branch)
    if node is None:
        return print_session(history, step, branch)
    board = Board(moment(history, step, branch).session)
    found = board.find(node)
    return print_session(
        history, step, branch, lambda width, look: detail(board, found, width, look)
    )


@oracle.command()
@click.argument("session")
@click.argument("names", metavar="A B", nargs=-1, required=True)
@shared_flags
def compare(session: str, names: tuple[str, ...]) -> None:
    """Compare two branches, or two or more options."""
    from oracle_tui.cli.comparing import print_comparison
    from oracle_tui.cli.working import read

    if len(names) < 2:
        raise InputError("Name two branches, or two or more options.")
    print_comparison(read(session), names)


@oracle.command(context_settings={"ignore_unknown_options": True})
@click.argument("dimension", shell_complete=completion.dimensions)
@click.argument("answer", nargs=-1)
@shared_flags
def read(dimension: str, answer: tuple[str, ...]) -> None:
    """Show how an answer is understood. Without ANSWER, one a line from stdin."""
    from oracle_tui.cli.readings import dimension_named, print_readings, typed_lines

    texts = [" ".join(answer)] if answer else typed_lines(sys.stdin.buffer)
    print_readings(texts, dimension_named(dimension))
