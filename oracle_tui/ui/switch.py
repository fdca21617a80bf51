"""A few choices side by side, one of which is chosen."""

from collections.abc import Mapping

from rich.style import Style
from rich.text import Text
from textual import events
from textual.message import Message
from textual.widget import Widget


class Switch(Widget, can_focus=True):
    DEFAULT_CSS = "Switch { height: auto; width: 1fr; } Switch:focus { background: $panel; }"

    class Turned(Message):
        pass

    def __init__(self, titles: Mapping[str, str], value: str) -> None:
        super().__init__()
        self.auto_links = False
        self.value = value
        self._titles = titles

    def render(self) -> Text:
        line = Text()
        for value, title in self._titles.items():
            chosen = value == self.value
            style = Style(bold=chosen, reverse=chosen, meta={"value": value})
            line.append(f"[{title}]" if chosen else f" {title} ", style)
        return line

    def turn(self, by: int) -> None:
        values = list(self._titles)
        self._choose(values[(values.index(self.value) + by) % len(values)])

    def on_click(self, click: events.Click) -> None:
        self._choose(click.style.meta.get("value", self.value))

    def _choose(self, value: str) -> None:
        self.value = value
        self.refresh()
        self.post_message(self.Turned())
