"""How figures, limits and estimates are written, the same on screen and in every command."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Protocol

from oracle_tui.domain.estimates import (
    Estimate,
    EstimateName,
    MoneyEstimate,
    NeedsEstimate,
    RiskEstimate,
)
from oracle_tui.domain.limits import Budget, Deadline, DeadlineMeaning, Limit, LimitName, Risk
from oracle_tui.domain.values import Dimension, Money, Need

DIMENSION_TITLES: dict[Dimension, str] = {
    "resources": "Resources",
    "timeline": "Timeline",
    "risk_tolerance": "Risk",
    "market": "Market",
    "founder_context": "Background",
}
LIMIT_TITLES: dict[LimitName, str] = {
    "budget": "Budget",
    "credit": "Credit",
    "cash_floor": "Cash to keep",
    "runway_months": "Runway",
    "monthly_costs": "Spending",
    "other_income": "Other income",
    "income_goal": "Income goal",
    "deadline_months": "Deadline",
    "hours_per_week": "Hours",
    "risk": "Risk",
}
ESTIMATE_TITLES: dict[EstimateName, str] = {
    "upfront_cost": "Up front",
    "monthly_cost": "Running cost",
    "months_to_ready": "Ready in",
    "months_to_income": "First income",
    "months_to_full_income": "Full income",
    "monthly_income": "Income",
    "one_off_income": "One-off income",
    "hours_per_week": "Hours",
    "risk": "Risk",
    "needs": "Needs",
}
DEADLINE_MEANINGS: dict[DeadlineMeaning, str] = {
    "ready": "to be ready",
    "first_income": "to first income",
    "goal": "to the goal",
}

_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹", "CAD": "CA$", "AUD": "A$", "NZD": "NZ$"}
_MONTHLY = {"monthly_costs", "other_income", "income_goal", "monthly_cost", "monthly_income"}
_RENEWALS = {0.23: "each week", 1: "each month", 3: "each quarter", 12: "each year"}
# Escapes and other controls, line separators, direction overrides and lone surrogates.
_UNPRINTABLE = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)


class Ends(Protocol):
    @property
    def low(self) -> float: ...
    @property
    def high(self) -> float: ...


def literal(text: str) -> str:
    """Outside text made safe to draw or store: nothing in it can act on a terminal."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\t", " ")
    return _UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def one_line(text: str) -> str:
    return " ".join(literal(text).split())


def shorten(text: str, length: int) -> str:
    """At most `length` characters, cut between words where there are any."""
    text = one_line(text)
    if len(text) <= length:
        return text
    cut = text[: length - 1]
    return (cut.rpartition(" ")[0] if " " in cut[length // 2 :] else cut).rstrip(",;: ") + "…"


def gist(text: str) -> str:
    """What is left when case, spacing and punctuation are ignored, to tell repeats."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(c for c in folded if c.isalnum() or _is_vowel_sign(c))


def _is_vowel_sign(character: str) -> bool:
    """Indic scripts and Thai write vowels as marks. Latin accents and emoji selectors are not."""
    return "\u0900" <= character < "\u2000" and unicodedata.category(character).startswith("M")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "s")


def listed(items: Sequence[str]) -> str:
    return " and ".join([", ".join(items[:-1]), items[-1]]) if len(items) > 1 else "".join(items)


def number(value: float) -> str:
    return f"{value:,.2f}".rstrip("0").rstrip(".")


def between(ends: Ends) -> str:
    low, high = number(ends.low), number(ends.high)
    return low if low == high else f"{low}–{high}"


def months(ends: Ends) -> str:
    figure = between(ends)
    return f"{figure} month" + ("" if figure == "1" else "s")


def money(amount: Ends | float, currency: str | None) -> str:
    """Short where that is exact ("$50k–95k"), so that a near miss never looks like a tie."""
    ends = (amount,) if isinstance(amount, int | float) else (amount.low, amount.high)
    whole = sorted({round(end) for end in ends})
    short = [_short(abs(end)) for end in whole]
    figures = [s for s in short if s] if all(short) else [f"{abs(end):,}" for end in whole]
    sign = _SIGNS.get(currency, f"{currency} ") if currency else ""
    if whole[0] < 0:
        signed = zip(whole, figures, strict=True)
        return " to ".join(f"{'−' if end < 0 else ''}{sign}{figure}" for end, figure in signed)
    return sign + "–".join(figures)


def _short(whole: int) -> str | None:
    if whole == 0:
        return "0"
    if whole >= 1_000_000:
        return None if whole % 10_000 else f"{number(whole / 1_000_000)}m"
    return None if whole % (100 if whole >= 10_000 else 1_000) else f"{number(whole / 1_000)}k"


def needs(items: Sequence[Need]) -> str:
    return ", ".join(item.replace("_", " ") for item in items) or "none"


def limit(name: LimitName, value: Limit) -> str:
    """A limit in words that `read_limit` reads back to the same value."""
    match value:
        case Risk():
            return value.level
        case Budget(renews=True, period_months=float(period)):
            every = _RENEWALS.get(period, f"every {number(period)} months")
            return f"{money(value, value.currency)} {every}"
        case Budget(period_months=float(period)):
            return f"{money(value, value.currency)} for {number(period)} months"
        case Money():
            return money(value, value.currency) + (" a month" if name in _MONTHLY else "")
        case Deadline():
            return f"{months(value)} {DEADLINE_MEANINGS[value.means]}"
    return f"{between(value)} hours a week" if name == "hours_per_week" else months(value)


def brief_limit(name: LimitName, value: Limit) -> str:
    """A limit in a few characters, for the timeline and the names of branches."""
    if isinstance(value, Risk):
        return f"{value.level} risk"
    if isinstance(value, Money):
        form = {
            "credit": "{} credit",
            "cash_floor": "keep {}",
            "monthly_costs": "spend {}",
            "other_income": "+{}/mo",
            "income_goal": "{}/mo",
        }
        return form.get(name, "{}").format(money(value, value.currency))
    form = {"deadline_months": "by mo {}", "hours_per_week": "{} h/wk"}
    rough = value.model_copy(update={"low": round(value.low, 1), "high": round(value.high, 1)})
    return form.get(name, "{} mo").format(between(rough))


def estimate(name: EstimateName, value: Estimate) -> str:
    match value:
        case RiskEstimate():
            return value.level
        case NeedsEstimate():
            return needs(value.items)
        case MoneyEstimate():
            return money(value, value.currency) + (" a month" if name in _MONTHLY else "")
    return f"{between(value)} hours a week" if name == "hours_per_week" else months(value)
