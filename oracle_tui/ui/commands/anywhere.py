"""Commands that work in every pane."""

from typing import TYPE_CHECKING

from oracle_tui.domain.actions import Proceed, Retry
from oracle_tui.ui.commands.interview import go_back
from oracle_tui.ui.commands.obstacles import idle, no_prompt, writable
from oracle_tui.ui.keys import Section, written
from oracle_tui.ui.screens.dialogs import Choice, Chooser, scroll
from oracle_tui.ui.screens.help import help_screen

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

command = Section("Anywhere", "anywhere")


@command("tab", "Next pane", no_prompt, hint="pane")
def next_pane(bench: "Workbench") -> None:
    _turn_to(bench, 1)


@command("shift+tab", "Previous pane", no_prompt)
def previous_pane(bench: "Workbench") -> None:
    _turn_to(bench, -1)


@command("z", "Fill the screen with this pane, or put it back", where="browsing")
def zoom(bench: "Workbench") -> None:
    bench.panes.zoomed = not bench.panes.zoomed


@command("escape", "Cancel, or go back", hint="back")
def back(bench: "Workbench") -> None:
    """One layer at a time, the most recent first."""
    desk, panes = bench.desk, bench.panes
    if (prompt := bench.prompt) and not panes.chat.working:
        bench.close_prompt()
        if prompt.cancelled:
            prompt.cancelled()
    elif desk.progress:
        bench.work.cancel()
        bench.resting.spare()
        desk.say("Cancelled. What was finished is kept.")
    elif panes.zoomed:
        panes.zoomed = False
    elif desk.at and not desk.replay:
        desk.go_to(None)
    elif panes.card_opened:
        panes.card_opened = False
    elif panes.front is not panes.stage or (bench.can_type and not bench.typing):
        panes.bring(panes.stage)
        bench.wants_to_type = True
    elif desk.focus:
        desk.focus = None
    elif desk.session.phase == "interrogation" and not (
        desk.recorder.read_only or bench.work.pending
    ):
        go_back(bench)


@command("ctrl+r", "Go on after a stop, or have the model redo the playbook's part", writable, idle)
def retry(bench: "Workbench") -> None:
    session = bench.desk.session
    waits_for_user = session.question or session.approval or session.phase == "exploration"
    unfinished = not waits_for_user or session.outdated is not None
    bench.work.do(Proceed() if unfinished or session.chat.open_question else Retry())


@command("ctrl+o", "Open another session", no_prompt)
def sessions(bench: "Workbench") -> None:
    if bench.desk.replay:
        return bench.desk.say("Quit the replay first.")
    return bench.oracle.list_sessions()


@command("ctrl+n", "Start on a new decision", no_prompt)
def new_session(bench: "Workbench") -> None:
    if bench.desk.replay or bench.desk.recorder.trouble:
        return bench.desk.say(
            "Quit the replay first." if bench.desk.replay else "This one is not saved yet."
        )
    return bench.oracle.new_session()


@command("ctrl+p", "Find any command", no_prompt)
def palette(bench: "Workbench") -> None:
    look, choices = bench.desk.look, []
    for each in bench.keymap.commands:
        reachable = each.where in (*bench.places, "node", "browsing") and each.name != "palette"
        if each.listed and reachable:
            obstacle, keys = each.obstacle(bench), " ".join(map(written, each.keys[:1]))
            text = look.text(
                (f"{keys:<10}", "accent"),
                (each.title, "dim" if obstacle else "plain"),
                (f"  {obstacle}" if obstacle else "", "dim"),
            )
            choices.append(Choice(each, text, each.name))
    bench.app.push_screen(Chooser("Commands", choices, bench.run, look, searchable=True))


@command("f1 ?", "Help", hint="help")
def help(bench: "Workbench") -> None:
    bench.app.push_screen(help_screen(bench.oracle))


@command("ctrl+q", "Quit; everything is saved")
def quit(bench: "Workbench") -> None:
    bench.oracle.leave()


@command("ctrl+c", "How to quit", where="browsing", listed=False)
def interrupt(bench: "Workbench") -> None:
    bench.desk.say("Ctrl+Q quits. Esc cancels.")


def _turn_to(bench: "Workbench", by: int) -> None:
    """An open question counts as one of the panes."""
    cycle = [*bench.panes.cycle, *([None] if bench.can_type else [])]
    here = cycle.index(None if bench.typing else bench.panes.front)
    pane = cycle[(here + by) % len(cycle)]
    bench.bring(pane or bench.panes.stage)
    bench.wants_to_type = pane is None


def _scrolling(key: str) -> None:
    command(key, "Scroll", where="text", name=f"scroll_{key}", listed=False)(
        lambda bench: scroll(bench.panes.front, key)
    )


for _key in ("up", "down", "k", "j", "pageup", "pagedown", "home", "end"):
    _scrolling(_key)
