"""Pitfalls that belong to no one move: those of regulated trades, and those of any plan."""

import tomllib
from functools import cache
from importlib.resources import files

from oracle_tui.domain.nodes import Idea, Pitfall
from oracle_tui.domain.values import Need
from oracle_tui.playbook.words import Wording


class _Entry(Pitfall):
    about: tuple[str, ...] = ()
    needs: Need | None = None
    earning: bool | None = None


def trade_pitfalls(problem: str, option: Idea) -> list[Pitfall]:
    """Those of what is being sold. A trade that is only a customer's, or a past job, has none."""
    if not option.estimates.earns:
        return []
    wording = Wording(f"{problem}\n{option.label}")
    needs = option.estimates.needs.items if option.estimates.needs else ()
    return [
        entry
        for entry in _entries()
        if entry.needs in needs
        or any(match.role not in ("past", "customers") for match in wording.find(entry.about))
    ]


def common_pitfalls(option: Idea) -> list[Pitfall]:
    return [entry for entry in _entries() if entry.earning == option.estimates.earns]


@cache
def _entries() -> tuple[_Entry, ...]:
    text = (files(__package__) / "data" / "pitfalls.toml").read_text(encoding="utf-8")
    return tuple(map(_Entry.model_validate, tomllib.loads(text)["pitfalls"]))
