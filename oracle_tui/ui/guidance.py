"""What the question pane says: the question, the wait, or the next move."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.chat.memory import contradictions
from oracle_tui.domain.chat.wording import contradiction_line
from oracle_tui.domain.session import Session
from oracle_tui.domain.values import Dimension
from oracle_tui.drawing.map import gist, tally
from oracle_tui.workflows.situation import playbook_for

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

_EXAMPLES: dict[Dimension, str] = {
    "resources": "$15k saved, and I spend $3k a month",
    "timeline": "$4k a month within 6 months",
    "risk_tolerance": "low, medium or high, in your own words",
    "market": "small restaurants in my city",
    "founder_context": "10 years in the trade, 20 hours a week, no loans",
}
_EXAMPLES_AT_WORK: dict[Dimension, str] = _EXAMPLES | {
    "resources": "$60k for this financial year",
    "timeline": "within 5 months",
    "market": "our 14 support agents",
    "founder_context": "one engineer, 16 hours a week, no new hires",
}
_TYPES = "An eliminator rules options out, a shaper is a preference, an anchor is a strength."


def guidance(bench: "Workbench") -> list[Text]:
    desk, look = bench.desk, bench.desk.look
    lines = []
    if trouble := desk.recorder.trouble:
        lines.append(
            look.text((f"{trouble} Work goes on, and is saved when it can be.", "conflict"))
        )
    if desk.message:
        lines.append(look.text(desk.message))
    if bench.prompt:
        remark = [look.text((bench.remark, "accent"))] if bench.remark else []
        return [look.text((bench.prompt.title, "strong")), *lines, *remark]
    lines += _waiting(bench) or _when(bench)
    if own := bench.panes.front.guidance():
        return lines + own
    if not desk.waiting:
        lines += _exploring(bench, room=2 - len(lines)) if desk.session.nodes else _interview(bench)
    return lines


def _waiting(bench: "Workbench") -> list[Text]:
    if not (waiting := bench.desk.waiting):
        return []
    look, latest = bench.desk.look, max(reversed(waiting), key=lambda each: bool(each.trouble))
    draft = (
        [look.text((f"{latest.drafts[0]}…", "dim"))]
        if latest.job == "question" and latest.drafts
        else []
    )
    return [*draft, look.text((f"{latest.note}…", "accent"), ("  Esc cancels", "dim"))]


def _when(bench: "Workbench") -> list[Text]:
    desk, key = bench.desk, bench.keymap.key
    if desk.replay:
        return [desk.look.text((bench.player.status, "accent"))]
    if not desk.at:
        return []
    acting = "" if desk.recorder.read_only else " Acting here starts a branch."
    return [desk.look.text((f"This is the past.{acting} {key('back')} returns to now.", "tight"))]


def _example(session: Session, dimension: Dimension) -> str:
    return (_EXAMPLES if playbook_for(session).own_venture else _EXAMPLES_AT_WORK)[dimension]


def _interview(bench: "Workbench") -> Iterator[Text]:
    session, look, key = bench.desk.session, bench.desk.look, bench.keymap.key
    for each in contradictions(session)[:1]:
        yield look.text((contradiction_line(each), "tight"))
    if session.phase == "entry":
        yield look.text(("What are you deciding?", "strong"))
    elif question := session.question:
        plain = question.follow_up or question.saved
        example = "" if plain else f"  For example: {_example(session, question.dimension)}"
        yield look.text((question.text, "strong"), (example, "dim"))
        if reason := session.stand_ins.get("question"):
            retry = f"{key('retry')} asks the model again."
            yield look.text((f"This question is the playbook's. {reason} {retry}", "tight"))
    elif session.approval:
        yield look.text(("Is this right? ", "strong"), "Nothing is drawn until you confirm.")
        yield look.text((_TYPES, "dim"))
    elif not (bench.work.pending or bench.desk.recorder.read_only):
        yield look.text(f"Stopped. {key('retry')} goes on.")


def _exploring(bench: "Workbench", room: int) -> list[Text]:
    desk, look = bench.desk, bench.desk.look
    session = desk.session
    if desk.moment.map_step:
        last = session.answers[-1]
        said = "skipped" if last.skipped else f"“{words.shorten(last.text, 70)}”"
        return [look.text((f"After {said}: ", "strong"), tally(desk.board))]
    if bench.panes.showing_card:
        return [look.text((_TYPES, "dim")), look.text(tally(desk.board))][: max(room, 0)]
    urgent = [look.text((text, "tight")) for text in _warnings(bench)][:1]
    about, counts = list(_gist(bench)), tally(desk.board)
    hinted = look.text(f"{counts} ", (_next_move(bench), "dim"))
    # A third line would move the whole map each time that the cursor came to an option.
    wraps = hinted.cell_len > bench.app.size.width - bench.question.gutter.width
    usual = [*about, look.text(counts) if about and wraps else hinted]
    return urgent + usual[: max(room - len(urgent), 0)]


def _warnings(bench: "Workbench") -> Iterator[str]:
    desk, key = bench.desk, bench.keymap.key
    session = desk.session
    idle = not (bench.work.pending or desk.recorder.read_only)
    if idle and (session.orders or session.outdated is not None):
        yield f"The map is not finished. {key('retry')} goes on."
    if idle and session.waiting:
        yield f"A proposed change waits for your approval. {key('chat')} shows it."
    if idle and (notice := bench.panes.deck.notice):
        yield f"{notice} {key('build_deck')} opens the deck, to see why and to refresh."
    if reasons := list(session.stand_ins.values()):
        yield f"The playbook stood in. {reasons[-1]} {key('retry')} asks the model again."
    for each in contradictions(session):
        yield f"{contradiction_line(each)} {key('facts')} settles it."
    unchecked = [desk.node] if desk.node and desk.node.kind == "option" else desk.board.options[:20]
    for question in desk.board.terms.open_questions(unchecked):
        yield f"{question} {key('limits')} opens your limits to say."
    if not session.covered:
        yield "The playbook does not cover this kind of decision: these are general moves."


def _gist(bench: "Workbench") -> Iterator[Text]:
    """Of the option under the cursor, for when the detail pane is a tab away."""
    board, node, look = bench.desk.board, bench.desk.node, bench.desk.look
    if not (node and node.kind == "option") or bench.panes.detail.display:
        return
    yield look.status(board.status(node)) + look.text(f" {gist(board, node)}")


def _next_move(bench: "Workbench") -> str:
    desk, key = bench.desk, bench.keymap.key
    board, node = desk.board, desk.node
    if desk.recorder.read_only or node is None:
        return ""
    if node.kind != "option":
        return f"{key('expand')} opens a node."
    if (status := board.status(node)) == "conflict":
        return f"{key('what_if')} asks “what if”."
    if status == "unchecked":
        return f"{key('edit')} gives figures, {key('settle')} settles a check."
    return f"{key('pick')} picks it, {key('meet')} holds a meeting."
