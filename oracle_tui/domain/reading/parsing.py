"""Taking a text apart: words, quantities, clauses, and each figure among its words."""

from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise

from oracle_tui.domain.reading.claims import Asked
from oracle_tui.domain.reading.clauses import Clause, Mention, mentions_in, split_clauses
from oracle_tui.domain.reading.currencies import currency_of, dollar_of
from oracle_tui.domain.reading.multiples import part_of
from oracle_tui.domain.reading.quantities import Setting, find_quantities
from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.tokens import Text, tokenise
from oracle_tui.domain.reading.wavering import wavers


@dataclass(frozen=True)
class Answer:
    """A text, taken apart."""

    text: Text
    asked: Asked
    clauses: list[Clause]
    mentions: list[Mention]
    wavers: bool


def parse(source: str, asked: Asked, today: date, dollar: str) -> Answer:
    text = tokenise(source)
    own_dollar = dollar_of(text)
    dollar = own_dollar if own_dollar and own_dollar != "USD" else dollar
    setting = Setting(
        today, dollar, about_time=asked == "timeline", about_money=asked == "resources"
    )
    quantities = find_quantities(text, setting)
    quantities[1:] = [part_of(text, whole, each) for whole, each in pairwise(quantities)]
    if not any(quantity.currency for quantity in quantities):
        quantities = _in_currency(quantities, currency_of(text, dollar))
    clauses = split_clauses(text, quantities)
    mentions = list(mentions_in(clauses))
    return Answer(text, asked, clauses, mentions, wavers(text, clauses, mentions))


def _in_currency(quantities: list[Quantity], currency: str | None) -> list[Quantity]:
    """A currency that is named apart from the figures: "40,000 (in euros)"."""
    sums = (Kind.MONEY, Kind.NUMBER)
    return [replace(each, currency=currency) if each.kind in sums else each for each in quantities]
