"""Changing the config file, with the user's comments and order kept."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import tomlkit

from oracle_tui.domain.errors import OracleError
from oracle_tui.store.api_keys import KEY_VARIABLES, KeyName
from oracle_tui.store.config import VARIABLES, config_text, folders, parse_config
from oracle_tui.store.files import make_private_folder, replace_file
from oracle_tui.store.settings import OF_THE_PROVIDER, Flags, Settings, settings_from

Changes = Mapping[str, str | float | bool | None]
"""By their names in the config file. None or no text removes one."""
Keys = Mapping[KeyName, str]


def draft_settings(
    changes: Changes, keys: Keys | None = None, flags: Flags | None = None
) -> Settings:
    """The settings with these changes, which here outrank flags and variables. Writes nothing."""
    path = _config_file()
    given = {name: None if value is None else str(value) for name, value in changes.items()}
    settings = settings_from(parse_config(_edited(path, changes), path), {**(flags or {}), **given})
    typed = {name: key.strip() for name, key in (keys or {}).items()}
    return replace(
        settings,
        anthropic_key=typed.get("anthropic") or settings.anthropic_key,
        openai_key=typed.get("openai") or settings.openai_key,
        tavily_key=typed.get("tavily") or settings.tavily_key,
    )


def save_settings(
    changes: Changes, keys: Keys | None = None, flags: Flags | None = None
) -> Settings:
    """Returns the draft, for use at once. May wait on the keyring, so call it off the loop."""
    checked = draft_settings(changes, keys, flags)
    for name, key in (keys or {}).items():
        if key.strip():
            checked.saved_keys.save(name, key)
    path = _config_file()
    try:
        make_private_folder(path.parent)
        # Resolved, so that a file linked from the user's dotfiles stays linked.
        replace_file(path.resolve(), _edited(path, changes).encode())
    except OSError as error:
        message = f"{path} cannot be written: {error.strerror}."
        raise OracleError(message, "Set ORACLE_HOME to a folder of your own.") from error
    return draft_settings(changes, keys, flags)


def outranked(changes: Changes, keys: Keys | None = None) -> list[str]:
    """The variables that will win over what is saved, the next time that ORACLE starts."""
    wanted = {VARIABLES[name]: "" if v is None else str(v) for name, v in changes.items()}
    wanted |= {KEY_VARIABLES[name]: key for name, key in (keys or {}).items() if key.strip()}
    return [v for v, value in wanted.items() if os.environ.get(v, "").strip() not in ("", value)]


def _config_file() -> Path:
    return folders()[1] / "config.toml"


def _edited(path: Path, changes: Changes) -> str:
    text = config_text(path)
    before = parse_config(text, path).values.get("provider", "anthropic")
    if changes.get("provider", before) != before:
        changes = {**dict.fromkeys(OF_THE_PROVIDER), **changes}
    document = tomlkit.parse(text)
    for name, value in changes.items():
        if value is None or value == "":
            document.pop(name, None)
        else:
            document[name] = value
    return tomlkit.dumps(document)
