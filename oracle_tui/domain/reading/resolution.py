"""From the claims on each limit to one figure, or to a doubt."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from oracle_tui.domain.limits import LIMIT_NAMES, LimitName
from oracle_tui.domain.reading.arithmetic import monthly, total
from oracle_tui.domain.reading.claims import Claim
from oracle_tui.domain.reading.cues import is_added, nearest_cue
from oracle_tui.domain.reading.quantity import Kind
from oracle_tui.domain.reading.times import restates_date
from oracle_tui.domain.reading.vocabulary import context, grammar, money, units

_ADDS_UP: tuple[LimitName, ...] = ("budget", "credit", "monthly_costs", "other_income")


def resolve(claims: Sequence[Claim]) -> dict[LimitName, Claim]:
    """One claim for each limit that has any. It is not `sure` when the user must be asked."""
    settled = {
        name: _settle(rivals)
        for name in LIMIT_NAMES
        if (rivals := [claim for claim in claims if claim.limit == name])
    }
    if "cash_floor" in settled:
        _place_floor(settled, claims)
    return settled


def _settle(rivals: list[Claim]) -> Claim:
    if _concludes(rivals[-1]):
        return rivals[-1]
    claims = _preferring(rivals, lambda claim: not claim.weak)
    claims = _preferring(claims, lambda claim: claim.sure or not claim.weak)
    if any(claim.unexplained for claim in set(rivals).difference(claims)):
        return replace(claims[0], sure=False)
    claims = _preferring(claims, lambda claim: not grammar.WISHED.within(claim.mention.words))
    if claims[0].limit in _ADDS_UP:
        return _combined(claims)
    if claims[0].limit == "hours_per_week":
        claims = _preferring(claims, _sums_up_hours)
    if claims[0].limit == "deadline_months":
        claims = _preferring(claims, lambda claim: restates_date(claim.mention))
    if all(claim.part for claim in claims):  # hours, day by day
        return _sum(claims)
    return _agreed(_preferring(claims, lambda claim: grammar.HARD.within(claim.mention.words)))


def _combined(claims: list[Claim]) -> Claim:
    if any(not claim.sure and grammar.PARTS.within(claim.mention.words) for claim in claims):
        return replace(claims[0], sure=False)
    claims = _preferring(claims, lambda claim: not (claim.part and _is_breakdown(claim)))
    wholes = [claim for claim in claims if not claim.part and not _is_added(claim)]
    totals = [claim for claim in claims if grammar.TOTALS.within(claim.mention.words)]
    totals += [claim for claim in claims[1:] if "so" in claim.mention.clause.opener]
    totals += [claim for claim in claims[1:] if _is_remainder(claim, claims[0])]
    if len(claims) > 2 and _size(claims[0]) == sum(map(_size, claims[1:])):
        totals.append(claims[0])  # "12k: 8k savings, 4k refund"
    if len(claims) > 2 and "=" in claims[-1].mention.clause.typed:
        totals.append(claims[-1])
    if len(claims) == 1:
        return claims[0]
    if totals and (not wholes or totals[-1] in wholes):
        rivals = [each for each in wholes if each.mention.words == totals[-1].mention.words]
        return _agreed(rivals) if len(rivals) > 1 else totals[-1]
    if not wholes:
        return _restated(claims) or _sum(claims)
    whole = _agreed(wholes)
    if any(claim.part and not claim.sure for claim in claims):
        return replace(whole, sure=False)
    others = [claim for claim in claims if claim.part or _is_added(claim)]
    extras = [claim for claim in others if _is_added(claim) or _size(claim) < _size(whole)]
    if whole.limit == "monthly_costs":
        # "I spend 3k, rent is 1k" may or may not count the rent twice; "and 1k rent" does not.
        extras = [claim for claim in extras if _is_added(claim)]
    return _sum([whole, *extras])


def _agreed(claims: list[Claim]) -> Claim:
    """The last, provided that the others say the same."""
    last = claims[-1]
    same = all(abs(_size(claim) - _size(last)) <= 0.02 * _size(last) for claim in claims)
    return replace(last, sure=same and any(claim.sure for claim in claims))


def _restated(claims: list[Claim]) -> Claim | None:
    """ "a couple of thousand euros, 2000 to be exact" is one sum, said twice."""
    first, last = claims[0], claims[-1]
    close = abs(_size(first) - _size(last)) <= 0.15 * _size(last)
    precise = close and grammar.PRECISELY.within(last.mention.words)
    repeated = _size(first) == _size(last) and not _is_listed(last)
    if len(claims) > 2 or not (precise or repeated):
        return None
    currency = last.quantity.currency or first.quantity.currency
    return replace(last, quantity=replace(last.quantity, currency=currency), sure=first.sure)


def _sum(claims: list[Claim]) -> Claim:
    first = claims[0]
    if len(claims) == 1:
        return first
    summed = total([claim.quantity for claim in claims])
    # Two bare figures side by side are as likely a change of mind as two pots.
    listed = all(_is_listed(claim) for claim in claims[1:])
    sure = summed is not None and listed and all(claim.sure for claim in claims)
    return replace(first, quantity=summed or replace(first.quantity, unsure=True), sure=sure)


def _place_floor(settled: dict[LimitName, Claim], claims: Sequence[Claim]) -> None:
    """A floor comes out of the budget, so it must be part of the sum that the budget names."""
    floor, budget = settled["cash_floor"], settled.get("budget")
    if budget is None:
        if not context.FIRM_FLOOR.within(floor.mention.words):
            settled["budget"] = replace(settled.pop("cash_floor"), limit="budget", sure=False)
        return
    savings = [claim for claim in claims if claim.limit == "budget" and claim.part]
    already_out = not budget.part and (savings or floor.mention.words[-2:] == ["emergency", "fund"])
    if already_out or _is_added(floor) or floor.quantity.high > budget.quantity.high:
        del settled["cash_floor"]


def _preferring(claims: list[Claim], test: Callable[[Claim], bool]) -> list[Claim]:
    return [claim for claim in claims if test(claim)] or claims


def _is_added(claim: Claim) -> bool:
    return is_added(claim.mention) or grammar.ADDITIONS.within(claim.mention.after)


def _is_listed(claim: Claim) -> bool:
    mention = claim.mention
    if "or" in mention.before[-2:] or "but" in mention.clause.opener:
        return _is_added(claim)
    if _is_added(claim) or claim.limit != "budget":
        return _is_added(claim) or "and" in mention.clause.opener or not mention.stands_alone
    sourced = nearest_cue(mention, money.CUES) or context.SOURCED.within(mention.words)
    joined = "and" in mention.clause.opener and (mention.opens or mention.clause.possessed)
    return joined or (bool(sourced) and not mention.stands_alone)


def _concludes(claim: Claim) -> bool:
    """ "a year, maybe 14 months, so 12-14"."""
    mention = claim.mention
    verdict = "so" in mention.clause.opener and mention.stands_alone
    return verdict and claim.sure and claim.quantity.kind is Kind.DURATION


def _sums_up_hours(claim: Claim) -> bool:
    """ "2 hours most days, say 10 a week"."""
    mention = claim.mention
    daily_before = mention.earlier is not None and mention.earlier.per == units.DAY
    weekly = daily_before and mention.quantity.per == units.WEEK and mention.stands_alone
    return (weekly and not _is_added(claim)) or grammar.TOTALS.within(mention.words)


def _is_remainder(claim: Claim, earlier: Claim) -> bool:
    """What is left of an earlier sum: "raised 750k, 400k left"."""
    return _size(claim) < _size(earlier) and grammar.REMAINDERS.within(claim.mention.words)


def _is_breakdown(claim: Claim) -> bool:
    mention = claim.mention
    opens_with_plus = "(" in mention.clause.opener and _is_added(claim)
    return (mention.clause.aside and not opens_with_plus) or grammar.PARTS.within(mention.words)


def _size(claim: Claim) -> float:
    quantity = claim.quantity
    return (
        quantity.high if claim.limit == "hours_per_week" else monthly(quantity).high * quantity.unit
    )
