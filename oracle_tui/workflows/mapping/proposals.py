"""Areas and options as a model writes them, and the rules that they must meet."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field, ValidationInfo

from oracle_tui.domain import words
from oracle_tui.domain.estimates import ESTIMATE_NAMES, MONEY_ESTIMATES, Estimates
from oracle_tui.domain.nodes import LONGEST_LABEL, Idea, Judgement, Node, NodeKind
from oracle_tui.domain.session import Session
from oracle_tui.domain.values import Category, Dimension, Need, RiskLevel
from oracle_tui.workflows.situation import model_currency
from oracle_tui.workflows.task import (
    MENDING,
    Bounds,
    Choice,
    InvalidReplyError,
    Line,
    count,
    one_of,
)

_LONGEST_SUMMARY = 240
_MOST_MONEY, _MOST_MONTHS, _MOST_HOURS = 10**14, 600, 168


def _ends(most: float) -> AfterValidator:
    def check(ends: list[float], info: ValidationInfo) -> list[float]:
        ends = sorted(ends) if info.context == MENDING else ends
        if ends != sorted(ends) or not all(0 <= end <= most for end in ends):
            raise ValueError(f"give [low, high] in that order, from 0 to {most:,.0f}")
        return ends

    return AfterValidator(check)


# A pair is half the tokens of an object, and needs no union to say "not known".
_Pair = Field(max_length=2, description="[low, high], or [] where it does not apply")
Amount = Annotated[list[float], _Pair, _ends(_MOST_MONEY)]
Months = Annotated[list[float], _Pair, _ends(_MOST_MONTHS)]
Hours = Annotated[list[float], _Pair, _ends(_MOST_HOURS)]
Label = Annotated[Line, Field(min_length=1, max_length=LONGEST_LABEL)]


class Objection(BaseModel):
    reason: Line
    constraint: Line


class AreaProposal(BaseModel):
    label: Label
    summary: Line
    dimension: Choice[Dimension]
    category: Choice[Category]

    def idea(self, session: Session) -> Idea:
        return Idea(
            label=self.label,
            summary=words.shorten(self.summary, _LONGEST_SUMMARY),
            dimension=self.dimension,
            category=self.category,
            origin="model",
        )


class OptionProposal(AreaProposal):
    upfront_cost: Amount
    monthly_cost: Amount
    months_to_ready: Months
    months_to_income: Months
    months_to_full_income: Months
    monthly_income: Amount
    one_off_income: Amount
    hours_per_week: Hours
    needs: list[Choice[Need]]
    group: Line
    customers: Line
    conflicts: list[Objection]
    risk: Choice[RiskLevel]

    def idea(self, session: Session) -> Idea:
        details = {
            "estimates": self._estimates(model_currency(session)),
            "group": self.group.casefold() or None,
            "customers": self.customers.casefold() or None,
            **judged(session, self.conflicts),
        }
        return super().idea(session).model_copy(update=details)

    def _estimates(self, currency: str) -> Estimates:
        figures: dict[str, dict[str, object]] = {
            "risk": {"level": self.risk},
            "needs": {"items": tuple(dict.fromkeys(self.needs))},
        }
        for name in ESTIMATE_NAMES:
            if name not in figures and (ends := getattr(self, name)):
                figures[name] = {"low": ends[0], "high": ends[-1]}
                if name in MONEY_ESTIMATES:
                    figures[name]["currency"] = currency
        return Estimates.model_validate({n: f | {"basis": "model"} for n, f in figures.items()})


def option_bounds(session: Session) -> Bounds:
    def up_to(most: int, kind: str) -> dict[str, object]:
        return {"items": {"type": kind, "minimum": 0, "maximum": most}}

    weighed = [c.id for c in session.constraints if c.judgeable]
    months = ("months_to_ready", "months_to_income", "months_to_full_income")
    return {
        **dict.fromkeys(MONEY_ESTIMATES, up_to(_MOST_MONEY, "integer")),
        **dict.fromkeys(months, up_to(_MOST_MONTHS, "number")),
        "hours_per_week": up_to(_MOST_HOURS, "integer"),
        "summary": {"maxLength": 160},
        "group": {"maxLength": 30},
        "customers": {"maxLength": 30},
        "reason": {"maxLength": 160},
        "constraint": one_of(weighed),
        "conflicts": count(0, min(len(weighed), 2)),
    }


def judged(session: Session, objections: Iterable[Objection]) -> dict[str, object]:
    """An objection to a figure is dropped: arithmetic rules on those."""
    weighed = tuple(c.id for c in session.constraints if c.judgeable)
    judgements = tuple(
        Judgement(constraint=each.constraint, reason=words.shorten(each.reason, _LONGEST_SUMMARY))
        for each in objections
        if each.constraint in weighed and each.reason
    )
    return {"judged": weighed, "judgements": judgements}


def fresh(ideas: Iterable[Idea], on_map: Collection[Idea]) -> Iterator[Idea]:
    seen = {words.gist(idea.label) for idea in on_map}
    for idea in ideas:
        if (gist := words.gist(idea.label)) not in seen:
            seen.add(gist)
            yield idea


def enough(
    proposals: Sequence[AreaProposal], session: Session, fewest: int, most: int
) -> list[Idea]:
    """Repeats and extras are dropped. Too few is an error."""
    ideas = list(fresh((each.idea(session) for each in proposals), session.nodes.values()))
    if len(ideas) < fewest:
        repeats = " Some repeat what is on the map." if len(ideas) < len(proposals) else ""
        raise InvalidReplyError(f"{fewest} new items are needed, not {len(ideas)}.{repeats}")
    return ideas[:most]


def place(idea: Idea, parent: str | None, kind: NodeKind, ids: Iterator[str]) -> Node:
    return Node(**dict(idea), id=next(ids), parent=parent, kind=kind)
