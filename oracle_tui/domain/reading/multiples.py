"""Quantities that rest on the one before: "half that", "three of us, 5k each"."""

from dataclasses import replace

from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.tokens import Text
from oracle_tui.domain.reading.vocabulary import units

_REACH = 8
_MOST_PARTNERS = 20


def multiple_at(text: Text, last: Quantity, start: int) -> Quantity | None:
    hit = units.MULTIPLES.at(text.words, start)
    if hit is None or last.kind is Kind.DATE:
        return None
    return replace(last.times(hit.meaning), start=start, stop=hit.stop)


def counted_hours(text: Text, count: Quantity, hours: Quantity) -> Quantity | None:
    """ "3 x 5 hours", "16 of my 40 hours" and "40% of a 40-hour week"."""
    if hours.kind is not Kind.HOURS or count.kind not in (Kind.NUMBER, Kind.PERCENT):
        return None
    gap = text.words[count.stop : min(hours.start, count.stop + 3)]
    if count.kind is Kind.NUMBER and gap in (("x",), ("×",)):
        low, high = count.low * hours.low, count.high * hours.high
    elif not units.OUT_OF.whole(gap):
        return None
    elif count.kind is Kind.PERCENT:
        low, high = count.low * hours.low / 100, count.high * hours.high / 100
    elif count.high < hours.low:
        low, high = count.low, count.high
    else:
        return None
    return replace(hours, low=low, high=high, start=count.start)


def pooled(text: Text, count: Quantity, share: Quantity) -> Quantity:
    """What all the partners put in, if `share` is what each of them does. Otherwise `share`."""
    counted = count.kind is Kind.NUMBER and count.low == count.high <= _MOST_PARTNERS
    a_sum = share.kind in (Kind.MONEY, Kind.NUMBER) and share.high >= 100 and share.per is None
    if not (counted and a_sum) or share.start - count.stop > _REACH:
        return share
    with_others = text.word(count.start - 1) in ("and", "with", "plus", "my", "other")
    if with_others or not units.PARTNERS.at(text.words, count.stop):
        return share
    if text.word(share.stop) == "each":
        return replace(share.times(count.high), stop=share.stop + 1)
    return share.times(count.high) if "each" in text.words[count.stop : share.start] else share
