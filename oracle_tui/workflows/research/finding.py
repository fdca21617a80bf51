"""A researcher's turn: search, read, and report findings with their evidence."""

from dataclasses import dataclass, replace

from pydantic import BaseModel

from oracle_tui.domain import words
from oracle_tui.domain.estimates import EstimateName
from oracle_tui.domain.events import Event
from oracle_tui.domain.figures import figures_in, unfounded
from oracle_tui.domain.research.agenda import job_of
from oracle_tui.domain.research.costs import FINDINGS
from oracle_tui.domain.research.events import FindingsPut, Reported
from oracle_tui.domain.research.records import Report
from oracle_tui.domain.research.results import BetterEstimate, Claim, Finding, Researcher
from oracle_tui.workflows.research import sources, study
from oracle_tui.workflows.research.agent import AgentTask, Claimed, Reply, perform
from oracle_tui.workflows.research.querying import look_up
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.task import Bounds, Choice, Facts, Line, count

_LOOKS_FOR: dict[Researcher, str] = {
    "general": "background purpose objectives customers buyer",
    "industry": "standards regulations licence technical requirements costs",
    "competition": "incumbent competitors existing vendor preference experience",
}


class Figure(BaseModel):
    option: Line
    name: Choice[EstimateName]
    value: Line


class Found(Claimed):
    better_estimate: list[Figure]


class Findings(Reply):
    findings: list[Found]


@dataclass(kw_only=True)
class Find(AgentTask[Findings]):
    name = "research_findings"
    reply = Findings
    max_tokens = 5_000

    researcher: Researcher
    round: int

    def own_facts(self) -> Facts:
        areas = self.research.rounds[self.round - 1].areas
        return {"you": self.researcher, "dig_into": list(areas), "most_findings": self._most}

    def bounds(self) -> Bounds:
        return {"findings": count(1, self._most), "better_estimate": count(0, 1)}

    def events(self, reply: Findings, report: Report, run: Run) -> list[Event]:
        """What repeats a finding, even one that the user has struck, is left out."""
        seen = {words.gist(finding.text) for finding in study.current(run).findings}
        findings: list[Finding] = []
        for found in reply.findings[: self._most]:
            claim = self.claim(found)
            if claim.text and words.gist(claim.text) not in seen:
                seen.add(words.gist(claim.text))
                finding = Finding(
                    **dict(claim),
                    id=f"{study.new_id(run, 'k')}.{len(findings) + 1}",
                    agent=self.researcher,
                    round=self.round,
                    estimate=self._estimate(found, claim),
                )
                findings.append(finding)
        id_ = self.research.id
        return [
            FindingsPut(research=id_, findings=tuple(findings)),
            Reported(research=id_, report=report),
        ]

    @property
    def _most(self) -> int:
        return FINDINGS[self.research.steering.depth]

    def _estimate(self, found: Found, claim: Claim) -> BetterEstimate | None:
        """Only a figure that stands in a checked quote is better than the one on the map."""
        quoted = " ".join(citation.quote for citation in claim.evidence)
        for figure in found.better_estimate:
            grounded = figures_in(figure.value) and not unfounded(figure.value, quoted)
            if grounded and figure.option in self.research.subject.nodes:
                return BetterEstimate(node=figure.option, name=figure.name, text=figure.value)
        return None


async def investigate(run: Run, agent: Researcher, round_: int) -> None:
    searches, trouble = await look_up(run, agent, round_)
    research = study.current(run)
    areas = research.rounds[round_ - 1].areas or (*research.steering.focus, _LOOKS_FOR[agent])
    read = await sources.excerpts(run, " ".join([research.subject.title, *areas]))
    web = {passage.id: passage for search in searches for passage in search.passages}
    note = f"{trouble} {read.note}".strip()
    given = replace(read, passages=(*web.values(), *read.passages), note=note)
    job = job_of(agent, round_)
    await perform(run, Find(research, run.board, agent, job, given, researcher=agent, round=round_))
