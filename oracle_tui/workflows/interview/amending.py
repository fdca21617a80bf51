"""Corrections on the card of constraints, before the map or after it."""

from collections.abc import Iterator
from typing import assert_never

from oracle_tui.domain import words
from oracle_tui.domain.actions import Amendment, Reword, SetLimit, SetPrice, SetType
from oracle_tui.domain.constraints import Constraint, constraints_from, supersede, without
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import ConstraintsSet, Event, PricesSet
from oracle_tui.domain.limits import Deadline, Limit, Limits, Reading
from oracle_tui.domain.prices import Factor
from oracle_tui.domain.reading import figures_in, read_answer, read_limit
from oracle_tui.domain.session import Session
from oracle_tui.domain.steps import Change
from oracle_tui.domain.values import Dimension, Money
from oracle_tui.playbook.prices import currency_code
from oracle_tui.workflows.interview.answers import priced, typed
from oracle_tui.workflows.locale import Locale

# The first is neutral: there a figure is read as a limit only if the words say which.
_GUESSES: tuple[Dimension, ...] = ("founder_context", "resources", "timeline", "risk_tolerance")


def amend(session: Session, action: Amendment, ids: Iterator[str], locale: Locale) -> Change:
    match action:
        case SetPrice():
            return Change("limits", "prices", _set_price(session, action, locale))
        case SetLimit():
            label = words.LIMIT_TITLES[action.name].lower()
            constraints = _set_limit(session, action, ids, locale)
        case SetType():
            label, old = action.type, _find(session, action.constraint)
            constraints = _swap(session, old, old.model_copy(update={"type": action.type}))
        case Reword():
            label = words.shorten(action.text, 18) or "constraint removed"
            constraints = _reword(session, action, ids, locale)
        case _:
            assert_never(action)
    if constraints == session.constraints:
        return Change("limits", label, [])
    return Change(
        "limits", label, priced(session, [ConstraintsSet(constraints=constraints)], locale)
    )


def read_unprompted(session: Session, text: str, locale: Locale) -> tuple[Dimension, Reading]:
    """Words that answer no question are read under the dimension in which they say something."""
    dollar = locale.dollar(session, text)
    readings = {d: read_answer(text, d, today=locale.today, dollar=dollar) for d in _GUESSES}
    for dimension, reading in readings.items():
        has_limits = any(reading.limits.stated()) and not reading.doubts
        if has_limits or ((reading.refusals or reading.strengths) and not figures_in(text)):
            return dimension, reading.model_copy(update={"covers": ()})
    return _GUESSES[0], readings[_GUESSES[0]].model_copy(update={"covers": _GUESSES[:1]})


def _set_limit(
    session: Session, action: SetLimit, ids: Iterator[str], locale: Locale
) -> tuple[Constraint, ...]:
    name, text = action.name, typed(action.text)
    if not text:
        return tuple(rest for c in session.constraints if (rest := without(c, {name})))
    limit = read_limit(name, text, today=locale.today, dollar=locale.dollar(session, text))
    holder = next((c for c in session.constraints if c.limits.has(name)), None)
    if holder is None:
        reading = Reading(limits=Limits().put(name, limit))
        added = constraints_from(reading, text, "resources", None, ids)
        return supersede(session.constraints, added)
    limits = holder.limits.put(name, _like(limit, getattr(holder.limits, name), text))
    if limits == holder.limits:
        return session.constraints
    pointed = {other: quote for other, quote in holder.pointed.items() if other != name}
    update = {"limits": limits, "pointed": pointed, "edited": True}
    return _swap(session, holder, holder.model_copy(update=update))


def _like(new: Limit, old: Limit, text: str) -> Limit:
    """A bare figure keeps the currency, or the meaning, of the one that it replaces."""
    if isinstance(new, Money) and isinstance(old, Money) and not new.currency:
        return new.model_copy(update={"currency": old.currency})
    if isinstance(new, Deadline) and isinstance(old, Deadline) and "income" not in text.lower():
        default = Deadline.model_fields["means"].default
        return new.model_copy(update={"means": old.means}) if new.means == default else new
    return new


def _reword(
    session: Session, action: Reword, ids: Iterator[str], locale: Locale
) -> tuple[Constraint, ...]:
    old = _find(session, action.constraint) if action.constraint else None
    rest, text = [c for c in session.constraints if c is not old], typed(action.text)
    if old and text == old.text:
        return session.constraints
    if not text:
        return tuple(rest)
    dimension, reading = read_unprompted(session, text, locale)
    if old:
        dimension = old.dimension
        reading = reading.model_copy(update={"covers": (dimension,) if reading.covers else ()})
    new = constraints_from(reading, text, dimension, old.answer if old else None, ids)
    return supersede(rest, new)


def _set_price(session: Session, action: SetPrice, locale: Locale) -> list[Event]:
    if action.what == "currency":
        return priced(session, [], locale, currency_code(action.text))
    prices = session.prices
    factor = Factor(value=_factor(action.text), source=f"your figure, {locale.today}")
    rates = prices.rates | {action.currency or "": factor}
    update = {"level": factor} if action.what == "level" else {"rates": rates}
    return [PricesSet(prices=prices.model_copy(update={**update, "chosen": True}))]


def _factor(text: str) -> float:
    figures = figures_in(text)
    value = next(iter(figures)) / (100 if "%" in text else 1) if len(figures) == 1 else 0
    if "-" in text or not 0 < value <= 1e9:
        raise InputError(f'"{words.one_line(text)}" is not one number above zero.')
    return value


def _find(session: Session, id_: str) -> Constraint:
    if found := next((c for c in session.constraints if c.id == id_), None):
        return found
    raise InputError(f'There is no constraint "{id_}".')


def _swap(session: Session, old: Constraint, new: Constraint) -> tuple[Constraint, ...]:
    return tuple(new if constraint is old else constraint for constraint in session.constraints)
