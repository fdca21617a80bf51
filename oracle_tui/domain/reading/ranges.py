"""Two quantities that are one: "5-7k", "between 8 and 12 weeks", "1 year 6 months"."""

from dataclasses import replace

from oracle_tui.domain.reading.lexicon import Words
from oracle_tui.domain.reading.multiples import counted_hours
from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.tokens import Text
from oracle_tui.domain.reading.vocabulary import units


def join(text: Text, first: Quantity, second: Quantity) -> Quantity | None:
    gap = text.words[first.stop : min(second.start, first.stop + 3)]
    both_lengths = first.kind is second.kind is Kind.DURATION and first.per is None
    between = text.word(first.start - 1) in units.BETWEEN and len(gap) == 1 and gap[0] in units.AND
    years_and_months = both_lengths and (first.unit, second.unit) == (units.YEAR, units.MONTH)
    if years_and_months and gap in ((), ("and",)) and not between:
        months = first.high * units.YEAR + second.high
        return replace(second, low=months, high=months, start=first.start)
    minutes = second.kind is Kind.HOURS and units.MINUTES.at(text.words, second.stop - 1)
    if minutes and first.kind is Kind.HOURS and not first.per and gap in ((), ("and",)):
        hours = first.high + second.high
        return replace(second, low=hours, high=hours, start=first.start)
    if counted := counted_hours(text, first, second):
        return counted
    if gap == ("±",):
        return _with_margin(first, second)
    if _are_bounds(text, first, second) or (both_lengths and _is_stretched(text, first, second)):
        return _range(first, second)
    grows = first.per and text.word(first.start - 1) == "from"  # "from 500 a month to 3k a month"
    grows = grows and not units.RANGING.before(text.words, first.start)
    if grows or units.NOT_A_RANGE.before(text.words, first.start, reach=6):
        return None
    return _range(first, second) if between else _spanned(text, first, second, gap)


def _spanned(text: Text, first: Quantity, second: Quantity, gap: Words) -> Quantity | None:
    """ "5 to 7k", "10, 15 hours" and "10k, maybe 12k"."""
    offhand = first.kind is Kind.NUMBER and first.scale == 1 and first.high < 100
    if offhand and "," in gap and units.BEFORE_NO_RANGE.before(text.words, first.start):
        return None
    at_times = text.word(second.stop) in ("in", "during")
    step = first.high * _shared_scale(first.high, second)
    next_up = offhand and step < second.low <= 2 * step
    if not gap and next_up and first.high < 10:  # "three-four months"
        return _range(replace(first, unsure=False), second)
    hedged = (gap == (",", "maybe") and not at_times) or (gap == (",",) and next_up)
    score = gap == ("/",) and second.high == 10 and second.kind is Kind.NUMBER
    if (hedged and first.high < second.low) or (units.RANGE_WORDS.whole(gap) and not score):
        return _range(first, second, either="or" in gap or "/" in gap)
    return None


def _with_margin(middle: Quantity, margin: Quantity) -> Quantity:
    """ "10k ± 2k". A margin in some other unit leaves the figure in doubt."""
    alike = (margin.kind, margin.unit, margin.scale) == (middle.kind, middle.unit, middle.scale)
    if not alike or margin.high >= middle.low:
        return replace(middle, stop=margin.stop, unsure=True)
    low, high = middle.low - margin.high, middle.high + margin.high
    return replace(middle, low=low, high=high, stop=margin.stop)


def _are_bounds(text: Text, first: Quantity, second: Quantity) -> bool:
    """ "at least 6k, at most 9k"."""
    ceiling = units.AT_MOST.before(text.words, second.start)
    if ceiling is None or ceiling.start - first.stop > 2:
        return False
    return units.AT_LEAST.before(text.words, first.start) is not None


def _is_stretched(text: Text, first: Quantity, second: Quantity) -> bool:
    """ "a year, year and a half"."""
    adjacent = second.start == first.stop + 1 and text.word(first.stop) == ","
    longer = first.high * first.unit < second.low * second.unit <= 2 * first.high * first.unit
    return adjacent and longer and not text.word(second.stop).isalpha()


def _range(first: Quantity, second: Quantity, *, either: bool = False) -> Quantity | None:
    kinds = {first.kind, second.kind} - {Kind.NUMBER}
    if len(kinds) > 1 or len({first.currency, second.currency} - {None}) > 1:
        return None
    kind = kinds.pop() if kinds else Kind.NUMBER
    if kind not in (Kind.MONEY, Kind.NUMBER) and max(first.scale, second.scale) > 1:
        return None
    if first.is_time and second.kind is Kind.NUMBER and second.high > 100:
        return None  # "4 months to 900 a week"
    unit = first.unit if second.kind is Kind.NUMBER else second.unit
    low = first.low * (first.unit / unit if first.is_time else 1)
    high = second.high
    if first.scale == 1 and low < 1000:
        low *= _shared_scale(low, second)
    elif second.scale == 1 and high < low <= high * first.scale:
        high *= first.scale
    if low > high and (first.per or low > 2 * high):
        return None
    far_apart = either and high > 3 * low  # "2000 or 20000" are two answers, not one range
    return replace(
        second,
        kind=kind,
        low=min(low, high),
        high=max(low, high),
        start=first.start,
        currency=first.currency or second.currency,
        unit=unit,
        per=first.per if second.per is None else second.per,
        unsure=first.unsure or second.unsure or far_apart,
    )


def _shared_scale(low: float, second: Quantity) -> float:
    """ "5-7k" and "five to ten thousand" start at 5,000; "500-2k" starts at 500."""
    hundreds = second.scale == 1 and second.high % 100 == 0 and low < second.high / 100 <= 2 * low
    scale = second.scale if second.scale > 1 else 1e2 if hundreds else 1e3
    return scale if second.high / 20 <= low * scale <= second.high else 1
