"""The box that the user types in."""

from dataclasses import dataclass

from textual import events
from textual.message import Message
from textual.widgets import TextArea

_CONTROLS = dict.fromkeys({*range(32), *range(127, 160)} - {ord("\n")}, " ")


class Composer(TextArea):
    DEFAULT_CSS = """
    Composer, Composer:focus {
        height: auto; max-height: 6; border: none; padding: 0 1; background: $panel;
    }
    """

    @dataclass
    class Sent(Message):
        text: str

    def __init__(self, text: str = "", placeholder: str = "") -> None:
        super().__init__(printable(text), highlight_cursor_line=False, placeholder=placeholder)
        self.cursor_blink = False

    def put(self, text: str) -> None:
        """In place of what is there, which Ctrl+Z brings back."""
        self.replace(printable(text), (0, 0), self.document.end)
        self.move_cursor(self.document.end)

    async def _on_key(self, event: events.Key) -> None:
        if event.key == "enter":
            self.post_message(self.Sent(self.text))
        elif event.key in ("ctrl+j", "shift+enter"):
            self.insert("\n")
        else:
            return
        event.prevent_default()
        event.stop()


def printable(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").translate(_CONTROLS)
