"""Adding quantities up and taking one from another, whatever their units and periods."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.vocabulary import units


def total(quantities: Sequence[Quantity]) -> Quantity | None:
    """None for mixed currencies, a sum and its own part, or two dates. Time may follow one."""
    added = (each for each in quantities if each.high > 0)
    if any(part.inside and not whole.inside for whole, part in pairwise(added)):
        return None
    currencies = {quantity.currency for quantity in quantities} - {None}
    if len(currencies) > 1 or sum(each.kind is Kind.DATE for each in quantities) > 1:
        return None
    parts = [monthly(replace(each.times(each.unit), unit=1)) for each in quantities]
    return replace(
        parts[0],
        low=sum(part.low for part in parts),
        high=sum(part.high for part in parts),
        currency=next(iter(currencies), None),
    )


def remainder(gross: Sequence[Quantity], taken: Sequence[Quantity]) -> Quantity | None:
    """None unless something is sure to be left. In "48k a year less 9k", the 9k is a year's too."""
    if any(each.kind is Kind.DATE for each in taken):
        return None
    per = gross[0].per
    negatives = (
        replace(each, low=-each.high, high=-each.low, per=each.per or per) for each in taken
    )
    left = total([*gross, *negatives])
    return left if left and left.low > 0 else None


def monthly(quantity: Quantity) -> Quantity:
    if quantity.per is None:
        return quantity
    return replace(quantity.times(1 / quantity.per), per=units.MONTH)
