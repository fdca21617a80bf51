"""The pipeline: words, quantities, clauses, claims, then limits and doubts."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from oracle_tui.domain.limits import (
    LIMIT_DIMENSIONS,
    Budget,
    DeadlineMeaning,
    Doubt,
    Limit,
    LimitName,
    Limits,
    Reading,
    Risk,
)
from oracle_tui.domain.reading.assignment import assign
from oracle_tui.domain.reading.claims import Asked, Claim
from oracle_tui.domain.reading.clauses import Clause, Mention, mentions_in, split_clauses
from oracle_tui.domain.reading.conversion import as_limit
from oracle_tui.domain.reading.currencies import currency_of, dollar_of
from oracle_tui.domain.reading.lexicon import Phrases
from oracle_tui.domain.reading.quantities import Setting, find_quantities
from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.resolution import resolve
from oracle_tui.domain.reading.risk import risk_answered, risk_mentioned
from oracle_tui.domain.reading.stances import find_refusals, find_strengths
from oracle_tui.domain.reading.times import deadline_meaning, is_budget_period
from oracle_tui.domain.reading.tokens import Text, tokenise
from oracle_tui.domain.reading.vocabulary import amounts, grammar, needs, time, units
from oracle_tui.domain.reading.vocabulary.questions import QUESTIONS
from oracle_tui.domain.reading.wavering import wavers
from oracle_tui.domain.values import DIMENSIONS, Dimension, Money

_SETTLING: tuple[LimitName, ...] = (
    "budget",
    "runway_months",
    "income_goal",
    "deadline_months",
    "risk",
)
_NIL_FLOWS: dict[LimitName, Phrases] = {
    "other_income": amounts.NO_INCOME,
    "monthly_costs": amounts.NO_COSTS,
}


@dataclass(frozen=True)
class Answer:
    """A text, taken apart."""

    text: Text
    asked: Asked
    clauses: list[Clause]
    mentions: list[Mention]
    wavers: bool


def read_answer(text: str, dimension: Dimension, *, today: date, dollar: str = "USD") -> Reading:
    """All that a reply to the question about `dimension` says, and what it leaves unclear."""
    answer = parse(text, dimension, today, dollar)
    return Reading(declined=True) if _declines(answer) else _read(answer)


def read_problem(text: str, *, today: date, dollar: str = "USD") -> Reading:
    """What the opening statement says outright. Nothing was asked, so nothing is doubted."""
    return _read(parse(text, None, today, dollar)).model_copy(update={"doubts": ()})


def parse(source: str, asked: Asked, today: date, dollar: str) -> Answer:
    text = tokenise(source)
    own_dollar = dollar_of(text)
    dollar = own_dollar if own_dollar and own_dollar != "USD" else dollar
    quantities = find_quantities(text, Setting(today, dollar, about_time=asked == "timeline"))
    if not any(quantity.currency for quantity in quantities):
        quantities = _in_currency(quantities, currency_of(text, dollar))
    clauses = split_clauses(text, quantities)
    mentions = list(mentions_in(clauses))
    return Answer(text, asked, clauses, mentions, wavers(text, clauses, mentions))


def _in_currency(quantities: list[Quantity], currency: str | None) -> list[Quantity]:
    """A currency that is named apart from the figures: "40,000 (in euros)"."""
    sums = (Kind.MONEY, Kind.NUMBER)
    return [replace(each, currency=currency) if each.kind in sums else each for each in quantities]


def _read(answer: Answer) -> Reading:
    claims = resolve(assign(answer.text, answer.mentions, answer.asked))
    found = {
        name: _limit(claim, answer, claims)
        for name, claim in claims.items()
        if claim.sure and not answer.wavers
    }
    if not (answer.wavers and answer.asked == "risk_tolerance"):
        found = dict(_in_words(answer, spoken_for=set(claims))) | found
    refusals = tuple(dict.fromkeys(find_refusals(answer.clauses, answer.asked)))
    strengths = tuple(dict.fromkeys(find_strengths(answer.clauses, answer.asked)))
    unclear = [name for name in claims if name not in found]
    unclear += _left_vague(answer, {*found, *unclear}, refuses=bool(refusals))
    return Reading(
        limits=Limits().model_copy(update={str(name): limit for name, limit in found.items()}),
        refusals=refusals,
        strengths=strengths,
        doubts=tuple(Doubt(limit=name, question=QUESTIONS[name]) for name in unclear),
        covers=_covers(answer, set(found)),
    )


def _limit(claim: Claim, answer: Answer, claims: dict[LimitName, Claim]) -> Limit:
    if claim.limit == "budget":
        return as_limit("budget", claim.quantity, period_months=budget_period(answer))
    means: DeadlineMeaning | None = deadline_meaning(claim.mention)
    if (goal := claims.get("income_goal")) and (
        not means or goal.mention.clause is claim.mention.clause
    ):
        means = "goal"
    return as_limit(claim.limit, claim.quantity, means=means or "first_income")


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


def _left_vague(answer: Answer, known: set[LimitName], *, refuses: bool) -> list[LimitName]:
    """Limits that the answer speaks of without giving a figure: "not much", "soon"."""
    clauses, vague = answer.clauses, list[LimitName]()
    answered = any(LIMIT_DIMENSIONS[name] == answer.asked for name in known)
    if answer.asked == "risk_tolerance" and not answered:
        only_refuses = refuses and "risk" not in answer.text.words and not answer.mentions
        vague += ["risk"] * (not only_refuses)
    if answer.asked == "resources" and not answered and not refuses:
        sums = any(map(_may_be_money, answer.mentions))
        sums |= bool(answer.mentions) and answer.wavers
        vague += ["budget"] * (sums or any(map(_is_vague_on_money, clauses)))
    if answer.asked == "timeline" and not known and not _has_no_deadline(answer):
        hinted = any(time.SOON.within(clause.words) for clause in clauses)
        vague += ["deadline_months"] * (hinted or bool(answer.mentions))
    if answer.asked in ("founder_context", "resources") and "hours_per_week" not in known:
        vague += ["hours_per_week"] * any(
            time.AVAILABLE_IN_WORDS.within(clause.words) or time.AVAILABLE_ALONE.whole(clause.words)
            for clause in clauses
        )
    return vague


def _is_vague_on_money(clause: Clause) -> bool:
    vague = amounts.VAGUE.within(clause.words) or clause.words[-1] in amounts.SIZES
    return vague and not amounts.NOT_VAGUE.within(clause.words)


def _may_be_money(mention: Mention) -> bool:
    quantity = mention.quantity
    dates_something = bool(mention.after) or mention.before[-1:] in (["from"], ["since"], ["in"])
    model_year = 1950 < quantity.high < 2050 and quantity.high != 2000 and dates_something
    marked = quantity.kind in (Kind.MONEY, Kind.PERCENT) or quantity.currency is not None
    counted = grammar.GROUPS.within(mention.words) or grammar.COUNTED.intersection(
        mention.after[:1]
    )
    uncounted = quantity.kind is Kind.NUMBER and quantity.unsure
    return marked or ((quantity.high >= 500 or uncounted) and not model_year and not counted)


def _covers(answer: Answer, found: set[LimitName]) -> tuple[Dimension, ...]:
    covered = {answer.asked} | {LIMIT_DIMENSIONS[name] for name in found if name in _SETTLING}
    if _has_no_deadline(answer):
        covered.add("timeline")
    for clause in answer.clauses if answer.asked else ():
        if needs.CUSTOMERS.within(clause.words) and not clause.quantities:
            covered.add("market")
        if needs.SELF_DESCRIPTION.within(clause.words) and _shows_background(clause):
            covered.add("founder_context")
    return tuple(dimension for dimension in DIMENSIONS if dimension in covered)


def _shows_background(clause: Clause) -> bool:
    met = {need for strength in find_strengths([clause], None) for need in strength.needs}
    return not met.isdisjoint({"trade_skill", "technical_skill", "network"})


def _has_no_deadline(answer: Answer) -> bool:
    return any(time.NO_DEADLINE.within(clause.words) for clause in answer.clauses)


def _declines(answer: Answer) -> bool:
    if not answer.clauses and any(word.isalpha() for word in answer.text.words):
        return answer.asked != "risk_tolerance"  # "maybe" earns a question
    return all(
        grammar.DECLINES.whole(clause.words) or grammar.APOLOGIES.issuperset(clause.words)
        for clause in answer.clauses
    ) and not (answer.mentions and answer.text.word(0) != "skip")
