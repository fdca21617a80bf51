"""Risk as a score: "7/10", "on a scale of 1 to 5, a 2", "if 10 is all in, I'm a 3"."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from oracle_tui.domain.reading.numerals import numeral_at
from oracle_tui.domain.reading.tokens import Text
from oracle_tui.domain.reading.vocabulary import risk, units
from oracle_tui.domain.values import RiskLevel

_SCALES = (5, 10, 100)
_LONGEST_LEGEND = 8


class _Number(NamedTuple):
    value: float
    start: int
    stop: int


def scored_levels(text: Text) -> set[RiskLevel]:
    """A score needs its scale. More than one level means that the user must be asked."""
    numbers = list(_numbers(text))
    legends = [number for number in numbers if _is_legend(text, number)]
    levels = _levels(text, [number for number in numbers if number not in legends], legends)
    backwards = "aversion" in text.words or any(_runs_backwards(text, each) for each in legends)
    return {"low", "high"} if levels and backwards else levels


def _numbers(text: Text) -> Iterator[_Number]:
    index = 0
    while index < len(text.words):
        numeral = numeral_at(text, index)
        if numeral and text.word(index) not in ("a", "an") and not numeral.unsure:
            yield _Number(numeral.value, index, numeral.stop)
            index = numeral.stop
        else:
            index += 1


def _is_legend(text: Text, number: _Number) -> bool:
    """It explains the scale: "where 10 is roulette"."""
    introduced = risk.LEGENDS.at(text.words, number.start - 1)
    return bool(introduced or risk.ENDS_OF_SCALE.at(text.words, number.stop))


def _runs_backwards(text: Text, legend: _Number) -> bool:
    """ "10 being the safest"."""
    following = text.words[legend.stop + 1 : legend.stop + _LONGEST_LEGEND]
    gloss = list(takewhile(lambda word: word.isalpha() and word != "i", following))
    meant = {*risk.LEVELS.meanings(gloss), *risk.IDIOMS.meanings(gloss)}
    return meant == {"high" if legend.value <= 1 else "low"}


def _levels(text: Text, numbers: Sequence[_Number], legends: Sequence[_Number]) -> set[RiskLevel]:
    if len(numbers) == 1 and _is_lone_percentage(text, numbers[0]):
        return _bands([numbers[0].value], 100)
    end = max((legend.value for legend in legends), default=0)
    if end in _SCALES and len(on_scale := [n.value for n in numbers if n.value <= end]) == 1:
        return _bands(on_scale, end)
    if len(numbers) == 2 and risk.OUT_OF.before(text.words, numbers[0].start):  # "out of 10, an 8"
        return _bands([numbers[1].value], numbers[0].value)
    levels: set[RiskLevel] = set()
    for at in range(1, len(numbers)):
        score, top = numbers[at - 1], numbers[at]
        after = score.stop + (text.word(score.stop) == ",")
        gap = text.words[after : min(top.start, after + 5)]
        if gap == ("/",) and score.value == top.value == 50:
            return {"medium"}
        if not _bands([score.value], top.value):
            continue
        if gap == ("/",) or risk.OUT_OF.whole(gap):
            ranged = at > 1 and text.word(numbers[at - 2].stop) in ("-", "or", "to")
            # A later number that counts nothing is a second score: "7/10. Hm, no, 5".
            later = [each for each in numbers[at + 1 : at + 2] if _stands_alone(text, each)]
            scores = [score, *([numbers[at - 2]] if ranged else []), *later]
            levels |= _bands([each.value for each in scores], top.value)
        elif score.value <= 1 and gap in (("-",), ("to",)) and len(numbers) == 3:
            return _bands([numbers[2 if at == 1 else 0].value], top.value)
    return levels


def _is_lone_percentage(text: Text, number: _Number) -> bool:
    """ "About 60%", but not "60% of my savings", "I could lose 60%" or "careful, 100%"."""
    percent = units.PERCENT.at(text.words, number.stop)
    if percent is None or text.word(percent.stop).isalpha():
        return False
    return (risk.HAZARDS | {"of"}).isdisjoint(text.words) and not risk.IDIOMS.meanings(text.words)


def _stands_alone(text: Text, number: _Number) -> bool:
    counted = text.word(number.start - 1) in ("of", "not", "than", "this", "that")
    return text.word(number.stop) in ("", ".", "!") and not counted


def _bands(scores: Sequence[float], top: float) -> set[RiskLevel]:
    shares = [score / top for score in scores if top in _SCALES and score <= top]
    return {"low" if share < 0.4 else "medium" if share < 0.7 else "high" for share in shares}
