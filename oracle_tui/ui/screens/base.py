"""What ORACLE's screens have in common."""

from typing import TYPE_CHECKING, cast

from textual import events
from textual.screen import Screen

if TYPE_CHECKING:
    from oracle_tui.ui.app import OracleApp


class KeyedScreen(Screen[None], inherit_bindings=False):
    """Takes its keys straight from the app, before any widget sees them."""

    @property
    def oracle(self) -> "OracleApp":
        return cast("OracleApp", self.app)

    @property
    def busy(self) -> bool:
        """Whether keys should wait a moment."""
        return False

    def press(self, key: events.Key) -> bool:
        """Whether the key was used."""
        return False


def key_name(key: events.Key) -> str:
    """A character stands for itself: "?" rather than "question_mark"."""
    return (key.is_printable and (key.character or "").strip()) or key.key
