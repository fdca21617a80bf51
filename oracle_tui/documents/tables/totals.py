"""Telling a table's own totals from its entries, so that a sum counts nothing twice."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from oracle_tui.documents.tables.model import Row

_TOTAL = (
    r"(?:grand |sub[- ]?|sous[- ])?(?:totals?|totale|totaal|totalt)|sum|summa|suma|soma|razem"
    r"|(?:zwischen|gesamt|end)?summe|gesamt|insgesamt|итого|всего|合計|合计|小計|小计|总计|총계|합계"
)
_OF_WHAT = (
    r"costs?|expenses?|income|revenue|sales|spend(?:ing)?|amount|due|monthly|annual|yearly|net"
    r"|gross|fixed|variable|general|général|budget|ht|ttc|netto|brutto|q[1-4]|\d+"
)
_MENTIONS = re.compile(rf"\b(?:{_TOTAL})\b", re.IGNORECASE)
_PLAINLY = re.compile(
    rf"\W*(?:(?:{_OF_WHAT})\W+)*(?:{_TOTAL}|average|mean)(?:\W+(?:{_OF_WHAT}))*\W*(?:\(.*\))?",
    re.IGNORECASE,
)
_ROUNDING = Decimal("0.011")


class _Running:
    """The sums of the entries so far: all of them, and those since the last total."""

    def __init__(self, width: int) -> None:
        self.whole = [Decimal(0)] * width
        self.part = [Decimal(0)] * width
        self.entries = 0

    def add(self, figures: dict[int, Decimal]) -> None:
        self.entries += bool(figures)
        for at, figure in figures.items():
            self.whole[at] += figure
            self.part[at] += figure

    def agreement(self, figures: dict[int, Decimal]) -> list[bool]:
        return [
            min(abs(figure - self.whole[at]), abs(figure - self.part[at])) < _ROUNDING
            for at, figure in figures.items()
            if figure
        ]


def with_totals(rows: Sequence[Row], notes: list[str]) -> list[Row]:
    """A label such as "Total Energies" may be a supplier, so there the arithmetic decides."""
    running = _Running(len(rows[0].cells))
    labelled = sum(bool(_labels(row)) for row in rows) > len(rows) / 2
    marked = []
    for row in rows:
        figures = {at: c.number for at, c in enumerate(row.cells) if c.number is not None}
        labels, agrees = _labels(row), running.agreement(figures)
        mentioned = next(filter(_MENTIONS.search, labels), "") if figures else ""
        is_total = bool(
            (figures and labels and _PLAINLY.fullmatch(labels[0]))
            or (mentioned and any(agrees))
            or (labelled and not labels and running.entries > 1 and agrees and all(agrees))
        )
        if is_total:
            running.part = [Decimal(0)] * len(row.cells)
        else:
            running.add(figures)
        if mentioned and not any(agrees) and len(notes) < 10:
            taken = "a total" if is_total else "an entry"
            notes.append(
                f'Row {row.number} ("{mentioned[:40]}") is not the sum of the rows above it.'
                f" It was taken as {taken}."
            )
        marked.append(replace(row, is_total=True) if is_total else row)
    return marked


def _labels(row: Row) -> list[str]:
    return [cell.text for cell in row.cells if cell.text and cell.number is None]
