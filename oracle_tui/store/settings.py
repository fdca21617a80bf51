"""Settings, each from the first of: a flag, the environment, the config file, its default."""

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from oracle_tui.domain.errors import InputError
from oracle_tui.store.api_keys import KEY_VARIABLES, KeyName, SavedKeys, holds_a_key
from oracle_tui.store.config import VARIABLES, Config, config_text, folders, parse_config

PROVIDERS = ("anthropic", "vertex", "bedrock", "openai", "embedded", "playbook")
SEARCHES = ("tavily", "off")
THEMES = ("dark", "light")
OF_THE_PROVIDER = ("model", "fallback_model", "base_url", "region")
CONFIG_FILE = "config file"

Flags = Mapping[str, str | None]

_FLAGS = ("provider", "model")
_USUAL_CAP = 2.0
_SMALLEST_CONTEXT = 2048
_SHORTEST_KEY = 12
"""A shorter one is a local server's placeholder, such as "ollama"."""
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

    def is_a_key_in(self, text: str) -> bool:
        """Any service's key, or one of the user's own that can be had without the keyring."""
        own = [*filter(None, map(self._given_key, KEY_VARIABLES)), *self.saved_keys.in_file()]
        return holds_a_key(text) or any(len(key) >= _SHORTEST_KEY and key in text for key in own)

    def _given_key(self, name: KeyName) -> str | None:
        key: str | None = getattr(self, f"{name}_key")
        return key


def load_settings(flags: Flags | None = None) -> Settings:
    path = folders()[1] / "config.toml"
    return settings_from(parse_config(config_text(path), path), flags or {})


def settings_from(config: Config, flags: Flags) -> Settings:
    home, config_folder = folders()
    chosen, sources = _choose(config, flags)
    read = _Reader(chosen, sources, config_folder / "config.toml")
    read.refuse_keys()
    given = {name: os.environ.get(v, "").strip() or None for name, v in KEY_VARIABLES.items()}
    has = {name for name in KEY_VARIABLES if given[name] or SavedKeys(config_folder).place(name)}
    context = read.number("context", least=_SMALLEST_CONTEXT)
    max_cost = read.number("max_cost", least=0)
    return Settings(
        home=home,
        provider=read.one_of(PROVIDERS, "provider")
        or ("anthropic" if "anthropic" in has else "playbook"),
        model=chosen.get("model"),
        base_url=chosen.get("base_url"),
        anthropic_key=given["anthropic"],
        currency=read.currency(),
        country=chosen.get("country"),
        theme=read.one_of(THEMES, "theme") or _terminal_theme(),
        search=read.one_of(SEARCHES, "search") or ("tavily" if "tavily" in has else None),
        search_url=chosen.get("search_url"),
        tavily_key=given["tavily"],
        critics=config.critics,
        keys=config.keys,
        prefetch=read.switch("prefetch", default=True),
        openai_key=given["openai"],
        fallback_model=chosen.get("fallback_model"),
        region=chosen.get("region"),
        project=chosen.get("project"),
        context=None if context is None else int(context),
        give_up_after=read.number("give_up_after", least=1),
        max_cost=_USUAL_CAP if max_cost is None else max_cost,
        tracing=read.switch("tracing", default=False),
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


@dataclass(frozen=True)
class _Reader:
    """Checks what was chosen. A cure names the place where the wrong value stands."""

    chosen: Mapping[str, str]
    sources: Mapping[str, str]
    config_file: Path

    def refuse_keys(self) -> None:
        """Before any value is quoted. A gateway's address may rightly hold one."""
        for name, value in self.chosen.items():
            if holds_a_key(value) and not name.endswith("_url"):
                cure = f"Keys go in the set-up, or in {' or '.join(KEY_VARIABLES.values())}."
                raise InputError(f"{self._place(name)} holds an API key.", cure)

    def one_of(self, choices: tuple[str, ...], name: str) -> str | None:
        value = self.chosen.get(name, "").lower()
        if value and value not in choices:
            wanted = f"{', '.join(choices[:-1])} or {choices[-1]}"
            raise self._wrong(name, f'There is no {name} "{value}".', wanted)
        return value or None

    def number(self, name: str, least: float) -> float | None:
        if (text := self.chosen.get(name)) is None:
            return None
        try:
            number = float(text.removeprefix("$"))
        except ValueError:
            number = math.nan
        if not least <= number < math.inf:
            raise self._wrong(name, f'{name} cannot be "{text}".', f"a number, {least} or more")
        return number

    def switch(self, name: str, default: bool) -> bool:
        value = self.chosen.get(name, str(default)).lower()
        if value not in _YES + _NO:
            raise self._wrong(name, f'{name} cannot be "{value}".', "true or false")
        return value in _YES

    def currency(self) -> str | None:
        code = self.chosen.get("currency")
        if code and not (len(code) == 3 and code.isascii() and code.isalpha()):
            wanted = "three letters, such as EUR"
            raise self._wrong("currency", f'"{code}" is not a currency code.', wanted)
        return code.upper() if code else None

    def _wrong(self, name: str, message: str, wanted: str) -> InputError:
        return InputError(message, f"Set {self._place(name)} to {wanted}.")

    def _place(self, name: str) -> str:
        if self.sources[name] == CONFIG_FILE:
            return f"{name} in {self.config_file}"
        return f"--{name}" if self.sources[name] == "flag" and name in _FLAGS else VARIABLES[name]


def _terminal_theme() -> str:
    """Many terminals publish their background colour; 7 and 15 are the whites."""
    return "light" if os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15") else "dark"
