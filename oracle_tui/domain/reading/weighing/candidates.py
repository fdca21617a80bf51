"""Every value that an answer could give a limit."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from oracle_tui.domain.limits import LimitName, Risk
from oracle_tui.domain.reading.claims import Claim
from oracle_tui.domain.reading.clauses import Mention
from oracle_tui.domain.reading.conversion import MONTHLY, as_limit
from oracle_tui.domain.reading.parsing import Answer
from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.rules import Findings, Verdict
from oracle_tui.domain.reading.times import HOURS_IN_A_WEEK, days_a_week, weekly_hours
from oracle_tui.domain.reading.vocabulary import grammar, time, units
from oracle_tui.domain.reading.weighing.candidate import WHOLE_ANSWER, Candidate, Way
from oracle_tui.domain.reading.weighing.combining import combined
from oracle_tui.domain.values import RiskLevel

_NIL: tuple[LimitName, ...] = ("budget", "monthly_costs", "other_income")
_LEVELS: dict[RiskLevel, Way] = {"low": Way.LOW, "medium": Way.MEDIUM, "high": Way.HIGH}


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
        own = Candidate.of(claim, (row, Way.WHOLE))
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
            yield Candidate.of(claim, (row, way))
    yield from combined(name, plain, answer)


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
        quantity = quantity.times(model.thousands)
    currency = quantity.currency or model.currency
    return replace(quantity, currency=currency, per=quantity.per or model.per or None)
