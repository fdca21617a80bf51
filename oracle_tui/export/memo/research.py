"""What research and the attached documents found."""

from collections.abc import Iterator, Sequence

from oracle_tui.domain import words
from oracle_tui.domain.chat import memory
from oracle_tui.domain.research.basis import staleness
from oracle_tui.domain.research.records import Research
from oracle_tui.domain.research.results import Claim, Finding, Mark, Reading
from oracle_tui.domain.research.scoring import compliance, in_full, likely_score, obstacles, written
from oracle_tui.export.memo.blocks import (
    Block,
    Heading,
    Part,
    Runs,
    Table,
    aside,
    cites,
    items,
    paragraph,
    runs,
    strong,
)
from oracle_tui.export.record import claims_of, documented_facts
from oracle_tui.export.text import clean
from oracle_tui.export.voice import capital, impersonal, sentence
from oracle_tui.export.writeup import Writeup

_MOST_GAPS = 10


def research(writeup: Writeup) -> Iterator[Block]:
    for each in writeup.research:
        yield from _one(each, writeup)
    if facts := documented_facts(memory.standing(writeup.session)):
        yield Heading("What the documents say")
        rows = (
            (capital(f.relation), runs(f.value, cites([writeup.number(f.source)])), f.subject)
            for f in facts
        )
        yield Table.of({"Fact": 28, "Value": 42, "Of": 30}, rows)


def _one(research: Research, writeup: Writeup) -> Iterator[Block]:
    yield Heading(clean(f"Research: {research.subject.title}"))
    if reasons := staleness(research, writeup.board):
        yield paragraph(
            strong("This research is stale. "), sentence(impersonal("; ".join(reasons)))
        )
    if positioning := research.positioning:
        decision = research.subject.decision(positioning.go)
        yield paragraph(strong(f"{decision}. "), " ".join(map(sentence, positioning.reasons)))
    elif not research.finished:
        yield paragraph("It is unfinished.")
    else:
        yield paragraph("It came to no recommendation of its own.")
    if against := list(obstacles(research, writeup.board, writeup.day)):
        yield items(sentence(impersonal(each)) for each in against)
    if research.reading:
        yield from _terms(research.reading, writeup)
    for title, claims in claims_of(research).items():
        if claims:
            yield Heading(title, minor=True)
            yield items(_claim(claim, writeup) for claim in claims)
    yield from _scoring(research, writeup)
    yield from _compliance(research)


def _terms(reading: Reading, writeup: Writeup) -> Iterator[Block]:
    found = []
    if deadline := reading.deadline:
        found.append(("Deadline: ", written(deadline.day), deadline.citation))
    if ceiling := reading.ceiling:
        found.append(
            ("Ceiling: ", in_full(ceiling.amount, ceiling.amount.currency), ceiling.citation)
        )
    for title, value, citation in found:
        yield paragraph(strong(title), value, cites([writeup.number(citation)]))


def _claim(claim: Claim, writeup: Writeup) -> Runs:
    if isinstance(claim, Finding) and claim.basis == "user":
        return runs(claim.wording, " (the author's correction)")
    return runs(claim.text, cites(map(writeup.number, claim.evidence)) or " (inference)")


def _scoring(research: Research, writeup: Writeup) -> Iterator[Block]:
    forecast = research.forecast
    marks = (forecast.stated or forecast.inferred) if forecast else ()
    marks = marks or tuple(Mark(criterion=c) for c in (research.reading or Reading()).criteria)
    if not marks:
        return
    yield Heading("How it will be scored", minor=True)
    if forecast and (score := likely_score(forecast)):
        yield paragraph(f"A model's marks add up to {words.between(score)} out of 100.")
    columns = {"Criterion": 64, "Weight": 16, "Likely mark": 20}
    yield Table.of(columns, (_mark(mark, writeup) for mark in marks))


def _mark(mark: Mark, writeup: Writeup) -> Sequence[Part]:
    criterion = mark.criterion
    source = cites([writeup.number(criterion.citation)]) if criterion.citation else " (inference)"
    return (
        runs(criterion.name, source, aside(mark.reason)),
        f"{words.number(criterion.weight)}%",
        f"{words.between(mark.share)}%" if mark.share else "Not marked",
    )


def _compliance(research: Research) -> Iterator[Block]:
    if not (counts := compliance(research)):
        return
    yield Heading("Compliance", minor=True)
    yield paragraph(
        f"Of {words.counted(counts.total(), 'mandatory requirement')}: {counts['met']} met, "
        f"{counts['gap']} with a gap, {counts['unknown']} unknown. The compliance matrix has each."
    )
    gaps = [r for r in research.requirements if r.status == "gap" and r.mandatory]
    if gaps:
        rows = (
            (runs(gap.text, aside(", ".join(filter(None, (gap.source, gap.location))))), gap.reason)
            for gap in gaps[:_MOST_GAPS]
        )
        yield Table.of({"Requirement": 60, "Gap": 40}, rows)
