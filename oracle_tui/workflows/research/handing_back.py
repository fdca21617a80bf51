"""What research proposes to change. Nothing here is applied until the user approves it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from oracle_tui.domain import words
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.evidence import Citation, Passage
from oracle_tui.domain.proposals import NewEstimate, NewLimit, NewTerm, ProposedChange
from oracle_tui.domain.research.events import ResearchFinished
from oracle_tui.domain.research.records import Research
from oracle_tui.domain.research.results import KeyDate, Reading, Requirement, Sum
from oracle_tui.domain.research.scoring import in_full, written
from oracle_tui.domain.values import DAYS_PER_MONTH, Span
from oracle_tui.workflows.approval.changes import propose
from oracle_tui.workflows.research import study
from oracle_tui.workflows.run import Run

MOST_TERMS = 5


class _Offer(NamedTuple):
    change: ProposedChange
    reason: str
    evidence: tuple[Citation, ...]


async def hand_back(run: Run) -> None:
    """What was offered before is not offered again, nor what cannot be applied."""
    research = study.current(run)
    earlier = {(each.reason, each.evidence): each.id for each in run.session.proposals}
    run.move = None
    proposed = []
    for change, reason, evidence in _offers(run, research):
        with suppress(InputError):
            id_ = earlier.get((reason, evidence))
            proposed.append(id_ or propose(run, change, reason, evidence, kind="research").id)
    new = tuple(id_ for id_ in proposed if id_ not in research.proposals)
    study.record(run, "results", ResearchFinished(research=research.id, proposals=new), seen=False)


def _offers(run: Run, research: Research) -> Iterator[_Offer]:
    reading = research.reading or Reading()
    approaches = tuple(approach.node for approach in research.approaches)
    if reading.ceiling:
        yield _ceiling(reading.ceiling, approaches)
    if reading.deadline:
        yield _deadline(run, reading.deadline, approaches)
    offered = {each.citation.quote for each in (reading.ceiling, reading.deadline) if each}
    for row in _terms(research, offered) if research.subject.documents else ():
        said = Passage.of(row.source, row.text, row.section, row.location)
        reason = "A mandatory term" + (" on which you have a gap." if row.status == "gap" else ".")
        evidence = (Citation(passage=said, quote=said.text),)
        yield _Offer(NewTerm(text=row.wording, bears_on=approaches), reason, evidence)
    for finding in research.standing:
        better = finding.estimate if finding.basis == "evidence" else None
        option = run.board.nodes.get(better.node) if better else None
        if (
            better
            and option
            and getattr(getattr(option.estimates, better.name), "basis", "") != "user"
        ):
            change = NewEstimate(**dict(better), basis="evidence")
            yield _Offer(change, words.shorten(finding.text, 200), finding.evidence)


def _ceiling(ceiling: Sum, approaches: tuple[str, ...]) -> _Offer:
    most = in_full(Span(low=ceiling.amount.high, high=ceiling.amount.high), ceiling.amount.currency)
    term = NewTerm(text=f"The price must not exceed {most}", bears_on=approaches, caps_price=True)
    return _Offer(term, "The buyer's ceiling. Your own budget stays as it is.", (ceiling.citation,))


def _deadline(run: Run, deadline: KeyDate, approaches: tuple[str, ...]) -> _Offer:
    """It may bring the user's own deadline forward, but never puts it back."""
    day, evidence = written(deadline.day), (deadline.citation,)
    months = (deadline.day - run.locale.today).days / DAYS_PER_MONTH
    own = run.board.terms.limits.deadline_months
    if months > 0 and (own is None or months < own.high):
        sooner = NewLimit(name="deadline_months", text=f"{words.number(months)} months to be ready")
        return _Offer(sooner, f"Submissions are due on {day}.", evidence)
    reason = "The deadline for submissions" + (", which has passed." if months < 0 else ".")
    return _Offer(NewTerm(text=f"Submit by {day}", bears_on=approaches), reason, evidence)


def _terms(research: Research, offered: set[str]) -> list[Requirement]:
    """Gaps, then conditions of taking part, a section at a time. The matrix holds the rest."""
    rows = [
        row
        for row in research.requirements
        if row.text not in offered
        if row.mandatory and not (row.binds_buyer or row.status == "met" or row.text.endswith(":"))
    ]
    gaps = [row for row in rows if row.status == "gap"]
    qualifying = [row for row in rows if row.qualifying]
    by_section: dict[str, Requirement] = {}
    for row in qualifying or rows:
        by_section.setdefault(row.section or row.id, row)
    ranked = {row.id: row for row in (*gaps, *by_section.values(), *qualifying)}
    return list(ranked.values())[:MOST_TERMS]
