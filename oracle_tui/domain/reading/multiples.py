"""Quantities that rest on the one before: "half that", "3 of it", "three of us, 5k each"."""

from collections.abc import Iterable
from dataclasses import replace

from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.tokens import Text
from oracle_tui.domain.reading.vocabulary import sums, units

_REACH = 8
_LARGEST_COUNT = 20
_SMALLEST_SUM = 100


def multiple_at(text: Text, last: Quantity, start: int) -> Quantity | None:
    hit = units.MULTIPLES.at(text.words, start)
    if hit is None or last.kind is Kind.DATE:
        return None
    return replace(last.times(hit.meaning), start=start, stop=hit.stop, inside=hit.meaning < 1)


def counted_hours(text: Text, count: Quantity, hours: Quantity) -> Quantity | None:
    """ "3 x 5 hours", "two 4-hour blocks", "2 days of 6 hours a week" and "16 of my 40 hours"."""
    if hours.kind is not Kind.HOURS:
        return None
    gap = text.words[count.stop : min(hours.start, count.stop + 3)]
    rate = units.RATES.at(text.words, hours.stop)
    weekly = rate is not None and rate.meaning == units.WEEK
    sittings = count.is_days and gap == ("of",) and weekly
    sittings |= _is_a_count(count) and not gap and text.word(hours.stop) in units.SITTINGS
    if sittings or (count.kind is Kind.NUMBER and gap in (("x",), ("×",))):
        low, high = count.low * hours.low, count.high * hours.high
    elif count.kind not in (Kind.NUMBER, Kind.PERCENT) or not units.OUT_OF.whole(gap):
        return None
    elif count.kind is Kind.PERCENT:
        low, high = count.low * hours.low / 100, count.high * hours.high / 100
    elif count.high < hours.low:
        low, high = count.low, count.high
    else:
        return None
    return replace(hours, low=low, high=high, start=count.start)


def part_of(text: Text, whole: Quantity, part: Quantity) -> Quantity:
    """In "£43k, 18 of it spent", the part has the currency and the thousands of the whole."""
    money = part.kind is Kind.NUMBER and whole.kind in (Kind.MONEY, Kind.NUMBER)
    if not money or whole.per is not None or part.per is not None or part.high >= whole.high:
        return part
    in_full = replace(part.times(whole.thousands), scale=whole.thousands)
    short = part.scale == 1 < whole.thousands and whole.high / 20 <= in_full.high <= 2 * whole.high
    if units.OF_THAT.at(text.words, part.stop) or units.OF_WHICH.before(text.words, part.start):
        part = in_full if short and in_full.high < whole.high else part
        return replace(part, kind=whole.kind, currency=whole.currency, inside=True)
    # In "they quoted 200k and I have 150", the 150 may be either.
    return replace(part, unsure=True) if short and part.high >= _SMALLEST_SUM else part


def may_be_share_of(text: Text, share: Quantity, whole: Quantity) -> bool:
    """Not in "8k, and half my time" or "I sold half of the shop for 42k"."""
    if units.BEFORE_A_WHOLE.isdisjoint(text.words[share.stop - 1 : share.stop + 1]):
        return True
    if whole.start < share.start:
        return not units.NAMES_FOR_A_SUM.isdisjoint(text.words[share.stop : share.stop + 3])
    between = text.words[share.stop : whole.start][: _REACH + 1]
    return len(between) <= _REACH and units.BEFORE_A_PRICE.isdisjoint(between)


def pooled(text: Text, count: Quantity, share: Quantity) -> Quantity:
    """What all the partners put in, if `share` is what each of them does. Otherwise `share`."""
    a_sum = share.kind in (Kind.MONEY, Kind.NUMBER) and share.high >= _SMALLEST_SUM
    near = share.start - count.stop <= _REACH
    if not (_is_a_count(count) and a_sum and near) or share.per is not None:
        return share
    with_others = text.word(count.start - 1) in ("and", "with", "plus", "my", "other")
    if with_others or not units.PARTNERS.at(text.words, count.stop):
        return share
    if text.word(share.stop) == "each":
        return replace(share.times(count.high), stop=share.stop + 1)
    return share.times(count.high) if "each" in text.words[count.stop : share.start] else share


def head_count(text: Text, quantities: Iterable[Quantity]) -> float | None:
    """How many may put in one sum: "20k each, we are three", or two if somebody matches it."""
    counts = {2.0} if sums.MATCHED.within(text.words) else set()
    if "each" in text.words:
        stated = {
            each.high + bool(sums.ME_AND.before(text.words, each.start))  # "me and 2 friends"
            for each in quantities
            if _is_a_count(each)
        }
        counts |= stated or ({2.0} if sums.A_PAIR.within(text.words) else set())
    return counts.pop() if len(counts) == 1 else None


def _is_a_count(quantity: Quantity) -> bool:
    return quantity.kind is Kind.NUMBER and 1 < quantity.low == quantity.high <= _LARGEST_COUNT
