"""Export, and the request list. Their modules are loaded when they are first asked for."""

from typing import TYPE_CHECKING

from oracle_tui.ui.keys import Section

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

command = Section("Export", "browsing")


def a_decision(bench: "Workbench") -> str | None:
    return None if bench.desk.session.problem else "Describe the decision first."


@command("o", "Export: memo, deck, map or tables", a_decision, hint="export")
def export(bench: "Workbench") -> None:
    from oracle_tui.ui.flows.exporting import choose

    choose(bench)


@command("L", "Request list: what to find out, and from whom", a_decision)
def requests(bench: "Workbench") -> None:
    from oracle_tui.ui.screens.requests import RequestList

    bench.app.push_screen(RequestList(bench))
