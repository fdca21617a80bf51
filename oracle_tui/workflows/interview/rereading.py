"""A model looks for limits that code missed. It may add only a figure that it can point to."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from oracle_tui.domain import words
from oracle_tui.domain.constraints import Answer, Constraint, constraints_from
from oracle_tui.domain.limits import Budget, Deadline, Limit, LimitName, Limits, Reading
from oracle_tui.domain.reading import currency_in, figures_in
from oracle_tui.domain.session import Session
from oracle_tui.domain.terms import Terms
from oracle_tui.domain.values import DAYS_PER_MONTH, LARGEST_FIGURE, Money, Span
from oracle_tui.workflows.task import Bounds, Choice, Facts, Line, Task, count

Unit = Literal["total", "day", "week", "month", "year"]
_MONTHS: dict[Unit, float] = {
    "day": 1 / DAYS_PER_MONTH,
    "week": 7 / DAYS_PER_MONTH,
    "month": 1,
    "year": 12,
}
_HOURS_IN_A_WEEK = 168


class MissedLimit(BaseModel):
    limit: Choice[LimitName]
    quote: Line
    low: float
    high: float
    unit: Choice[Unit]


class MissedLimits(BaseModel):
    missed: list[MissedLimit]


Found = dict[LimitName, tuple[Limit, str]]


@dataclass
class Reread(Task[MissedLimits, Found]):
    name = job = "reread"
    doing = "Reading your answer"
    reply = MissedLimits
    max_tokens = 1_500

    session: Session
    answer: Answer
    dollar: str

    def facts(self) -> Facts:
        own = [c for c in self.session.constraints if c.answer == self.answer.number]
        return {
            "question": self.answer.question.text,
            "answer": self.answer.text,
            "already_read": [part for c in own if not c.judgeable for part in c.describe()],
        }

    def bounds(self) -> Bounds:
        return {"missed": count(0, 3)}

    def accept(self, reply: MissedLimits) -> Found:
        """What fails the test is dropped rather than sent back: code's own reading stands."""
        # Where code had a doubt, the user is asked; a model does not get to guess.
        taken = Terms.of(self.session.constraints, self.session.prices).sources
        return {
            missed.limit: (limit, missed.quote)
            for missed in reply.missed
            if missed.limit not in taken and self._points(missed)
            if (limit := _limit(missed, currency_in(missed.quote, self.dollar)))
        }

    def without_model(self) -> Found:
        return {}

    def _points(self, missed: MissedLimit) -> bool:
        """The figures must be in the whole answer too, or "5,000" could be cut from "15,000"."""
        text = words.one_line(self.answer.text)
        figures = figures_in(missed.quote) & figures_in(text)
        quoted = missed.quote.casefold() in text.casefold()
        return quoted and missed.low <= missed.high and {missed.low, missed.high} <= figures


def constraints_for(found: Found, answer: Answer, ids: Iterator[str]) -> Iterator[Constraint]:
    limits = Limits.model_validate({name: limit for name, (limit, _) in found.items()})
    reading = Reading(limits=limits)
    for new in constraints_from(reading, answer.text, answer.dimension, answer.number, ids):
        pointed = {name: found[name][1] for name, _ in new.limits.stated()}
        yield new.model_copy(update={"pointed": pointed})


def _limit(missed: MissedLimit, currency: str | None) -> Limit | None:
    """Code does the converting, and refuses a unit that does not suit the limit."""
    months = _MONTHS.get(missed.unit)

    def ends(factor: float) -> dict[str, float]:
        low, high = (min(round(e * factor, 2), LARGEST_FIGURE) for e in (missed.low, missed.high))
        return {"low": low, "high": high}

    match missed.limit:
        case "budget" if not months:
            return Budget.model_validate({**ends(1), "currency": currency})
        case "credit" | "cash_floor" if not months:
            return Money(**ends(1), currency=currency)
        case "monthly_costs" | "other_income" | "income_goal" if months:
            return Money(**ends(1 / months), currency=currency)
        case "runway_months" if months:
            return Span(**ends(months))
        case "deadline_months" if months:
            return Deadline.model_validate(ends(months))
        case "hours_per_week" if missed.unit == "week" and missed.high <= _HOURS_IN_A_WEEK:
            return Span(**ends(1))
    return None
