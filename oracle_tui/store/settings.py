"""Settings, each from the first of: a flag, the environment, the config file, its default."""

import os
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from oracle_tui.domain.errors import InputError

PROVIDERS = ("anthropic", "playbook")
THEMES = ("dark", "light")

_VARIABLES = {
    "provider": "ORACLE_PROVIDER",
    "model": "ORACLE_MODEL",
    "base_url": "ORACLE_BASE_URL",
    "currency": "ORACLE_CURRENCY",
    "country": "ORACLE_COUNTRY",
    "theme": "ORACLE_THEME",
}


@dataclass(frozen=True)
class Settings:
    home: Path
    provider: str = "playbook"
    model: str | None = None
    base_url: str | None = None
    anthropic_key: str | None = field(default=None, repr=False)
    currency: str | None = None
    country: str | None = None
    theme: str = "dark"
    search: str | None = None
    """Either "tavily" or "off". None while the user has no key and has not said."""
    search_url: str | None = None
    tavily_key: str | None = field(default=None, repr=False)
    critics: tuple[Mapping[str, object], ...] = ()
    """The `[[critics]]` tables of the config file, as written."""

    @property
    def sessions(self) -> Path:
        return self.home / "snapshots"


def load_settings(flags: Mapping[str, str | None] | None = None) -> Settings:
    home, config = _folders()
    chosen: dict[str, str] = {}
    from_environment = {name: os.environ.get(variable) for name, variable in _VARIABLES.items()}
    for source in (_read_config(config / "config.toml"), from_environment, flags or {}):
        chosen |= {name: value.strip() for name, value in source.items() if value and value.strip()}
    key = os.environ.get("ANTHROPIC_API_KEY", "").strip() or None
    return Settings(
        home=home,
        provider=_one_of(PROVIDERS, "provider", chosen, "anthropic" if key else "playbook"),
        model=chosen.get("model"),
        base_url=chosen.get("base_url"),
        anthropic_key=key,
        currency=_currency(chosen.get("currency")),
        country=chosen.get("country"),
        theme=_one_of(THEMES, "theme", chosen, _terminal_theme()),
    )


def _folders() -> tuple[Path, Path]:
    if home := os.environ.get("ORACLE_HOME"):
        return Path(home).expanduser(), Path(home).expanduser()
    from platformdirs import user_config_path, user_data_path

    return user_data_path("oracle", appauthor=False), user_config_path("oracle", appauthor=False)


def _read_config(path: Path) -> dict[str, str]:
    try:
        config = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError) as error:
        raise InputError(f"{path} cannot be read: {error}.", "Correct it or remove it.") from error
    for name, value in config.items():
        if name not in _VARIABLES:
            near = get_close_matches(name, _VARIABLES, n=1) or list(_VARIABLES)
            raise InputError(f'{path} has an unknown key "{name}".', f"Use {', '.join(near)}.")
        if not isinstance(value, str):
            raise InputError(f'In {path}, "{name}" must be text in quotes.')
    return config


def _one_of(choices: tuple[str, ...], name: str, chosen: Mapping[str, str], default: str) -> str:
    value = chosen.get(name, default).lower()
    if value not in choices:
        cure = f"Set {_VARIABLES[name]} to {' or '.join(choices)}."
        raise InputError(f'There is no {name} "{value}".', cure)
    return value


def _currency(code: str | None) -> str | None:
    if code and not (len(code) == 3 and code.isascii() and code.isalpha()):
        raise InputError(f'"{code}" is not a currency code.', "Use three letters, such as EUR.")
    return code.upper() if code else None


def _terminal_theme() -> str:
    """Many terminals publish their background colour; 7 and 15 are the whites."""
    return "light" if os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15") else "dark"
