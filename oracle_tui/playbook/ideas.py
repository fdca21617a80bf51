"""Playbook entries as ideas for the map."""

import re
import textwrap
from collections.abc import Sequence

from oracle_tui.domain import words
from oracle_tui.domain.estimates import (
    Estimates,
    MoneyEstimate,
    NeedsEstimate,
    RiskEstimate,
    SpanEstimate,
)
from oracle_tui.domain.nodes import Idea
from oracle_tui.domain.values import DAYS_PER_MONTH, RiskLevel
from oracle_tui.playbook.schema import Area, FirstStep, Kind, Move, Range

_MONTHS_PER_WEEK = 7 / DAYS_PER_MONTH
_LONGEST_MITIGATION = 52


def area_idea(kind: Kind, area: Area) -> Idea:
    return Idea(
        label=area.label,
        summary=area.summary,
        dimension=area.dimension,
        category=area.category,
        origin="playbook",
        entry=f"{kind.id}/{area.id}",
    )


def move_idea(kind: Kind, area: Area, move: Move) -> Idea:
    return Idea(
        label=move.label,
        summary=move.summary,
        dimension=move.dimension,
        category=move.category,
        origin="playbook",
        entry=f"{kind.id}/{area.id}/{move.id}",
        group=move.group and f"{kind.id}/{move.group}",
        customers=move.customers and f"{kind.id}/{move.customers}",
        pitfalls=move.pitfalls,
        cheapest_test=move.cheapest_test,
        estimates=Estimates(
            upfront_cost=_money(move.upfront_cost),
            monthly_cost=_money(move.monthly_cost),
            months_to_ready=_span(move.months_to_ready),
            months_to_income=_span(move.months_to_income),
            months_to_full_income=_span(move.months_to_full_income),
            monthly_income=_money(move.monthly_income),
            one_off_income=_money(move.one_off_income),
            hours_per_week=_span(move.hours_per_week),
            risk=RiskEstimate(level=move.risk, basis="playbook"),
            needs=NeedsEstimate(items=move.needs, basis="playbook"),
        ),
    )


def step_ideas(parent: Idea, move: Move) -> list[Idea]:
    return [
        _child(parent, str(index), step.label, step.summary, _step_estimates(step))
        for index, step in enumerate(move.steps)
    ]


def general_step_ideas(parent: Idea, steps: Sequence[FirstStep]) -> list[Idea]:
    """For an option that is in no entry."""
    option = words.shorten(parent.label, _LONGEST_MITIGATION)
    named = parent.model_copy(update={"entry": f"steps/{words.gist(parent.label)}"})
    return [
        _child(named, str(index), s.label.format(option=option), s.summary, _step_estimates(s))
        for index, s in enumerate(steps)
    ]


def safeguard_ideas(parent: Idea, move: Move) -> list[Idea]:
    """The cheapest test and the mitigations. The data holds no figures for these."""
    estimates = Estimates(
        risk=RiskEstimate(level="low", basis="playbook"),
        needs=NeedsEstimate(items=(), basis="playbook"),
    )
    test = _child(parent, "test", f"Test: {move.label}", move.cheapest_test, estimates)
    mitigations = [
        _child(
            parent,
            f"pitfall-{index}",
            _headline(pitfall.mitigation),
            f"{pitfall.text} {pitfall.mitigation}",
            estimates,
        )
        for index, pitfall in enumerate(move.pitfalls)
    ]
    return [test, *mitigations]


def risk_alone(level: RiskLevel) -> Estimates:
    """An option that takes nothing, so that its status shows the user's tolerance of risk."""
    nothing = FirstStep(label="", summary="", weeks=(0, 0), hours=(0, 0), risk=level)
    return _step_estimates(nothing)


def _child(parent: Idea, key: str, label: str, summary: str, estimates: Estimates) -> Idea:
    return Idea(
        label=label,
        summary=summary,
        dimension=parent.dimension,
        category="tactical",
        origin="playbook",
        entry=f"{parent.entry}/{key}",
        estimates=estimates,
    )


def _step_estimates(step: FirstStep) -> Estimates:
    soonest, latest = (round(weeks * _MONTHS_PER_WEEK, 2) for weeks in step.weeks)
    return Estimates(
        upfront_cost=_money(step.cost),
        monthly_cost=_money((0, 0)),
        months_to_ready=_span((soonest, latest)),
        hours_per_week=_span(step.hours),
        risk=RiskEstimate(level=step.risk, basis="playbook"),
        needs=NeedsEstimate(items=step.needs, basis="playbook"),
    )


def _headline(sentence: str) -> str:
    """The sentence up to the last pause that fits a label."""
    pauses = re.finditer(r"[,;:.](?: |$)| (?:and|before|so|until|then) |$", sentence)
    ends = [pause.start() for pause in pauses if 15 <= pause.start() <= _LONGEST_MITIGATION]
    if ends:
        return sentence[: ends[-1]].rstrip(".")
    return textwrap.shorten(sentence, _LONGEST_MITIGATION, placeholder="…")


def _money(dollars: Range | None) -> MoneyEstimate | None:
    if dollars is None:
        return None
    return MoneyEstimate(low=dollars[0], high=dollars[1], currency="USD", basis="playbook")


def _span(ends: Range | None) -> SpanEstimate | None:
    return None if ends is None else SpanEstimate(low=ends[0], high=ends[1], basis="playbook")
