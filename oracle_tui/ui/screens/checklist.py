"""A list that stays open while its entries are changed."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from textual import events

from oracle_tui.drawing.look import Look
from oracle_tui.ui.keys import written
from oracle_tui.ui.screens.base import key_name
from oracle_tui.ui.screens.dialogs import Choice, Chooser

T = TypeVar("T")


class Checklist(Chooser[T]):
    """`keys` must hold "enter". Call `reload` when what `read` returns has changed."""

    def __init__(
        self,
        read: Callable[[], tuple[str, Sequence[Choice[T]]]],
        keys: Mapping[str, tuple[str, Callable[[T], object]]],
        look: Look,
    ) -> None:
        super().__init__(*read(), keys["enter"][1], look, keys=keys)
        self._read = read
        self.options.opened = self._act
        hints = (f"{written(key)} {label}" for key, (label, _) in keys.items())
        self.options.border_subtitle = " · ".join([*hints, "Esc closes"])

    def reload(self) -> None:
        self._heading, self.choices = self._read()
        self.options.update()

    def press(self, key: events.Key) -> bool:
        if key_name(key) == "enter":
            self._act()
        elif not key_name(key).isdecimal():
            super().press(key)
        return True

    def _act(self) -> None:
        if selected := self.selected:
            self._chosen(selected.value)
