"""What can happen to a piece of research, and how each event changes it."""

from collections.abc import Iterable
from typing import Literal, TypeVar, assert_never

from oracle_tui.domain.research import gates
from oracle_tui.domain.research.records import (
    Assessment,
    Gate,
    Passed,
    Report,
    Research,
    Steering,
    Tariff,
    Tryout,
)
from oracle_tui.domain.research.results import (
    Decoding,
    Finding,
    Forecast,
    Positioning,
    Reading,
    Requirement,
    Trial,
)
from oracle_tui.domain.timed import Timed

_Row = TypeVar("_Row", Finding, Requirement)


class ResearchOpened(Timed):
    type: Literal["research_opened"] = "research_opened"
    research: Research


class _InResearch(Timed):
    research: str


class ResearchResumed(_InResearch):
    """Makes it the current one again."""

    type: Literal["research_resumed"] = "research_resumed"
    tariff: Tariff
    retry: bool = False


class DocumentsRead(_InResearch):
    type: Literal["documents_read"] = "documents_read"
    reading: Reading


class Assessed(_InResearch):
    type: Literal["assessed"] = "assessed"
    assessment: Assessment


class Steered(_InResearch):
    type: Literal["steered"] = "steered"
    steering: Steering


class GateOpened(_InResearch):
    type: Literal["gate_opened"] = "gate_opened"
    gate: Gate


class GatePassed(_InResearch):
    type: Literal["gate_passed"] = "gate_passed"
    passed: Passed


class QueriesWritten(_InResearch):
    type: Literal["queries_written"] = "queries_written"
    job: str
    queries: tuple[str, ...]


class Reported(_InResearch):
    """A job's end, with whichever result it has."""

    type: Literal["reported"] = "reported"
    report: Report
    forecast: Forecast | None = None
    decoding: Decoding | None = None
    trial: Trial | None = None
    positioning: Positioning | None = None


class FindingsPut(_InResearch):
    """Adds findings, or replaces those with their ids."""

    type: Literal["findings_put"] = "findings_put"
    findings: tuple[Finding, ...]


class RequirementsPut(_InResearch):
    """Adds requirements, or replaces those with their ids."""

    type: Literal["requirements_put"] = "requirements_put"
    requirements: tuple[Requirement, ...]


class ApproachTried(_InResearch):
    type: Literal["approach_tried"] = "approach_tried"
    tryout: Tryout


class ResearchFinished(_InResearch):
    type: Literal["research_finished"] = "research_finished"
    proposals: tuple[str, ...] = ()


_Steering = ResearchResumed | Assessed | Steered | GateOpened | GatePassed | ApproachTried
_Work = DocumentsRead | QueriesWritten | Reported | FindingsPut | RequirementsPut | ResearchFinished
ResearchEvent = ResearchOpened | _Steering | _Work


def fold_research(all_: tuple[Research, ...], event: ResearchEvent) -> tuple[Research, ...]:
    """The one that an event is about comes last, which makes it the current one."""
    if isinstance(event, ResearchOpened):
        return (*all_, event.research)
    others = tuple(each for each in all_ if each.id != event.research)
    if (about := next((each for each in all_ if each.id == event.research), None)) is None:
        return all_
    changes = _steered(about, event) if isinstance(event, _Steering) else _worked(about, event)
    return (*others, about.model_copy(update=changes))


def _steered(research: Research, event: _Steering) -> dict[str, object]:
    match event:
        case ResearchResumed():
            return {"tariff": event.tariff, **(gates.retried(research) if event.retry else {})}
        case Assessed() if research.approved:
            return {"reassessment": event.assessment}
        case Assessed():
            return {**gates.adopted(research, event.assessment), "revising": ""}
        case Steered():
            return {"steering": event.steering}
        case GateOpened():
            return {"gate": event.gate}
        case GatePassed():
            passed = (*research.passed, event.passed)
            return {"gate": None, "passed": passed, **gates.after(research, event.passed)}
        case ApproachTried():
            return {"tryout": event.tryout, "gate": None}
        case _:
            assert_never(event)


def _worked(research: Research, event: _Work) -> dict[str, object]:
    match event:
        case DocumentsRead():
            return {"reading": event.reading}
        case QueriesWritten():
            return {"queries": research.queries | {event.job: event.queries}}
        case Reported():
            results = ("forecast", "decoding", "trial", "positioning")
            given = {name: result for name in results if (result := getattr(event, name))}
            return {"reports": research.reports | {event.report.job: event.report}, **given}
        case FindingsPut():
            findings = _put(research.findings, event.findings)
            seen = research.findings_seen and len(findings) == len(research.findings)
            return {"findings": findings, "findings_seen": seen}
        case RequirementsPut():
            return {"requirements": _put(research.requirements, event.requirements)}
        case ResearchFinished():
            return {"finished": True, "proposals": (*research.proposals, *event.proposals)}
        case _:
            assert_never(event)


def _put(old: Iterable[_Row], new: Iterable[_Row]) -> tuple[_Row, ...]:
    return tuple({row.id: row for rows in (old, new) for row in rows}.values())
