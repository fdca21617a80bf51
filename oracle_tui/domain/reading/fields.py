"""One known limit or estimate, as typed into a field or in reply to a follow-up."""

import re
from dataclasses import replace
from datetime import date

from oracle_tui.domain.errors import InputError
from oracle_tui.domain.estimates import (
    MONEY_ESTIMATES,
    Estimate,
    EstimateName,
    MoneyEstimate,
    NeedsEstimate,
    RiskEstimate,
    SpanEstimate,
)
from oracle_tui.domain.limits import LIMIT_DIMENSIONS, Limit, LimitName, Risk
from oracle_tui.domain.reading.answers import Answer, budget_period, parse, read_answer
from oracle_tui.domain.reading.conversion import MONTHLY, as_limit
from oracle_tui.domain.reading.cues import is_denied
from oracle_tui.domain.reading.quantities import Kind, Quantity
from oracle_tui.domain.reading.times import HOURS_IN_A_WEEK, deadline_meaning, is_budget_period
from oracle_tui.domain.reading.vocabulary import grammar, money, needs, units
from oracle_tui.domain.reading.vocabulary.questions import EXAMPLES
from oracle_tui.domain.values import NEEDS, Need, Span

_NEGATIVE = re.compile(r"(?:^|\bto |[(:=])\s?(?:[^\w\s]|[A-Z]{3} )?(?:[-−–]|minus )\s?[^\w\s]?\d")
_IN_MONTHS: tuple[LimitName, ...] = ("runway_months", "deadline_months")
_READ_LIKE: dict[EstimateName, LimitName] = {
    "upfront_cost": "credit",
    "one_off_income": "credit",
    "monthly_cost": "monthly_costs",
    "monthly_income": "income_goal",
    "months_to_ready": "deadline_months",
    "months_to_income": "deadline_months",
    "months_to_full_income": "deadline_months",
    "hours_per_week": "hours_per_week",
    "risk": "risk",
}
"""Each estimate is typed as the limit with the same unit is."""


def read_limit(name: LimitName, text: str, *, today: date, dollar: str = "USD") -> Limit:
    """A bare number takes the limit's own unit. Raises `InputError` with an example."""
    limit = _limit(name, text, today, dollar)
    if limit is None:
        raise _unreadable(name, text)
    return limit


def read_estimate(name: EstimateName, text: str, *, dollar: str = "USD") -> Estimate:
    """The user's own figure for an option. Raises `InputError` with an example."""
    if name == "needs":
        return NeedsEstimate(items=_needs(text), basis="user")
    match _limit(_READ_LIKE[name], text, date.min, dollar):
        case Risk(level=level):
            return RiskEstimate(level=level, basis="user")
        case Span(low=low, high=high) as span if name in MONEY_ESTIMATES:
            currency = getattr(span, "currency", None)
            return MoneyEstimate(low=low, high=high, currency=currency, basis="user")
        case Span(low=low, high=high):
            return SpanEstimate(low=low, high=high, basis="user")
    raise _unreadable(name, text)


def _limit(name: LimitName, text: str, today: date, dollar: str) -> Limit | None:
    if _NEGATIVE.search(text.strip()):
        return None
    dimension = "timeline" if name in _IN_MONTHS else LIMIT_DIMENSIONS[name]
    if name != "risk":
        answer = parse(text, "resources" if name == "income_goal" else dimension, today, dollar)
        if limit := _sole_figure(name, answer):
            return limit
    reading = read_answer(text, LIMIT_DIMENSIONS[name], today=today, dollar=dollar)
    return next((limit for stated, limit in reading.limits.stated() if stated == name), None)


def _sole_figure(name: LimitName, answer: Answer) -> Limit | None:
    """With only one figure of the right kind, no cue is needed to tell what it is."""
    mentions = [m for m in answer.mentions if not is_budget_period(m, answer.asked)]
    if not mentions:
        words = [word for clause in answer.clauses for word in clause.words]
        zero = money.NOTHING_ALONE.whole(words) or (name in _IN_MONTHS and words in _AT_ONCE)
        no_deadline = name == "deadline_months" and words not in _AT_ONCE
        return (
            as_limit(name, Quantity(Kind.NUMBER, 0, 0, 0, 0)) if zero and not no_deadline else None
        )
    mention = mentions[0]
    quantity = _in_own_unit(name, mention.quantity)
    if len(mentions) > 1 or quantity is None or quantity.unsure or is_denied(mention):
        return None
    if mention.quantity.kind is Kind.NUMBER and _has_unknown_unit(mention.after):
        return None
    means = deadline_meaning(mention) or "first_income"
    return as_limit(name, quantity, period_months=budget_period(answer), means=means)


_AT_ONCE = (["now"], ["immediately"], ["at", "once"], ["right", "away"])


def _has_unknown_unit(after: list[str]) -> bool:
    return bool(after) and after[0] not in grammar.AFTER_AN_AMOUNT and not money.CUES.at(after, 0)


def _in_own_unit(name: LimitName, quantity: Quantity) -> Quantity | None:
    kind, per = quantity.kind, quantity.per
    bare = kind is Kind.NUMBER and quantity.scale == 1
    if name in _IN_MONTHS:
        fits = (quantity.is_time or (bare and quantity.high <= 600)) and quantity.high >= 0
        return quantity if fits and per is None else None
    if name == "hours_per_week":
        if not (bare or kind is Kind.HOURS) or per in (0, units.DAY):
            return None
        weekly = replace(quantity.times(units.WEEK / (per or units.WEEK)), per=units.WEEK)
        return weekly if weekly.high <= HOURS_IN_A_WEEK else None
    recurs = name == "budget" or name in MONTHLY
    return (
        quantity
        if kind in (Kind.MONEY, Kind.NUMBER) and (per is None or (per and recurs))
        else None
    )


def _needs(text: str) -> tuple[Need, ...]:
    parts = re.split(r"[,;+/\n]|\band\b", text.lower().replace("_", " ").replace("-", " "))
    names = [" ".join(part.strip(" .").split()) for part in parts if part.strip(" .")]
    if names in (["none"], ["nothing"], ["no"]):
        return ()
    found = [_need(name) for name in names]
    if not found or None in found:
        known = ", ".join(need.replace("_", " ") for need in NEEDS)
        raise InputError(
            f"{_quoted(text)} is not a list of needs.", f"Choose from: {known}; or none."
        )
    return tuple(dict.fromkeys(need for need in found if need))


def _need(name: str) -> Need | None:
    words = [word for word in name.replace("license", "licence").split() if word not in ("a", "an")]
    spelt = "_".join(words).removesuffix("s")
    exact = (need for need in NEEDS if need.removesuffix("s") == spelt)
    return next(exact, None) or next(iter(needs.REFUSABLE.whole(words) or ()), None)


def _unreadable(name: LimitName | EstimateName, text: str) -> InputError:
    negative = _NEGATIVE.search(text.strip())
    fault = "is below zero" if negative else f"cannot be read as {name.replace('_', ' ')}"
    return InputError(f"{_quoted(text)} {fault}.", f"Type it like this: {EXAMPLES[name]}.")


def _quoted(text: str) -> str:
    line = " ".join(text.split())
    return f'"{line[:39]}…"' if len(line) > 40 else f'"{line}"'
