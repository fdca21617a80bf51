"""What the rules alone make of an answer: a verdict on each limit that it speaks of."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from oracle_tui.domain.limits import (
    LIMIT_DIMENSIONS,
    Budget,
    DeadlineMeaning,
    Limit,
    LimitName,
    Risk,
)
from oracle_tui.domain.reading.assignment import assign
from oracle_tui.domain.reading.claims import Claim
from oracle_tui.domain.reading.clauses import Clause, Mention
from oracle_tui.domain.reading.conversion import as_limit
from oracle_tui.domain.reading.lexicon import Phrases
from oracle_tui.domain.reading.parsing import Answer
from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.resolution import resolve
from oracle_tui.domain.reading.risk import risk_answered, risk_mentioned
from oracle_tui.domain.reading.stances import find_refusals
from oracle_tui.domain.reading.times import deadline_meaning, is_budget_period
from oracle_tui.domain.reading.vocabulary import amounts, grammar, time, units
from oracle_tui.domain.values import Money

_NIL_FLOWS: dict[LimitName, Phrases] = {
    "other_income": amounts.NO_INCOME,
    "monthly_costs": amounts.NO_COSTS,
}


Verdict = Limit | Literal["absent", "unclear"]


@dataclass(frozen=True)
class Findings:
    limits: Mapping[LimitName, Limit]
    unclear: tuple[LimitName, ...]
    claims: Mapping[LimitName, Claim]
    """The figure behind a limit, or the best guess at an unclear one."""

    def verdict(self, name: LimitName) -> Verdict:
        return self.limits.get(name) or ("unclear" if name in self.unclear else "absent")


def by_rules(answer: Answer) -> Findings:
    claims = resolve(assign(answer.text, answer.mentions, answer.asked))
    found = {
        name: limit_of(claim, answer, claims)
        for name, claim in claims.items()
        if claim.sure and not answer.wavers
    }
    if not (answer.wavers and answer.asked == "risk_tolerance"):
        found = dict(_in_words(answer, spoken_for=set(claims))) | found
    unclear = [name for name in claims if name not in found]
    unclear += _left_vague(answer, {*found, *unclear})
    return Findings(found, tuple(unclear), claims)


def limit_of(claim: Claim, answer: Answer, claims: Mapping[LimitName, Claim]) -> Limit:
    if claim.limit in ("budget", "cash_floor"):
        quantity = _in_currency_of_whole(claim.quantity, answer)
        return as_limit(claim.limit, quantity, period_months=budget_period(answer))
    means: DeadlineMeaning | None = deadline_meaning(claim.mention)
    if (goal := claims.get("income_goal")) and (
        not means or goal.mention.clause is claim.mention.clause
    ):
        means = "goal"
    return as_limit(claim.limit, claim.quantity, means=means or "first_income")


def _in_currency_of_whole(part: Quantity, answer: Answer) -> Quantity:
    """ "€65k, and 20k must stay" is 20k of those euros."""
    earlier = (each.quantity for each in answer.mentions if each.quantity.start < part.start)
    named = (each.currency for each in earlier if not each.per and each.high > part.high > 0)
    return replace(part, currency=part.currency or next(filter(None, named), None))


def budget_period(answer: Answer) -> float | None:
    for mention in answer.mentions:
        if is_budget_period(mention, answer.asked):
            period = mention.quantity
            whole_year = period.kind is Kind.DATE and answer.text.word(period.stop - 1) == "year"
            return units.YEAR if whole_year else round(period.high * period.unit, 2)
    yearly = any(time.BUDGET_YEAR.within(clause.words) for clause in answer.clauses)
    return units.YEAR if yearly else None


def _in_words(answer: Answer, spoken_for: set[LimitName]) -> Iterator[tuple[LimitName, Limit]]:
    """Limits that are stated without a figure."""
    if answer.asked == "risk_tolerance":
        level = risk_answered(answer.text, answer.clauses)
    else:
        level = risk_mentioned(answer.clauses, about_customers=answer.asked in ("market", None))
    if level:
        yield "risk", Risk(level=level)
    if "budget" not in spoken_for and any(_has_no_money(c, answer) for c in answer.clauses):
        yield "budget", Budget(low=0, high=0)
    if answer.asked == "resources":
        for name, says_none in _NIL_FLOWS.items():
            if name not in spoken_for and any(says_none.whole(c.words) for c in answer.clauses):
                yield name, Money(low=0, high=0)


def _has_no_money(clause: Clause, answer: Answer) -> bool:
    words = clause.words
    if answer.asked != "resources":
        return words[0] in ("i", "we") and amounts.NOTHING.within(words[:5])
    first = answer.clauses[0]
    echoed = first.asks and amounts.VAGUE.within(first.words)  # "savings? none"
    replies = any(clause is each for each in answer.clauses[: 1 + echoed])
    alone = replies and amounts.NOTHING_ALONE.whole(words)
    return bool(alone) or (amounts.NOTHING.within(words) and grammar.LATER.isdisjoint(words))


def _left_vague(answer: Answer, known: set[LimitName]) -> list[LimitName]:
    """Limits that the answer speaks of without giving a figure: "not much", "soon"."""
    clauses, vague = answer.clauses, list[LimitName]()
    answered = any(LIMIT_DIMENSIONS[name] == answer.asked for name in known)
    if answer.asked == "risk_tolerance" and not answered:
        only_refuses = _refuses(answer) and "risk" not in answer.text.words and not answer.mentions
        vague += ["risk"] * (not only_refuses)
    if answer.asked == "resources" and not answered and not _refuses(answer):
        sums = any(map(_may_be_money, answer.mentions))
        sums |= bool(answer.mentions) and answer.wavers
        vague += ["budget"] * (sums or any(map(_is_vague_on_money, clauses)))
    if answer.asked == "timeline" and not known and not has_no_deadline(answer):
        hinted = any(map(_is_vague_on_time, clauses))
        vague += ["deadline_months"] * (hinted or bool(answer.mentions))
    if answer.asked in ("founder_context", "resources") and "hours_per_week" not in known:
        vague += ["hours_per_week"] * any(
            time.AVAILABLE_IN_WORDS.within(clause.words) or time.AVAILABLE_ALONE.whole(clause.words)
            for clause in clauses
        )
    return vague


def _refuses(answer: Answer) -> bool:
    return any(find_refusals(answer.clauses, answer.asked))


def _is_vague_on_money(clause: Clause) -> bool:
    vague = amounts.VAGUE.within(clause.words) or clause.words[-1] in amounts.SIZES
    return vague and not amounts.NOT_VAGUE.within(clause.words)


def _is_vague_on_time(clause: Clause) -> bool:
    return time.SOON.within(clause.words) or time.AFTER_AN_EVENT.at(clause.words, 0) is not None


def _may_be_money(mention: Mention) -> bool:
    quantity = mention.quantity
    dates_something = bool(mention.after) or mention.before[-1:] in (["from"], ["since"], ["in"])
    model_year = quantity.may_be_a_year and dates_something
    marked = quantity.kind in (Kind.MONEY, Kind.PERCENT) or quantity.currency is not None
    counted = grammar.GROUPS.within(mention.words) or grammar.COUNTED.intersection(
        mention.after[:1]
    )
    uncounted = quantity.kind is Kind.NUMBER and quantity.unsure
    return marked or ((quantity.high >= 500 or uncounted) and not model_year and not counted)


def has_no_deadline(answer: Answer) -> bool:
    return any(time.NO_DEADLINE.within(clause.words) for clause in answer.clauses)
