"""The app's colours, and its reduction to ASCII."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from oracle_tui.drawing.glyphs import to_ascii

THEMES = {
    "dark": Theme(
        name="oracle-dark",
        primary="#7fb4ff",
        secondary="#4a5466",
        foreground="#dde3ec",
        background="#10141b",
        surface="#10141b",
        panel="#1b212c",
        warning="#f0c05a",
        error="#ff7b72",
    ),
    "light": Theme(
        name="oracle-light",
        primary="#0550ae",
        secondary="#9aa4b2",
        foreground="#1c2128",
        background="#fcfcfa",
        surface="#fcfcfa",
        panel="#e9ecf0",
        warning="#8a5a00",
        error="#b3141f",
        dark=False,
    ),
}


class AsciiFilter(LineFilter):
    """The last thing that a line passes through, so that borders and scrollbars are covered too."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=to_ascii(segment.text)) for segment in segments]
