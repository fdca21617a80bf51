"""Printing for a person, or as JSON."""

import json
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator

import click
from rich.console import Console
from rich.text import Text

from oracle_tui.cli.group import flags, warn
from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.explain import explain
from oracle_tui.domain.history import History
from oracle_tui.domain.timeline import moment
from oracle_tui.domain.tipping import tipping_point
from oracle_tui.drawing import card, fog
from oracle_tui.drawing.detail import conversion
from oracle_tui.drawing.lines import Item, hung, plain, spaced
from oracle_tui.drawing.look import Look, to_ascii
from oracle_tui.drawing.map import Framing, MapDrawing, tally
from oracle_tui.drawing.plan_card import plan_card
from oracle_tui.store.snapshot import snapshot

Drawing = Callable[[int, Look], Iterable[Text]]


def print_json(value: object, indent: int | None = 2) -> None:
    click.echo(json.dumps(value, ensure_ascii=flags().ascii, indent=indent, allow_nan=False))


def print_drawing(draw: Drawing) -> None:
    look = Look(ascii=flags().ascii)
    console = Console(file=sys.stdout, highlight=False, soft_wrap=True)
    for line in draw(max(shutil.get_terminal_size((120, 24)).columns, 20), look):
        if look.ascii:
            line.plain = to_ascii(line.plain)
        console.print(line)


def print_session(
    history: History,
    step: int | None = None,
    branch: str | None = None,
    also: Drawing | None = None,
) -> None:
    """The present, unless `step` is given. `also` is drawn in place of the findings."""
    branch = branch or history.current
    shown = moment(history, step or history.head(branch), branch)
    board = Board(shown.session)
    questions = board.terms.open_questions(board.nodes.values())
    if flags().json:
        borrowed = {"map_from_step": shown.map_step} if shown.map_step else {}
        print_json(snapshot(history, board, shown.step, branch) | borrowed)
        for notice in (*shown.session.stand_ins.values(), *questions):
            warn(notice)
        return
    place = f"{history.id} · {history.branches[branch].name} · step {shown.step}"
    if shown.map_step:
        place += " · the first map, against the answers up to here"

    def draw(width: int, look: Look) -> list[Text]:
        title = look.text((history.title_of(shown.session), "strong"), (f"  {place}", "dim"))
        framing = Framing(width, with_ids=True, scrolls=False)
        drawn = MapDrawing(board, framing, look).rows() or fog.regions(
            shown.session, width, 5, look
        )
        body = [list(also(width, look))] if also else _findings(board, width, look)
        notes = hung(_notes(board, questions, look), width)
        return spaced([hung([(Text(), title)], width), drawn, *body, notes])

    print_drawing(draw)


def _findings(board: Board, width: int, look: Look) -> list[list[Text]]:
    if not board.nodes:
        return []
    rows = (row for row in card.card_rows(board.session) if row.constraint)
    return [
        [line for row in rows for line in card.draw_row(row, width, look)],
        hung([plain(look, tally(board), "strong"), *_problems(board, look)], width),
        plan_card(board, board.session.plan, width, look) if board.session.plan else [],
    ]


def _problems(board: Board, look: Look) -> Iterator[Item]:
    for option in board.ranked():
        if (status := board.status(option)) == "fits":
            continue
        yield look.status(status) + " ", look.text(f"{option.id} {words.one_line(option.label)}")
        tipped = False
        for check in board.checks(option):
            if check.status != "fits":
                told = explain(check, board.estimates(option), board.terms)
                yield plain(look, told.sentence, indent=4)
                if tipping := tipping_point(check, option, board.terms):
                    # The first names the other blockers, which then follow.
                    yield plain(
                        look, tipping.condition if tipped else tipping.text, "accent", indent=6
                    )
                    tipped = True


def _notes(board: Board, questions: Iterable[str], look: Look) -> Iterator[Item]:
    session = board.session
    if session.question:
        yield plain(look, f"Next question: {session.question.text}")
    for question in questions:
        yield look.status("unchecked") + " ", look.text(question)
    for notice in session.notices():
        yield plain(look, notice, "dim")
    from_playbook = any(node.origin == "playbook" for node in board.nodes.values())
    if from_playbook and (converted := conversion(session.prices)):
        yield plain(look, converted, "dim")
