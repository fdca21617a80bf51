"""The first page: recommendation, odds, conditions, next actions. It must fit on one."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from math import ceil

from rich.cells import cell_len

from oracle_tui.domain import words
from oracle_tui.domain.planning.results import CAVEAT
from oracle_tui.domain.research.scoring import written
from oracle_tui.drawing.plan_card import percent
from oracle_tui.export.advice import Point, caveats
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
from oracle_tui.export.text import clean
from oracle_tui.export.voice import capital, sentence
from oracle_tui.export.writeup import Writeup

_LINES, _CELLS = 29, 95
"""The room on the page for running text, in the format that has least."""
_LONGEST_ASIDE = 180
_STALE = "Part of this memo is out of date. The last section says why."


def first_page(writeup: Writeup) -> Iterator[Block]:
    headline, (question, reasoning) = writeup.headline, _opening(writeup)
    yield paragraph(strong("The question. "), question)
    yield Heading("Recommendation")
    yield Callout(headline.label, clean(headline.text), RESULT_STATUS[headline.result])
    yield paragraph(reasoning)
    if decided := _decided(writeup):
        yield paragraph(strong("Decided. "), decided)
    if writeup.stale:
        yield paragraph(strong(_STALE))
    yield from _odds(writeup)
    shown, left = _conditions(writeup)
    if writeup.recommendation or writeup.conditions:
        yield Heading("Conditions")
        if shown and headline.result == "go":
            yield paragraph("The plan needs none, but the review left these as worth doing.")
        if shown:
            yield _points(shown)
        if left:
            yield paragraph(aside(f"The next page has {len(left)} more."))
        elif not shown:
            yield paragraph("None has been set.")
    yield Heading("Next three actions" if len(writeup.actions) == 3 else "Next actions")
    yield _points(writeup.actions)


def overflow(writeup: Writeup) -> Iterator[Block]:
    if len(problem := words.one_line(writeup.session.problem)) > LONGEST_QUESTION:
        yield from (Heading("The question in full"), paragraph(problem))
    if left := _conditions(writeup)[1]:
        yield Heading("Further conditions")
        yield (items(runs(each.text, aside(each.purpose)) for each in left))


def _opening(writeup: Writeup) -> tuple[str, str]:
    if prose := current_prose(writeup):
        return prose.question, " ".join(
            [prose.reasoning, *caveats(writeup.board, writeup.recommendation)]
        )
    question = words.shorten(writeup.session.problem, LONGEST_QUESTION)
    return f"“{question}”", " ".join(writeup.headline.reasons)


def _decided(writeup: Writeup) -> str:
    meeting = writeup.recommendation.meeting if writeup.recommendation else None
    if not (meeting and (decision := meeting.decision)):
        return ""
    review = f", for review on {written(decision.review_on)}" if decision.review_on else ""
    return f"{sentence(words.shorten(decision.text, 300))} ({written(decision.made_on)}{review})"


def _odds(writeup: Writeup) -> Iterator[Block]:
    if (plan := writeup.recommendation) is None:
        return
    yield Heading("Odds")
    if not any(chance.value is not None for chance in writeup.chances):
        gap = next(iter(plan.odds.missing), "No limit on cash or time, and no goal, was stated")
        yield paragraph(f"The odds cannot be worked out. {sentence(_short(gap))}")
        return
    yield Figures(tuple((percent(value), capital(claim)) for claim, value in writeup.chances))
    yield paragraph(aside(f"Rounded to 5%. {CAVEAT}"))


def _points(points: Iterable[Point]) -> Block:
    return items((runs(each.text, aside(_short(each.purpose))) for each in points), numbered=True)


def _conditions(writeup: Writeup) -> tuple[list[Point], list[Point]]:
    """Those that there is room for, and the rest."""
    plain = (*_opening(writeup), _decided(writeup), _STALE * bool(writeup.stale))
    used = sum(map(_lines, plain)) + sum(map(_height, writeup.actions))
    used += _lines(writeup.headline.text, size=1.3) + _lines(writeup.title, size=2.3)
    conditions = writeup.conditions
    fitting = sum(used + more <= _LINES for more in accumulate(map(_height, conditions)))
    return conditions[:fitting], conditions[fitting:]


def _height(point: Point) -> float:
    return _lines(point.text) + _lines(_short(point.purpose), size=0.85) + 0.3


def _lines(text: str, size: float = 1) -> float:
    return size * ceil(size * cell_len(text) / _CELLS)


def _short(text: str) -> str:
    return words.shorten(text, _LONGEST_ASIDE)
