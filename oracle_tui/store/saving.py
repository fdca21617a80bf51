"""Changing the config file, with the user's comments and order kept."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import tomlkit

from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.store.api_keys import KEY_VARIABLES, KeyName, holds_a_key
from oracle_tui.store.config import VARIABLES, config_text, folders, parse_config
from oracle_tui.store.files import make_private_folder, replace_file
from oracle_tui.store.settings import OF_THE_PROVIDER, Settings, settings_from

Changes = Mapping[str, str]
"""By their names in the config file. No text removes one."""
Keys = Mapping[KeyName, str]
"""No text removes the one that is saved."""


def draft_settings(changes: Changes, keys: Keys) -> Settings:
    """The settings with these changes, which here outrank the variables. Writes nothing."""
    if any(map(holds_a_key, changes.values())):
        raise InputError("An API key is in the wrong field.", "Move it to the one for keys.")
    path = _config_file()
    settings = settings_from(parse_config(_edited(path, changes), path), changes)
    removed = (name for name in OF_THE_PROVIDER if name in changes and not changes[name])
    instead: dict[str, Any] = dict.fromkeys(removed)
    instead |= {f"{name}_key": key for name, key in keys.items()}
    return replace(settings, **instead)


def save_settings(changes: Changes, keys: Keys) -> Settings:
    """Returns the draft, for use at once. May wait on the keyring, so call it off the loop."""
    saved = draft_settings(changes, keys).saved_keys
    for name, key in keys.items():
        if key:
            saved.save(name, key)
        else:
            saved.forget(name)
    path = _config_file()
    try:
        make_private_folder(path.parent)
        # Resolved, so that a file linked from the user's dotfiles stays linked.
        replace_file(path.resolve(), _edited(path, changes).encode())
    except OSError as error:
        message = f"{path} cannot be written: {error.strerror}."
        raise OracleError(message, "Set ORACLE_HOME to a folder of your own.") from error
    return draft_settings(changes, keys)


def outranked(changes: Changes, keys: Keys) -> list[str]:
    """The variables that will win over what is saved, the next time that ORACLE starts."""
    wanted = {VARIABLES[name]: value for name, value in changes.items()}
    wanted |= {KEY_VARIABLES[name]: key for name, key in keys.items() if key}
    return [v for v, value in wanted.items() if os.environ.get(v, "").strip() not in ("", value)]


def _config_file() -> Path:
    return folders()[1] / "config.toml"


def _edited(path: Path, changes: Changes) -> str:
    text = config_text(path)
    before = parse_config(text, path).values.get("provider", "anthropic")
    if changes.get("provider", before) != before:
        changes = {**dict.fromkeys(OF_THE_PROVIDER, ""), **changes}
    document = tomlkit.parse(text)
    for name, value in changes.items():
        if value:
            document[name] = value
        else:
            document.pop(name, None)
    return tomlkit.dumps(document)
