"""One number, in digits or in words, with its multiplier."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from oracle_tui.domain.reading.tokens import Text
from oracle_tui.domain.reading.vocabulary import units

_DIGITS = re.compile(r"[0-9.][0-9.,']{0,24}")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,'])(?:\d{2,3}\1)*\d{3}")
_LONGEST_IN_WORDS = 10
_BEFORE_A_GRAND = ("", "extra", "another")
"""After these, "grand a month" is one grand."""


@dataclass(frozen=True)
class Numeral:
    value: float
    stop: int
    scale: float = 1
    """The multiplier that is already in `value`, which the other end of a range may share."""
    unsure: bool = False
    needs_unit: bool = False
    """Such as "a" or "once", which are numbers only in "a year" and "once meses"."""


def numeral_at(text: Text, start: int) -> Numeral | None:
    if text.words[start : start + 4] == ("a", "grand", "total", "of"):
        return None
    numeral = (
        _slashed(text, start)
        or _in_digits(text, start)
        or _in_idiom(text, start)
        or _in_words(text, start)
    )
    if numeral is None:
        return None
    numeral = _with_fraction(text, numeral)
    if text.word(numeral.stop) in ("odd", "something") and _multiplier(text, numeral.stop + 1):
        vague = text.word(numeral.stop) == "something"
        numeral = replace(numeral, stop=numeral.stop + 1, unsure=vague)
    for _ in range(2):  # "2 hundred thousand"
        numeral = _multiplied(text, numeral)
    return _with_remainder(text, numeral)


def ordinal_at(text: Text, start: int) -> Numeral | None:
    """ "third" or "18th"."""
    word = text.word(start)
    if rank := units.RANKS.at(text.words, start):
        return Numeral(rank.meaning, rank.stop)
    if word.isdecimal() and len(word) <= 2 and text.word(start + 1) in units.ORDINALS:
        return Numeral(int(word), start + 2)
    return None


def _slashed(text: Text, start: int) -> Numeral | None:
    """ "1/4 million" and "1/2 year", where "3/4 months" is a range."""
    if text.words[start : start + 2] != ("1", "/") or text.word(start + 2) not in ("2", "4"):
        return None
    of_one = _multiplier(text, start + 3) or text.word(start + 3) == "year"
    return Numeral(1 / int(text.word(start + 2)), start + 3) if of_one else None


def _in_digits(text: Text, start: int) -> Numeral | None:
    word = text.word(start)
    if not (word[-1:].isdigit() and _DIGITS.fullmatch(word)):
        return None
    # Only here are three digits after a point a fraction: 1.250m, against €1.250.
    small = _multiplier(text, start + 1) or units.DURATIONS.at(text.words, start + 1)
    if _GROUPED.fullmatch(word) and not (small and word.count(".") == 1):
        return Numeral(float(re.sub(r"\D", "", word)), start + 1)
    point = max(word.rfind("."), word.rfind(","))
    whole, fraction = (word, "") if point < 0 else (word[:point], word[point + 1 :])
    well_formed = not whole or whole.isdigit() or bool(_GROUPED.fullmatch(whole))
    if point >= 0 and word[point] == ",":  # "15,00" and "1,0000" are more likely slips
        well_formed &= len(fraction) <= 2 and not (fraction == "00" and len(whole) < 3)
    digits = (re.sub(r"\D", "", part) for part in (whole, fraction))
    return Numeral(float("0{}.{}".format(*digits)), start + 1, unsure=not well_formed)


def _in_idiom(text: Text, start: int) -> Numeral | None:
    if fraction := units.FRACTIONS.at(text.words, start):
        stop = fraction.stop - bool(_multiplier(text, fraction.stop - 1))
        return Numeral(fraction.meaning, stop, needs_unit=True)
    if couple := units.COUPLE.at(text.words, start):
        return Numeral(2, couple.stop, needs_unit=True)
    if few := units.A_FEW.at(text.words, start):
        return Numeral(3, few.stop, unsure=True, needs_unit=True)
    if text.words[start : start + 2] == ("grand", "a") and text.word(start - 1) in _BEFORE_A_GRAND:
        return Numeral(1, start, needs_unit=True)
    if text.word(start) in ("a", "an"):
        following = text.word(start + 1)
        if following in ("hundred", "thousand") and (words := _in_words(text, start + 1)):
            return words
        return Numeral(1, start + 1, needs_unit=True)
    return None


def _in_words(text: Text, start: int) -> Numeral | None:
    word = text.word(start)
    if not word.isalpha() or word in units.NOT_NUMBERS:
        return None
    readings = [_longest(text, start, language) for language in _languages_of(_spelt(text, start))]
    if not readings:
        return Numeral(1, start + 1, needs_unit=True) if word in units.ONE else None
    longest = max(readings, key=lambda numeral: numeral.stop)
    # A count that was mistyped or is unknown: "nintey thousand" is not one thousand.
    before = text.word(start - 1)
    uncounted = word in ("hundred", "thousand") and before.isalpha()
    uncounted &= before not in units.COUNTING_FROM_ONE
    uncounted |= word in ("hundreds", "thousands")
    return replace(longest, unsure=True) if uncounted else longest


def _longest(text: Text, start: int, language: str) -> Numeral:
    phrase: list[str] = []
    value, stop = 0.0, start + 1
    for index in range(start, min(start + _LONGEST_IN_WORDS, len(text.words))):
        phrase.append(_spelt(text, index))
        if text.words[index] in units.NUMBER_JOINERS:
            continue
        if (longer := _parse(" ".join(phrase), language)) is None:
            break
        value, stop = longer, index + 1
    if text.word(stop) == "point" and (tenths := _parse(text.word(stop + 1), "en")) is not None:
        value, stop = float(f"{value:.0f}.{tenths:.0f}"), stop + 2
    # "twelve fifty" may be 12.50 or 1,250.
    runs_on = language == "en" and not _multiplier(text, stop)
    more = _parse(text.word(stop), "en") if runs_on else None
    if more is not None and more >= 10:
        return Numeral(100 * value + more, stop + 1, unsure=True)
    whole = units.AND_A_BIT.at(text.words, stop) is None
    lone = value < 100 and (language != "en" or (value <= 1 and whole))
    return Numeral(value, stop, unsure=more is not None, needs_unit=lone)


def _spelt(text: Text, index: int) -> str:
    """The word with its accents, which the number parser needs."""
    typed = text.typed(index)
    return text.words[index] if typed.isascii() else typed.lower()


@lru_cache(maxsize=4096)
def _languages_of(word: str) -> tuple[str, ...]:
    return tuple(language for language in units.LANGUAGES if _parse(word, language) is not None)


def _parse(phrase: str, language: str) -> float | None:
    from text_to_num import text2num  # type: ignore[import-untyped, unused-ignore]

    if not 0 < len(phrase) < 100 or not phrase.replace(" ", "").isalpha():
        return None
    try:
        return float(text2num(phrase, language))
    except ValueError:
        return None


def _with_fraction(text: Text, numeral: Numeral) -> Numeral:
    if bit := units.AND_A_BIT.at(text.words, numeral.stop):
        return replace(numeral, value=numeral.value + bit.meaning, stop=bit.stop)
    return numeral


def _multiplier(text: Text, index: int) -> float | None:
    word = text.word(index)
    hit = units.MULTIPLIERS.at(text.words, index) or units.LOCAL_MULTIPLIERS.at(text.words, index)
    if hit:
        return hit.meaning
    if word == "mil":
        nearby = text.words[max(0, index - 4) : index + 4]
        in_reais = text.words[max(0, index - 3) : index - 1] == ("r", "$")
        return 1e3 if in_reais or units.IBERIAN.intersection(nearby) else 1e6
    if word in units.JOINED_MULTIPLIERS and (text.touches(index) or text.typed(index).isupper()):
        return units.JOINED_MULTIPLIERS[word]
    return None


def _multiplied(text: Text, numeral: Numeral) -> Numeral:
    factor = _multiplier(text, numeral.stop)
    if factor is None or factor <= numeral.scale:
        return numeral
    if text.word(numeral.stop - 1) in units.ONE and len(text.word(numeral.stop)) == 1:
        return numeral  # "a B corp"
    either = text.word(numeral.stop) == "mil" and factor == 1e6 and numeral.value >= 10
    either |= text.word(numeral.stop) == "mill" and numeral.needs_unit and numeral.value == 1
    unsure = numeral.unsure or either
    return Numeral(numeral.value * factor, numeral.stop + 1, numeral.scale * factor, unsure)


def _with_remainder(text: Text, numeral: Numeral) -> Numeral:
    """ "2k5", "2 lakh 50 thousand" and "a grand and a half"."""
    if numeral.scale == 1:
        return numeral
    bit = units.AND_A_BIT.at(text.words, numeral.stop)
    if bit and text.word(bit.stop) not in ("my", "our", "the"):  # "8k and half my time"
        return replace(numeral, value=numeral.value + numeral.scale * bit.meaning, stop=bit.stop)
    rest = _in_digits(text, numeral.stop)
    if rest is None and numeral.scale >= 1e5 and (spelt := _in_words(text, numeral.stop)):
        rest = replace(spelt, scale=1e3) if spelt.value >= 1e3 else spelt
    if rest is None:
        return numeral
    if text.word(numeral.stop - 1) == "k":
        if not text.touches(numeral.stop):
            return numeral
        part = rest.value * numeral.scale / 10 ** len(text.word(numeral.stop))
        return replace(numeral, value=numeral.value + part, stop=rest.stop)
    rest = _multiplied(text, rest)
    if rest.scale > 1 and rest.value < numeral.scale:
        return replace(numeral, value=numeral.value + rest.value, stop=rest.stop)
    return numeral
