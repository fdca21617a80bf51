"""The quantities in a text: sums, lengths of time, dates, hours and plain numbers."""

from dataclasses import dataclass, replace
from datetime import date

from oracle_tui.domain.reading.currencies import mark_at, resolve
from oracle_tui.domain.reading.dates import period_at
from oracle_tui.domain.reading.lexicon import Hit
from oracle_tui.domain.reading.numerals import Numeral, numeral_at
from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.ranges import join
from oracle_tui.domain.reading.tokens import Text
from oracle_tui.domain.reading.vocabulary import currencies, units
from oracle_tui.domain.values import LARGEST_FIGURE

_RATE_REACH = 5


@dataclass(frozen=True)
class Setting:
    """What the words alone cannot tell."""

    today: date = date.min
    dollar: str = "USD"
    about_time: bool = False
    """A lone "6m" is six months rather than six million."""


def find_quantities(text: Text, setting: Setting) -> list[Quantity]:
    found: list[Quantity] = []
    heading: tuple[float, int] | None = None  # a rate that comes first: "monthly costs are 2k"
    index = 0
    while index < len(text.words):
        rate = _rate_at(text, index)
        if rate and found and _takes_rate(text, found[-1], index):
            adjacent = found[-1].stop == index
            stop = rate.stop if adjacent else found[-1].stop
            nightly = found[-1].kind is Kind.HOURS and text.word(rate.stop - 1) == "night"
            found[-1] = replace(found[-1], per=units.DAY if nightly else rate.meaning, stop=stop)
            index = rate.stop
        elif rate and found and (found[-1].stop, found[-1].per) == (index, rate.meaning):
            index = rate.stop  # the second "a month" in "2k a month to 3k a month"
        elif quantity := _quantity_at(text, index, setting):
            if heading and not quantity.is_time and _is_near(text, heading[1], index):
                quantity = _headed(text, quantity, heading[0])
            heading, index = None, quantity.stop
            if found and (joined := join(text, found[-1], quantity)):
                found[-1] = joined
            else:
                found.append(quantity)
        elif rate and rate.meaning:
            heading, index = (rate.meaning, rate.stop), rate.stop
        else:
            index += 1
    return [replace(each, unsure=True) if _is_out_of_range(text, each) else each for each in found]


def _is_out_of_range(text: Text, quantity: Quantity) -> bool:
    """Huge or negative. In a list of several lines, the dash of "-5k" is a bullet."""
    start = quantity.start
    signed = text.word(start - 1) == "-" and text.touches(start) and not text.touches(start - 1)
    return quantity.high > LARGEST_FIGURE or (signed and "\n" not in text.source)


def _rate_at(text: Text, start: int) -> Hit[float] | None:
    count = numeral_at(text, start + 1) if text.word(start) in ("every", "each") else None
    if count and count.value >= 0.01 and (unit := units.DURATIONS.at(text.words, count.stop)):
        return Hit(count.value * unit.meaning, start, unit.stop)
    if not text.word(start + 2)[:1].isalnum() and (
        rate := units.CLOSING_RATES.at(text.words, start)
    ):
        return rate
    return units.RATES.at(text.words, start)


def _quantity_at(text: Text, start: int, setting: Setting) -> Quantity | None:
    return _numbered(text, start) or _date(text, start, setting) or _amount(text, start, setting)


def _date(text: Text, start: int, setting: Setting) -> Quantity | None:
    if setting.today == date.min:
        return None
    period = period_at(text, start, setting.today, southern=setting.dollar in currencies.SOUTHERN)
    if period is None:
        return None
    low, high = ((day - setting.today).days for day in (period.first, period.last))
    low = max(low, min(high, 0))
    return Quantity(Kind.DATE, low, high, start, period.stop, unit=units.DAY, unsure=period.unsure)


def _numbered(text: Text, start: int) -> Quantity | None:
    """ "by month 8", "in the first year"."""
    if idiom := units.IDIOMS.at(text.words, start):
        return Quantity(Kind.DURATION, 1, 1, start, idiom.stop, unit=idiom.meaning)
    word = text.word(start)
    unit = units.DURATIONS.at(text.words, start + (word == "first"))
    if unit is None or units.PARTS_OF_YEAR.at(text.words, start):
        return None
    if word == "first":
        return Quantity(Kind.DURATION, 1, 1, start, unit.stop, unit=unit.meaning)
    count = numeral_at(text, unit.stop) if word in ("week", "month", "year", "mes") else None
    if count is None or count.value > 60 or text.word(unit.stop) in units.ONE:
        return None
    value = count.value
    return Quantity(Kind.DURATION, value, value, start, count.stop, unit=unit.meaning)


def _amount(text: Text, start: int, setting: Setting) -> Quantity | None:
    before = mark_at(text, start)
    index = before.stop if before else start
    numeral = numeral_at(text, index)
    if numeral is None or (before and numeral.needs_unit):
        return None
    value, stop = numeral.value, numeral.stop
    plain = Quantity(Kind.NUMBER, value, value, start, stop, scale=numeral.scale)
    plain = replace(plain, unsure=numeral.unsure)
    if text.word(stop - 1) == "lpa":
        return replace(plain, kind=Kind.MONEY, per=units.YEAR)
    after = mark_at(text, stop + (text.word(stop) in ("de", "d", "ish")))
    if after and text.word(after.stop)[:1].isdigit() and (before or text.touches(after.stop)):
        after = None  # the sign of the next figure
    if mark := (before if before and before.meaning != currencies.DOLLAR else after or before):
        stop = after.stop if after else stop
        if mark.meaning == currencies.UNNAMED and (code := mark_at(text, stop)):  # "90 kr SEK"
            mark, stop = code, code.stop
        gloss = mark_at(text, stop + 1) if text.word(stop) == "(" else None
        if gloss and text.word(gloss.stop) == ")":  # "15 000 kr (NOK) a month"
            mark, stop = gloss, gloss.stop + 1
        currency = resolve(mark.meaning, setting.dollar)
        return replace(plain, kind=Kind.MONEY, currency=currency, stop=stop)
    if _m_is_months(text, plain, setting):
        return replace(plain.times(1e-6), kind=Kind.DURATION, scale=1)
    return _measured(text, plain, numeral)


def _m_is_months(text: Text, plain: Quantity, setting: Setting) -> bool:
    if text.word(plain.stop - 1) != "m" or units.RATES.at(text.words, plain.stop):
        return False
    return bool(
        text.word(plain.start - 1) in units.BEFORE_MONTHS
        or units.AFTER_MONTHS.at(text.words, plain.stop)
        or (setting.about_time and plain.high >= 2e6)
    )


def _measured(text: Text, plain: Quantity, numeral: Numeral) -> Quantity | None:
    index = plain.stop
    while index < plain.stop + 2 and text.word(index) in units.BEFORE_UNIT:
        index += 1
    if hours := units.HOURS.at(text.words, index):
        weekly = text.word(index) == "hpw" or text.word(hours.stop) in ("week", "weeks")
        per = units.WEEK if weekly else None
        return replace(plain, kind=Kind.HOURS, stop=hours.stop, per=per)
    if minutes := units.MINUTES.at(text.words, index):
        return replace(plain.times(1 / 60), kind=Kind.HOURS, stop=minutes.stop)
    if text.word(index) in ("figure", "figures"):
        return replace(plain, kind=Kind.MONEY, stop=index + 1, unsure=True)
    if percent := units.PERCENT.at(text.words, index):
        return replace(plain, kind=Kind.PERCENT, stop=percent.stop)
    unit = units.DURATIONS.at(text.words, index)
    if unit and plain.scale == 1 and _is_unit(text, index):
        length = replace(plain, kind=Kind.DURATION, unit=unit.meaning, stop=unit.stop)
        if half := units.AND_A_HALF.at(text.words, unit.stop):
            return replace(length, low=length.low + 0.5, high=length.high + 0.5, stop=half.stop)
        if text.words[unit.stop : unit.stop + 2] == ("or", "two") and length.high == 1:
            return replace(length, high=2, stop=unit.stop + 2)
        return length
    counts = text.word(plain.start) == "one" and text.word(index) in ("or", "to", "-")
    alone = len(text.words) == 1 and text.word(0) not in units.ONE
    return plain if counts or alone or not (numeral.needs_unit and numeral.value) else None


def _is_unit(text: Text, index: int) -> bool:
    """Some units are also common words: "25 an hour", "5 y 10", "a day job"."""
    if text.word(index) == "an":
        return text.word(index - 1) in ("un", "1")
    if text.word(index) in ("y", "w"):
        return text.touches(index)
    return text.word(index + 1) not in ("job", "rate")


def _takes_rate(text: Text, quantity: Quantity, index: int) -> bool:
    if quantity.per is not None or quantity.kind in (Kind.DATE, Kind.PERCENT):
        return False
    if quantity.kind is Kind.DURATION:  # only "3 days a week"
        return quantity.unit == units.DAY and quantity.stop == index
    if quantity.stop == index or (quantity.kind is Kind.HOURS and quantity.stop + 1 == index):
        return True  # "42 hours in a week" too
    if text.word(index) in units.ONE and text.word(index - 1) in units.BEFORE_A_DURATION:
        return False
    rate = units.RATES.at(text.words, index)
    heads_next = rate and rate.stop == index + 1 and _figure_follows(text, rate.stop)
    return not heads_next and _is_near(text, quantity.stop, index)


def _figure_follows(text: Text, index: int) -> bool:
    """ "20k saved monthly costs 2k": the rate belongs to the figure after it."""
    for word in text.words[index : index + 6]:
        if word[0].isdigit():
            return True
        if word in (",", ".", ";", "\n") or word in units.BEFORE_MONTHS or word in ("by", "and"):
            break
    return False


def _is_near(text: Text, stop: int, start: int) -> bool:
    return start - stop <= _RATE_REACH and all(
        (word.isalpha() and word not in ("but", "plus", "with")) or word in (":", "=", "-")
        for word in text.words[stop:start]
    )


def _headed(text: Text, quantity: Quantity, per: float) -> Quantity:
    return quantity if units.RATES.at(text.words, quantity.stop) else replace(quantity, per=per)
