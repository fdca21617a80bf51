"""Cash over time: the median, its 10–90% band, and the line that it must stay above."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import floor, log10
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.planning.results import Band, Odds
from oracle_tui.drawing.look import Look, Role

MEDIAN, SHORT, BAND, LINE = "●", "×", "░", "─"

_FEWEST_ROWS, _FEWEST_COLUMNS = 2, 8
_LEGEND_FROM_HEIGHT = 6
_TICK_STEPS = (1, 2, 3, 6, 12, 24, 60)
_COLUMNS_PER_TICK = 6

Cell = tuple[str, Role]


@dataclass(frozen=True)
class _Scale:
    """Rows of equal height, counted from the top, with the line in the middle of one."""

    line: float
    line_row: int
    step: float
    rows: int

    @classmethod
    def of(cls, band: Band, line: float, rows: int) -> "_Scale":
        above, below = max(max(band.p90) - line, 0), max(line - min(band.p10), 0)

        def step(line_row: int) -> float:
            # The outer rows reach half a step past their middles; a side in use needs a row.
            sides = ((above, line_row), (below, rows - 1 - line_row))
            return max(span / (count + 0.49 if count else 0.1) for span, count in sides) or 1

        line_row = min(reversed(range(rows)), key=step)
        rounded = _round_up(max(step(line_row), 1))
        # A rounder step may leave outer rows empty.
        over, under = (max(round(side / rounded), side >= 1) for side in (above, below))
        over = min(over, line_row)
        return cls(line, over, rounded, over + 1 + min(under, rows - 1 - line_row))

    def row(self, amount: float) -> int:
        """Never the line's own row for an amount that is off the line: the side matters most."""
        off = amount - self.line
        rows = max(round(abs(off) / self.step), abs(off) >= 1)
        return min(max(self.line_row - (rows if off > 0 else -rows), 0), self.rows - 1)

    def amount(self, row: int) -> float:
        return self.line + (self.line_row - row) * self.step


class Course(NamedTuple):
    """All that the chart needs of a plan's odds."""

    band: Band
    floor: float | None
    horizon: int


def cash_chart(
    odds: Odds | Course, currency: str | None, width: int, height: int, look: Look
) -> list[Text]:
    """At most `height` lines of at most `width` cells; none without room or figures."""
    with_legend = height >= _LEGEND_FROM_HEIGHT
    rows = height - 1 - with_legend
    if odds.band is None or rows < _FEWEST_ROWS:
        return []
    scale = _Scale.of(odds.band, odds.floor or 0, rows)
    labels = {row: look.say(words.money(scale.amount(row), currency)) for row in _labelled(scale)}
    margin = max(map(cell_len, labels.values()))
    columns = width - margin - 2
    if columns < _FEWEST_COLUMNS:
        return []

    plot = [_column(odds, odds.band, scale, x / (columns - 1)) for x in range(columns)]
    lines = []
    for row in range(scale.rows):
        label = labels.get(row, "")
        axis = " " * (margin - cell_len(label)) + label + (" ┤" if label else " │")
        runs = groupby(column[row] for column in plot)
        cells = [(glyph * len(list(run)), role) for (glyph, role), run in runs]
        lines.append(look.text((axis, "dim"), *cells))
    title = "month" if margin >= len("month") - 1 else "mo"
    lines.append(look.text((title.ljust(margin + 2) + _months(odds.horizon, columns), "dim")))
    if with_legend:
        lines.append(_legend(odds, width, look))
    for line in lines:
        line.rstrip()
    return lines


def _labelled(scale: _Scale) -> set[int]:
    """Every row, or every other one from the line where there are many."""
    every = 2 if scale.rows > 4 else 1
    return set(range(scale.line_row % every, scale.rows, every))


def _column(odds: Odds | Course, band: Band, scale: _Scale, progress: float) -> list[Cell]:
    low, median, high = (_at(series, progress) for series in band)
    cells: list[Cell] = [(" ", "plain")] * scale.rows
    for row in range(scale.row(high), scale.row(low) + 1):
        cells[row] = (BAND, "dim")
    cells[scale.line_row] = (LINE, "dim" if odds.floor is None else "tight")
    short = odds.floor is not None and median < odds.floor - 0.5
    cells[scale.row(median)] = (SHORT, "conflict") if short else (MEDIAN, "accent")
    return cells


def _at(series: Sequence[float], progress: float) -> float:
    position = progress * (len(series) - 1)
    before = min(int(position), len(series) - 2)
    return series[before] + (series[before + 1] - series[before]) * (position - before)


def _months(horizon: int, columns: int) -> str:
    """Numbers under their months, ending with the horizon."""
    roomy = (step for step in _TICK_STEPS if step * columns >= _COLUMNS_PER_TICK * horizon)
    last, axis = str(horizon), ""
    for month in range(0, horizon, next(roomy, horizon)):
        ticked = axis.ljust(round(month / horizon * (columns - 1))) + str(month)
        if len(ticked) + 1 + len(last) <= columns:
            axis = ticked
    return axis.ljust(columns - len(last)) + last


def _legend(odds: Odds | Course, width: int, look: Look) -> Text:
    line = "today" if odds.floor is None else "floor" if odds.floor else "no cash"
    keys: list[tuple[Cell, str]] = [
        ((MEDIAN, "accent"), "median"),
        ((BAND, "dim"), "10–90%"),
        ((LINE, "dim" if odds.floor is None else "tight"), line),
    ]
    if odds.band and odds.floor is not None and min(odds.band.p50) < odds.floor - 0.5:
        keys.append(((SHORT, "conflict"), "short"))
    legend = Text()
    for glyph, name in keys:
        key = look.text("  " if legend else "", glyph, (f" {name}", "dim"))
        if legend.cell_len + key.cell_len <= width:
            legend += key
    return legend


def _round_up(amount: float) -> float:
    """To a figure that is short to write."""
    unit = 10.0 ** floor(log10(amount))
    return next(m * unit for m in (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 20) if m * unit >= amount)
