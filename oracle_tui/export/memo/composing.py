"""The sections of a memo, in order."""

from collections.abc import Iterator

from oracle_tui.domain import words
from oracle_tui.domain.research.scoring import written
from oracle_tui.drawing.detail import conversion
from oracle_tui.export.memo import case, decision, money, scrutiny
from oracle_tui.export.memo.blocks import Block, Heading, Memo, items
from oracle_tui.export.memo.research import research
from oracle_tui.export.prose import current_prose
from oracle_tui.export.text import clean
from oracle_tui.export.voice import sentence
from oracle_tui.export.writeup import Writeup

_LETTER_PAPER = ("USD", "CAD", "MXN")
_LONGEST_TITLE = 120


def compose(writeup: Writeup) -> Memo:
    sections = (
        decision.overflow,
        case.limits,
        case.the_map,
        case.ruled_out,
        money.cash,
        money.estimates,
        case.branches,
        scrutiny.objections,
        research,
        scrutiny.open_questions,
        scrutiny.sources,
        _method,
    )
    history = writeup.history
    several = sum(not branch.hidden for branch in history.branches.values()) > 1
    branch = f" · branch “{history.branches[writeup.branch].name}”" if several else ""
    return Memo(
        title=clean(words.shorten(writeup.title, _LONGEST_TITLE)),
        byline=clean(f"Decision memo · {written(writeup.day)}{branch}"),
        first_page=tuple(decision.first_page(writeup)),
        rest=tuple(block for section in sections for block in section(writeup)),
        paper="us-letter" if writeup.board.terms.currency in _LETTER_PAPER else "a4",
    )


def _method(writeup: Writeup) -> Iterator[Block]:
    session = writeup.session
    notes = ["The limits are the author's. ORACLE computed the checks and odds from the estimates."]
    if session.proposer and session.proposer != "playbook":
        notes.append(f"A language model, {session.proposer}, proposed options and estimates.")
    if any(node.origin == "playbook" for node in writeup.board.nodes.values()):
        notes.append(
            "A “rule of thumb” comes from ORACLE's playbook. It is model-written, and is not "
            f"market data. {conversion(session.prices)}".strip()
        )
    if not session.covered:
        notes.append("The playbook does not cover this kind of decision: its moves are general.")
    if prose := current_prose(writeup):
        notes.append(
            f"A language model, {prose.model}, worded the question and the reasoning on the first "
            "page. Code checked that it added no figure and no source."
        )
    yield Heading("How this memo was made")
    yield items(map(sentence, [*notes, *writeup.stale, *writeup.missing]))
