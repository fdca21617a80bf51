"""Colours and glyphs, and how they are reduced for a plain terminal."""

import re
from dataclasses import dataclass
from typing import Literal

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.checks import Status
from oracle_tui.drawing.glyphs import to_ascii

__all__ = ["STATUS_GLYPHS", "Look", "Role", "Shade", "clip", "to_ascii"]

Role = Literal["plain", "strong", "dim", "accent", "fits", "tight", "conflict", "unchecked"]
Shade = Literal["dark", "light", "terminal"]

STATUS_GLYPHS: dict[Status, str] = {"fits": "✓", "tight": "~", "conflict": "✗", "unchecked": "?"}

_STYLES: dict[Shade, dict[Role, str]] = {
    "dark": {
        "accent": "#7fb4ff",
        "fits": "#6fd08c",
        "tight": "#f0c05a",
        "conflict": "#ff7b72",
        "unchecked": "#b9a6e8",
    },
    "light": {
        "accent": "#0550ae",
        "fits": "#116329",
        "tight": "#8a5a00",
        "conflict": "#b3141f",
        "unchecked": "#6639ba",
    },
    "terminal": {
        "accent": "cyan",
        "fits": "green",
        "tight": "yellow",
        "conflict": "red",
        "unchecked": "magenta",
    },
}
_WEIGHTS: dict[Role, str] = {"plain": "", "strong": "bold", "dim": "dim"}

_CODES = {"€": "EUR", "£": "GBP", "₹": "INR"}
_SIGN = re.compile(r"([€£₹])(\d?)")


@dataclass(frozen=True)
class Look:
    ascii: bool = False
    shade: Shade = "terminal"

    def style(self, role: Role) -> str:
        return _WEIGHTS[role] if role in _WEIGHTS else _STYLES[self.shade][role]

    def say(self, text: str) -> str:
        """Any text that did not come from this program's source passes through here."""
        text = words.literal(text)
        if not self.ascii:
            return text
        text = text.replace("…", "...")
        return _SIGN.sub(lambda m: _CODES[m[1]] + (f" {m[2]}" if m[2] else ""), text)

    def text(self, *parts: str | tuple[str, Role]) -> Text:
        drawn = Text()
        for part in parts:
            if isinstance(part, str):
                drawn.append(self.say(part))
            else:
                drawn.append(self.say(part[0]), self.style(part[1]))
        return drawn

    def status(self, status: Status, named: bool = False) -> Text:
        return self.text((STATUS_GLYPHS[status] + (f" {status}" if named else ""), status))


def clip(text: str, width: int) -> str:
    """At most `width` cells."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""
