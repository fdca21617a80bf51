"""The model, and what it costs."""

from typing import TYPE_CHECKING

from oracle_tui.domain.actions import Proceed, Retry
from oracle_tui.domain.spending import cap_of
from oracle_tui.drawing.costs import costs
from oracle_tui.ui.keys import Section
from oracle_tui.ui.screens.approval import approved
from oracle_tui.ui.screens.dialogs import Reader

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

command = Section("Set-up", "anywhere")


def not_a_replay(bench: "Workbench") -> str | None:
    return "Quit the replay first." if bench.desk.replay else None


@command("f2", "Set up the model, search and cap", not_a_replay)
def set_up(bench: "Workbench") -> None:
    from oracle_tui.ui.screens.setup import SetUp

    bench.app.push_screen(SetUp(lambda news: bench.run_worker(_go_on(bench, news))))


@command("f3", "What this session has cost, step by step")
def cost(bench: "Workbench") -> None:
    history, look = bench.desk.history, bench.desk.look
    cap = cap_of(history, bench.oracle.settings.max_cost)
    bench.app.push_screen(Reader("Cost", lambda width: costs(history, cap, width, look)))


async def _go_on(bench: "Workbench", news: str) -> None:
    """With the new settings: finish what a fault stopped, or offer the map to the new model."""
    desk, runner = bench.desk, await bench.work.runner()
    before = runner.gateway.name
    await runner.use(bench.oracle.settings)
    desk.say(news, "fits")
    session, name = desk.session, runner.gateway.name
    if desk.recorder.read_only or desk.at or bench.work.pending:
        return
    if session.phase != "exploration" or session.outdated is not None:
        bench.work.do(Proceed())
    elif runner.gateway.has_model and name not in (before, session.proposer):
        question = f"{news}\n\nHave {name} redo the map as a branch? This one stays as it is."
        if await approved(bench.oracle, "A new model", question, "Redo the map"):
            desk.message = None
            bench.work.do(Retry())
        else:
            desk.say(f"{bench.keymap.key('retry')} has {name} redo the map later.", "dim")
