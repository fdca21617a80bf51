"""Holding a meeting, and recording what was decided after it."""

import sys
from typing import TYPE_CHECKING

import click

from oracle_tui.cli.group import flags, oracle, shared_flags
from oracle_tui.domain.errors import InputError

if TYPE_CHECKING:
    from rich.text import Text

    from oracle_tui.domain.history import History
    from oracle_tui.drawing.look import Look


@oracle.command()
@click.argument("session")
@click.argument("node", required=False)
@shared_flags
def meet(session: str, node: str | None) -> None:
    """Send an option, or with no NODE the plan, into a hostile review.

    An unfinished meeting about the same thing goes on where it stopped.
    """
    from oracle_tui.cli.output import print_drawing, print_session
    from oracle_tui.cli.working import changing, perform
    from oracle_tui.domain.board import Board
    from oracle_tui.domain.meeting.actions import Meet

    with changing(session) as recorder:
        option = None if node is None else Board(recorder.session).find(node).id
        offer_keyless_search()
        perform(recorder, [Meet(option)])
        if flags().json:
            print_session(recorder.history)
        else:
            print_drawing(lambda width, look: _report(recorder.history, width, look))


@oracle.command()
@click.argument("session")
@click.argument("decision", nargs=-1, required=True)
@click.option(
    "--review",
    metavar="WHEN",
    default="1 month",
    show_default=True,
    help='When to look at it again: a date, "6 weeks" or "never".',
)
@shared_flags
def decide(session: str, decision: tuple[str, ...], review: str) -> None:
    """Record what you decided after the latest meeting."""
    from oracle_tui.cli.output import print_drawing, print_session
    from oracle_tui.cli.working import changing, perform
    from oracle_tui.domain.meeting.actions import RecordDecision
    from oracle_tui.drawing.meeting_verdict import decision_card

    with changing(session) as recorder:
        if (meeting := recorder.session.meeting) is None:
            raise InputError("No meeting has been held on this branch.", "`oracle meet` holds one.")
        perform(recorder, [RecordDecision(meeting.id, " ".join(decision), review)])
        if flags().json:
            print_session(recorder.history)
        else:
            decided = recorder.session.meetings[-1]
            print_drawing(lambda width, look: decision_card(decided, width, look))


def offer_keyless_search() -> None:
    """Only where someone is there to answer. A script says yes with ORACLE_SEARCH=tavily."""
    from oracle_tui.workflows.search import consent

    settings = flags().settings()
    if sys.stdin.isatty() and sys.stderr.isatty() and consent.should_offer_keyless(settings):
        offer = f"{consent.KEYLESS_OFFER} {consent.KEYLESS_TERMS}"
        consent.answer_keyless(settings, click.confirm(offer, err=True))


def _report(history: "History", width: int, look: "Look") -> "list[Text]":
    from oracle_tui.domain.board import Board
    from oracle_tui.drawing.lines import hung, plain, spaced
    from oracle_tui.drawing.meeting import heading, transcript
    from oracle_tui.drawing.meeting_verdict import outcome

    board = Board(history.state(history.head()))
    meeting = board.session.meetings[-1]
    onward = (
        f'`oracle decide {history.id} "…"` records your decision. '
        f"`oracle resume {history.id}` opens the roof, to adopt the conditions or try a pivot."
    )
    return spaced(
        [
            heading(meeting, width, look),
            transcript(meeting, width, look),
            outcome(meeting, board, width, look),
            hung([plain(look, onward, "dim")], width),
        ]
    )
