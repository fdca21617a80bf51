"""API keys that the user has saved: in the system keyring, else in an owner-only file.

The file also notes which keys the keyring holds. Start-up reads only the file, as a keyring is
slow to load and may ask for a password.
"""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Literal

from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.store.files import make_private_folder, replace_file

KeyName = Literal["anthropic", "openai", "tavily"]
KEY_VARIABLES: dict[KeyName, str] = {
    "anthropic": "ANTHROPIC_API_KEY",
    "openai": "ORACLE_API_KEY",
    "tavily": "TAVILY_API_KEY",
}
KEYRING = "system keyring"
KEY_FILE = "owner-only key file"

_KEY = re.compile(
    # Not inside a word ("risk-or-reward"), though after an escape in a `repr` ("\\nsk-ant-").
    r"(?:(?<![A-Za-z])|(?<=\\[nrt]))"
    r"(?:(?:sk-ant-|sk-proj-|sk-or-|tvly-|lsv2_|ya29\.)[\w-]{16,}"
    r"|(?:sk-|hf_|gsk_)[A-Za-z\d]{32,}|(?:ABSK|bedrock-api-key-)[\w+/=]{32,})",
    re.ASCII,
)


def holds_a_key(text: str) -> bool:
    """For a key pasted into the wrong box. Only those with a service's prefix can be told."""
    return bool(_KEY.search(text))


def without_keys(text: str) -> str:
    return _KEY.sub("[key]", text)


class SavedKeys:
    """All but `place` and `in_file` may wait on the keyring, so call them off the event loop."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "api-keys.json"
        # Each ORACLE_HOME has keys of its own.
        self._service = f"oracle-tui ({folder.absolute()})"

    def place(self, name: KeyName) -> str | None:
        entries = self._entries()
        if name not in entries:
            return None
        return KEY_FILE if entries[name] else KEYRING

    def in_file(self) -> list[str]:
        return [key for key in self._entries().values() if key]

    def get(self, name: KeyName) -> str | None:
        if self.place(name) != KEYRING:
            return self._entries().get(name)
        import keyring

        try:
            return keyring.get_password(self._service, name)
        except Exception:  # noqa: BLE001 - each backend lets its own errors through
            raise OracleError(
                "The system keyring is locked or cannot be reached.",
                f"Unlock it, or set {KEY_VARIABLES[name]}.",
            ) from None

    def save(self, name: KeyName, key: str) -> str:
        """Returns where it was put."""
        key = key.strip()
        if not (key and key.isascii() and key.isprintable()) or " " in key:
            raise InputError("That is not an API key.", "Paste it whole, with nothing around it.")
        in_keyring = self._put_in_keyring(name, key)
        self._write(self._entries() | {name: None if in_keyring else key})
        return KEYRING if in_keyring else KEY_FILE

    def forget(self, name: KeyName) -> None:
        if self.place(name) == KEYRING:
            import keyring

            with suppress(Exception):
                keyring.delete_password(self._service, name)
        self._write({other: key for other, key in self._entries().items() if other != name})

    def _put_in_keyring(self, name: KeyName, key: str) -> bool:
        import keyring

        try:
            keyring.set_password(self._service, name, key)
            # The null backend accepts a key and keeps nothing.
            return keyring.get_password(self._service, name) == key
        except Exception:  # noqa: BLE001 - each backend lets its own errors through
            return False

    def _entries(self) -> dict[str, str | None]:
        """None stands for a key in the keyring. A damaged file holds no keys."""
        try:
            entries = json.loads(self.path.read_bytes())
        except (OSError, ValueError):
            return {}
        if not isinstance(entries, dict):
            return {}
        return {name: key for name, key in entries.items() if isinstance(key, str | None)}

    def _write(self, entries: dict[str, str | None]) -> None:
        try:
            make_private_folder(self.path.parent)
            replace_file(self.path, json.dumps(entries).encode())
        except OSError as error:
            message = f"{self.path} cannot be written: {error.strerror}."
            raise OracleError(message, "Set ORACLE_HOME to a folder of your own.") from error
