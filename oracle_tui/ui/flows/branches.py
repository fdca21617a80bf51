"""The list of branches."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from oracle_tui.domain import branching
from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.history import Branch
from oracle_tui.drawing.sessions import branch_line
from oracle_tui.ui.screens.dialogs import Choice, Chooser
from oracle_tui.ui.screens.form import Field, Form

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench


def show(bench: "Workbench") -> None:
    desk = bench.desk
    history, look = desk.history, desk.look

    def choices() -> list[Choice[Branch]]:
        return [Choice(b, branch_line(history, b, look)) for b in history.branches.values()]

    def relist() -> None:
        chooser.choices = choices()
        chooser.options.update()

    def rename(branch: Branch) -> None:
        def save(typed: Mapping[str, str]) -> None:
            desk.recorder.write([branching.rename(history, branch, typed["name"])])
            relist()

        bench.app.push_screen(Form("Rename", [Field("name", "Name", branch.name)], save, look))

    def hide(branch: Branch) -> None:
        try:
            desk.recorder.write([branching.hide(history, branch, not branch.hidden)])
        except OracleError as error:
            chooser.close()
            desk.say(str(error))
        else:
            relist()

    chooser = Chooser(
        "Branches",
        choices(),
        lambda branch: desk.go_to(None, branch.id),
        look,
        start=next((i for i, id_ in enumerate(history.branches) if id_ == history.current), 0),
        keys={"r": ("renames", rename), "x": ("hides or shows", hide)},
    )
    bench.app.push_screen(chooser)
