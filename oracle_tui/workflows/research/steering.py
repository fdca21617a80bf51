"""The user's own changes to research. They commit at once, even while agents are at work."""

from collections.abc import Iterable
from typing import assert_never

from oracle_tui.domain import words
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.research.actions import MarkRequirement, ResearchEdit, ReviewFinding, Steer
from oracle_tui.domain.research.events import FindingsPut, RequirementsPut, Steered
from oracle_tui.domain.research.records import AGENTS, Research, Steering
from oracle_tui.domain.research.results import Finding, Requirement
from oracle_tui.workflows.interview.answers import typed
from oracle_tui.workflows.research import study
from oracle_tui.workflows.run import Run


def apply(run: Run, edit: ResearchEdit) -> None:
    research = study.current(run)
    match edit:
        case Steer():
            if (steering := _checked(research, edit.steering)) != research.steering:
                study.record(run, "steering", Steered(research=research.id, steering=steering))
        case ReviewFinding():
            reviewed = FindingsPut(research=research.id, findings=(_reviewed(research, edit),))
            study.record(run, f"finding {edit.review or 'restored'}", reviewed)
        case MarkRequirement():
            marked = RequirementsPut(research=research.id, requirements=(_marked(research, edit),))
            study.record(run, f"{edit.requirement} {edit.status}", marked)
        case _:
            assert_never(edit)


def _checked(research: Research, steering: Steering) -> Steering:
    agents, old = tuple(agent for agent in AGENTS if agent in steering.agents), research.steering
    if not agents:
        raise InputError("Choose at least one agent.")
    if research.approved and (agents, steering.depth) != (old.agents, old.depth):
        raise InputError("The agents and the depth are set when the approach is approved.")
    focus, inside = _notes(steering.focus), _notes(steering.inside)
    return Steering(agents=agents, depth=steering.depth, focus=focus, inside=inside)


def _notes(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (words.one_line(typed(text)) for text in texts))))


def _reviewed(research: Research, edit: ReviewFinding) -> Finding:
    if (finding := next((f for f in research.findings if f.id == edit.finding), None)) is None:
        raise InputError(f'There is no finding "{edit.finding}".')
    correction = words.one_line(typed(edit.correction))
    if edit.review == "corrected" and not correction:
        raise InputError("A correction needs words.", "To drop the finding, strike it.")
    return finding.model_copy(update={"review": edit.review, "correction": correction})


def _marked(research: Research, edit: MarkRequirement) -> Requirement:
    if (row := next((r for r in research.requirements if r.id == edit.requirement), None)) is None:
        raise InputError(f'There is no requirement "{edit.requirement}".')
    return row.model_copy(update={"status": edit.status, "reason": "", "judged_by": "user"})
