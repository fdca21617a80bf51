"""Every value that an answer could give a limit. Code does all the arithmetic here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import combinations, pairwise

from oracle_tui.domain.limits import LimitName, Risk
from oracle_tui.domain.reading.arithmetic import remainder, total
from oracle_tui.domain.reading.claims import Claim
from oracle_tui.domain.reading.clauses import Mention
from oracle_tui.domain.reading.conversion import MONTHLY, as_limit
from oracle_tui.domain.reading.parsing import Answer
from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.rules import Findings, Verdict
from oracle_tui.domain.reading.times import HOURS_IN_A_WEEK, days_a_week, weekly_hours
from oracle_tui.domain.reading.vocabulary import grammar, time, units
from oracle_tui.domain.values import RiskLevel

WHOLE_ANSWER = 0
"""The row of scores that is about no one figure. The figures follow it, in order."""
_MOST_TERMS = 6
_WIDEST_RANGE = 4
_NIL: tuple[LimitName, ...] = ("budget", "monthly_costs", "other_income")


class Way(IntEnum):
    """How a figure, or the whole answer, bears on a limit."""

    WHOLE = 0
    PART = 1
    """One of several that add up."""
    ECHO = 2
    """It leaves its unit to the figure before: "6 months, no, 9"."""
    YEARLY = 3
    """A sum without a period that is for a year, as a salary is."""
    END = 4
    """One end of a range: "a year, 18 months at most"."""
    ABSENT = 5
    UNCLEAR = 6
    NIL = 7
    LOW = 8
    MEDIUM = 9
    HIGH = 10
    GROSS = 11
    """Something has yet to be taken off it."""
    TAKEN_OFF = 12


_LEVELS: dict[RiskLevel, Way] = {"low": Way.LOW, "medium": Way.MEDIUM, "high": Way.HIGH}


@dataclass(frozen=True)
class Candidate:
    verdict: Verdict
    rests_on: tuple[tuple[int, Way], ...]
    """Its score is the sum of the scores of these rows and ways."""
    claim: Claim | None = None


def candidates(name: LimitName, answer: Answer, rules: Findings) -> list[Candidate]:
    found = [_of_answer("absent", Way.ABSENT), _of_answer("unclear", Way.UNCLEAR)]
    if name == "risk":
        return found + [_of_answer(Risk(level=level), way) for level, way in _LEVELS.items()]
    if name in _NIL:
        found.append(_of_answer(as_limit(name, Quantity(Kind.NUMBER, 0, 0, 0, 0)), Way.NIL))
    found += _of_figures(name, answer)
    claim = rules.claims.get(name)
    if claim and (claim.sure or _is_complete(claim, answer)):
        # The rules do sums that are not tried here, such as hours a day times days.
        starts = [mention.quantity.start for mention in answer.mentions]
        row = 1 + starts.index(claim.mention.quantity.start)
        own = _candidate(claim, (row, Way.WHOLE))
        if not any(same(own.verdict, other.verdict) for other in found):
            found.append(own)
    return found


def same(one: Verdict, other: Verdict) -> bool:
    """Whether the figures agree. One of them may have left out the currency."""
    if isinstance(one, str | Risk) or isinstance(other, str | Risk):
        return one == other
    currencies = {getattr(each, "currency", None) for each in (one, other)} - {None}
    return (one.low, one.high) == (other.low, other.high) and len(currencies) <= 1


def _is_complete(claim: Claim, answer: Answer) -> bool:
    """Hours with no period are a week's only where the answer speaks of a week, not of its days."""
    quantity = claim.quantity
    bare = quantity.kind is Kind.HOURS and quantity is claim.mention.quantity
    weekly = {"week", "weekly"}.intersection(answer.text.words)
    if bare and (not weekly or days_a_week(answer.mentions)):
        return False
    return _suited(claim.limit, quantity) is quantity


def _of_answer(verdict: Verdict, way: Way) -> Candidate:
    return Candidate(verdict, ((WHOLE_ANSWER, way),))


def _candidate(claim: Claim, *rests_on: tuple[int, Way]) -> Candidate:
    return Candidate(as_limit(claim.limit, claim.quantity), rests_on, claim)


def _of_figures(name: LimitName, answer: Answer) -> Iterator[Candidate]:
    plain: dict[int, Claim] = {}
    days = days_a_week(answer.mentions)
    for row, mention in enumerate(answer.mentions, 1):
        if mention.quantity.may_be_a_year:  # left to the rules
            continue
        for way, quantity in _readings(
            name, mention, answer.mentions[max(0, row - 4) : row - 1], days
        ):
            claim = Claim(name, quantity, mention)
            plain.setdefault(row, claim)
            yield _candidate(claim, (row, way))
    for (row, first), (next_row, second) in pairwise(plain.items()):
        if spanned := _range(first, second):
            yield _candidate(spanned, (row, Way.END), (next_row, Way.END))
    # A monthly stake neither adds to a single one nor comes off it.
    terms = {row: each for row, each in plain.items() if name != "budget" or not each.quantity.per}
    if len(terms) <= _MOST_TERMS:
        yield from _totals(terms)
        yield from _remainders(terms)


def _totals(terms: Mapping[int, Claim]) -> Iterator[Candidate]:
    """The last part speaks for the total: the last stage says what a deadline is for."""
    for count in range(2, len(terms) + 1):
        for rows in combinations(terms, count):
            parts = [terms[row].quantity for row in rows]
            summed = total(parts)
            if summed and not (count > 2 and _is_doubled(summed, parts[-1])):
                claim = replace(terms[rows[-1]], quantity=summed)
                yield _candidate(claim, *((row, Way.PART) for row in rows))


def _remainders(terms: Mapping[int, Claim]) -> Iterator[Candidate]:
    """A figure less one or two others, or the total of two less a third."""
    for adding, taking in ((1, 1), (1, 2), (2, 1)):
        for added in combinations(terms, adding):
            for taken in combinations([row for row in terms if row not in added], taking):
                gross, off = ([terms[row].quantity for row in rows] for rows in (added, taken))
                if left := remainder(gross, off):
                    yield _candidate(
                        replace(terms[added[0]], quantity=left),
                        *((row, Way.GROSS) for row in added),
                        *((row, Way.TAKEN_OFF) for row in taken),
                    )


def _is_doubled(summed: Quantity, last: Quantity) -> bool:
    """In "4k plus 6k, so 10k", the last figure is the total and no part of it."""
    twice = total([last, last])
    return twice is not None and twice.high == summed.high


def _readings(
    name: LimitName, mention: Mention, earlier: Sequence[Mention], days: Quantity | None
) -> Iterator[tuple[Way, Quantity]]:
    quantity = mention.quantity
    if name == "hours_per_week":
        suited = _suited(name, _weekly(mention, days))
    else:
        suited = _suited(name, quantity)
    if suited:
        yield Way.WHOLE, suited
        if name in MONTHLY and quantity.per is None:
            yield Way.YEARLY, replace(quantity, per=units.YEAR)
    if grammar.COUNTED.intersection(mention.after[:1]):  # "40k, two founders"
        return
    for model in reversed(earlier):
        echo = _echoing(quantity, model.quantity)
        if echo and name == "hours_per_week":
            once = not time.NAMED_DAYS.isdisjoint(mention.after[:2])  # "2 a day, 6 on Sunday"
            echo = replace(echo, per=None) if once else echo
            echo = _weekly(replace(mention, quantity=echo), days)
        if echo and name not in (*MONTHLY, "hours_per_week"):
            echo = replace(echo, per=quantity.per)
        if echo and (echo := _suited(name, echo)):
            if not (suited and same(as_limit(name, echo), as_limit(name, suited))):
                yield Way.ECHO, echo
            break


def _weekly(mention: Mention, days: Quantity | None) -> Quantity:
    """Hours in a week, with no period left on them. Anything else comes back unsure."""
    quantity = mention.quantity
    counted = quantity.kind is Kind.NUMBER and quantity.per == units.WEEK
    weekly = weekly_hours(mention, days) if quantity.per != 0 else None
    if weekly and (quantity.kind is Kind.HOURS or counted):
        return replace(weekly, kind=Kind.HOURS, per=None)
    return replace(quantity, unsure=True)


def _suited(name: LimitName, quantity: Quantity) -> Quantity | None:
    """The quantity, if it is complete and of the kind that the limit takes."""
    if quantity.unsure or quantity.per == 0 or quantity.high < 0:
        return None
    if name == "hours_per_week":
        fits = quantity.kind is Kind.HOURS and not quantity.per and quantity.high <= HOURS_IN_A_WEEK
    elif name in ("runway_months", "deadline_months"):
        fits = quantity.is_time and not quantity.per
    else:
        shorthand = quantity.kind is Kind.NUMBER and 0 < quantity.high < 100
        fits = quantity.kind in (Kind.MONEY, Kind.NUMBER) and not shorthand
        fits &= not quantity.per or name == "budget" or name in MONTHLY
    return quantity if fits else None


def _echoing(quantity: Quantity, model: Quantity) -> Quantity | None:
    """The quantity with what it leaves out taken from an earlier one."""
    bare = quantity.kind is Kind.NUMBER and quantity.scale == 1
    if model.kind in (Kind.DURATION, Kind.HOURS):
        if not (bare or quantity.kind is model.kind is Kind.HOURS) or quantity.high > 200:
            return None
        return replace(quantity, kind=model.kind, unit=model.unit, per=quantity.per or model.per)
    if not {quantity.kind, model.kind} <= {Kind.MONEY, Kind.NUMBER} or quantity.per == 0:
        return None
    if quantity.scale == 1 and quantity.high * 20 < model.low:
        quantity = quantity.times(model.scale)
    currency = quantity.currency or model.currency
    return replace(quantity, currency=currency, per=quantity.per or model.per or None)


def _range(first: Claim, second: Claim) -> Claim | None:
    low, high = sorted((first.quantity, second.quantity), key=lambda each: each.high * each.unit)
    least = low.low * low.unit / high.unit
    alike = low.per == high.per and len({low.currency, high.currency} - {None}) <= 1
    if not (alike and least < high.high <= _WIDEST_RANGE * least):
        return None
    spanned = replace(high, low=least, currency=low.currency or high.currency)
    return replace(first, quantity=spanned)
