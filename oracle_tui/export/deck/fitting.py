"""How much room text takes, in points. Viewers differ, so this errs on the wide side."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import NamedTuple, TypeVar

T = TypeVar("T")

LEADING = 1.2
_BOLD = 1.09
_EMS = {
    **dict.fromkeys("ijl'’‘|", 0.24),
    **dict.fromkeys(" ftI.,:;!/", 0.29),
    **dict.fromkeys('r-()“”"', 0.35),
    **dict.fromkeys("cksvxyz", 0.51),
    **dict.fromkeys("w&", 0.74),
    **dict.fromkeys("mMW%@…—", 0.96),
}
"""Arial's widths, rounded up."""
_LATIN_END = "\u0250"
_WORD = re.compile(r"\S+\s*|\s+")


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def upper(self, height: float) -> "Box":
        return self._replace(height=height)

    def below(self, height: float) -> "Box":
        return self._replace(top=self.top + height, height=self.height - height)

    def columns(self, shares: Sequence[float], gutter: float) -> list["Box"]:
        unit, left, boxes = (self.width - gutter * (len(shares) - 1)) / sum(shares), self.left, []
        for share in shares:
            boxes.append(self._replace(left=left, width=share * unit))
            left += share * unit + gutter
        return boxes


def width_of(text: str, size: float, bold: bool = False) -> float:
    return sum(map(_em, text)) * size * (_BOLD if bold else 1)


def longest_word(text: str, size: float, bold: bool = False) -> float:
    return max((width_of(word, size, bold) for word in text.split()), default=0)


def height_of(text: str, size: float, width: float, bold: bool = False) -> float:
    lines, used = 1, 0.0
    for word in _WORD.findall(text):
        needed = width_of(word.rstrip(), size, bold)
        if used and used + needed > width:
            lines, used = lines + 1, 0
        if needed > width:
            # It is broken between letters, and each break may waste the room of one.
            breaks = ceil(needed / max(width - size, size)) - 1
            lines, used = lines + breaks, -breaks * max(width - size, size)
        used += width_of(word, size, bold)
    return lines * size * LEADING


def largest(sizes: Iterable[T], fits: Callable[[T], bool]) -> T:
    """The first that fits, or else the last."""
    *others, last = sizes
    return next(filter(fits, others), last)


def _em(character: str) -> float:
    if character in _EMS:
        return _EMS[character]
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    if unicodedata.east_asian_width(character) in "WF":
        return 1.05
    if character.isupper():
        return 0.74 if character < _LATIN_END else 0.82
    return 0.57 if character < _LATIN_END or character in "–€" else 0.66
