"""The keys of a brief, and the other ways in which people spell them."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import TypeVar, get_args

from oracle_tui.domain import words
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.values import Category, Dimension
from oracle_tui.store.brief_files import Table

Name = TypeVar("Name", bound=str)
Spellings = Mapping[Name, str]
"""Each name with its synonyms, which spaces separate."""

BRIEF: Spellings[str] = {
    "problem": "problem_statement question decision",
    "answers": "answer responses",
    "options": "option alternatives ideas",
    "currency": "currency_code",
}
ANSWERS: Spellings[Dimension] = {
    "resources": "resource budget money funds",
    "timeline": "timeframe timescale timing deadline",
    "risk_tolerance": "risk risk_appetite risk_level",
    "market": "target_market customers",
    "founder_context": "founder founder_background background context",
}
OPTION: Spellings[str] = {
    "label": "name title",
    "group": "",
    "summary": "description",
    "dimension": "",
    "category": "",
    "upfront_cost": "upfront upfront_costs initial_cost setup_cost startup_cost",
    "monthly_cost": "monthly_costs running_cost running_costs cost_per_month",
    "months_to_ready": "ready_in months_to_launch",
    "months_to_income": "months_to_first_income",
    "months_to_full_income": "",
    "monthly_income": "monthly_revenue monthly_saving monthly_savings income_per_month",
    "one_off_income": "one_time_income",
    "hours_per_week": "hours weekly_hours hours_a_week",
    "risk": "risk_level",
    "needs": "need requires",
}
ENDS: Spellings[str] = {"low": "min from", "high": "max to"}
CATEGORIES: Spellings[Category] = dict.fromkeys(get_args(Category), "")

# In TOML a key belongs to the heading above it, so a right key often lands in the wrong table.
_HOMES: tuple[tuple[tuple[str, ...], str], ...] = (
    (tuple(BRIEF), "It belongs at the top, before answers and options."),
    (tuple(ANSWERS), "It belongs under answers."),
    (tuple(OPTION), "It belongs in one of the options."),
)


def entries(table: Table, spellings: Spellings[Name], place: str) -> dict[Name, object]:
    """A table's values by their proper names, less those that are null or blank."""
    typed: dict[Name, str] = {}
    found: dict[Name, object] = {}
    for key, value in table.pairs:
        name = meant(key, spellings)
        if name is None:
            homes = (home for names, home in _HOMES if meant(key, dict.fromkeys(names, "")))
            cure = next(homes, None) or suggestion(key, spellings)
            raise InputError(f"{place} has an unknown key {quoted(key)}.", cure)
        if name in typed:
            both = "" if typed[name] == key else f", as {quoted(typed[name])} and {quoted(key)}"
            raise InputError(f"{place} has {name} twice{both}.", "Keep one.")
        typed[name] = key
        if not is_blank(value):
            found[name] = value
    return found


def meant(key: str, spellings: Spellings[Name]) -> Name | None:
    return _by_gist(spellings).get(words.gist(key))


def suggestion(key: str, spellings: Spellings[Name]) -> str:
    names = _by_gist(spellings)
    near = get_close_matches(words.gist(key)[:60], names, n=1, cutoff=0.7)
    return f'Did you mean "{names[near[0]]}"?' if near else f"Use one of: {', '.join(spellings)}."


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def quoted(text: str) -> str:
    return f'"{words.shorten(text, 40)}"'


def _by_gist(spellings: Spellings[Name]) -> dict[str, Name]:
    return {
        words.gist(spelling): name
        for name, synonyms in spellings.items()
        for spelling in f"{name} {synonyms}".split()
    }
