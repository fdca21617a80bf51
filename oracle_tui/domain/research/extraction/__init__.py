"""What code reads out of a tender, a grant call or a brief, in English and with no model.

lines        passages as lines and sentences, mended where a page broke them
force        whether a sentence binds or advises, and whom
lists        the lists whose items oblige
obligations  the rows of the matrix, from sentences, lists and tables
dates        every date, and which of them is the deadline for submissions
sums         budgets and ceilings
weights      each name that is given a percentage or points
criteria     which of those are the evaluation criteria
"""

from collections.abc import Sequence
from datetime import date

from oracle_tui.domain.evidence import Passage
from oracle_tui.domain.research.extraction.criteria import find_criteria
from oracle_tui.domain.research.extraction.dates import find_dates
from oracle_tui.domain.research.extraction.lines import Placer, lines_of
from oracle_tui.domain.research.extraction.obligations import find_obligations
from oracle_tui.domain.research.extraction.sums import find_sums
from oracle_tui.domain.research.results import Reading, Requirement


def extract(
    passages: Sequence[Passage], today: date, dollar: str = "USD", place: Placer = lambda c: c
) -> tuple[Reading, tuple[Requirement, ...]]:
    """`place` narrows a citation from its passage's pages to those of its quote."""
    lines = lines_of(passages, place)
    requirements = tuple(find_obligations(lines))
    dates, deadline, doubts = find_dates(lines, today)
    limits, ceiling = find_sums(lines, dollar)
    criteria, slips = find_criteria(lines)
    nothing = [] if requirements else ["No obligation was found. Code looks for them in English."]
    reading = Reading(
        deadline=deadline,
        ceiling=ceiling,
        dates=tuple(dates),
        limits=tuple(limits),
        criteria=tuple(criteria),
        characters=sum(len(passage.text) for passage in passages),
        notes=(*nothing, *doubts, *slips),
    )
    return reading, requirements
