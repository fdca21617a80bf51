"""Calling a meeting, and looking at its evidence."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from oracle_tui.domain.evidence import Citation, Passage
from oracle_tui.domain.meeting.actions import Meet, MeetAgain
from oracle_tui.domain.meeting.basis import staleness
from oracle_tui.domain.meeting.findings import option_for
from oracle_tui.drawing.meeting import quotation
from oracle_tui.ui.screens.dialogs import Choice, Chooser, Reader
from oracle_tui.workflows.search import consent

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench


def choose_subject(bench: "Workbench") -> None:
    """The option under the cursor or the plan. It asks only where either could be meant."""
    desk, node = bench.desk, bench.desk.node
    plan = [
        desk.board.nodes[pick.node] for pick in desk.session.plan if pick.node in desk.board.nodes
    ]
    if node is None or (plan and (bench.panes.front is bench.panes.plan or node.kind == "root")):
        return _meet(bench, None)
    if not plan:
        return _meet(bench, node.id)
    whole = " + ".join(option.label for option in plan)
    choices: list[Choice[str | None]] = [
        Choice(None, desk.look.text(("The plan  ", "strong"), whole)),
        Choice(node.id, desk.look.text(("Only this ", "strong"), node.label)),
    ]
    title = "What goes into the meeting?"
    bench.app.push_screen(Chooser(title, choices, lambda id_: _meet(bench, id_), desk.look))
    return None


def hold(bench: "Workbench", action: Meet | MeetAgain) -> None:
    pane = bench.panes.meeting

    def begin() -> None:
        pane.catch_up()
        if bench.work.proposer == "playbook":
            pane.pace_the_next()
        before = bench.desk.session.meeting
        if before and not before.debrief:
            bench.bring(pane)
        bench.work.do(action, failed=lambda error: pane.catch_up())

    after_offering_search(bench, begin)


def choose_source(bench: "Workbench", sources: list[Citation | Passage]) -> None:
    if len(sources) == 1:
        return open_source(bench, sources[0])
    look, choices = bench.desk.look, []
    for number, source in enumerate(sources, 1):
        cited = isinstance(source, Citation)
        about = f"“{source.quote}”" if isinstance(source, Citation) else source.title or source.text
        text = look.text((f"[{number}] ", "accent"), (about, "plain" if cited else "dim"))
        choices.append(Choice(source, text))
    bench.app.push_screen(Chooser("Evidence", choices, lambda s: open_source(bench, s), look))
    return None


def open_source(bench: "Workbench", source: Citation | Passage) -> None:
    title = "Checked quote" if isinstance(source, Citation) else "Related reading"
    bench.app.push_screen(Reader(title, lambda width: quotation(source, width, bench.desk.look)))


def _meet(bench: "Workbench", node: str | None) -> None:
    """A meeting that has just been held on the same thing is shown, not paid for again."""
    desk, last = bench.desk, bench.desk.session.meeting
    if last and last.debrief and not staleness(last, desk.board):
        option = option_for(desk.board, desk.board.nodes[node]) if node else None
        held_on = None if last.subject.is_plan else last.subject.nodes[0]
        if held_on == (option.id if option else node):
            return bench.bring(bench.panes.meeting)
    return hold(bench, Meet(node))


def after_offering_search(bench: "Workbench", then: Callable[[], None]) -> None:
    settings, look = bench.oracle.settings, bench.desk.look
    if not consent.should_offer_keyless(settings):
        return then()

    def answer(yes: bool) -> None:
        consent.answer_keyless(settings, yes)
        then()

    # No comes first, so that a stray Enter sends nothing.
    choices = [
        Choice(False, look.text("No. ", ("Nothing is sent, and you are not asked again.", "dim"))),
        Choice(True, look.text("Yes. ", (consent.KEYLESS_TERMS, "dim"))),
    ]
    offer = Chooser(
        consent.KEYLESS_OFFER, choices, lambda yes: bench.attempt(lambda: answer(yes)), look
    )
    bench.app.push_screen(offer)
    return None
