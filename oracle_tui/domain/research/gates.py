"""The choices at each gate, what agents may ask for, and what follows from an answer."""

from collections.abc import Callable

from oracle_tui.domain import words
from oracle_tui.domain.research.records import (
    RESEARCHERS,
    Assessment,
    Depth,
    GateKind,
    Move,
    Passed,
    Report,
    Research,
    Round,
)
from oracle_tui.domain.research.results import Researcher

MOVES: dict[GateKind, tuple[Move, ...]] = {
    "approach": ("go", "revise"),
    "deep_dive": ("go", "decline"),
    "reassessment": ("go", "again"),
    "findings": ("go",),
    "exploration": ("choose", "try", "merge"),
    "trial": ("merge", "try", "back"),
}
"""The first is the default."""
MOST_DEEP_DIVES: dict[Depth, int] = {"quick": 1, "standard": 2, "deep": 3}
MOST_REASSESSMENTS = 2
MOST_AREAS = 6

Changes = dict[str, object]


def deep_dives(research: Research) -> int:
    return sum(each.kind == "deep_dive" for each in research.rounds)


def deep_dives_left(research: Research) -> int:
    return max(MOST_DEEP_DIVES[research.steering.depth] - deep_dives(research), 0)


def reassessments_left(research: Research) -> int:
    return MOST_REASSESSMENTS - sum(each.kind == "reassessment" for each in research.passed)


def asking_to_dive(research: Research) -> list[Report]:
    return [report for report in research.reports.values() if report.areas]


def asking_to_reassess(research: Research) -> list[Report]:
    return [report for report in research.reports.values() if report.harder]


def deep_dive(research: Research) -> Round:
    """Requests that wait together make one round. An analyst's goes to a researcher."""
    asking = asking_to_dive(research)
    areas = {words.gist(area): area for report in asking for area in report.areas}
    askers = {report.agent for report in asking}
    agents = [agent for agent in RESEARCHERS if agent in askers] or _researchers(research)[:1]
    return Round(
        kind="deep_dive",
        agents=tuple(agents or RESEARCHERS[:1]),
        areas=tuple(areas.values())[:MOST_AREAS],
    )


def adopted(research: Research, assessment: Assessment) -> Changes:
    """Its agents and depth are proposed. What the user wrote stays."""
    proposed = {"agents": assessment.agents, "depth": assessment.depth}
    return {"assessment": assessment, "steering": research.steering.model_copy(update=proposed)}


def after(research: Research, passed: Passed) -> Changes:
    match passed.kind, passed.move:
        case "approach", "revise":
            return {"revising": passed.text}
        case "approach", _:
            round_ = Round(kind="research", agents=tuple(_researchers(research)))
            return {"approved": True, "rounds": (*research.rounds, round_)}
        case "deep_dive", "go":
            # An analyst that asked does its job again, with what the dive brings.
            kept = _without(research, lambda r: bool(r.areas) and r.agent not in RESEARCHERS)
            rounds = (*research.rounds, deep_dive(research))
            return {"rounds": rounds, "reports": _answered(kept, areas=())}
        case "deep_dive", _:
            return {"reports": _answered(research.reports, areas=())}
        case "reassessment", "again":
            return _started_again(research)
        case "reassessment", _:
            return {
                "assessment": _better(research),
                "reassessment": None,
                "reports": _answered(research.reports, harder=""),
            }
        case "findings", _:
            return {"findings_seen": True}
        case _:
            reports = _without(research, lambda report: report.agent == "positioning")
            reopened = {"positioning": None, "finished": False}
            return {"chosen": passed.text, "reports": reports, **reopened}


def can_retry(research: Research) -> bool:
    return bool(research.failures or (research.assessment and _unjudged(research)))


def retried(research: Research) -> Changes:
    """If no model has done anything yet, the user sees an assessment and its cost first."""
    reopened: Changes = {"gate": None, "finished": False}
    if _unjudged(research):
        return reopened | {"assessment": None, "approved": False, "rounds": (), "reports": {}}
    return reopened | {"reports": _without(research, lambda report: bool(report.failure))}


def _unjudged(research: Research) -> bool:
    assessed = research.assessment and not research.assessment.failure
    return not assessed and len(research.failures) == len(research.reports)


def _started_again(research: Research) -> Changes:
    """Findings stay. The analysis is done again, after the user has approved the new approach."""
    kept = _without(research, lambda report: report.agent not in RESEARCHERS)
    cleared = ("reassessment", "forecast", "tryout", "trial", "chosen", "positioning")
    return {
        **adopted(research, _better(research)),
        **dict.fromkeys(cleared),
        "approved": False,
        "reports": _answered(kept, harder="", areas=()),
    }


def _better(research: Research) -> Assessment:
    new = research.reassessment
    return new if new and not new.failure else research.assessment or Assessment()


def _researchers(research: Research) -> list[Researcher]:
    return [agent for agent in RESEARCHERS if agent in research.steering.agents]


def _without(research: Research, gone: Callable[[Report], bool]) -> dict[str, Report]:
    """An analyst that works in pieces has one more report, under its name, for the whole."""
    dropped = [report for report in research.reports.values() if gone(report)]
    wholes = {report.agent for report in dropped if report.agent == "requirements"}
    jobs = {*wholes, *(report.job for report in dropped)}
    return {job: report for job, report in research.reports.items() if job not in jobs}


def _answered(reports: dict[str, Report], **cleared: object) -> dict[str, Report]:
    return {job: report.model_copy(update=cleared) for job, report in reports.items()}
