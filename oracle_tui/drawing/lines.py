"""Prose cut into lines of a given width, with markers hanging beside it."""

from collections.abc import Iterable, Sequence
from io import StringIO

from rich.console import Console
from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.drawing.look import Look, Role

_NARROWEST_TEXT = 4
_WRAPPER = Console(file=StringIO())
"""Rich wraps text only through a console. Nothing is printed to this one."""

Item = tuple[Text, Text]
"""A marker, and the text that hangs beside it."""


def hung(items: Iterable[Item], width: int) -> list[Text]:
    lines = []
    for marker, text in items:
        if width - marker.cell_len < _NARROWEST_TEXT:
            marker, text = Text(), marker + text
        for index, line in enumerate(text.wrap(_WRAPPER, max(width - marker.cell_len, 1))):
            line.rstrip()
            lines.append((Text(" " * marker.cell_len) if index else marker) + line)
    return lines


def plain(look: Look, text: str, role: Role = "plain", indent: int = 0) -> Item:
    return Text(" " * indent), look.text((words.one_line(text), role))


def spaced(sections: Iterable[Sequence[Text]]) -> list[Text]:
    """With a blank line between those that have something in them."""
    return [line for lines in sections if lines for line in (Text(), *lines)][1:]


def table(rows: Sequence[Sequence[Text]], widths: Sequence[int]) -> list[Text]:
    """Cells wrap within their columns, which stand two cells apart."""
    lines = []
    for row in rows:
        cells = [hung([(Text(), cell)], width) for cell, width in zip(row, widths, strict=True)]
        for index in range(max(map(len, cells))):
            parts = [cell[index] if index < len(cell) else Text() for cell in cells]
            padded = (p + " " * (w - p.cell_len) for p, w in zip(parts, widths, strict=True))
            lines.append(Text("  ").join(padded))
            lines[-1].rstrip()
    return lines
