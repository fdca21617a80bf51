"""Dates as people give deadlines: "by March", "end of Q2", "next summer", "2027-06-01"."""

import re
from calendar import monthrange
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from oracle_tui.domain.reading.tokens import Text
from oracle_tui.domain.reading.vocabulary import units

_NUMERIC = re.compile(r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})")
_YEAR = re.compile(r"(19|20)\d\d")
_LAST_DAYS = timedelta(7)
"""In the last days of December, "by December" is next year's, and "by year end" may be either."""


@dataclass(frozen=True)
class Period:
    """The days that a date can mean."""

    first: date
    last: date
    stop: int
    loose: bool = False
    """A season is kept as a range, where "by March" means the last day of March."""
    unsure: bool = False


def period_at(
    text: Text, start: int, today: date, *, southern: bool, expected: bool = False
) -> Period | None:
    """`expected` is true in an answer about time, where a month needs no word to introduce it."""
    edge = units.EDGES.at(text.words, start)
    index = edge.stop if edge else start
    index += bool(edge) and text.word(index) == "the"
    index += 2 * (bool(edge) and text.words[index : index + 2] == ("month", "of"))
    index += text.words[index : index + 2] == ("this", "coming")
    coming = text.word(index) in units.NEXT
    pointed = coming or text.word(index) == "this"
    introduced = bool(edge) or pointed or _is_introduced(text, start, expected)
    index += pointed
    try:
        period = _numeric(text, index, today, introduced) or _in_month(
            text, index, today, introduced
        )
        if period is None and introduced:
            period = _part_of_year(text, index, today, southern, coming)
        if period is None and (edge or pointed):
            period = _calendar_unit(text, index, today, coming, edged=bool(edge))
        if period is None and introduced:
            period = _whole_year(text, index, edged=bool(edge))
    except (ValueError, OverflowError):  # 31 February
        return Period(today, today, index + 1, unsure=True)
    if period is None:
        return None
    if _is_all_but_over(period, text.words[start : period.stop], today):
        period = replace(period, unsure=True)
    if ending := units.ENDING.at(text.words, period.stop):  # "before May is out"
        return replace(period, first=period.last, stop=ending.stop)
    return _narrowed(period, edge.meaning if edge else None, text.word(start))


def _is_introduced(text: Text, start: int, expected: bool) -> bool:
    """Without that, "march" and "fall" are as likely verbs, and "June" a name."""
    before = text.word(start - 1)
    if start == 0 or before in units.BEFORE_A_DATE or text.word(start) == "eoy":
        return True
    plain = text.word(start) not in units.DOUBTFUL_MONTHS or text.typed(start) in ("May", "March")
    if not (before in ("to", "or") or (expected and plain)):
        return False
    return bool(units.MONTHS.at(text.words, start) or units.PARTS_OF_YEAR.at(text.words, start))


def _is_all_but_over(period: Period, words: Sequence[str], today: date) -> bool:
    exact = "this" in words or any(word[:1].isdigit() for word in words)
    return today <= period.last < today + _LAST_DAYS and not exact


def _narrowed(period: Period, edge: str | None, word: str) -> Period:
    third = (period.last - period.first) / 3
    if word == "early":
        return replace(period, last=period.first + third)
    if edge == "start":
        return replace(period, last=period.first)
    if edge == "middle":
        middle = period.first + third * 1.5
        if (period.first.day, period.first.month) == (1, period.last.month) and period.last.day > 1:
            middle = period.first.replace(day=15)
        return replace(period, first=middle, last=middle)
    return period if period.loose and not edge else replace(period, first=period.last)


def _numeric(text: Text, index: int, today: date, introduced: bool) -> Period | None:
    word, stop = text.word(index), index + 1
    if introduced and word.isdigit() and text.word(index + 1) == "/":
        return _slashed(text, index, today)
    match = _NUMERIC.fullmatch(word)
    if match is None:
        return None
    first, second, third = map(int, match.groups())
    if len(match[1]) == 4:
        return _day(date(first, second, third), stop)
    return _either_order(first, second, third, stop) if len(match[3]) in (2, 4) else None


def _slashed(text: Text, index: int, today: date) -> Period | None:
    """ "06/2027", "15/3" and "15/3/27"."""
    parts = [part for part in text.words[index : index + 5 : 2] if part.isdigit() and len(part) < 5]
    if len(parts) < 2 or parts[:2] != [text.word(index), text.word(index + 2)]:
        return None
    first, second = int(parts[0]), int(parts[1])
    if _YEAR.fullmatch(parts[1]):
        return _months(second, first, 1, index + 3)
    if len(parts) == 3 and text.word(index + 3) == "/":
        return _either_order(first, second, int(parts[2]), index + 5)
    measured = (each.at(text.words, index + 3) for each in (units.DURATIONS, units.HOURS))
    if text.word(index - 1) in ("about", "is") or any(measured):
        return None
    period = _either_order(first, second, today.year, index + 3)
    passed = period.last < today
    return _either_order(first, second, today.year + 1, index + 3) if passed else period


def _either_order(first: int, second: int, year: int, stop: int) -> Period:
    day, month = (second, first) if second > 12 else (first, second)
    period = _day(date(year + 2000 if year < 100 else year, month, day), stop)
    return replace(period, unsure=day <= 12 and day != month)


def _in_month(text: Text, index: int, today: date, introduced: bool) -> Period | None:
    if _YEAR.fullmatch(text.word(index)):  # "2029 March"
        return _year_first(text, index)
    day, index = _day_number(text, index)
    index += day is not None and text.word(index) in ("of", "de", ".", "-")
    month = units.MONTHS.at(text.words, index)
    if month is None:
        return None
    stop = month.stop
    if day is None and not units.DURATIONS.at(text.words, stop + 1):
        dated = text.word(stop) == "the" and text.word(stop + 2) in units.ORDINALS
        day, stop = _day_number(text, stop + dated)  # "July the 4th"
    year, stop = _year(text, stop, today)
    if not (introduced or year or day) or (text.word(index) == "may" and text.word(stop) in _VERBS):
        return None
    if day is not None:
        return _next_day(month.meaning, day, year, today, stop)
    if month.meaning == today.month and text.word(index - 1) in units.NEXT:
        year = year or today.year + 1
    period = _months(year or _next_year(month.meaning, text, index, today), month.meaning, 1, stop)
    # In December, "next January" may be weeks off or over a year.
    upon_us = month.meaning == today.month % 12 + 1 and text.word(index - 1) == "next"
    return replace(period, unsure=upon_us and not year)


def _year_first(text: Text, index: int) -> Period | None:
    at = index + 1 + (text.word(index + 1) == ",")
    month = units.MONTHS.at(text.words, at)
    if month is None or text.word(index - 1) != "by":
        return None
    day, stop = _day_number(text, month.stop)
    year = int(text.word(index))
    if day is None:
        return _months(year, month.meaning, 1, stop)
    return _day(date(year, month.meaning, day), stop)


_VERBS = ("be", "not", "have", "take", "need")


def _part_of_year(
    text: Text, index: int, today: date, southern: bool, coming: bool
) -> Period | None:
    if feast := units.FEASTS.at(text.words, index):
        year, stop = _year(text, feast.stop, today)
        year = year or (today.year + 1 if coming and text.word(index) == "year" else None)
        return _next_day(*feast.meaning, year, today, stop)
    if part := units.PARTS_OF_YEAR.at(text.words, index):
        first, last = part.meaning
        year, stop = _year(text, part.stop, today)
        return _months(year or _next_year(last, text, index, today), first, last - first + 1, stop)
    if season := units.SEASONS.at(text.words, index):
        first = (season.meaning + 6 * southern - 1) % 12 + 1
        year, stop = _year(text, season.stop, today)
        years = [year] if year else range(today.year - 1, today.year + 2)
        periods = [_months(each, first, 3, stop) for each in years]
        ahead = (each for each in periods if (each.first if coming else each.last) > today)
        unsure = text.word(stop) in units.NOT_THE_SEASON
        return replace(next(ahead, periods[-1]), loose=True, unsure=unsure)
    return None


def _calendar_unit(
    text: Text, index: int, today: date, coming: bool, *, edged: bool
) -> Period | None:
    """ "end of the year", "this quarter", "next month"."""
    unit = units.CALENDAR_UNITS.at(text.words, index)
    if unit and edged and unit.meaning == 12 and _YEAR.fullmatch(text.word(unit.stop)):
        return _whole_year(text, unit.stop, edged=True)  # "the end of the year 2027"
    if unit is None or text.word(unit.stop)[:1].isdigit() or text.word(unit.stop) in _COUNTS:
        return None
    length = unit.meaning
    first = (today.month - 1) // length * length + 1 + length * coming
    period = _months(today.year + (first - 1) // 12, (first - 1) % 12 + 1, length, unit.stop)
    return replace(period, unsure=coming and length == 12 and not edged)


_COUNTS = ("one", "two", "three", "four", "five", "six")


def _whole_year(text: Text, index: int, *, edged: bool) -> Period | None:
    dated = edged or text.word(index - 1) in ("by", "in", "since", "until", "till", "bis")
    if not (dated and _YEAR.fullmatch(text.word(index))) or units.RATES.at(text.words, index + 1):
        return None
    return replace(_months(int(text.word(index)), 1, 12, index + 1), unsure=not edged)


def _day_number(text: Text, index: int) -> tuple[int | None, int]:
    word = text.word(index)
    if (rank := units.RANKS.at(text.words, index)) and not text.word(rank.stop).endswith("s"):
        return rank.meaning, rank.stop
    if not (word.isdecimal() and len(word) <= 2 and 1 <= int(word) <= 31):
        return None, index
    ordinal = text.word(index + 1) in units.ORDINALS
    if text.touches(index + 1) and text.word(index + 1).isalpha() and not ordinal:
        return None, index
    return int(word), index + 1 + ordinal


def _year(text: Text, index: int, today: date) -> tuple[int | None, int]:
    at = index + (text.word(index) in (",", "of", "de", "-"))
    if _YEAR.fullmatch(text.word(at)) and not units.RATES.at(text.words, at + 1):
        return int(text.word(at)), at + 1
    if text.word(at + 1) == "year" and text.word(at) in ("this", "next"):
        return today.year + (text.word(at) == "next"), at + 2
    return None, index


def _next_day(month: int, day: int, year: int | None, today: date, stop: int) -> Period:
    passed = (month, day) <= (today.month, today.day)
    return _day(date(year or today.year + passed, month, day), stop)


def _next_year(month: int, text: Text, index: int, today: date) -> int:
    """The year in which the month next ends. "This Q4" is this year's up to its last day."""
    earliest = today if text.word(index - 1) == "this" else today + _LAST_DAYS
    return earliest.year + (month < earliest.month)


def _day(day: date, stop: int) -> Period:
    return Period(day, day, stop)


def _months(year: int, month: int, count: int, stop: int) -> Period:
    first = date(year, month, 1)
    days = sum(
        monthrange(year + each // 12, each % 12 + 1)[1]
        for each in range(month - 1, month - 1 + count)
    )
    return Period(first, first + timedelta(days - 1), stop)
