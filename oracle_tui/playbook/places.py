"""Countries, their price levels, and where the user's words say that they are."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from oracle_tui.domain.values import Value
from oracle_tui.playbook.words import fold

# Most countries have a currency to themselves. These two need a default.
_HOME_OF = {"USD": "US", "EUR": "EU"}

_CLAUSE_BREAK = re.compile(r"[.;!?,\n]| (?:but|and|with) ")
_RESIDENCE = re.compile(r"\b(?:i|we|i'm|we're|im)(?: am| are| live| living| based)* $|\bhere $")
_SOMEONE_ELSE = re.compile(
    r"\b(?:client|customer|buyer|user|compan(?:y|ie)|firm|supplier|factor(?:y|ie)|manufactur\w+"
    r"|made|export\w*|import\w*|expand\w*|outsourc\w+|team|developer|agenc(?:y|ie)|hosted|data"
    r"|born|grew|studied|trained|worked|lived|was|used to|not|never)s?\b"
)


class Place(Value):
    name: str
    currency: str
    level: float
    also: tuple[str, ...] = ()
    """Other names for it, and its best-known cities."""
    source: str | None = None
    """Set where the level is not from the atlas's own source."""


class Atlas(Value):
    source: str
    pegs: dict[str, float]
    places: dict[str, Place]


@cache
def atlas() -> Atlas:
    text = (files(__package__) / "data" / "places.toml").read_text(encoding="utf-8")
    return Atlas.model_validate(tomllib.loads(text))


def place_named(name: str) -> Place | None:
    """By ISO 3166 code, name or city."""
    return atlas().places.get(name.strip().upper()) or _by_name().get(fold(name.strip()))


def place_using(currency: str) -> Place | None:
    if currency in _HOME_OF:
        return atlas().places[_HOME_OF[currency]]
    return next((place for place in atlas().places.values() if place.currency == currency), None)


def place_stated(texts: Sequence[str]) -> Place | None:
    """Where the user is: "we live in Porto" or "a cafe in Porto", but not "clients in Porto"."""
    lived_in: set[Place] = set()
    mentioned: set[Place] = set()
    for text in texts:
        # Only capitals tell the country from the pronoun.
        spelt_out = re.sub(r"\bU\.?S\b\.?(?:A\b\.?)?", "USA", text)
        for clause in _CLAUSE_BREAK.split(fold(spelt_out)):
            for match in _location().finditer(clause):
                lead, place = clause[: match.start()], _by_name()[match["name"]]
                if _RESIDENCE.search(lead):
                    lived_in.add(place)
                elif not _SOMEONE_ELSE.search(lead):
                    mentioned.add(place)
    found = lived_in or mentioned
    return found.pop() if len(found) == 1 else None


@cache
def _by_name() -> dict[str, Place]:
    places = atlas().places.values()
    return {fold(name): place for place in places for name in (place.name, *place.also)}


@cache
def _location() -> re.Pattern[str]:
    names = "|".join(map(re.escape, sorted(_by_name(), key=len, reverse=True)))
    part = r"the|der|rural|central|(?:north|south|east|west)(?:ern)?|of"
    return re.compile(rf"\b(?:in|near|outside|en|em|au) (?:(?:{part}) )*?(?P<name>{names})\b")
