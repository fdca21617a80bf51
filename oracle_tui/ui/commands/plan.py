"""Picking options into a plan."""

from typing import TYPE_CHECKING

from oracle_tui.domain.actions import SetPlan
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.planning.plan import check_plan, with_pick
from oracle_tui.domain.planning.suggest import suggest as best_plans
from oracle_tui.domain.session import Pick
from oracle_tui.drawing.plan_card import describe, heading, none_fits
from oracle_tui.ui.commands.obstacles import a_map, an_option, node_of, writable
from oracle_tui.ui.keys import Section
from oracle_tui.ui.panes.question import Prompt
from oracle_tui.ui.screens.dialogs import Choice, Chooser

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

command = Section("Plan", "node")


@command("p", "Pick for the plan, or take out of it", an_option, writable, hint="pick")
def pick(bench: "Workbench") -> None:
    plan, node = bench.desk.session.plan, node_of(bench)
    rest = tuple(each for each in plan if each.node != node.id)
    _set(bench, rest if rest != plan else (*plan, Pick(node=node.id)))


@command("@", "Set the month in which a picked option starts", an_option, writable)
def start_month(bench: "Workbench") -> None:
    board, node = bench.desk.board, node_of(bench)

    def submit(text: str) -> None:
        if not (month := text.strip()).isdecimal():
            raise InputError("Type a whole number of months; 0 is now.")
        _set(
            bench, with_pick(board, board.session.plan, Pick(node=node.id, start_month=int(month)))
        )

    bench.ask(Prompt(f"In which month does “{node.label}” start? 0 is now.", submit))


@command("g", "Suggest the best plans that fit", a_map, where="browsing")
def suggest(bench: "Workbench") -> None:
    board, look = bench.desk.board, bench.desk.look
    if not (found := best_plans(board)):
        tipping = bench.keymap.key("tipping_points")
        return bench.desk.say(f"{none_fits(board)} {tipping} shows which limit to ease.")
    choices = [Choice(each.plan, look.text(describe(each, board))) for each in found]
    chooser = Chooser(heading(found), choices, lambda plan: _set(bench, plan), look)
    bench.app.push_screen(chooser)
    return None


def _set(bench: "Workbench", plan: tuple[Pick, ...]) -> None:
    desk, key = bench.desk, bench.keymap.key

    def done() -> None:
        bench.panes.show_beside(bench.panes.plan)
        if report := check_plan(desk.board, desk.session.plan):
            where = "" if bench.panes.plan.display else " Its odds are on the Plan tab."
            later = f" {key('start_month')} sets a later start."
            desk.say(f"Plan of {len(report.parts)}: {report.status}.{where}{later}", report.status)

    bench.work.do(SetPlan(plan), then=done)
