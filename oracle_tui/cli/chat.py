"""Commands for documents, chat, and the changes that chat proposes."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from oracle_tui.cli import completion
from oracle_tui.cli.group import flags, oracle, shared_flags, warn

if TYPE_CHECKING:
    from rich.text import Text

    from oracle_tui.drawing.look import Look
    from oracle_tui.store.recorder import Recorder


@oracle.command()
@click.argument("session")
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=Path, shell_complete=completion.files
)
@shared_flags
def attach(session: str, files: tuple[Path, ...]) -> None:
    """Attach documents, or folders of them, to a session."""
    from oracle_tui.cli.output import print_drawing, print_session
    from oracle_tui.cli.working import changing, perform
    from oracle_tui.domain.chat.actions import Attach
    from oracle_tui.domain.chat.memory import standing
    from oracle_tui.drawing.chat import fact_text
    from oracle_tui.drawing.lines import hung, plain

    with changing(session) as recorder:
        before = recorder.session.facts
        perform(recorder, [Attach(files)])
        note = recorder.session.chat.messages[-1]
        found = [f for f in standing(recorder.session) if f.document and f not in before]

        def draw(width: int, look: "Look") -> "list[Text]":
            lines = [plain(look, line) for line in note.text.split("\n")]
            return hung([*lines, *((look.text("  "), fact_text(f, look)) for f in found)], width)

        if flags().json:
            print_session(recorder.history)
        else:
            print_drawing(draw)
        for warning in note.warnings:
            warn(warning)
        if any(fact.subject == "tender" for fact in found):
            warn(f"`oracle research {recorder.history.id}` reads its requirements and criteria.")


@oracle.command()
@click.argument("session")
@click.argument("question", nargs=-1, required=True)
@shared_flags
def ask(session: str, question: tuple[str, ...]) -> None:
    """Ask about a session and its documents. Without a model, searches them."""
    from oracle_tui.cli.output import print_drawing, print_session
    from oracle_tui.cli.watching import watching
    from oracle_tui.cli.working import changing, perform
    from oracle_tui.domain.chat.actions import Ask
    from oracle_tui.drawing.chat import message_lines
    from oracle_tui.drawing.lines import spaced

    with changing(session) as recorder:
        with watching(recorder) as on_progress:
            perform(recorder, [Ask(" ".join(question))], on_progress=on_progress)
        answer = recorder.session.chat.messages[-1]
        if flags().json:
            print_session(recorder.history)
            for warning in answer.warnings:
                warn(warning)
        else:
            print_drawing(
                lambda width, look: spaced(
                    [message_lines(answer, width, look), *waiting_changes(recorder, width, look)]
                )
            )


@oracle.command()
@click.argument("session")
@click.argument("change", metavar="ID")
@click.argument("value", nargs=-1)
@shared_flags
def approve(session: str, change: str, value: tuple[str, ...]) -> None:
    """Apply a proposed change; with VALUE, in place of the value proposed."""
    _decide(session, change, True, " ".join(value) if value else None)


@oracle.command()
@click.argument("session")
@click.argument("change", metavar="ID")
@shared_flags
def reject(session: str, change: str) -> None:
    """Turn down a proposed change."""
    _decide(session, change, False, None)


def _decide(session: str, change: str, approved: bool, value: str | None) -> None:
    from oracle_tui.cli.output import print_session
    from oracle_tui.cli.working import changing, perform
    from oracle_tui.domain.actions import Decide

    with changing(session) as recorder:
        perform(recorder, [Decide(change, approved, value)])
        if approved or flags().json:
            print_session(recorder.history)
        else:
            click.echo("Rejected. Nothing was changed.")


def waiting_changes(recorder: "Recorder", width: int, look: "Look") -> "list[list[Text]]":
    from oracle_tui.domain.board import Board
    from oracle_tui.drawing.chat import proposal_lines
    from oracle_tui.drawing.lines import hung, plain

    board, blocks = Board(recorder.session), []
    for proposal in board.session.waiting:
        which = f"{recorder.history.id} {proposal.id}"
        how = f"`oracle approve {which} [VALUE]` or `oracle reject {which}`"
        lines = proposal_lines(proposal, board, width, look)
        blocks.append(lines + hung([plain(look, how, "dim", indent=2)], width))
    return blocks
