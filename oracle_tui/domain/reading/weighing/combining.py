"""The candidates that take more than one figure: ranges, totals, remainders, shares and pools."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations, islice, pairwise, product

from oracle_tui.domain.limits import LimitName
from oracle_tui.domain.reading.arithmetic import remainder, total
from oracle_tui.domain.reading.claims import Claim
from oracle_tui.domain.reading.conversion import MONTHLY
from oracle_tui.domain.reading.multiples import head_count, may_be_share_of
from oracle_tui.domain.reading.parsing import Answer
from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.weighing.candidate import Candidate, Way

_MOST_TERMS = 6
_WIDEST_RANGE = 4


def combined(name: LimitName, plain: Mapping[int, Claim], answer: Answer) -> Iterator[Candidate]:
    """`plain` has, by row, the plainest reading of each figure that suits the limit."""
    for (row, first), (next_row, second) in pairwise(plain.items()):
        if spanned := _range(first, second):
            yield Candidate.of(spanned, (row, Way.END), (next_row, Way.END))
    # A monthly stake neither adds to a single one nor comes off it.
    terms = {row: each for row, each in plain.items() if name != "budget" or not each.quantity.per}
    if len(terms) <= _MOST_TERMS:
        yield from _totals(terms)
        yield from _remainders(terms)
        if name in ("budget", "cash_floor"):
            yield from _shares(terms, answer)
        if name == "budget":
            yield from _pools(terms, answer)


def _range(first: Claim, second: Claim) -> Claim | None:
    low, high = sorted((first.quantity, second.quantity), key=lambda each: each.high * each.unit)
    least = low.low * low.unit / high.unit
    # One end may leave its currency to the other, and a monthly sum its period too.
    alike = low.per == high.per or (first.limit in MONTHLY and None in (low.per, high.per))
    alike &= len({low.currency, high.currency} - {None}) <= 1
    if not (alike and least < high.high <= _WIDEST_RANGE * least):
        return None
    currency, per = low.currency or high.currency, low.per or high.per
    spanned = replace(high, low=least, currency=currency, per=per)
    return replace(first, quantity=spanned)


def _totals(terms: Mapping[int, Claim]) -> Iterator[Candidate]:
    """The last part speaks for the total: the last stage says what a deadline is for."""
    for count in range(2, len(terms) + 1):
        for rows in combinations(terms, count):
            parts = [terms[row].quantity for row in rows]
            summed = total(parts)
            if summed and not (count > 2 and _is_doubled(summed, parts[-1])):
                claim = replace(terms[rows[-1]], quantity=summed)
                yield Candidate.of(claim, *((row, Way.PART) for row in rows))


def _is_doubled(summed: Quantity, last: Quantity) -> bool:
    """In "4k plus 6k, so 10k", the last figure is the total and no part of it."""
    twice = total([last, last])
    return twice is not None and twice.high == summed.high


def _remainders(terms: Mapping[int, Claim]) -> Iterator[Candidate]:
    """A figure less one or two others, or the total of two less a third."""
    for adding, taking in ((1, 1), (1, 2), (2, 1)):
        for added in combinations(terms, adding):
            for taken in combinations([row for row in terms if row not in added], taking):
                gross, off = ([terms[row].quantity for row in rows] for rows in (added, taken))
                if left := remainder(gross, off):
                    yield Candidate.of(
                        replace(terms[added[0]], quantity=left),
                        *((row, Way.GROSS) for row in added),
                        *((row, Way.TAKEN_OFF) for row in taken),
                    )


def _shares(terms: Mapping[int, Claim], answer: Answer) -> Iterator[Candidate]:
    """ "A third of 60k" and "60k less 25% tax"."""
    figures = enumerate((mention.quantity for mention in answer.mentions), 1)
    shares = ((row, each) for row, each in figures if _is_share(each))
    for (row, share), (whole_row, whole) in product(islice(shares, _MOST_TERMS), terms.items()):
        if may_be_share_of(answer.text, share, whole.mention.quantity):
            part = _per_cent(whole, share.low, share.high)
            rest = _per_cent(whole, 100 - share.high, 100 - share.low)
            yield Candidate.of(part, (whole_row, Way.GROSS), (row, Way.SHARE))
            yield Candidate.of(rest, (whole_row, Way.GROSS), (row, Way.TAKEN_OFF))


def _pools(terms: Mapping[int, Claim], answer: Answer) -> Iterator[Candidate]:
    count = head_count(answer.text, (mention.quantity for mention in answer.mentions))
    for row, claim in terms.items():
        if count and claim.mention.quantity.high != count:  # the count may pass for thousands
            pool = replace(claim, quantity=claim.quantity.times(count))
            yield Candidate.of(pool, (row, Way.POOLED))


def _is_share(quantity: Quantity) -> bool:
    return quantity.kind is Kind.PERCENT and not quantity.unsure and 0 < quantity.high < 100


def _per_cent(claim: Claim, least: float, most: float) -> Claim:
    whole = claim.quantity
    part = replace(whole, low=whole.low * least / 100, high=whole.high * most / 100)
    return replace(claim, quantity=part)
