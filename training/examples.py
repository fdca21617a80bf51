"""Labelled answers as examples: the candidates for each limit, and which of them are right."""

from dataclasses import dataclass

from benchmarks.reading import Case, Label, agrees, label
from oracle_tui.domain.limits import LIMIT_NAMES, LimitName
from oracle_tui.domain.reading.parsing import parse
from oracle_tui.domain.reading.rules import Findings, Verdict, by_rules
from oracle_tui.domain.reading.weighing.candidate import Candidate
from oracle_tui.domain.reading.weighing.candidates import candidates
from oracle_tui.domain.reading.weighing.features import Steps, steps_of
from oracle_tui.domain.values import Dimension

_ASKED_FOR: dict[Dimension, tuple[LimitName, ...]] = {
    "resources": ("budget", "runway_months"),
    "timeline": ("deadline_months", "income_goal"),
    "risk_tolerance": ("risk", "budget"),
    "market": ("budget",),
    "founder_context": ("hours_per_week", "budget"),
}


@dataclass(frozen=True)
class Choice:
    candidates: list[Candidate]
    right: list[bool]


@dataclass(frozen=True)
class Example:
    steps: Steps
    choices: list[Choice]
    """One for each limit."""


def example(case: Case) -> Example:
    answer = parse(case.answer, case.dimension, case.today, "USD")
    rules = by_rules(answer)
    doubted = _doubted(case, rules)
    choices = []
    for name in LIMIT_NAMES:
        rivals = candidates(name, answer, rules)
        if name in case.limits:
            right = [_matches(each.verdict, case.limits[name]) for each in rivals]
        else:
            wanted = "unclear" if name == doubted else "absent"
            right = [each.verdict == wanted for each in rivals]
        # Where code cannot reach the labelled value, the right thing is to ask.
        right = right if any(right) else [each.verdict == "unclear" for each in rivals]
        choices.append(Choice(rivals, right))
    return Example(steps_of(answer), choices)


def _doubted(case: Case, rules: Findings) -> LimitName | None:
    """A label says that an answer is unclear, but not about which limit."""
    suspects = (*rules.unclear, *rules.limits, *_ASKED_FOR[case.dimension]) if case.unclear else ()
    return next((name for name in suspects if name not in case.limits), None)


def _matches(verdict: Verdict, wanted: Label) -> bool:
    """Currencies are left to the rules."""
    if isinstance(verdict, str):
        return False
    found = label(verdict)
    return found == wanted if isinstance(found, str) else agrees(found[:2], wanted[:2])
