"""Loading the files in `data/kinds/`, each at most once."""

import tomllib
from functools import cache
from importlib.resources import files

from oracle_tui.playbook.schema import FirstStep, Kind, Move, Profile

GENERAL = "general"

_FOLDER = files(__package__) / "data" / "kinds"


@cache
def kind_ids() -> tuple[str, ...]:
    names = (file.name for file in _FOLDER.iterdir())
    return tuple(sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml")))


@cache
def load_profile(kind_id: str) -> Profile:
    """Parses only the head of the file: classifying needs every kind, but none of their moves."""
    head, _, _ = _text(kind_id).partition("\n[[areas]]")
    return Profile.model_validate(tomllib.loads(head))


@cache
def load_kind(kind_id: str) -> Kind:
    return Kind.model_validate(tomllib.loads(_text(kind_id)))


@cache
def general_steps() -> tuple[FirstStep, ...]:
    text = (files(__package__) / "data" / "first_steps.toml").read_text(encoding="utf-8")
    return tuple(map(FirstStep.model_validate, tomllib.loads(text)["steps"]))


def find_move(entry: str) -> Move | None:
    """The move at "kind/area/move". None for any other entry, and for one that is gone."""
    match entry.split("/"):
        case [kind_id, _, move_id] if kind_id in kind_ids():
            moves = (move for area in load_kind(kind_id).areas for move in area.moves)
            return next((move for move in moves if move.id == move_id), None)
    return None


def _text(kind_id: str) -> str:
    return (_FOLDER / f"{kind_id}.toml").read_text(encoding="utf-8")
