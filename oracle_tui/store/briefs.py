"""A brief: a problem, its answers and the user's own options, in one TOML or JSON file."""

from datetime import date
from decimal import Decimal
from pathlib import Path

from oracle_tui.domain import words
from oracle_tui.domain.constraints import LONGEST_ANSWER
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.estimates import (
    ESTIMATE_NAMES,
    MONEY_ESTIMATES,
    Estimate,
    EstimateName,
    Estimates,
    MoneyEstimate,
    NeedsEstimate,
    SpanEstimate,
)
from oracle_tui.domain.nodes import LONGEST_LABEL, Idea
from oracle_tui.domain.reading import dollar_meant, read_estimate
from oracle_tui.domain.values import LARGEST_FIGURE, Dimension, Span, Value
from oracle_tui.store import brief_keys as keys
from oracle_tui.store.brief_files import Table, load

MOST_OPTIONS = 100
LONGEST_SUMMARY = 1_000
_LONGEST_ESTIMATE = 400
_HOURS_IN_A_WEEK = 168


class Brief(Value):
    problem: str
    answers: dict[Dimension, str]
    """Only those that were given."""
    options: tuple[Idea, ...] = ()
    currency: str | None = None
    warnings: tuple[str, ...] = ()
    """What was read in a way that the writer may not expect."""


def read_brief(path: Path, *, dollar: str | None = None) -> Brief:
    """`dollar` is what a bare $ means unless the brief's words say. Raises `InputError`."""
    name = words.one_line(str(path))
    warnings: list[str] = []
    try:
        brief = _brief(load(path, warnings), dollar)
    except InputError as error:
        raise InputError(f"{name}: {words.literal(error.message)}", error.cure) from error
    warnings += _lone_groups(brief.options)
    return brief.model_copy(update={"warnings": tuple(f"{name}: {w}" for w in warnings)})


def _brief(document: object, dollar: str | None) -> Brief:
    given = keys.entries(_table(document, "The brief"), keys.BRIEF, "The brief")
    answers = _answers(given.get("answers", Table([])))
    if "problem" not in given:
        raise InputError('The brief has no "problem".', "Say in a sentence what you are deciding.")
    problem = _text(given["problem"], "problem", LONGEST_ANSWER)
    currency = _currency(given["currency"]) if "currency" in given else None
    dollar = dollar_meant([problem, *answers.values()]) or dollar or dollar_meant([currency or ""])
    options = _options(given.get("options", []), dollar or "USD")
    return Brief(problem=problem, answers=answers, options=options, currency=currency)


def _answers(value: object) -> dict[Dimension, str]:
    given = keys.entries(_table(value, "answers"), keys.ANSWERS, "answers")
    return {name: _answer(given[name], f"answers.{name}") for name in keys.ANSWERS if name in given}


def _answer(value: object, place: str) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    return _wording(value, place, LONGEST_ANSWER)


def _currency(value: object) -> str:
    code = _text(value, "currency", LONGEST_LABEL)
    if not (len(code) == 3 and code.isascii() and code.isalpha()):
        cure = "Use three letters, such as EUR."
        raise InputError(f"currency {keys.quoted(code)} is not a currency code.", cure)
    return code.upper()


def _options(value: object, dollar: str) -> tuple[Idea, ...]:
    items = [value] if isinstance(value, Table) else value
    if not isinstance(items, list):
        raise _wrong_type("options", "a list", value)
    if len(items) > MOST_OPTIONS:
        raise InputError(f"options has {len(items):,} entries.", f"Keep at most {MOST_OPTIONS}.")
    options = []
    numbers: dict[str, int] = {}
    groups: dict[str, str] = {}
    for number, item in enumerate(items, 1):
        option = _option(item, number, dollar)
        first = numbers.setdefault(_identity(option.label), number)
        if first != number:
            fault = (
                f"Options {first} and {number} have the same label, {keys.quoted(option.label)}."
            )
            raise InputError(fault, "Give each its own.")
        group = option.group and groups.setdefault(_identity(option.group), option.group)
        options.append(option.model_copy(update={"group": group}))
    return tuple(options)


def _identity(name: str) -> str:
    return words.gist(name) or name


def _option(item: object, number: int, dollar: str) -> Idea:
    place = f"Option {number}"
    table = Table([("label", item)]) if isinstance(item, str) else _table(item, place)
    given = keys.entries(table, keys.OPTION, place)
    if "label" not in given:
        raise InputError(f'{place} has no "label".', "Name it in a few words.")
    label = _name(given["label"], f"{place}, label")
    place = f"{place} ({keys.quoted(label)})"
    estimates = {
        name: _estimate(name, given[name], f"{place}, {name}", dollar)
        for name in ESTIMATE_NAMES
        if name in given
    }
    return Idea(
        label=label,
        summary=_text(given.get("summary", ""), f"{place}, summary", LONGEST_SUMMARY),
        dimension=_choice(given.get("dimension", "resources"), keys.ANSWERS, f"{place}, dimension"),
        category=_choice(given.get("category", "strategic"), keys.CATEGORIES, f"{place}, category"),
        origin="user",
        estimates=Estimates.model_validate(estimates),
        group=_name(given["group"], f"{place}, group") if "group" in given else None,
    )


def _lone_groups(options: tuple[Idea, ...]) -> list[str]:
    groups = [option.group for option in options if option.group]
    lone = [group for group in groups if groups.count(group) == 1]
    return [f"Group {keys.quoted(g)} has only one option, so it excludes nothing." for g in lone]


def _estimate(name: EstimateName, value: object, place: str, dollar: str) -> Estimate:
    if name == "needs" and isinstance(value, list):
        if not value:
            return NeedsEstimate(items=(), basis="user")
        value = ", ".join(_text(item, place, _LONGEST_ESTIMATE) for item in value)
    if name in ("needs", "risk") or isinstance(value, str):
        return _typed(name, value, place, dollar)
    low, high = (_end(name, end, place, dollar) for end in _ends(value, place))
    currencies = {getattr(end, "currency", None) for end in (low, high)} - {None}
    if len(currencies) > 1:
        raise InputError(f"{place} mixes two currencies.", "Give both ends in one.")
    if low.low > high.high:
        raise InputError(f"{place} has its low end above its high end.", "Write [low, high].")
    if name == "hours_per_week" and high.high > _HOURS_IN_A_WEEK:
        raise InputError(f"{place} is more than the {_HOURS_IN_A_WEEK} hours that a week has.")
    if name in MONEY_ESTIMATES:
        currency = next(iter(currencies), None)
        return MoneyEstimate(low=low.low, high=high.high, currency=currency, basis="user")
    return SpanEstimate(low=low.low, high=high.high, basis="user")


def _typed(name: EstimateName, value: object, place: str, dollar: str) -> Estimate:
    text = _text(value, place, _LONGEST_ESTIMATE)
    try:
        return read_estimate(name, text, dollar=dollar)
    except InputError as error:
        raise InputError(f"{place}: {error.message}", error.cure) from error


def _ends(value: object, place: str) -> list[object]:
    if isinstance(value, Table):
        given = keys.entries(value, keys.ENDS, place)
        value = [given[end] for end in keys.ENDS if end in given]
    if not isinstance(value, list):
        return [value, value]
    if len(value) != 2:
        fault = f"{place} has {words.counted(len(value), 'figure')} where a range has two."
        raise InputError(fault, "Write one number, or [low, high].")
    return value


def _end(name: EstimateName, value: object, place: str, dollar: str) -> Span:
    if isinstance(value, str) and isinstance(typed := _typed(name, value, place, dollar), Span):
        return typed
    figure = _figure(value, place, "a number, [low, high] or text")
    if name in MONEY_ESTIMATES and 1 <= figure < 1000 and figure.as_tuple().exponent == -3:
        cure = f"Write {figure * 1000:.0f} or {figure:.2f}."
        raise InputError(f"{place} is {figure}, where the point may mark thousands.", cure)
    return Span(low=float(figure), high=float(figure))


def _figure(value: object, place: str, expected: str) -> Decimal:
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise _wrong_type(place, expected, value)
    if isinstance(value, Decimal) and not value.is_finite():
        raise InputError(f"{place} is {value}, which is not a figure.")
    if value < 0:
        raise InputError(f"{place} is below zero.")
    if value > int(LARGEST_FIGURE):
        raise InputError(f"{place} is too large a figure.")
    return round(Decimal(value), 9).normalize() if 0 < value < 1 else abs(Decimal(value))


def _choice(value: object, spellings: keys.Spellings[keys.Name], place: str) -> keys.Name:
    text = _text(value, place, LONGEST_LABEL)
    if name := keys.meant(text, spellings):
        return name
    raise InputError(f"{place} cannot be {keys.quoted(text)}.", keys.suggestion(text, spellings))


def _name(value: object, place: str) -> str:
    return words.one_line(_wording(value, place, LONGEST_LABEL))


def _wording(value: object, place: str, longest: int) -> str:
    """Text, for which a bare number may stand."""
    if isinstance(value, str):
        return _text(value, place, longest)
    figure = _figure(value, place, "text")
    return f"{figure:f}" if figure else "0"


def _text(value: object, place: str, longest: int) -> str:
    if not isinstance(value, str):
        raise _wrong_type(place, "text", value)
    text = words.literal(value.strip())
    if len(text) > longest:
        raise InputError(f"{place} has {len(text):,} characters.", f"Shorten it to {longest:,}.")
    return text


def _table(value: object, place: str) -> Table:
    if not isinstance(value, Table):
        raise _wrong_type(place, "a table of keys and values", value)
    return value


def _wrong_type(place: str, expected: str, value: object) -> InputError:
    kinds = {str: "text", int: "a number", Decimal: "a number", list: "a list", Table: "a table"}
    if value is None or isinstance(value, bool):
        found = "null" if value is None else str(value).lower()
    else:
        found = kinds.get(type(value), "a date or time")
    return InputError(f"{place} must be {expected}, not {found}.")
