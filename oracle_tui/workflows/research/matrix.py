"""Requirement analysis: every piece of the documents, held against what is known of the user."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pydantic import BaseModel

from oracle_tui.domain import words
from oracle_tui.domain.chat import memory
from oracle_tui.domain.chat.wording import fact_line
from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.events import Event
from oracle_tui.domain.evidence import Passage, occurs
from oracle_tui.domain.research.events import Reported, RequirementsPut
from oracle_tui.domain.research.records import NEEDS_A_MODEL, Report, Research
from oracle_tui.domain.research.results import Requirement
from oracle_tui.workflows.documents.dossier import Dossier
from oracle_tui.workflows.research import sources, study
from oracle_tui.workflows.research.agent import AgentTask, Claimed, Quote, Reply, perform
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.task import Choice, Facts, Line

_AGENT: Literal["requirements"] = "requirements"
_AT_ONCE = 3
_MOST_SIGNALS = 3


class Standing(BaseModel):
    reason: Line
    fact: Line
    status: Choice[Literal["met", "gap", "unknown"]]


class Judged(Standing):
    requirement: Line


class Missed(Standing, Quote):
    mandatory: bool


class Compliance(Reply):
    judged: list[Judged]
    missed: list[Missed]
    signals: list[Claimed]


@dataclass(kw_only=True)
class Analyse(AgentTask[Compliance]):
    name = "research_requirements"
    reply = Compliance
    max_tokens = 8_000
    optional = ("findings", "about_the_user")
    """Not the passages: a piece that does not fit must fail, not be cut."""

    about_the_user: Sequence[str]

    @cached_property
    def listed(self) -> dict[str, Requirement]:
        given = {passage.id for passage in self.excerpts.passages} | {""}
        return {each.id: each for each in self.research.requirements if each.passage in given}

    @cached_property
    def user_facts(self) -> dict[str, str]:
        return {f"f{number}": fact for number, fact in enumerate(self.about_the_user, 1)}

    def own_facts(self) -> Facts:
        return {
            "about_the_user": [{"id": id_, "text": text} for id_, text in self.user_facts.items()],
            "requirements": [{"id": id_, "text": row.wording} for id_, row in self.listed.items()],
        }

    def events(self, reply: Compliance, report: Report, run: Run) -> list[Event]:
        """The user's own marks stand."""
        rows = {each.id: each for each in study.current(run).requirements}
        changed = [
            self._judged(rows[each.requirement], each)
            for each in reply.judged
            if each.requirement in self.listed and rows[each.requirement].judged_by != "user"
        ]
        for missed in reply.missed:
            row = self._added(missed, f"R{len(rows) + 1}")
            if row and not any(_overlap(row, other) for other in rows.values()):
                rows[row.id] = row
                changed.append(self._judged(row, missed))
        signals = tuple(claim for claim in self.claims(reply.signals) if claim.evidence)
        report = report.model_copy(update={"signals": signals[:_MOST_SIGNALS]})
        return [
            RequirementsPut(research=self.research.id, requirements=tuple(changed)),
            Reported(research=self.research.id, report=report),
        ]

    def _judged(self, row: Requirement, standing: Standing) -> Requirement:
        """Met or gap is a claim about the user, so it needs a fact about the user."""
        status = standing.status if standing.fact in self.user_facts else "unknown"
        reason = self.prose(standing.reason) if status == standing.status else ""
        return row.model_copy(update={"status": status, "reason": reason, "judged_by": "model"})

    def _added(self, missed: Missed, id_: str) -> Requirement | None:
        """A document's requirement is a checked quote. An option's may be an inference."""
        row = Requirement(id=id_, text="", mandatory=missed.mandatory, found_by="model")
        if citation := self.cited(missed):
            passage = citation.passage
            place = {"source": passage.source, "location": passage.location, "passage": passage.id}
            return row.model_copy(
                update={"text": citation.quote, "section": passage.title, **place}
            )
        inferred = "" if self.research.subject.documents or missed.passage else missed.quote
        return row.model_copy(update={"text": text}) if (text := self.prose(inferred)) else None


async def analyse(run: Run) -> None:
    """Each piece is journalled as it ends, so that a stop loses only the calls under way."""
    research, dossier = study.current(run), Dossier.of(run)
    whole = Report(job=_AGENT, agent=_AGENT, failure="" if run.gateway.has_model else NEEDS_A_MODEL)
    if run.gateway.has_model:
        passages = await sources.whole(dossier, sources.documents_of(run, research))
        facts = [*_said_by_the_user(run), *await _own_papers(run, dossier)]
        slots = asyncio.Semaphore(1 if run.gateway.is_local else _AT_ONCE)

        async def read(job: str, piece: tuple[Passage, ...]) -> None:
            async with slots:
                given = sources.Excerpts(piece, dossier=dossier)
                task = Analyse(
                    study.current(run), run.board, _AGENT, job, given, about_the_user=facts
                )
                try:
                    if not run.failures:
                        await perform(run, task, seen=False)
                except OracleError as error:
                    run.failures.append(error)

        await asyncio.gather(*(read(*each) for each in _unread(run, research, passages)))
        if run.failures:
            raise run.failures[0]
    study.record(run, "requirement analysis", Reported(research=research.id, report=whole))


def _unread(
    run: Run, research: Research, passages: Sequence[Passage]
) -> Iterator[tuple[str, tuple[Passage, ...]]]:
    """A job names its passages, so another model, with other pieces, can take up the rest."""
    room = research.tariff.piece
    if not research.subject.documents:
        searches = (s for s in run.session.searches if s.purpose.startswith(f"{research.id}/"))
        web = {passage.id: passage for search in searches for passage in search.passages}
        if (job := f"{_AGENT}/web") not in research.reports:
            yield job, next(sources.pieces(web.values(), room), ())
        return
    spans = (job.removeprefix(f"{_AGENT}/").split("-") for job in research.reports if "-" in job)
    done = {at for first, last in spans for at in range(int(first), int(last) + 1)}
    at = 0
    while at < len(passages):
        if at in done:
            at += 1
            continue
        stop = min((other for other in done if other > at), default=len(passages))
        piece = next(sources.pieces(passages[at:stop], room))
        yield f"{_AGENT}/{at}-{at + len(piece) - 1}", piece
        at += len(piece)


def _said_by_the_user(run: Run) -> Iterator[str]:
    session, research = run.session, study.current(run)
    yield from research.steering.inside
    terms = {proposal.change.text for proposal in session.proposals}
    yield from (text for _, text in memory.interview_texts(session) if text not in terms)
    yield from (finding.wording for finding in research.standing if finding.basis == "user")
    yield from (fact_line(fact) for fact in memory.standing(session) if not fact.document)


async def _own_papers(run: Run, dossier: Dossier) -> list[str]:
    """Other attached files, such as a capability statement, as far as there is room."""
    research = study.current(run)
    others = [each for each in dossier.documents if each.id not in research.subject.documents]
    passages = await sources.whole(dossier, (d for d in others if d not in dossier.missing()))
    fitting = next(sources.pieces(passages, research.tariff.piece // 3), ())
    return [f"{passage.source}: {words.one_line(passage.text)}" for passage in fitting]


def _overlap(one: Requirement, other: Requirement) -> bool:
    same_place = one.passage == other.passage
    return same_place and (occurs(one.text, other.text) or occurs(other.text, one.text))
