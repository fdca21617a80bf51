"""Text as a row of plain words that still know where they came from."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from string import ascii_lowercase

from oracle_tui.domain.reading.vocabulary import spelling

_TOKEN = re.compile(
    r"""
      \d{4}[/-]\d\d?[/-]\d\d?(?!\d) | \d\d?[/-]\d\d?[/-]\d{4}(?!\d)   # a date
    | (?<![$£€\d])(?:b2[bc]|b4|d2c|401k|9-5|24/7|[qh][1-4])\b      # a word with digits
    | (?-i:\b[A-Z]{2,}-\d{4}-\d{1,3}\b(?![.,]\d|[kK]))              # a reference: RFP-2027-014
    | \bi\.e\b\.? | \+/?- | \b[a-z]{1,2}&[a-z]\b                   # R&D
    | \d{1,3}(?:[ \u00a0\u202f\u2009]\d{3}){1,4}(?:[.,]\d\d)?(?!\d|[.,]\d|k\b)   # 120 000
    | \d+(?:[.,'’]\d+|，\d{3}(?!\d)|．\d+)* | (?<![\w.])\.\d+
    | [万萬億亿千円元만억원]
    | [^\W\d_]+(?:['’](?:t|s|m|d|ve|ll|re)\b)?
    | \.{2,} | -{2,} | [^\s'’"“”_\#@] | \n
    """,
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True)
class Text:
    """Words are in lower case, without accents, contractions or common slips."""

    source: str
    words: tuple[str, ...]
    places: tuple[tuple[int, int], ...]

    def word(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def typed(self, start: int, stop: int | None = None) -> str:
        """The words from `start` to `stop`, or the one at `start`, as the user typed them."""
        last = start if stop is None else stop - 1
        return self.source[self.places[start][0] : self.places[last][1]]

    def touches(self, index: int) -> bool:
        """Whether no space parts this word from the one before it."""
        return 0 < index < len(self.words) and self.places[index - 1][1] == self.places[index][0]


def tokenise(source: str) -> Text:
    found = list(_tokens(source))
    return Text(source, tuple(word for word, _ in found), tuple(place for _, place in found))


def _tokens(source: str) -> Iterator[tuple[str, tuple[int, int]]]:
    last = ""
    for match in _TOKEN.finditer(source):
        start, end = match.span()
        word = _fold(match.group())
        if _is_part_of_word(word, source[max(0, start - 8) : start], source[end : end + 2]):
            continue
        if word == "~" and source[start - 1 : start].isalnum() and source[end : end + 1].isdigit():
            word = "-"  # "10~12 hours"
        word = spelling.REWRITES.get(word) or _slips().get(word) or word
        if last[-1:].isdigit() or last in spelling.BEFORE_A_UNIT:
            word = _unit_slips().get(word, word)
        last = word
        if not word[:1].isdigit():
            word = word.removesuffix("'s").replace("'", "").replace("&", "n")
        for part in word.split(" "):
            if part:
                yield part, (start, end)


def _is_part_of_word(mark: str, before: str, after: str) -> bool:
    """The marks in "part-time", "40+ hours" and "2 Mio. Euro" part nothing."""
    if mark == "-":
        return before[-1:].isalpha() and after[:1].isalpha()
    if mark == "+":
        return before[-1:].isalnum() and after.strip()[:1].isalpha()
    return mark == "." and before.lower().rpartition(" ")[2] in spelling.ABBREVIATIONS


def _fold(typed: str) -> str:
    if typed.isascii():
        return typed.lower().replace(" ", "'")
    if typed in spelling.KEPT_AS_TYPED:
        return typed
    letters = unicodedata.normalize("NFKD", typed.casefold())
    plain = (str(unicodedata.decimal(c, c)) for c in letters if not unicodedata.combining(c))
    return "".join(plain).replace("’", "'").replace(" ", "'")


@cache
def _slips() -> dict[str, str]:
    """Each key word with a letter dropped, doubled or swapped, or with a wrong vowel."""
    slips = {}
    for word in spelling.KEY_WORDS:
        for at in range(1, len(word)):
            head, letter, tail = word[:at], word[at], word[at + 1 :]
            slips[head + letter * 2 + tail] = word
            for vowel in "aeiou" if letter in "aeiou" else "":
                slips[head + vowel + tail] = word
            if tail:
                slips[head + tail] = slips[head + tail[0] + letter + tail[1:]] = word
    real = spelling.REAL_WORDS.union(spelling.KEY_WORDS)
    return {slip: word for slip, word in slips.items() if slip not in real}


@cache
def _unit_slips() -> dict[str, str]:
    """Where a unit is expected, one wrong, extra or missing letter after the first is a slip."""
    slips = {
        unit[:at] + letter + unit[at + dropped :]: unit
        for unit in spelling.UNITS
        for at in range(1, len(unit) + 1)
        for letter in ("", *ascii_lowercase)
        for dropped in (0, 1)
    }
    return {slip: unit for slip, unit in slips.items() if slip not in spelling.NOT_UNIT_SLIPS}
