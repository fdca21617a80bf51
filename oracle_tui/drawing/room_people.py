"""The people in the room, eight pixels wide, and their faces."""

from typing import NamedTuple

from oracle_tui.domain.meeting.records import Emotion
from oracle_tui.drawing.room_pixels import Pixels, Sprite

WIDTH = 8


class Person(NamedTuple):
    skin: str
    hair: str
    coat: str
    tie: str
    cut: Sprite


_SHORT = (" hhhhhh ", "hhhhhhhh")
_TUFT = ("  hh hh ", "hhhhhhh ")
_BALDING = ("  ssss  ", "hssssssh", "h      h")
_LONG = (" hhhhhh ", "hhhhhhhh", *["h      h"] * 7)

EMPLOYEE = Person("#f2c9a0", "#7a4a21", "#e9eef5", "#3f8fe0", _TUFT)
CPO = Person("#c68e62", "#e2e2e8", "#2f7f79", "#2f7f79", _LONG)
CRITICS = (
    Person("#edbd98", "#a3a7b0", "#1c2538", "#d8b23c", _BALDING),
    Person("#a9714b", "#17120f", "#b8442f", "#f4e9d8", _SHORT),
    Person("#f0d0b4", "#8f3420", "#5b4a86", "#e9eef5", _LONG),
    Person("#d9a679", "#d9b44a", "#2c6b3f", "#e9eef5", _SHORT),
    Person("#b57f58", "#17120f", "#8a6d2f", "#e9eef5", _LONG),
    Person("#f2c9a0", "#5a3a22", "#27627f", "#d8b23c", _BALDING),
)

_HEAD = ("", "ssssssss", *["ssssssss"] * 6, " ssssss ")
_BODY = ("  cttc  ", "cccttccc", "cccttccc", "cccccccc", "cccccccc")
# From the brows to the chin: k dark, w white, m mouth, r flushed.
_FACES: dict[Emotion, Sprite] = {
    "neutral": ("        ", "  k  k  ", "  k  k  ", "        ", "  mmmm  "),
    "confident": ("        ", "  k  k  ", "  k  k  ", "      m ", "  mmmm  "),
    "nervous": ("  k  k  ", " k    k ", " wk  kw ", "        ", "  m m m ", "   m m  "),
    "defeated": ("        ", "        ", " kk  kk ", "        ", "   mm   ", "  m  m  "),
    "sceptical": ("     kk ", " kk     ", " wk  wk ", "        ", "   mmm  "),
    "angry": (" k    k ", "  k  k  ", "rwk  kwr", "r      r", "  mmmm  ", "  mwwm  "),
    "pleased": ("        ", "  k  k  ", "  k  k  ", " m    m ", "  mwwm  ", "   mm   "),
    "calm": ("        ", "        ", " kk  kk ", "        ", "  m  m  ", "   mm   "),
}
_FEATURES = {"k": "#1a1216", "w": "#ffffff", "m": "#7d1f24", "r": "#e5533f", "d": "#6fd3ff"}
_SWEAT = ("       d  ", "d      d  ", "d         ", "         d", "         d")


def draw_person(
    pixels: Pixels, x: int, y: int, person: Person, emotion: Emotion, sweating: bool = False
) -> None:
    colours = _FEATURES | {"s": person.skin, "h": person.hair, "c": person.coat, "t": person.tie}
    pixels.paint(x, y, _HEAD, colours)
    pixels.paint(x, y + len(_HEAD), _BODY, colours)
    pixels.paint(x, y + 2, _FACES[emotion], colours)
    pixels.paint(x, y, person.cut, colours)
    if sweating:
        pixels.paint(x - 1, y + 1, _SWEAT, colours)
