"""The people in the room, ten pixels wide, and their faces."""

from typing import NamedTuple

from oracle_tui.domain.meeting.transcript import Emotion
from oracle_tui.drawing.room_pixels import Pixels, Sprite

WIDTH = 10


class Person(NamedTuple):
    skin: str
    hair: str
    coat: str
    tie: str
    cut: Sprite


_SHORT = (" hhhhhhhh ", "hhhhhhhhhh", "h        h", "h        h")
_TUFT = ("  hhh hh  ", " hhhhhhhh ", "hhh      h", "h         ")
_BALDING = ("  ssssss  ", " ssssssss ", "h        h", "h        h", "h        h")
_LONG = ("  hhhhhh  ", " hhhhhhhh ", "hh      hh", *["h        h"] * 6, "hh      hh", "hh      hh")

EMPLOYEE = Person("#f2c9a0", "#7a4a21", "#e9eef5", "#3f8fe0", _TUFT)
CPO = Person("#c68e62", "#e2e2e8", "#2f7f79", "#2f7f79", _LONG)
CRITICS = (
    Person("#edbd98", "#a3a7b0", "#5a6a85", "#d8b23c", _BALDING),
    Person("#a9714b", "#2a1a12", "#b8442f", "#f4e9d8", _SHORT),
    Person("#f0d0b4", "#8f3420", "#5b4a86", "#e9eef5", _LONG),
    Person("#d9a679", "#d9b44a", "#2c6b3f", "#e9eef5", _SHORT),
    Person("#b57f58", "#2a1a12", "#8a6d2f", "#e9eef5", _LONG),
    Person("#f2c9a0", "#5a3a22", "#27627f", "#d8b23c", _BALDING),
)

_HEAD = ("", " ssssssss ", *["ssssssssss"] * 7, " ssssssss ", "  ssssss  ")
_BODY = (" ccwttwcc ", *["ccccttcccc"] * 3)
# From the brows to the chin: b brow, k dark, w white, m mouth, r flushed.
_FACES: dict[Emotion, Sprite] = {
    "neutral": ("", "  k    k  ", "  k    k  ", "", "", "   mmmm   "),
    "confident": ("", "  k    k  ", "  k    k  ", "", "  m    m  ", "   mmmm   "),
    "nervous": ("   b  b   ", "", "  wk  wk  ", "  ww  ww  ", "", "    mm    ", "    mm    "),
    "defeated": ("   b  b   ", " bb    bb ", "", "  kk  kk  ", "", "    mm    ", "   m  m   "),
    "sceptical": ("      bb  ", "  bb      ", "  kw  kw  ", "", "", "    mmm   "),
    "angry": (
        *(" bb    bb ", "   b  b   ", "  kw  kw  ", " r      r "),
        *("   mmmm   ", "  mwwwwm  ", "  mmmmmm  "),
    ),
    "pleased": ("", "  k    k  ", "  k    k  ", "", "  mmmmmm  ", "  mwwwwm  ", "   mmmm   "),
    "calm": ("", "", "  kk  kk  ", "", "   m  m   ", "    mm    "),
}
_FEATURES = {
    "b": "#4a2c1a",
    "k": "#1a1216",
    "w": "#ffffff",
    "m": "#8c2f2f",
    "r": "#e5533f",
    "d": "#6fd3ff",
}
_SWEAT = ("           d", "d          d", "d        d  ", "         d  ", "", " d", " d")


def draw_person(
    pixels: Pixels, x: int, y: int, person: Person, emotion: Emotion, sweating: bool = False
) -> None:
    colours = _FEATURES | {"s": person.skin, "h": person.hair, "c": person.coat, "t": person.tie}
    pixels.paint(x, y, _HEAD, colours)
    pixels.paint(x, y + len(_HEAD), _BODY, colours)
    pixels.paint(x, y + 3, _FACES[emotion], colours)
    pixels.paint(x, y, person.cut, colours)
    if sweating:
        pixels.paint(x - 1, y + 1, _SWEAT, colours)
