"""Panes that draw lines of text, and only the lines in view."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from oracle_tui.ui.keys import Where


class Pane(ScrollView, can_focus=True, inherit_bindings=False):
    DEFAULT_CSS = """
    Pane {
        border: round $secondary; padding: 0 1; overflow: hidden auto;
        border-title-color: $foreground; border-subtitle-color: $foreground;
        scrollbar-background: $background; scrollbar-color: $secondary;
    }
    Pane:focus { border: round $primary; border-title-style: bold; }
    """
    title: ClassVar[str] = ""
    places: ClassVar[tuple[Where, ...]] = ("text",)

    def __init__(self) -> None:
        super().__init__(id=self.title.lower() or None)
        self.auto_links = False
        self._lines: Sequence[Text] = ()
        self._drawn: tuple[object, ...] | None = None

    @property
    def offered(self) -> bool:
        """Whether it has anything to show just now, and so has a tab."""
        return True

    def guidance(self) -> list[Text]:
        """What the question pane says while this pane has the keys, in place of the usual."""
        return []

    def draw(self, width: int) -> Sequence[Text]:
        return ()

    def rests_on(self) -> tuple[object, ...] | None:
        """What the drawing is made from. It is made again only when one of these is another."""
        return None

    def update(self) -> None:
        """A cell is always left for the scrollbar, so that its coming does not move the text."""
        width, sources = self.size.width - 1, self.rests_on()
        if width < 1 or not self.display:
            return
        key = (width, self.size.height, *(sources or ()))
        if sources is None or not _same(key, self._drawn):
            self._drawn, self._lines = key, self.draw(width)
            self.virtual_size = Size(width, len(self._lines))
        self.refresh()

    def on_resize(self) -> None:
        self.update()

    def line(self, y: int) -> Text | None:
        return self._lines[y] if 0 <= y < len(self._lines) else None

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset
        line, width = self.line(top + y), self.scrollable_content_region.width
        if not line:
            return Strip.blank(width, self.rich_style)
        strip = Strip(line.render(self.app.console)).apply_style(self.rich_style)
        return strip.crop_extend(left, left + width, self.rich_style)

    def reveal(self, region: Region) -> None:
        self.scroll_to_region(region, animate=False, force=True, immediate=True)

    def clicked_cell(self, click: events.Click) -> tuple[int, int] | None:
        offset = click.get_content_offset(self)
        return None if offset is None else offset + self.scroll_offset


class ListPane(Pane):
    """Entries of a line or more, one of which is selected."""

    def __init__(self) -> None:
        super().__init__()
        self.index = 0
        self.opened: Callable[[], object] = lambda: None
        self._starts = [0]

    def entries(self, width: int) -> Sequence[Sequence[Text]]:
        return ()

    def draw(self, width: int) -> list[Text]:
        entries, lines = self.entries(max(width - 2, 1)), list[Text]()
        self.index = max(min(self.index, len(entries) - 1), 0)
        self._starts = [0]
        for number, entry in enumerate(entries):
            for row, line in enumerate(entry):
                marked = Text("▸ " if (number, row) == (self.index, 0) else "  ") + line
                if (number, row) == (self.index, 0):
                    marked.truncate(width, pad=True)
                    marked = Text(marked.plain, spans=[])
                    marked.stylize(Style(reverse=True))
                lines.append(marked)
            self._starts.append(len(lines))
        return lines

    def select(self, index: int) -> None:
        self.index = max(index, 0)
        self.update()
        if self.index + 1 < len(self._starts):
            top, bottom = self._starts[self.index : self.index + 2]
            self.reveal(Region(0, top, 1, bottom - top))

    def on_click(self, click: events.Click) -> None:
        """A click selects, and a click on what is selected opens it."""
        if (cell := self.clicked_cell(click)) and cell[1] < self._starts[-1]:
            index = sum(start <= cell[1] for start in self._starts) - 1
            if index == self.index:
                self.opened()
            else:
                self.select(index)


def _same(new: tuple[object, ...], old: tuple[object, ...] | None) -> bool:
    """Sessions are compared by identity: comparing their contents would cost more than drawing."""
    return (
        old is not None
        and len(new) == len(old)
        and all(
            a is b or (isinstance(a, str | int | tuple | frozenset) and a == b)
            for a, b in zip(new, old, strict=True)
        )
    )
