"""What a slide can show beside its words. The terminal and the file draw the same data."""

from math import ceil
from typing import Annotated, Literal

from pydantic import Field

from oracle_tui.domain import words
from oracle_tui.domain.checks import Status
from oracle_tui.domain.terms import Range
from oracle_tui.domain.values import Value

VisualKind = Literal["table", "figures", "lines", "bars", "schedule", "none"]

VISUAL_TITLES: dict[VisualKind, str] = {
    "table": "Table",
    "figures": "Key figures",
    "lines": "Line chart",
    "bars": "Bar chart",
    "schedule": "Schedule",
    "none": "Words only",
}
_MOST_STEPS = 6


class Row(Value):
    cells: tuple[str, ...]
    tone: Status | None = None
    """Colours the last cell, which says the same in words."""


class Table(Value):
    kind: Literal["table"] = "table"
    header: tuple[str, ...]
    rows: tuple[Row, ...]

    def phrases(self) -> list[str]:
        return [" | ".join(cells) for cells in (self.header, *(row.cells for row in self.rows))]


class Figure(Value):
    value: str
    label: str


class Figures(Value):
    kind: Literal["figures"] = "figures"
    items: tuple[Figure, ...]

    def phrases(self) -> list[str]:
        return [f"{item.value}: {item.label}" for item in self.items]


class Series(Value):
    name: str
    values: tuple[float, ...]


class Chart(Value):
    """The series of a schedule are three months for each category: start, earliest and latest.

    Those of a line chart are a middle, a high and a low, and perhaps a line to stay above.
    """

    kind: Literal["lines", "bars", "schedule"]
    caption: str
    axis: str
    """What the categories are."""
    categories: tuple[str, ...]
    series: tuple[Series, ...]
    currency: str | None = None
    floor: float | None = None
    """For a line chart, the cash that must be kept. None if it shows only a change in cash."""

    def between(self, low: float, high: float) -> str:
        ends = Range(low, high)
        return words.months(ends) if self.kind == "schedule" else words.money(ends, self.currency)

    def written(self, value: float) -> str:
        if self.kind == "schedule":
            return f"month {words.number(value)}"
        return words.money(value, self.currency)

    def table(self) -> Table:
        """Of a line's months, evenly spaced ones that end with the last."""
        last = len(self.categories) - 1
        indexes = range(last, -1, -ceil(last / _MOST_STEPS) if self.kind == "lines" else -1)
        rows = (
            Row(cells=(self.categories[i], *(self.written(s.values[i]) for s in self.series)))
            for i in reversed(indexes)
        )
        return Table(header=(self.axis, *(each.name for each in self.series)), rows=tuple(rows))

    def phrases(self) -> list[str]:
        return [self.caption, *self.table().phrases()]


Visual = Annotated[Table | Figures | Chart, Field(discriminator="kind")]
