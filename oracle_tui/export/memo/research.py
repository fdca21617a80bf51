"""What research and the attached documents found."""

from collections.abc import Iterator, Sequence

from oracle_tui.domain import words
from oracle_tui.domain.chat import memory
from oracle_tui.domain.requests.requirements import wording
from oracle_tui.domain.research.basis import staleness
from oracle_tui.domain.research.records import Research
from oracle_tui.domain.research.results import Claim, Finding, Mark, Requirement
from oracle_tui.domain.research.scoring import likely_score
from oracle_tui.export import bid
from oracle_tui.export.memo.blocks import (
    Block,
    Heading,
    Part,
    Run,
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

_MOST_REQUIREMENTS = 20


def research(writeup: Writeup) -> Iterator[Block]:
    for each in writeup.research:
        yield from _one(each, writeup)
    told = [citation for each in writeup.research for *_, citation in bid.terms(each)]
    if facts := [
        f for f in documented_facts(memory.standing(writeup.session)) if f.source not in told
    ]:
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
    if against := bid.against(research, writeup.board):
        yield items(against)
    for title, value, citation in bid.terms(research):
        yield paragraph(strong(f"{title}: "), value, cites([writeup.number(citation)]))
    for title, claims in claims_of(research).items():
        if claims:
            yield Heading(title, minor=True)
            yield items(_claim(claim, writeup) for claim in claims)
    yield from _scoring(research, writeup)
    yield from _compliance(research)


def _claim(claim: Claim, writeup: Writeup) -> Runs:
    if isinstance(claim, Finding) and claim.basis == "user":
        return runs(claim.wording, " (the author's correction)")
    return runs(claim.text, cites(map(writeup.number, claim.evidence)) or " (inference)")


def _scoring(research: Research, writeup: Writeup) -> Iterator[Block]:
    if not (marks := bid.marks(research)):
        return
    yield Heading("How it will be scored", minor=True)
    columns = {"Criterion": 64, "Weight": 16}
    if research.forecast and (score := likely_score(research.forecast)):
        yield paragraph(f"A model's marks add up to {words.between(score)} out of 100.")
        columns["Likely mark"] = 20
    yield Table.of(columns, (_mark(mark, writeup)[: len(columns)] for mark in marks))


def _mark(mark: Mark, writeup: Writeup) -> Sequence[Part]:
    criterion = mark.criterion
    source = cites([writeup.number(criterion.citation)]) if criterion.citation else " (inference)"
    return (
        runs(criterion.name, source, aside(mark.reason)),
        f"{words.number(criterion.weight)}%",
        f"{words.between(mark.share)}%" if mark.share else "Not marked",
    )


def _compliance(research: Research) -> Iterator[Block]:
    if not (required := bid.pressing(research)):
        return
    yield Heading("Compliance", minor=True)
    rest = len(required) - _MOST_REQUIREMENTS
    more = f" The most pressing are here, and the compliance matrix has {rest} more."
    yield paragraph(sentence(bid.standing(research)), more if rest > 0 else "")
    rows = map(_requirement, required[:_MOST_REQUIREMENTS])
    status = 32 if any(row.reason for row in required) else 14
    yield Table.of({"Requirement": 100 - status, "Status": status}, rows)


def _requirement(row: Requirement) -> Sequence[Part]:
    place = ", ".join(filter(None, (row.source, row.location))) or "Inferred by a model"
    return (
        runs(wording(row), aside(place + " · a condition of taking part" * row.qualifying)),
        runs(Run(bid.COMPLIANCE_TITLES[row.status], bid.TONES[row.status]), aside(row.reason)),
    )
