"""Numbers and dates in cells that hold them as text."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import lru_cache

from oracle_tui.documents.tables.model import Cell

_CODES = (
    "USD|EUR|GBP|CHF|CAD|AUD|NZD|JPY|CNY|INR|SEK|NOK|DKK|PLN|CZK|HUF|RON|BRL|MXN|ZAR|NGN|KES|GHS"
    "|AED|SAR|PKR|BDT|VND|IDR|PHP|THB|MYR|SGD|HKD|KRW|TRY|ILS|EGP|UAH|RUB|COP|CLP|ARS|PEN"
)
_SIGNS = {"€": "EUR", "£": "GBP", "₹": "INR", "₦": "NGN", "zł": "PLN", "Kč": "CZK", "円": "JPY"}
_SIGNS |= {"US$": "USD", "CA$": "CAD", "A$": "AUD", "AU$": "AUD", "NZ$": "NZD", "R$": "BRL"}
_UNIT = rf"(?:(?<![A-Za-z])(?:[A-Z]{{1,2}}\$|(?:{_CODES}|kr|zł|Kč|Rs|KSh|Rp)(?![A-Za-z])\.?)"
_UNIT += r"|[$€£¥₹₦₩₪₫₱₺₴₽฿円元%])"
UNIT = re.compile(_UNIT)
_FIGURE = re.compile(
    rf"(?P<before>[-+( ]*(?:{_UNIT})?[-+( ]*)(?P<digits>[.,]?\d(?:[\d.,' ]{{0,30}}\d)?)(?:[.,]-)?"
    rf"(?P<power>[eE][-+]?\d\d?)?(?P<scale>[kK])?(?P<after>[-) ]*(?:{_UNIT})?[-) ]*)"
)
_SPELLINGS = {
    point: re.compile(
        rf"(?:\d*|[1-9]\d{{0,2}}(?:[{group}' ]\d{{3}})+|[1-9]\d?(?:,\d\d)+,\d{{3}})"
        rf"(?:[{point}]\d+)?"
    )
    for point, group in (".,", ",.")
}
_PLAIN = str.maketrans("−–’", "--'")
_TIME = r"(?:[T ]\d\d?:\d\d.*)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}})[-/.](\d\d?)[-/.](\d\d?){_TIME}")
_YEAR_LAST = re.compile(rf"(\d\d?)([-/.])(\d\d?)\2(\d{{4}}|\d\d){_TIME}")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH_NAMED = re.compile(
    r"(?:(\d\d?)[- ]([a-z]{3,9})\.?|([a-z]{3,9})\.? (\d\d?)),?[- ](\d{4}|\d\d)", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Figure:
    readings: dict[str, Decimal]
    """Its value with each decimal mark that it could have been written with."""
    unit: str

    @property
    def in_doubt(self) -> bool:
        return len(set(self.readings.values())) > 1


@lru_cache(maxsize=4096)
def read_figure(text: str) -> Figure | None:
    found = _FIGURE.fullmatch(unicodedata.normalize("NFKC", text).translate(_PLAIN).lstrip("'"))
    if not found:
        return None
    around = found["before"] + found["after"]
    if around.count("(") != around.count(")"):
        return None
    unit = unit_in(around)
    factor = Decimal(-1 if "-" in around or "(" in around else 1) * (1000 if found["scale"] else 1)
    factor /= 100 if unit == "%" else 1
    readings = {}
    for point, spelling in _SPELLINGS.items():
        if spelling.fullmatch(found["digits"]):
            digits = re.sub(rf"[^\d{point}]", "", found["digits"]).replace(",", ".")
            readings[point] = Decimal(digits + (found["power"] or "")) * factor
    return Figure(readings, unit) if readings else None


def unit_in(text: str) -> str:
    found = UNIT.search(text)
    return _SIGNS.get(found[0], found[0].rstrip(".")) if found else ""


def decimal_marks(figures: Iterable[Figure | None]) -> set[str]:
    """Those that some figure can only have been written with."""
    return {mark for f in figures if f and len(f.readings) == 1 for mark in f.readings}


def read_dates(text: str) -> dict[str, date]:
    """The date with the "day" or the "month" first, for each order that gives one."""
    orders: dict[str, tuple[str, str | int, str]] = {}
    if found := _YEAR_FIRST.fullmatch(text):
        orders = dict.fromkeys(("day", "month"), (found[1], found[2], found[3]))
    elif found := _YEAR_LAST.fullmatch(text):
        orders = {"day": (found[4], found[3], found[1])}
        if found[2] != ".":
            orders["month"] = (found[4], found[1], found[3])
    elif found := _MONTH_NAMED.fullmatch(text):
        name = (found[2] or found[3])[:3].lower()
        if name in _MONTHS:
            parts = (found[5], _MONTHS.index(name) + 1, found[1] or found[4])
            orders = dict.fromkeys(("day", "month"), parts)
    dates = {}
    for order, (year, month, day) in orders.items():
        with suppress(ValueError):
            dates[order] = date(int(year) + (2000 if len(year) == 2 else 0), int(month), int(day))
    return dates


def is_wording(cell: Cell) -> bool:
    typed = cell.number is not None or cell.date is not None
    return bool(cell.text) and not (typed or read_figure(cell.text) or read_dates(cell.text))
