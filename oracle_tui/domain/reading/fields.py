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
from oracle_tui.domain.reading.answers import read_answer
from oracle_tui.domain.reading.clauses import Mention
from oracle_tui.domain.reading.conversion import MONTHLY, as_limit
from oracle_tui.domain.reading.cues import is_denied, nearest_cue
from oracle_tui.domain.reading.parsing import Answer, parse
from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.rules import budget_period
from oracle_tui.domain.reading.times import HOURS_IN_A_WEEK, deadline_meaning, is_budget_period
from oracle_tui.domain.reading.vocabulary import amounts, grammar, money, needs, time, units
from oracle_tui.domain.reading.vocabulary.questions import EXAMPLES
from oracle_tui.domain.values import NEEDS, Need, Span

_NEGATIVE = re.compile(r"(?:^|\bto |[(:=])\s?(?:[^\w\s]|[A-Z]{3} )?(?:[-−–]|minus )\s?[^\w\s]?\d")
_IN_MONTHS: tuple[LimitName, ...] = ("runway_months", "deadline_months")
_IN_WORDS = {"runway_months": "a length of time", "deadline_months": "a deadline"}
_AT_ONCE = (["now"], ["immediately"], ["at", "once"], ["right", "away"])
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
    limit = _limit(name, text, today, dollar, heeding_cues=True)
    if limit is None:
        raise _unreadable(name, text)
    return limit


def read_estimate(name: EstimateName, text: str, *, dollar: str = "USD") -> Estimate:
    """The user's own figure for an option. Raises `InputError` with an example."""
    if name == "needs":
        return NeedsEstimate(items=_needs(text), basis="user")
    match _limit(_READ_LIKE[name], text, date.min, dollar, heeding_cues=False):
        case Risk(level=level):
            return RiskEstimate(level=level, basis="user")
        case Span(low=low, high=high) as span if name in MONEY_ESTIMATES:
            currency = getattr(span, "currency", None)
            return MoneyEstimate(low=low, high=high, currency=currency, basis="user")
        case Span(low=low, high=high):
            return SpanEstimate(low=low, high=high, basis="user")
    raise _unreadable(name, text)


def _limit(
    name: LimitName, text: str, today: date, dollar: str, *, heeding_cues: bool
) -> Limit | None:
    """Cues tell one limit from another, and say nothing of an option's estimates."""
    if _NEGATIVE.search(text.strip()):
        return None
    dimension = "timeline" if name in _IN_MONTHS else LIMIT_DIMENSIONS[name]
    answer = parse(text, "resources" if name == "income_goal" else dimension, today, dollar)
    misplaced = heeding_cues and any(_is_something_else(name, m) for m in answer.mentions)
    if name != "risk" and not misplaced and (limit := _sole_figure(name, answer)):
        return limit
    reading = read_answer(text, LIMIT_DIMENSIONS[name], today=today, dollar=dollar)
    if limit := dict(reading.limits.stated()).get(name):
        return limit
    if _is_zero(name, answer) and (misplaced or not answer.mentions):
        return as_limit(name, Quantity(Kind.NUMBER, 0, 0, 0, 0))
    return None


def _is_something_else(name: LimitName, mention: Mention) -> bool:
    """Whether the words give the figure to another limit, or to none: "I earn 2000" as costs."""
    if name == "hours_per_week":
        return time.OTHER_HOURS.within(mention.words)
    if name in _IN_MONTHS:
        match nearest_cue(mention, time.CUES):
            case time.Cue.RUNWAY:
                return name != "runway_months"
            case time.Cue.DEADLINE:
                due = "deadline" in mention.words or deadline_meaning(mention) == "ready"
                return due and name != "deadline_months"
            case cue:
                return cue is time.Cue.UNRELATED
    at_home = money.AT_HOME.get(name)
    if at_home is None or (at_home.within(mention.words) and not _has_verb(mention)):
        return False
    sum_cue = nearest_cue(mention, money.CUES, ignoring=(money.Cue.AT_PRESENT,))
    return sum_cue is not None and name not in money.LIMITS_BY_CUE[sum_cue]


def _has_verb(mention: Mention) -> bool:
    """ "I owe 5k on my card" says what the sum is, where "5k on my card" leaves it to the field."""
    return bool(money.CUES.meanings(mention.before))


def _is_zero(name: LimitName, answer: Answer) -> bool:
    """ "none", also with its reason: "nothing, my job covers it"."""
    words = [word for clause in answer.clauses for word in clause.words]
    if name in _IN_MONTHS and words in _AT_ONCE:
        return True
    if not words or name in ("deadline_months", "risk") or amounts.EXCEPTIONS.within(words):
        return False
    first, *rest = answer.clauses
    says_none = amounts.NOTHING_ALONE.whole(first.words) or amounts.NOTHING_BECAUSE.at(
        first.words, 0
    )
    return bool(says_none) and not any(clause.asks or "but" in clause.opener for clause in rest)


def _sole_figure(name: LimitName, answer: Answer) -> Limit | None:
    """With only one figure of the right kind, no cue is needed to tell what it is."""
    mentions = [m for m in answer.mentions if not is_budget_period(m, answer.asked)]
    if len(mentions) != 1:
        return None
    mention = mentions[0]
    quantity = _in_own_unit(name, mention.quantity)
    if quantity is None or quantity.unsure or is_denied(mention):
        return None
    if mention.quantity.kind is Kind.NUMBER and _has_unknown_unit(mention.after):
        return None
    means = deadline_meaning(mention) or "first_income"
    return as_limit(name, quantity, period_months=budget_period(answer), means=means)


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
    what = _IN_WORDS.get(name) or name.replace("_", " ")
    fault = "is below zero" if negative else f"cannot be read as {what}"
    return InputError(f"{_quoted(text)} {fault}.", f"Type it like this: {EXAMPLES[name]}.")


def _quoted(text: str) -> str:
    line = " ".join(text.split())
    return f'"{line[:39]}…"' if len(line) > 40 else f'"{line}"'
