"""Settings, each from the first of: a flag, the environment, the config file, its default."""

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from oracle_tui.domain.errors import InputError
from oracle_tui.store.api_keys import KEY_VARIABLES, KeyName, SavedKeys
from oracle_tui.store.config import VARIABLES, Config, config_text, folders, parse_config

PROVIDERS = ("anthropic", "vertex", "bedrock", "openai", "embedded", "playbook")
SEARCHES = ("tavily", "off")
THEMES = ("dark", "light")
OF_THE_PROVIDER = ("model", "fallback_model", "base_url", "region")
CONFIG_FILE = "config file"

Flags = Mapping[str, str | None]

_USUAL_CAP = 2.0
_SMALLEST_CONTEXT = 2048
_YES, _NO = ("true", "1", "yes", "on"), ("false", "0", "no", "off")


@dataclass(frozen=True)
class Settings:
    home: Path
    provider: str = "playbook"
    model: str | None = None
    base_url: str | None = None
    anthropic_key: str | None = field(default=None, repr=False)
    """From the environment, like the other keys here. `key()` also finds a saved one."""
    currency: str | None = None
    country: str | None = None
    theme: str = "dark"
    search: str | None = None
    """Either "tavily" or "off". None while the user has no key and has not said."""
    search_url: str | None = None
    tavily_key: str | None = field(default=None, repr=False)
    critics: tuple[Mapping[str, object], ...] = ()
    """The `[[critics]]` tables of the config file, as written."""
    keys: Mapping[str, str] = field(default_factory=dict)
    """Key bindings, by command."""
    prefetch: bool = True
    openai_key: str | None = field(default=None, repr=False)
    fallback_model: str | None = None
    region: str | None = None
    project: str | None = None
    context: int | None = None
    """The tokens that a local model can hold."""
    give_up_after: float | None = None
    """Seconds of silence."""
    max_cost: float = _USUAL_CAP
    """US dollars a session."""
    tracing: bool = False
    config_folder: Path | None = None
    sources: Mapping[str, str] = field(default_factory=dict)
    """For each setting that is not at its default: "flag", its variable, or `CONFIG_FILE`."""

    @property
    def sessions(self) -> Path:
        return self.home / "snapshots"

    @property
    def models(self) -> Path:
        return self.home / "models"

    @property
    def config_file(self) -> Path:
        return (self.config_folder or self.home) / "config.toml"

    @property
    def saved_keys(self) -> SavedKeys:
        return SavedKeys(self.config_file.parent)

    def key(self, name: KeyName) -> str | None:
        """May wait on the system keyring, so call it off the event loop."""
        given = self._given_key(name)
        return self.saved_keys.get(name) if given is None else given

    def key_source(self, name: KeyName) -> str | None:
        return KEY_VARIABLES[name] if self._given_key(name) else self.saved_keys.place(name)

    def _given_key(self, name: KeyName) -> str | None:
        key: str | None = getattr(self, f"{name}_key")
        return key


def load_settings(flags: Flags | None = None) -> Settings:
    path = folders()[1] / "config.toml"
    return settings_from(parse_config(config_text(path), path), flags or {})


def settings_from(config: Config, flags: Flags) -> Settings:
    home, config_folder = folders()
    chosen, sources = _choose(config, flags)
    given = {name: os.environ.get(v, "").strip() or None for name, v in KEY_VARIABLES.items()}
    has = {name for name in KEY_VARIABLES if given[name] or SavedKeys(config_folder).place(name)}
    context = _number("context", chosen, least=_SMALLEST_CONTEXT)
    max_cost = _number("max_cost", chosen, least=0)
    return Settings(
        home=home,
        provider=_one_of(PROVIDERS, "provider", chosen)
        or ("anthropic" if "anthropic" in has else "playbook"),
        model=chosen.get("model"),
        base_url=chosen.get("base_url"),
        anthropic_key=given["anthropic"],
        currency=_currency(chosen.get("currency")),
        country=chosen.get("country"),
        theme=_one_of(THEMES, "theme", chosen) or _terminal_theme(),
        search=_one_of(SEARCHES, "search", chosen) or ("tavily" if "tavily" in has else None),
        search_url=chosen.get("search_url"),
        tavily_key=given["tavily"],
        critics=config.critics,
        keys=config.keys,
        prefetch=_switch("prefetch", chosen, default=True),
        openai_key=given["openai"],
        fallback_model=chosen.get("fallback_model"),
        region=chosen.get("region"),
        project=chosen.get("project"),
        context=None if context is None else int(context),
        give_up_after=_number("give_up_after", chosen, least=1),
        max_cost=_USUAL_CAP if max_cost is None else max_cost,
        tracing=_switch("tracing", chosen, default=False),
        config_folder=config_folder,
        sources=sources,
    )


def _choose(config: Config, flags: Flags) -> tuple[dict[str, str], dict[str, str]]:
    chosen: dict[str, str] = {}
    sources: dict[str, str] = {}
    for name, variable in VARIABLES.items():
        offers = {
            CONFIG_FILE: config.values.get(name),
            variable: os.environ.get(variable),
            "flag": flags.get(name),
        }
        for source, value in offers.items():
            if value and value.strip():
                chosen[name], sources[name] = value.strip(), source
    if "tracing" not in chosen and os.environ.get("LANGSMITH_TRACING", "").lower() == "true":
        chosen["tracing"], sources["tracing"] = "true", "LANGSMITH_TRACING"
    # A saved model or address belongs to the saved provider: a key must not follow it elsewhere.
    saved = config.values.get("provider", "").strip().lower()
    if saved and saved != chosen["provider"].lower():
        for name in OF_THE_PROVIDER:
            if sources.get(name) == CONFIG_FILE:
                del chosen[name], sources[name]
    return chosen, sources


def _one_of(choices: tuple[str, ...], name: str, chosen: Mapping[str, str]) -> str | None:
    value = chosen.get(name, "").lower()
    if value and value not in choices:
        cure = f"Set {VARIABLES[name]} to {', '.join(choices[:-1])} or {choices[-1]}."
        raise InputError(f'There is no {name} "{value}".', cure)
    return value or None


def _number(name: str, chosen: Mapping[str, str], least: float) -> float | None:
    if name not in chosen:
        return None
    try:
        number = float(chosen[name].removeprefix("$"))
    except ValueError:
        number = math.nan
    if not least <= number < math.inf:
        cure = f"Set {VARIABLES[name]} to a number, {least} or more."
        raise InputError(f'{name} cannot be "{chosen[name]}".', cure)
    return number


def _switch(name: str, chosen: Mapping[str, str], default: bool) -> bool:
    value = chosen.get(name, str(default)).lower()
    if value not in _YES + _NO:
        raise InputError(f'{name} cannot be "{value}".', f"Set {VARIABLES[name]} to true or false.")
    return value in _YES


def _currency(code: str | None) -> str | None:
    if code and not (len(code) == 3 and code.isascii() and code.isalpha()):
        raise InputError(f'"{code}" is not a currency code.', "Use three letters, such as EUR.")
    return code.upper() if code else None


def _terminal_theme() -> str:
    """Many terminals publish their background colour; 7 and 15 are the whites."""
    return "light" if os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15") else "dark"
