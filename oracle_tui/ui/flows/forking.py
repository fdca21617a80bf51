"""A what-if: choose the answer, type the new one while the map previews it, and fork."""

from typing import TYPE_CHECKING

from oracle_tui.domain import words
from oracle_tui.domain.actions import WhatIf
from oracle_tui.domain.board import Board
from oracle_tui.domain.constraints import Answer
from oracle_tui.domain.diff import difference
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import fold
from oracle_tui.domain.session import Session
from oracle_tui.ui.panes.question import Prompt
from oracle_tui.ui.screens.dialogs import Choice, Chooser

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench


def choose_answer(bench: "Workbench") -> None:
    desk, look = bench.desk, bench.desk.look
    wanted = _answer_in_view(bench)
    if desk.moment.map_step:
        # A what-if keeps the other answers, so it leaves from where they have all been given.
        desk.go_to(None)
    answers = desk.session.answers
    choices = [
        Choice[Answer | None](
            answer,
            look.text(
                (f"{position} {words.DIMENSION_TITLES[answer.dimension]:<11}", "accent"),
                ("skipped", "dim") if answer.skipped else words.shorten(answer.text, 200),
            ),
        )
        for position, answer in enumerate(answers, start=1)
    ]
    choices.append(Choice(None, look.text((f"{len(answers) + 1} Add a constraint", "accent"))))
    start = next((index for index, answer in enumerate(answers) if answer.number == wanted), 0)
    bench.app.push_screen(
        Chooser(
            "What if you had answered differently?",
            choices,
            lambda a: _ask(bench, a),
            look,
            start=start,
        )
    )


def _answer_in_view(bench: "Workbench") -> int | None:
    """The answer that was scrubbed to, or else the one that stands in this option's way."""
    desk = bench.desk
    if desk.moment.map_step:
        return desk.session.answers[-1].number
    checks = desk.board.checks(desk.node) if desk.node else ()
    broken = (
        c.constraint for status in ("conflict", "tight") for c in checks if c.status == status
    )
    return next((constraint.answer for constraint in broken if constraint), None)


def _ask(bench: "Workbench", answer: Answer | None) -> None:
    from oracle_tui.workflows.locale import Locale
    from oracle_tui.workflows.what_if.forking import fork

    desk, settings = bench.desk, bench.oracle.settings
    before, step, number = Board(desk.session), desk.step, answer.number if answer else None
    locale = Locale(settings.currency, settings.country)

    def forked(text: str) -> Session:
        return fold(before.session, fork(desk.history, step, WhatIf(number, text), locale).events)

    def typed(text: str) -> str:
        try:
            desk.preview = forked(text)
        except InputError as error:
            desk.preview = None
            return str(error) if text.strip() else " "
        return _effect(before, desk.board)

    def cancelled() -> None:
        desk.preview = None

    def submit(text: str) -> None:
        if forked(text) == before.session:
            cancelled()
            return desk.say("That is the same answer, so nothing changes.", "dim")
        return bench.work.do(WhatIf(number, text), then=report, failed=lambda _: cancelled())

    def report() -> None:
        name = desk.history.branches[desk.history.current].name
        changed, key = difference(before, desk.board), bench.keymap.key
        more = changed.warning or f"{key('compare')} compares, {key('branches')} switches."
        desk.say(
            f"On “{name}”: {changed.summary}. {more}", "tight" if changed.warning else "accent"
        )

    title = answer.question.text if answer else "What else must hold?"
    bench.panes.card_opened = False
    bench.panes.bring(bench.panes.map)
    bench.ask(Prompt(f"What if… {title}", submit, answer.text if answer else "", typed, cancelled))
    bench.question.composer.select_all()


def _effect(before: Board, after: Board) -> str:
    """What was understood, so that a misreading shows before Enter, and what it would do."""
    known = before.session.constraints
    new = [c for c in after.session.constraints if c not in known]
    read = [c.doubt.question if c.doubt else ", ".join(c.describe()) for c in new if not c.strength]
    changed = difference(before, after)
    understood = f"{words.shorten('; '.join(read), 110)} → " if read else ""
    effect = understood + changed.summary if read else changed.summary.capitalize()
    return f"{effect}. {changed.warning}".strip()
