"""The cash chart, and the estimates that it follows from."""

from collections.abc import Iterator, Sequence
from math import floor, log10

from oracle_tui.domain import words
from oracle_tui.domain.estimates import EstimateName
from oracle_tui.domain.planning import parts as planned
from oracle_tui.domain.planning.assumptions import RUNS
from oracle_tui.domain.planning.results import Band
from oracle_tui.domain.recommendation import Recommendation
from oracle_tui.drawing import chart as terminal
from oracle_tui.drawing.look import Look
from oracle_tui.export.chart import cash_chart
from oracle_tui.export.memo.blocks import (
    Block,
    Chart,
    Heading,
    Runs,
    Table,
    aside,
    cites,
    paragraph,
    runs,
    strong,
)
from oracle_tui.export.record import BASIS_TITLES, basis_of, evidence_for
from oracle_tui.export.text import clean
from oracle_tui.export.voice import capital, impersonal, sentence
from oracle_tui.export.writeup import Writeup

_SIDE_BY_SIDE = 3
_SKETCH = 72, 12


def cash(writeup: Writeup) -> Iterator[Block]:
    if not ((plan := writeup.recommendation) and (band := plan.odds.band)):
        return
    odds, terms = plan.odds, writeup.board.terms
    title = "Cash" if odds.income_at_stake else "Budget left"
    if odds.floor is None:
        title = "Change in cash"
    credit = ", with unused credit" if terms.limits.credit else ""
    unit = f", in {terms.currency}" if terms.currency else ""
    caption = f"{title} at the end of each month{unit}{credit}"
    yield Heading("Cash")
    yield paragraph(" ".join([f"{caption}, over {RUNS:,} simulated runs.", *_outlook(plan)]))
    sketch = terminal.cash_chart(odds, terms.currency, *_SKETCH, Look())
    yield Chart(cash_chart(caption, band, odds.floor), tuple(row.plain.rstrip() for row in sketch))
    yield _cash_table(band, terms.currency)
    if odds.assumed:
        yield paragraph(aside(" ".join(sentence(impersonal(each)) for each in odds.assumed)))


def estimates(writeup: Writeup) -> Iterator[Block]:
    if (plan := writeup.recommendation) is None:
        return
    yield Heading("The plan and its estimates")
    parts = plan.report.parts
    for part in (each for each in parts if each.node.summary or each.start):
        start = f", from month {part.start}" if part.start else ""
        yield paragraph(strong(f"{sentence(part.node.label + start)} "), part.node.summary)
    for first in range(0, len(parts), _SIDE_BY_SIDE):
        yield _estimates(parts[first : first + _SIDE_BY_SIDE], writeup)
    yield from (paragraph(aside(sentence(note))) for note in plan.report.notes)


def _outlook(plan: Recommendation) -> Iterator[str]:
    ends, payback = plan.odds.cash_ends_month, plan.odds.payback_month
    if ends is not None:
        what = "it falls below what must be kept" if plan.odds.floor else "the money is gone"
        yield f"In most runs {what} {f'by month {ends}' if ends else 'at the start'}."
    if payback:
        given = "Given enough cash, the" if ends is not None and ends <= payback else "The"
        yield f"{given} plan typically pays back its own costs by month {payback}."


def _cash_table(band: Band, currency: str | None) -> Table:
    horizon = len(band.p50) - 1
    months = sorted({round(horizon * quarter / 4) for quarter in range(5)})
    largest = max(abs(value) for series in band for value in series)
    places = 2 - floor(log10(max(largest, 100)))
    series = {"Good (top tenth)": band.p90, "Middle": band.p50, "Bad (bottom tenth)": band.p10}
    rows = (
        [
            runs(strong(title)),
            *(runs(words.money(round(values[m], places), currency)) for m in months),
        ]
        for title, values in series.items()
    )
    return Table.of({"Case": 24} | {f"Month {m}" if m else "Start": 15 for m in months}, rows)


def _estimates(parts: Sequence[planned.Part], writeup: Writeup) -> Table:
    def cell(part: planned.Part, name: EstimateName) -> Runs:
        if (estimate := getattr(part.estimates, name)) is None:
            return runs("–")
        mixed = len({each.basis for _, each in part.estimates.given()}) > 1
        evidence = evidence_for(writeup.session, part.node, name)
        return runs(
            capital(words.estimate(name, estimate)),
            cites(map(writeup.number, evidence)),
            aside(capital(BASIS_TITLES[estimate.basis]) if mixed else ""),
        )

    rows = [
        (runs(strong(title)), *(cell(part, name) for part in parts))
        for name, title in words.ESTIMATE_TITLES.items()
        if any(getattr(part.estimates, name) for part in parts)
    ]
    rows.append((runs(strong("Basis")), *(runs(capital(basis_of(p.node)) or "–") for p in parts)))
    head = ("Estimate", *(clean(part.node.label) for part in parts))
    return Table(head, (19, *[81 // len(parts)] * len(parts)), tuple(rows))
