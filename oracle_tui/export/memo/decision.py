"""The first page: recommendation, odds, conditions, next actions. It must fit on one."""

from collections.abc import Iterator
from itertools import accumulate
from math import ceil

from rich.cells import cell_len

from oracle_tui.domain import words
from oracle_tui.domain.planning.results import CAVEAT
from oracle_tui.drawing.plan_card import percent
from oracle_tui.export.dossier import Dossier
from oracle_tui.export.memo.blocks import (
    Block,
    Callout,
    Figures,
    Heading,
    aside,
    items,
    paragraph,
    runs,
    strong,
)
from oracle_tui.export.palette import RESULT_STATUS
from oracle_tui.export.prose import LONGEST_QUESTION, current_prose
from oracle_tui.export.voice import capital, sentence

_LINES, _CELLS = 29, 92
"""The room on the page for running text, in the format that has least."""
_LONGEST_ASIDE = 180
_STALE = "Part of this memo is out of date. The last section says why."


def first_page(dossier: Dossier) -> Iterator[Block]:
    headline, (question, reasoning) = dossier.headline, _opening(dossier)
    yield paragraph(strong("The question. "), question)
    yield Heading("Recommendation")
    yield Callout(headline.label, runs(headline.text)[0].text, RESULT_STATUS[headline.result])
    yield paragraph(reasoning)
    if decided := _decided(dossier):
        yield paragraph(strong("Decided. "), decided)
    if dossier.stale:
        yield paragraph(strong(_STALE))
    yield from _odds(dossier)
    shown, left = _conditions(dossier)
    if dossier.recommendation:
        yield Heading("Conditions")
        if shown:
            yield items(shown, numbered=True)
        if left:
            yield paragraph(aside(f"{words.counted(len(left), 'more condition')} overleaf."))
        elif not shown:
            yield paragraph("None has been set.")
    yield Heading("Next three actions" if len(dossier.actions) == 3 else "Next actions")
    actions = (runs(a.text, aside(_short(a.purpose))) for a in dossier.actions)
    yield items(actions, numbered=True)


def overflow(dossier: Dossier) -> Iterator[Block]:
    if len(problem := words.one_line(dossier.session.problem)) > LONGEST_QUESTION:
        yield from (Heading("The question in full"), paragraph(problem))
    if left := _conditions(dossier)[1]:
        yield from (Heading("Further conditions"), items(left))


def _opening(dossier: Dossier) -> tuple[str, str]:
    if prose := current_prose(dossier):
        return prose.question, prose.reasoning
    question = words.shorten(dossier.session.problem, LONGEST_QUESTION)
    return f"“{question}”", " ".join(dossier.headline.reasons)


def _decided(dossier: Dossier) -> str:
    meeting = dossier.recommendation.meeting if dossier.recommendation else None
    if not (meeting and (decision := meeting.decision)):
        return ""
    review = f", for review on {decision.review_on}" if decision.review_on else ""
    return f"{sentence(words.shorten(decision.text, 300))} ({decision.made_on}{review})"


def _odds(dossier: Dossier) -> Iterator[Block]:
    if (plan := dossier.recommendation) is None:
        return
    yield Heading("Odds")
    if not any(chance.value is not None for chance in dossier.chances):
        gap = next(iter(plan.odds.missing), "No limit on cash or time, and no goal, was stated")
        yield paragraph(f"The odds cannot be worked out. {sentence(_short(gap))}")
        return
    yield Figures(tuple((percent(value), capital(claim)) for claim, value in dossier.chances))
    yield paragraph(aside(CAVEAT))


def _conditions(dossier: Dossier) -> tuple[list[str], list[str]]:
    """Those that there is room for, and the rest."""
    others = [*_opening(dossier), _decided(dossier), _STALE * bool(dossier.stale)]
    others += [text for a in dossier.actions for text in (a.text, _short(a.purpose))]
    large = 2 * _lines(dossier.headline.text * 2) + 2 * _lines(dossier.title * 2)
    room = _LINES - sum(map(_lines, others)) - large + 4
    conditions = dossier.conditions
    fitting = sum(used <= room for used in accumulate(_lines(c) + 0.3 for c in conditions))
    return conditions[:fitting], conditions[fitting:]


def _lines(text: str) -> int:
    return ceil(cell_len(text) / _CELLS)


def _short(text: str) -> str:
    return words.shorten(text, _LONGEST_ASIDE)
