"""What the recommendation rests on: limits, map, closed doors, cash and the other branches."""

from collections.abc import Iterator, Sequence
from math import floor, log10

from oracle_tui.domain import words
from oracle_tui.domain.checks import Check
from oracle_tui.domain.diff import difference
from oracle_tui.domain.explain import Explanation
from oracle_tui.domain.planning.assumptions import RUNS
from oracle_tui.domain.planning.results import Band
from oracle_tui.domain.recommendation import Recommendation
from oracle_tui.drawing import chart as terminal
from oracle_tui.drawing.look import Look
from oracle_tui.drawing.map import tally
from oracle_tui.drawing.plan_card import percent
from oracle_tui.export.chart import cash_chart
from oracle_tui.export.dossier import Dossier
from oracle_tui.export.memo.blocks import (
    Block,
    Chart,
    Heading,
    Part,
    Run,
    Table,
    Tree,
    aside,
    cites,
    paragraph,
    runs,
    strong,
)
from oracle_tui.export.outline import outline
from oracle_tui.export.palette import RESULT_STATUS
from oracle_tui.export.record import BASIS_TITLES, STATUS_TITLES, basis_of, evidence_for
from oracle_tui.export.text import clean
from oracle_tui.export.voice import capital, impersonal, sentence

_MOST_BRANCHES = 8
_SKETCH = 72, 12


def limits(dossier: Dossier) -> Iterator[Block]:
    yield Heading("Limits")
    if not dossier.limits:
        yield paragraph("None has been stated.")
        return
    yield paragraph("As the author stated them. Only a hard limit rules an option out.")
    rows = ((strong(limit.title), limit.value, limit.kind) for limit in dossier.limits)
    yield Table.of({"What": 19, "Stated": 65, "Kind": 16}, rows)
    if plan := dossier.recommendation:
        yield Heading("The plan against the limits", minor=True)
        checks = (_check(check, why) for check, why in plan.report.checks)
        yield Table.of({"Check": 19, "Finding": 65, "Result": 16}, checks)


def the_map(dossier: Dossier) -> Iterator[Block]:
    if (root := outline(dossier.board)) and root.children:
        yield from (Heading("Map of the options"), paragraph(tally(dossier.board)), Tree(root))


def ruled_out(dossier: Dossier) -> Iterator[Block]:
    if not dossier.board.options:
        return
    yield Heading("Ruled out")
    if not dossier.ruled_out:
        yield paragraph("No option breaks a hard limit.")
        return
    yield paragraph(
        "Each of these breaks a hard limit even on its best figures. It “opens” at the point where "
        "those would fit, and is “safe” where its worst would. Every one of its barriers must lift."
    )
    rows = (
        (
            () if index else runs(strong(each.node.label), aside(capital(basis_of(each.node)))),
            barrier.why,
            capital(barrier.opens) or "A judgement, not a figure",
        )
        for each in dossier.ruled_out
        for index, barrier in enumerate(each.barriers)
    )
    yield Table.of({"Option": 28, "Barrier": 42, "Tipping point": 30}, rows)


def cash(dossier: Dossier) -> Iterator[Block]:
    if not ((plan := dossier.recommendation) and (band := plan.odds.band)):
        return
    odds, terms = plan.odds, dossier.board.terms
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


def estimates(dossier: Dossier) -> Iterator[Block]:
    if (plan := dossier.recommendation) is None:
        return
    yield Heading("The plan and its estimates")
    for part in plan.report.parts:
        start = f", from month {part.start}" if part.start else ""
        yield Heading(clean(words.one_line(part.node.label) + start), minor=True)
        if part.node.summary:
            yield paragraph(part.node.summary)
        rows = []
        for name, estimate in part.estimates.given():
            evidence = evidence_for(dossier.session, part.node, name)
            basis = runs(
                capital(BASIS_TITLES[estimate.basis]), cites(map(dossier.number, evidence))
            )
            rows.append((words.ESTIMATE_TITLES[name], words.estimate(name, estimate), basis))
        columns = {"Estimate": 28, "Range": 42, "Basis": 30}
        yield Table.of(columns, rows) if rows else paragraph("It has no estimates yet.")
    yield from (paragraph(aside(sentence(note))) for note in plan.report.notes)


def branches(dossier: Dossier) -> Iterator[Block]:
    history = dossier.history
    others = [b.id for b in history.branches.values() if not b.hidden and b.id != dossier.branch]
    if not others:
        return
    yield Heading("Branches compared")
    left_out = len(others) - _MOST_BRANCHES
    yield paragraph(
        "Each branch asks what would follow if something were different.",
        f" The {left_out} oldest are left out." if left_out > 0 else "",
    )
    compared = [dossier, *(Dossier.of(history, id_) for id_ in others[-_MOST_BRANCHES:])]
    columns = {"Branch": 30, "Options": 30, "Recommendation": 40}
    yield Table.of(columns, (_branch(each, dossier) for each in compared))


def _check(check: Check, why: Explanation) -> Sequence[Part]:
    result = "Broken" if check.status == "conflict" else STATUS_TITLES[check.status]
    working = aside(capital(impersonal("; ".join(why.working))))
    finding = runs(capital(impersonal(why.summary)), working)
    return strong(why.title), finding, Run(result, check.status)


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
        (strong(title), *(words.money(round(values[m], places), currency) for m in months))
        for title, values in series.items()
    )
    return Table.of({"Case": 24} | {f"Month {m}" if m else "Start": 15 for m in months}, rows)


def _branch(other: Dossier, own: Dossier) -> Sequence[Part]:
    name, headline = other.history.branches[other.branch].name, other.headline
    if other is own:
        premise, moves = "The subject of this memo", ""
    else:
        changed = difference(own.board, other.board)
        terms = (f"{t.title}: {t.before or 'none'} → {t.after or 'none'}" for t in changed.terms)
        premise = words.shorten("; ".join(terms), 240) or "The same limits"
        moves = " ".join(
            f"{verb} {words.shorten(words.listed([each.node.label for each in moved]), 160)}."
            for verb, moved in (
                ("Opens", changed.moved("opened")),
                ("Shuts", changed.moved("closed")),
            )
            if moved
        )
    plan = f": {other.recommendation.subject.title}" if other.recommendation else ""
    odds = "; ".join(f"{percent(v)} {claim}" for claim, v in other.chances if v is not None)
    return (
        runs(strong(name), aside(premise)),
        runs(tally(other.board), aside(moves)),
        runs(Run(headline.label, RESULT_STATUS[headline.result]), plan, aside(odds)),
    )
