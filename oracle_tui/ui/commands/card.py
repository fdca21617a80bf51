"""Correcting the card of constraints, and confirming it."""

from typing import TYPE_CHECKING

from oracle_tui.domain import words
from oracle_tui.domain.actions import Confirm, Proceed, Reword, SetLimit, SetPrice, SetType
from oracle_tui.domain.constraints import CONSTRAINT_TYPES, Constraint
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.limits import LIMIT_NAMES, LimitName
from oracle_tui.domain.reading.vocabulary.questions import EXAMPLES
from oracle_tui.ui.commands.obstacles import a_map, writable
from oracle_tui.ui.keys import Section
from oracle_tui.ui.screens.dialogs import Choice, Chooser

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

command = Section("Limits", "card")


@command("i", "Open the card of limits, currency and prices", a_map, where="browsing")
def limits(bench: "Workbench") -> None:
    bench.panes.card_opened = not bench.panes.card_opened
    bench.bring(bench.panes.stage)


@command("up k", "Up", listed=False)
def row_above(bench: "Workbench") -> None:
    bench.panes.card.select(bench.panes.card.index - 1)


@command("down j", "Down", listed=False)
def row_below(bench: "Workbench") -> None:
    bench.panes.card.select(bench.panes.card.index + 1)


@command("home", "To the first line", listed=False)
def first_row(bench: "Workbench") -> None:
    bench.panes.card.select(0)


@command("enter", "On the first line, confirm; on any other, edit it", hint="confirm or edit")
def open_row(bench: "Workbench") -> None:
    session = bench.desk.session
    if bench.panes.card.row:
        bench.action_command("edit_row")
    elif session.nodes:
        bench.panes.card_opened = False
    elif not any(isinstance(action, Confirm) for action in bench.work.pending):
        bench.work.do(Confirm(session.approval.id) if session.approval else Proceed())


@command("e", "Edit this line", writable, listed=False)
def edit_row(bench: "Workbench") -> None:
    if (row := bench.panes.card.row) is None:
        raise InputError("Move down to the line that you want to edit.")
    if name := row.limit:
        _ask_limit(bench, name, row.value)
    elif what := row.price:
        title = f"{row.title}: {row.note.partition(';')[0]}" if row.note else "Your currency"
        bench.ask_for(title, lambda text: SetPrice(what, text, row.currency), row.value)
    else:
        id_ = _constraint(bench).id
        bench.ask_for("In your words", lambda text: Reword(id_, text), row.value)


@command("t", "Change the type: eliminator, shaper, anchor", writable, hint="type")
def change_type(bench: "Workbench") -> None:
    constraint = _constraint(bench)
    # A figure is not a strength, so a limit is either binding or a wish.
    types = CONSTRAINT_TYPES[:2] if any(constraint.limits.stated()) else CONSTRAINT_TYPES
    here = types.index(constraint.type) if constraint.type in types else -1
    bench.work.do(SetType(constraint.id, types[(here + 1) % len(types)]))


@command("a", "Add a limit or a constraint", writable, hint="add")
def add_row(bench: "Workbench") -> None:
    look, stated = bench.desk.look, bench.desk.board.terms.sources

    def chosen(name: LimitName | None) -> None:
        if name:
            _ask_limit(bench, name)
        else:
            bench.ask_for("What else must hold?", lambda text: Reword(None, text))

    choices = [Choice[LimitName | None](None, look.text("In words", ("  no bank loan", "dim")))]
    choices += [
        Choice(name, look.text(words.LIMIT_TITLES[name], (f"  {EXAMPLES[name]}", "dim")))
        for name in LIMIT_NAMES
        if name not in stated
    ]
    bench.app.push_screen(Chooser("Add", choices, chosen, look))


@command("x", "Remove this line", writable, hint="remove")
def remove_row(bench: "Workbench") -> None:
    constraint, row = _constraint(bench), bench.panes.card.row
    bench.work.do(SetLimit(row.limit, "") if row and row.limit else Reword(constraint.id, ""))


def _ask_limit(bench: "Workbench", name: LimitName, text: str = "") -> None:
    title = f"{words.LIMIT_TITLES[name]}, such as {EXAMPLES[name]}"
    bench.ask_for(title, lambda typed: SetLimit(name, typed), text)


def _constraint(bench: "Workbench") -> Constraint:
    if not ((row := bench.panes.card.row) and row.constraint):
        raise InputError("Move to a constraint first.")
    return row.constraint
