"""The config file: where it is, and what it may hold."""

import os
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from oracle_tui.domain.errors import InputError

VARIABLES = {
    "provider": "ORACLE_PROVIDER",
    "model": "ORACLE_MODEL",
    "fallback_model": "ORACLE_FALLBACK_MODEL",
    "base_url": "ORACLE_BASE_URL",
    "region": "ORACLE_REGION",
    "project": "ORACLE_PROJECT",
    "context": "ORACLE_CONTEXT",
    "give_up_after": "ORACLE_GIVE_UP_AFTER",
    "max_cost": "ORACLE_MAX_COST",
    "search": "ORACLE_SEARCH",
    "search_url": "ORACLE_SEARCH_URL",
    "prefetch": "ORACLE_PREFETCH",
    "tracing": "ORACLE_TRACING",
    "currency": "ORACLE_CURRENCY",
    "country": "ORACLE_COUNTRY",
    "theme": "ORACLE_THEME",
}
_UNQUOTED = ("context", "give_up_after", "max_cost", "prefetch", "tracing")
_TABLES = ("keys", "critics")


@dataclass(frozen=True)
class Config:
    values: Mapping[str, str] = field(default_factory=dict)
    """As text, which is how flags and variables give them."""
    keys: Mapping[str, str] = field(default_factory=dict)
    critics: tuple[Mapping[str, object], ...] = ()


def folders() -> tuple[Path, Path]:
    """For data, and for the config file and saved keys."""
    if home := os.environ.get("ORACLE_HOME"):
        return Path(home).expanduser(), Path(home).expanduser()
    from platformdirs import user_config_path, user_data_path

    return user_data_path("oracle", appauthor=False), user_config_path("oracle", appauthor=False)


def config_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except (OSError, ValueError) as error:
        raise _unreadable(path, error) from error


def parse_config(text: str, path: Path) -> Config:
    try:
        written = tomllib.loads(text)
    except ValueError as error:
        raise _unreadable(path, error) from error
    keys, critics = written.pop("keys", {}), written.pop("critics", [])
    if not (isinstance(keys, dict) and all(isinstance(key, str) for key in keys.values())):
        raise InputError(f"In {path}, [keys] must give each command a key in quotes.")
    if not (isinstance(critics, list) and all(isinstance(each, dict) for each in critics)):
        raise InputError(f"In {path}, each critic must be a [[critics]] table.")
    values = {name: _as_text(name, value, path) for name, value in written.items()}
    return Config(values, keys, tuple(critics))


def _as_text(name: str, value: object, path: Path) -> str:
    if name not in VARIABLES:
        known = [*VARIABLES, *_TABLES]
        cure = f"Use {', '.join(get_close_matches(name, known, n=1) or known)}."
        if name.lower().endswith("_key"):
            cure = "API keys do not belong there. Remove it, and enter it in ORACLE's set-up."
        raise InputError(f'{path} has an unknown key "{name}".', cure)
    if not (isinstance(value, str) or name in _UNQUOTED):
        raise InputError(f'In {path}, "{name}" must be text in quotes.')
    return str(value)


def _unreadable(path: Path, error: Exception) -> InputError:
    return InputError(f"{path} cannot be read: {error}.", "Correct it or remove it.")
