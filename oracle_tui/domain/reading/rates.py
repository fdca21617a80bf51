"""Periods such as "a month" and "annual", and which quantity each belongs to."""

from dataclasses import replace

from oracle_tui.domain.reading.lexicon import Hit
from oracle_tui.domain.reading.numerals import numeral_at
from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.tokens import Text
from oracle_tui.domain.reading.vocabulary import units

_REACH = 5


def rate_at(text: Text, start: int) -> Hit[float] | None:
    count = numeral_at(text, start + 1) if text.word(start) in ("every", "each") else None
    if count and count.value >= 0.01 and (unit := units.DURATIONS.at(text.words, count.stop)):
        return Hit(count.value * unit.meaning, start, unit.stop)
    if text.words[start - 1 : start + 1] == ("k", "months"):  # "10k months"
        return Hit(units.MONTH, start, start + 1)
    spent = not units.SPENDING.isdisjoint(text.words[max(0, start - _REACH) : start - 1])
    if (spent or text.word(start - 1) == "days") and (
        rate := units.WITHIN_PERIODS.at(text.words, start)
    ):
        return rate
    if not text.word(start + 2)[:1].isalnum() and (
        rate := units.CLOSING_RATES.at(text.words, start)
    ):
        return rate
    if text.word(start + 1) == "quarter" and _is_a_fraction(text, start):
        return None
    return units.RATES.at(text.words, start)


def _is_a_fraction(text: Text, start: int) -> bool:
    """ "a quarter million", "a quarter of it"."""
    return bool(units.FRACTIONS.at(text.words, start + 1) or units.MULTIPLES.at(text.words, start))


def takes_rate(text: Text, quantity: Quantity, index: int) -> bool:
    if quantity.per is not None or quantity.kind in (Kind.DATE, Kind.PERCENT):
        return False
    if quantity.kind is Kind.DURATION:  # only "3 days a week"
        return quantity.unit == units.DAY and quantity.stop == index
    if quantity.stop == index or (quantity.kind is Kind.HOURS and quantity.stop + 1 == index):
        return True  # "42 hours in a week" too
    if text.word(index) in units.ONE and text.word(index - 1) in units.BEFORE_A_DURATION:
        return False
    rate = units.RATES.at(text.words, index)
    heads_next = rate and rate.stop == index + 1 and figure_follows(text, rate.stop)
    return not heads_next and _is_near(text, quantity.stop, index)


def with_rate(text: Text, quantity: Quantity, rate: Hit[float]) -> Quantity:
    last = text.word(rate.stop - 1)
    if quantity.kind is Kind.HOURS:
        # A closing "every day" stays among the words, since it says how many days there are too.
        if (text.word(rate.start), last) == ("every", "day") and not text.word(rate.stop).isalpha():
            return replace(quantity, per=units.DAY)
        if last == "night":
            rate = Hit(units.DAY, rate.start, rate.stop)
    stop = rate.stop if quantity.stop == rate.start else quantity.stop
    return replace(quantity, per=rate.meaning, stop=stop)


def figure_follows(text: Text, index: int) -> bool:
    """ "20k saved monthly costs 2k": the rate belongs to the figure after it."""
    for word in text.words[index : index + 6]:
        if word[0].isdigit():
            return True
        if word in (",", ".", ";", "!", "?", "\n", "by", "and") or word in units.BEFORE_MONTHS:
            break
    return False


def _is_near(text: Text, stop: int, start: int) -> bool:
    return start - stop <= _REACH and all(
        (word.isalpha() and word not in ("but", "plus", "with")) or word in (":", "=", "-")
        for word in text.words[stop:start]
    )


def is_headed(text: Text, rate: Hit[float], start: int) -> bool:
    """A comma may follow only a rate that opens the text: "per quarter, $7,500"."""
    if text.word(rate.stop) == "and" and text.word(rate.stop + 1) in units.NEW_SUBJECT:
        return False
    opens = rate.start == 0 and text.word(0) not in units.ONE and text.word(rate.stop) == ","
    return _is_near(text, rate.stop + opens, start) or _is_subject(text, rate, start)


def _is_subject(text: Text, rate: Hit[float], start: int) -> bool:
    """ "annual running costs of the firm are 480k"."""
    if rate.stop - rate.start > 1 or start - rate.stop > 3 * _REACH:
        return False
    words = text.words[rate.stop : start]
    lists = not {"on", "of", "for"}.isdisjoint(words[:4])  # "yearly spend on rent, food and all"
    one_phrase = all(
        lists if word in (",", "and") else word.isalpha() and word not in units.NEW_SUBJECT
        for word in words
    )
    verb = next(units.AMOUNTING.scan(words), None)
    return one_phrase and verb is not None and verb.stop >= len(words) - 1


def headed(text: Text, quantity: Quantity, per: float) -> Quantity:
    return quantity if units.RATES.at(text.words, quantity.stop) else replace(quantity, per=per)
