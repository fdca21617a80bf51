"""Scrubbing, what-ifs, branches and comparisons."""

from typing import TYPE_CHECKING

from oracle_tui.drawing import compare as comparisons
from oracle_tui.ui.commands.obstacles import a_map, writable
from oracle_tui.ui.flows import branches as branch_list
from oracle_tui.ui.flows import comparing, forking
from oracle_tui.ui.keys import Section
from oracle_tui.ui.screens.dialogs import Reader

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

command = Section("Time", "browsing")


def a_finished_map(bench: "Workbench") -> str | None:
    desk = bench.desk
    session = desk.recorder.session if desk.moment.map_step else desk.session
    return None if session.phase == "exploration" else "A what-if needs a finished map."


@command(
    "w", "What if: change an answer or add a constraint", writable, a_finished_map, hint="what if"
)
def what_if(bench: "Workbench") -> None:
    forking.choose_answer(bench)


@command("[", "A step back", hint="past")
@command("left h", "A step back", where="timeline", name="timeline_earlier", listed=False)
def earlier(bench: "Workbench") -> None:
    desk = bench.desk
    if desk.replay:
        bench.player.pause()
        bench.player.retreat()
    elif behind := [step for step in _stops(bench) if step < (desk.step or 0)]:
        desk.go_to(behind[-1])
    else:
        desk.say("This is the first step.")


@command("]", "A step forward")
@command("right l", "A step forward", where="timeline", name="timeline_later", listed=False)
def later(bench: "Workbench") -> None:
    desk = bench.desk
    if desk.replay:
        bench.player.pause()
        bench.player.advance()
    elif ahead := [step for step in _stops(bench) if step > (desk.step or 0)]:
        desk.go_to(ahead[0])
    else:
        desk.say("This is the present.", "dim")


@command("home", "On the timeline: to the first step", where="timeline", hint="first")
def first_step(bench: "Workbench") -> None:
    bench.desk.go_to(next(iter(_stops(bench)), None))


@command("end", "On the timeline: to the present", where="timeline", hint="now")
def present(bench: "Workbench") -> None:
    bench.desk.go_to(None)


@command("up k", "On the timeline: the branch above", where="timeline")
def branch_above(bench: "Workbench") -> None:
    _neighbour(bench, -1)


@command("down j", "On the timeline: the branch below", where="timeline")
def branch_below(bench: "Workbench") -> None:
    _neighbour(bench, 1)


@command("b", "Branches: switch, rename, hide", hint="branches")
def branches(bench: "Workbench") -> None:
    branch_list.show(bench)


@command("d", "Compare branches, or options", a_map, hint="compare")
def compare(bench: "Workbench") -> None:
    comparing.choose(bench)


@command("t", "Tipping points: which limit is most worth easing", a_map)
def tipping_points(bench: "Workbench") -> None:
    board, look = bench.desk.board, bench.desk.look
    reader = Reader("Tipping points", lambda width: comparisons.tipping_points(board, width, look))
    bench.app.push_screen(reader)


def _stops(bench: "Workbench") -> list[int]:
    return bench.panes.timeline.drawing.path


def _neighbour(bench: "Workbench", by: int) -> None:
    shown = [row.branch for row in bench.panes.timeline.drawing.rows]
    current = bench.desk.history.current
    if current in shown and 0 <= (index := shown.index(current) + by) < len(shown):
        bench.desk.go_to(None, shown[index])
