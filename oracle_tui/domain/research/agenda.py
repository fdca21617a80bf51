"""What a piece of research is owed next, and how far each agent has come."""

from typing import Literal

from oracle_tui.domain.research import gates
from oracle_tui.domain.research.records import RESEARCHERS, Agent, GateKind, Research
from oracle_tui.domain.research.results import Researcher

Work = Literal[
    "read",
    "assess",
    "research",
    "requirements",
    "evaluation",
    "solution",
    "work_through",
    "positioning",
    "hand_back",
]
Standing = Literal["not chosen", "to come", "failed", "done"]

TRIAL = "trial"
"""The job of working an approach through."""
_ANALYSTS: tuple[Literal["requirements", "evaluation", "solution"], ...] = (
    "requirements",
    "evaluation",
    "solution",
)


def owed(research: Research) -> Work | GateKind | None:
    if research.finished:
        return None
    if research.gate:
        return research.gate.kind
    return _before_analysis(research) or _from_analysis(research)


def job_of(agent: Researcher, round_: int) -> str:
    return f"{agent}/{round_}"


def assignments(research: Research) -> dict[str, tuple[Researcher, int]]:
    """The researchers that are owed a job, each with the number of its round."""
    return {
        job_of(agent, number): (agent, number)
        for number, round_ in enumerate(research.rounds, 1)
        for agent in round_.agents
        if job_of(agent, number) not in research.reports
    }


def standing(research: Research, agent: Agent) -> Standing:
    reports = [each for each in research.reports.values() if each.agent == agent]
    reports = [each for each in reports if each.job != TRIAL]
    if any(owing == agent for owing, _ in assignments(research).values()):
        return "to come"
    if any(report.failure for report in reports):
        return "failed"
    if agent in research.reports or (reports and agent in RESEARCHERS):
        return "done"
    return "to come" if agent in research.steering.agents else "not chosen"


def _before_analysis(research: Research) -> Work | GateKind | None:
    """What any agent asks for is settled here, before the next one starts."""
    if research.subject.documents and research.reading is None:
        return "read"
    if research.assessment is None or research.revising:
        return "assess"
    if not research.approved:
        return "approach"
    if assignments(research):
        return "research"
    if research.reassessment:
        return "reassessment"
    if gates.asking_to_reassess(research) and gates.reassessments_left(research):
        return "assess"
    if gates.asking_to_dive(research) and gates.deep_dives_left(research):
        return "deep_dive"
    return "findings" if research.findings and not research.findings_seen else None


def _from_analysis(research: Research) -> Work | GateKind:
    for agent in _ANALYSTS:
        if _is_due(research, agent):
            return agent
    if research.tryout:
        return "trial" if TRIAL in research.reports else "work_through"
    if research.approaches and not research.chosen:
        return "exploration"
    return "positioning" if _is_due(research, "positioning") else "hand_back"


def _is_due(research: Research, agent: Agent) -> bool:
    return agent in research.steering.agents and agent not in research.reports
