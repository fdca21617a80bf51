"""Changing the map."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from oracle_tui.domain import words
from oracle_tui.domain.actions import AddOption, Dismiss, EditNode, Settle, Undo
from oracle_tui.domain.checks import Check
from oracle_tui.domain.editing import checked_label
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.estimates import ESTIMATE_NAMES, Estimate, EstimateName
from oracle_tui.domain.explain import explain
from oracle_tui.domain.reading import dollar_meant, read_estimate
from oracle_tui.domain.reading.vocabulary.questions import EXAMPLES
from oracle_tui.drawing.detail import detail
from oracle_tui.ui.commands.obstacles import a_map, an_option, node_of, writable
from oracle_tui.ui.keys import Section
from oracle_tui.ui.panes.question import Prompt
from oracle_tui.ui.screens.dialogs import Choice, Chooser
from oracle_tui.ui.screens.form import Field, FieldError, Form

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

command = Section("Map, editing", "node")


@command(
    "a", "Add your own option: under an area, or beside an option", a_map, writable, hint="add"
)
def add(bench: "Workbench") -> None:
    desk, node = bench.desk, node_of(bench)
    parent = desk.board.path(node)[-2] if node.kind == "option" else node

    def submit(text: str) -> None:
        label = checked_label(desk.board, text)
        desk.folded -= {parent.id}
        # The cursor waits at the id that the new option will get.
        desk.cursor = next(desk.history.ids("n"))
        bench.work.do(AddOption(parent.id, label))

    bench.ask(Prompt(f"Your own option, under “{parent.label}”", submit))


@command("e", "Edit the label or the estimates", a_map, writable, hint="edit")
def edit(bench: "Workbench") -> None:
    board, node = bench.desk.board, node_of(bench)
    names = ESTIMATE_NAMES if node.kind == "option" else ()
    shown = {name: words.estimate(name, value) for name, value in board.estimates(node).given()}
    dollar = dollar_meant([board.terms.currency or ""]) or "USD"

    def save(typed: Mapping[str, str]) -> None:
        changed: dict[EstimateName, Estimate | None] = {}
        field = "label"
        try:
            label = (
                node.label
                if typed[field] == node.label
                else checked_label(board, typed[field], node)
            )
            for field in names:
                if (text := typed[field]) != shown.get(field, ""):
                    changed[field] = read_estimate(field, text, dollar=dollar) if text else None
        except InputError as error:
            raise FieldError(field, error) from error
        bench.work.do(EditNode(node.id, label, changed))

    fields = [Field("label", "Label", node.label)]
    for name in names:
        example = EXAMPLES[name].replace("$", words.money(0, board.terms.currency)[:-1])
        fields.append(Field(name, words.ESTIMATE_TITLES[name], shown.get(name, ""), example))
    note = "A figure that you change becomes yours, and is never overwritten." if names else ""
    bench.app.push_screen(Form("Edit", fields, save, bench.desk.look, note))


@command("x", "Dismiss", a_map, writable)
def dismiss(bench: "Workbench") -> None:
    node, undo_key = node_of(bench), bench.keymap.key("undo")
    told = f"Dismissed “{node.label}”. {undo_key} brings it back."
    bench.work.do(Dismiss(node.id), then=lambda: bench.desk.say(told, "dim"))


@command("u", "Undo", a_map, writable, where="browsing")
def undo(bench: "Workbench") -> None:
    desk = bench.desk

    def undone() -> None:
        step = desk.history.steps[desk.step or 0]
        desk.point_at(step.focus or desk.cursor)
        desk.say(f"Undone: {step.label.removeprefix('undo ')}.", "dim")

    bench.work.do(Undo(), then=undone)


@command("s", "Settle an unchecked or judged check with a yes or no", an_option, writable)
def settle(bench: "Workbench") -> None:
    board, node, look = bench.desk.board, node_of(bench), bench.desk.look

    def answers(check: Check) -> list[Choice[Settle]]:
        about = check.constraint.text if check.name == "refusal" and check.constraint else ""
        told = explain(check, board.estimates(node), board.terms)
        subject = f"“{words.shorten(about, 60)}”" if about else f"{told.title} ({told.summary})"
        verdicts = [(True, "Yes, it holds"), (False, "No, it does not")]
        reopen = [(None, "Leave it open")] if check.kind == "settled" else []
        return [
            Choice(
                Settle(node.id, check.key, holds), look.text((f"{verdict}: ", "strong"), subject)
            )
            for holds, verdict in (*verdicts, *reopen)
        ]

    open_ = [c for c in board.checks(node) if c.status == "unchecked" or c.kind != "computed"]
    if not (
        choices := [choice for check in open_ if check.constraint for choice in answers(check)]
    ):
        raise InputError("Every check here is computed.", "Edit an estimate to change one.")
    bench.app.push_screen(Chooser(node.label, choices, bench.work.do, look))


@command("y", "Copy the node, with its checks, as text", a_map)
def copy(bench: "Workbench") -> None:
    desk = bench.desk
    lines = detail(desk.board, node_of(bench), 100, desk.look)
    bench.app.copy_to_clipboard("\n".join(line.plain for line in lines))
    desk.say("Sent to the terminal's clipboard.", "dim")
