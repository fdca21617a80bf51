"""The quantities in a text: sums, lengths of time, dates, hours and plain numbers."""

from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise

from oracle_tui.domain.reading.currencies import by_country, mark_at, resolve
from oracle_tui.domain.reading.dates import period_at
from oracle_tui.domain.reading.lexicon import Hit
from oracle_tui.domain.reading.multiples import multiple_at, pooled
from oracle_tui.domain.reading.numerals import Numeral, numeral_at, ordinal_at
from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.ranges import join
from oracle_tui.domain.reading.rates import (
    figure_follows,
    headed,
    is_headed,
    rate_at,
    takes_rate,
    with_rate,
)
from oracle_tui.domain.reading.tokens import Text
from oracle_tui.domain.reading.vocabulary import currencies, units
from oracle_tui.domain.values import LARGEST_FIGURE

_BEFORE_A_MARK = ("de", "d", "of", "ish")


@dataclass(frozen=True)
class Setting:
    """What the words alone cannot tell."""

    today: date = date.min
    dollar: str = "USD"
    about_time: bool = False
    """A lone "6m" is six months rather than six million."""
    about_money: bool = False
    """ "A third" is a share of some sum."""


def find_quantities(text: Text, setting: Setting) -> list[Quantity]:
    found: list[Quantity] = []
    heading: Hit[float] | None = None  # a rate that comes first: "monthly costs are 2k"
    index = 0
    while index < len(text.words):
        rate = rate_at(text, index)
        if rate and found and takes_rate(text, found[-1], index):
            found[-1], index = with_rate(text, found[-1], rate), rate.stop
        elif rate and found and (found[-1].stop, found[-1].per) == (index, rate.meaning):
            index = rate.stop  # the second "a month" in "2k a month to 3k a month"
        elif found and (restated := _restated(text, found[-1], index)):
            found[-1], index = restated, restated.stop
        elif found and (multiple := multiple_at(text, found[-1], index)):
            found.append(multiple)
            index = multiple.stop
        elif quantity := _quantity_at(text, index, setting):
            if heading and not quantity.is_time and is_headed(text, heading, index):
                quantity = headed(text, quantity, heading.meaning)
            heading, index = None, quantity.stop
            if found and (joined := join(text, found[-1], quantity)):
                found[-1] = joined
            else:
                found.append(quantity)
        elif rate and rate.meaning:
            heading, index = rate, rate.stop
        else:
            index += 1
    found[1:] = [pooled(text, count, each) for count, each in pairwise(found)]
    return [replace(each, unsure=True) if _is_out_of_range(text, each) else each for each in found]


def _restated(text: Text, last: Quantity, start: int) -> Quantity | None:
    """Only the unit is corrected: "60k a month, I mean a year", "10 weeks *months"."""
    marker = units.RESTATING.before(text.words, start - (text.word(start - 1) == ","))
    if marker is None or marker.start - last.stop > 3:
        return None
    if last.per and (rate := rate_at(text, start)) and not figure_follows(text, rate.stop):
        return replace(last, per=rate.meaning, stop=rate.stop)
    unit = units.DURATIONS.at(text.words, start)
    if last.kind is Kind.DURATION and unit and text.word(start).endswith("s"):
        return replace(last, unit=unit.meaning, stop=unit.stop)
    return None


def _is_out_of_range(text: Text, quantity: Quantity) -> bool:
    """Huge or negative. In a list of several lines, the dash of "-5k" is a bullet."""
    start = quantity.start
    signed = text.word(start - 1) == "-" and text.touches(start) and not text.touches(start - 1)
    return quantity.high > LARGEST_FIGURE or (signed and "\n" not in text.source)


def _quantity_at(text: Text, start: int, setting: Setting) -> Quantity | None:
    return (
        _numbered(text, start)
        or _date(text, start, setting)
        or _share(text, start, setting)
        or _unit_alone(text, start, setting)
        or _amount(text, start, setting)
    )


def _share(text: Text, start: int, setting: Setting) -> Quantity | None:
    share = units.SHARES.at(text.words, start) if setting.about_money else None
    if share is None:
        return None
    after = text.word(share.stop)
    closed = not after.isalpha() and after != "-"
    if not (closed or after in units.AFTER_A_SHARE):
        return None
    return Quantity(Kind.PERCENT, share.meaning, share.meaning, start, share.stop)


def _unit_alone(text: Text, start: int, setting: Setting) -> Quantity | None:
    """An answer about time may drop its "a": "fortnight", "month or two"."""
    unit = units.DURATIONS.at(text.words, 0) if setting.about_time and start == 0 else None
    if unit is None or text.word(0).endswith("s") or text.word(1) not in ("", ",", ".", "or"):
        return None
    return Quantity(Kind.DURATION, 1, 1, start, unit.stop, unit=unit.meaning)


def _date(text: Text, start: int, setting: Setting) -> Quantity | None:
    if setting.today == date.min:
        return None
    southern = setting.dollar in currencies.SOUTHERN
    period = period_at(text, start, setting.today, southern=southern, expected=setting.about_time)
    if period is None:
        return None
    low, high = ((day - setting.today).days for day in (period.first, period.last))
    low = max(low, min(high, 0))
    return Quantity(Kind.DATE, low, high, start, period.stop, unit=units.DAY, unsure=period.unsure)


def _numbered(text: Text, start: int) -> Quantity | None:
    """ "by month 8", "in the first year"."""
    if idiom := units.IDIOMS.at(text.words, start):
        return Quantity(Kind.DURATION, 1, 1, start, idiom.stop, unit=idiom.meaning)
    word, rank = text.word(start), ordinal_at(text, start)
    if rank and text.word(rank.stop) == "anniversary":
        years = rank.value
        return Quantity(Kind.DURATION, years, years, start, rank.stop + 1, unit=units.YEAR)
    unit = units.DURATIONS.at(text.words, rank.stop if rank else start)
    if unit is None or units.PARTS_OF_YEAR.at(text.words, start):
        return None
    if rank and text.word(unit.stop) in ("pay", "salary", "bonus"):
        return None
    if rank:
        return Quantity(Kind.DURATION, rank.value, rank.value, start, unit.stop, unit=unit.meaning)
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
    if before and text.word(start - 1) == "k" and text.places[start - 1] == text.places[start]:
        plain = replace(plain.times(1e3), start=start - 1, scale=1e3)  # "TEUR 240"
    if text.word(stop - 1) == "lpa":
        return replace(plain, kind=Kind.MONEY, per=units.YEAR)
    link = 2 if text.words[stop : stop + 2] == (",", "-") else text.word(stop) in _BEFORE_A_MARK
    after = mark_at(text, stop + link)
    if after and text.word(after.stop)[:1].isdigit() and (before or text.touches(after.stop)):
        after = None  # the sign of the next figure
    decides = before and text.word(start) not in ("¥", "p") and before.meaning != currencies.DOLLAR
    if mark := (before if decides else after or before):
        stop = after.stop if after else stop
        code = mark_at(text, stop)  # "90 kr SEK", "90k dirhams MAD"
        if code and (mark.meaning == currencies.UNNAMED or _is_closing_code(text, code)):
            mark, stop = code, code.stop
        gloss = mark_at(text, stop + 1) if text.word(stop) == "(" else None
        if gloss and text.word(gloss.stop) == ")":  # "15 000 kr (NOK) a month"
            mark, stop = gloss, gloss.stop + 1
        currency = by_country(text, mark) or resolve(mark.meaning, setting.dollar)
        return replace(plain, kind=Kind.MONEY, currency=currency, stop=stop)
    if plain.scale == 1 and units.LABELS.before(text.words, start):
        return None
    if _m_is_months(text, plain, setting):
        return replace(plain.times(1e-6), kind=Kind.DURATION, scale=1)
    return _measured(text, plain, numeral)


def _is_closing_code(text: Text, mark: Hit[str]) -> bool:
    return text.typed(mark.start) == mark.meaning and not text.word(mark.stop)[:1].isdigit()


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
        return _and_a_bit(text, replace(plain, kind=Kind.HOURS, stop=hours.stop, per=per))
    if minutes := units.MINUTES.at(text.words, index):
        return replace(plain.times(1 / 60), kind=Kind.HOURS, stop=minutes.stop)
    if text.word(index) in ("figure", "figures"):
        return replace(plain, kind=Kind.MONEY, stop=index + 1, unsure=True)
    if percent := units.PERCENT.at(text.words, index):
        return replace(plain, kind=Kind.PERCENT, stop=percent.stop)
    unit = units.DURATIONS.at(text.words, index)
    if unit and plain.scale == 1 and _is_unit(text, index):
        length = replace(plain, kind=Kind.DURATION, unit=unit.meaning, stop=unit.stop)
        if text.word(plain.start - 1) == "all" and unit.meaning == units.DAY and plain.high <= 7:
            return replace(length, per=units.WEEK)
        if text.words[unit.stop : unit.stop + 2] == ("or", "two") and length.high == 1:
            return replace(length, high=2, stop=unit.stop + 2)
        return _and_a_bit(text, length)
    closes = text.word(plain.start - 1) in units.BEFORE_ONE and not text.word(index).isalpha()
    counts = text.word(plain.start) == "one" and (closes or text.word(index) in ("or", "to", "-"))
    counts |= text.word(plain.start - 1) in units.BETWEEN and text.word(index) in units.AND
    alone = len(text.words) == 1 and text.word(0) not in units.ONE
    return plain if counts or alone or not (numeral.needs_unit and numeral.value) else None


def _and_a_bit(text: Text, length: Quantity) -> Quantity:
    """ "an hour and a half"."""
    if bit := units.AND_A_BIT.at(text.words, length.stop):
        longer = length.high + bit.meaning
        return replace(length, low=longer, high=longer, stop=bit.stop)
    return length


def _is_unit(text: Text, index: int) -> bool:
    """Some units are also common words: "25 an hour", "5 y 10", "a day job"."""
    if text.word(index) == "an":
        return text.word(index - 1) in ("un", "1")
    if text.word(index) in ("y", "w"):
        return text.touches(index)
    if text.words[index - 1 : index + 2] == ("a", "quarter", "of"):
        return False
    if units.NOT_A_DAY.before(text.words, index + 1):
        return False
    if text.words[index - 1 : index + 1] == ("one", "day"):  # as in "some day"
        counted = text.word(index - 2) in units.BEFORE_MONTHS or len(text.words) == 2
        return counted or units.RATES.at(text.words, index + 1) is not None
    return text.word(index + 1) not in ("job", "rate")
