"""Research, steered at the terminal or left to its defaults."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from oracle_tui.cli import completion
from oracle_tui.cli.group import flags, oracle, shared_flags, warn
from oracle_tui.domain.errors import OracleError

if TYPE_CHECKING:
    from rich.text import Text

    from oracle_tui.drawing.look import Look
    from oracle_tui.store.recorder import Recorder


@oracle.command()
@click.argument("session")
@click.argument("node", required=False, shell_complete=completion.files)
@click.option("--yes", is_flag=True, help="Take the default at each gate. The cap still holds.")
@shared_flags
def research(session: str, node: str | None, yes: bool) -> None:
    """Investigate an option, the plan, or a request for proposals.

    NODE may also be "plan", the name of an attached document, or a file, which is attached
    first: oracle research SESSION tender.pdf

    With none: unfinished research, else an attached tender, else the plan, else the best option.
    It goes on where it stopped.
    """
    from oracle_tui.cli.meeting import offer_keyless_search
    from oracle_tui.cli.output import print_drawing, print_session
    from oracle_tui.cli.research_gates import answer, default
    from oracle_tui.cli.working import changing, perform
    from oracle_tui.domain.research.actions import Investigate

    attended = sys.stdin.isatty() and sys.stderr.isatty() and not yes
    with changing(session) as recorder:
        if attended and flags().settings().provider != "playbook":
            offer_keyless_search()
        node = node and _attached_if_a_file(recorder, node)
        perform(recorder, [Investigate(node)])
        if yes:
            perform(recorder, iter(lambda: default(recorder), None))
        while attended and answer(recorder):
            pass
        if flags().json:
            print_session(recorder.history)
        else:
            print_drawing(lambda width, look: _report(recorder, width, look))
        _say_how_to_go_on(recorder, node)


def _attached_if_a_file(recorder: "Recorder", name: str) -> str | None:
    """What to call it from now on. A copy of an attached file keeps the first one's name."""
    from oracle_tui.cli.working import perform
    from oracle_tui.domain.chat.actions import Attach

    path = Path(name)
    if not (path.suffix and os.path.isfile(path)):  # noqa: PTH113 - a label may be too long a path
        return name
    perform(recorder, [Attach((path,))])
    for warning in recorder.session.chat.messages[-1].warnings:
        warn(warning)
    return next((each.name for each in recorder.session.documents if each.name == path.name), None)


def _say_how_to_go_on(recorder: "Recorder", node: str | None) -> None:
    """Research that ends without its decision has failed. One that waits at a gate has not."""
    from shlex import quote

    from oracle_tui.domain.research.records import NEEDS_A_MODEL
    from oracle_tui.drawing.research.gates import question

    made, id_ = recorder.session.research[-1], recorder.history.id
    command = f"oracle research {id_}" + (f" {quote(node)}" if node else "")
    failures = [report for report in made.failures if report.failure != NEEDS_A_MODEL]
    again = f"`{command}` repeats only what failed."
    if made.gate:
        warn(f"Waiting for you: {question(made, made.gate.kind)}")
        steer = f"To steer, run it at a terminal, or press r in `oracle resume {id_}`."
        warn(f"`{command} --yes` takes the defaults. {steer}")
    elif any(report.agent == "positioning" for report in failures):
        raise OracleError(f"The research is not complete. {failures[-1].failure}", again)
    elif failures:
        warn(f"Some of the research failed. {failures[-1].failure} {again}")


def _report(recorder: "Recorder", width: int, look: "Look") -> "list[Text]":
    """The long matrix first, so that the screen is left with the conclusions."""
    from oracle_tui.cli.chat import waiting_changes
    from oracle_tui.domain.board import Board
    from oracle_tui.domain.research.costs import cost_so_far
    from oracle_tui.drawing.lines import spaced
    from oracle_tui.drawing.research import gates, progress, reading, results

    board = Board(recorder.session)
    made = board.session.research[-1]
    card = gates.card(made, width, look)
    return spaced(
        [
            reading.matrix(made, width, look),
            reading.dates_and_sums(made, width, look),
            progress.heading(made, board, cost_so_far(recorder.history, made), width, look),
            reading.terms(made, width, look),
            gates.assessment(made, width, look) if made.approved else [],
            results.findings(made, width, look),
            progress.coverage(made, width, look),
            results.forecast(made.forecast, width, look),
            results.wants(made, width, look),
            results.approaches(made, board, width, look),
            results.trial(made, width, look),
            results.positioning(made, board, width, look),
            progress.agents(made, (), width, look),
            card,
            *waiting_changes(recorder, width, look),
        ]
    )
