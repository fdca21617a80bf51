"""What opens over a screen: something to read, something to choose from, a line to type."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult

from oracle_tui.domain import words
from oracle_tui.drawing.lines import hung
from oracle_tui.drawing.look import Look
from oracle_tui.ui.keys import written
from oracle_tui.ui.panes.base import ListPane, Pane
from oracle_tui.ui.screens.base import KeyedScreen, key_name

T = TypeVar("T")
Draw = Callable[[int], Sequence[Text]]

_SCROLLS = {"up": -1, "k": -1, "down": 1, "j": 1}
_PAGES = {"pageup": -1, "pagedown": 1, "space": 1, "home": -10_000, "end": 10_000}


class Dialog(KeyedScreen):
    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 70%; }
    Dialog > Pane, Dialog > Pane:focus {
        width: 110; max-width: 100%; max-height: 100%; border: round $primary;
        background: $background; border-title-style: bold;
    }
    """

    def close(self) -> None:
        if self.app.screen is self:
            self.app.pop_screen()

    def on_click(self, click: events.Click) -> None:
        if click.widget is self:
            self.close()


class _Page(Pane):
    def __init__(self, draw: Draw) -> None:
        super().__init__()
        self._draw = draw

    def rests_on(self) -> tuple[object, ...]:
        return ()

    def draw(self, width: int) -> Sequence[Text]:
        lines = self._draw(width)
        self.styles.height = len(lines) + 2
        return lines


class Reader(Dialog):
    def __init__(self, title: Text | str, draw: Draw) -> None:
        super().__init__()
        self.page = _Page(draw)
        self.page.border_title, self.page.border_subtitle = title, "↑↓ scroll · Esc closes"

    def compose(self) -> ComposeResult:
        yield self.page

    def press(self, key: events.Key) -> bool:
        if key_name(key) in ("escape", "enter", "q", "?", "f1"):
            self.close()
        else:
            scroll(self.page, key_name(key))
        return True


def scroll(pane: Pane, key: str) -> None:
    lines = _SCROLLS.get(key, 0) + _PAGES.get(key, 0) * max(pane.size.height - 1, 1)
    pane.scroll_relative(y=lines, animate=False, immediate=True)


@dataclass(frozen=True)
class Choice(Generic[T]):
    value: T
    text: Text
    also_matches: str = ""


class _Options(ListPane):
    def __init__(self, texts: Callable[[], Sequence[Text]]) -> None:
        super().__init__()
        self._texts = texts

    def entries(self, width: int) -> list[list[Text]]:
        entries = [
            [t] if t.cell_len <= width else hung([(Text(), t)], width) for t in self._texts()
        ]
        self.styles.height = max(sum(map(len, entries)), 1) + 2
        return entries


class Chooser(Dialog, Generic[T]):
    """A list. If it is searchable typing narrows it; if not, a digit chooses by position."""

    def __init__(
        self,
        title: str,
        choices: Sequence[Choice[T]],
        chosen: Callable[[T], object],
        look: Look,
        *,
        start: int = 0,
        searchable: bool = False,
        keys: Mapping[str, tuple[str, Callable[[T], object]]] | None = None,
    ) -> None:
        super().__init__()
        self.choices, self.query_text, self._heading = choices, "", title
        self._chosen, self._look, self._searchable, self._keys = (
            chosen,
            look,
            searchable,
            keys or {},
        )
        self.options = _Options(self._texts)
        self.options.index, self.options.opened = start, self._choose
        hints = [f"{written(key)} {label}" for key, (label, _) in self._keys.items()]
        self.options.border_subtitle = " · ".join(["Enter chooses", *hints, "Esc closes"])

    @property
    def matching(self) -> list[Choice[T]]:
        terms = self.query_text.casefold().split()
        return [
            choice
            for choice in self.choices
            if all(
                term in f"{choice.text.plain} {choice.also_matches}".casefold() for term in terms
            )
        ]

    @property
    def selected(self) -> Choice[T] | None:
        return next(iter(self.matching[self.options.index :]), None)

    def compose(self) -> ComposeResult:
        yield self.options

    def on_mount(self) -> None:
        self.call_after_refresh(lambda: self.options.select(self.options.index))

    def on_paste(self, paste: events.Paste) -> None:
        if self._searchable:
            self._search(self.query_text + words.one_line(paste.text))

    def press(self, key: events.Key) -> bool:
        name, last = key_name(key), len(self.matching) - 1
        if name == "escape":
            self.close()
        elif name == "enter":
            self._choose()
        elif self._searchable and (key.is_printable or name == "backspace"):
            typed = self.query_text + (key.character or "")
            self._search(self.query_text[:-1] if name == "backspace" else typed)
        elif name in self._keys:
            if selected := self.selected:
                self._keys[name][1](selected.value)
        elif name.isdecimal() and 0 < int(name) <= last + 1:
            self.options.index = int(name) - 1
            self._choose()
        else:
            by = _SCROLLS.get(name, 0) + _PAGES.get(name, 0) * 10
            self.options.select(min(self.options.index + by, last))
        return True

    def _texts(self) -> list[Text]:
        search = (
            f"  {self.query_text}▏" if self.query_text else "  type to search" * self._searchable
        )
        self.options.border_title = self._look.text(words.one_line(self._heading), (search, "dim"))
        return [choice.text for choice in self.matching] or [Text("Nothing here.", "dim")]

    def _search(self, text: str) -> None:
        self.query_text = text
        self.options.select(0)

    def _choose(self) -> None:
        if selected := self.selected:
            self.close()
            self._chosen(selected.value)


def confirm(question: str, yes: str, then: Callable[[], object], look: Look) -> Chooser[bool]:
    """No comes first, so that a stray Enter does no harm."""
    choices = [Choice(False, look.text("No")), Choice(True, look.text(yes))]
    return Chooser(question, choices, lambda agreed: agreed and then(), look)
