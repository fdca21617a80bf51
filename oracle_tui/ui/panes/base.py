"""Panes that draw lines of text, and only the lines in view."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Literal

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from oracle_tui.ui.keys import Where

_MOST_ROWS_KEPT = 500
_DIM = Style(dim=True)


class Pane(ScrollView, can_focus=True, inherit_bindings=False):
    """Draws its own scrollbar: a change to Textual's has the whole screen laid out again."""

    DEFAULT_CSS = """
    Pane {
        border: round $secondary; padding: 0 0 0 1; overflow: hidden;
        border-title-color: $foreground; border-subtitle-color: $foreground;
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
        self._painted: dict[int, tuple[tuple[Text | None, bool], Strip]] = {}
        self._top, self._thumb_rows = 0, range(0)
        self._painted_with: tuple[Style, int, int] = (Style(), 0, 0)
        self._borders: dict[str, Text | None] = {}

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
        width, sources = self.size.width - 1, self.rests_on()
        if width < 1 or not self.display:
            return
        key = (width, self.size.height, *(sources or ()))
        if sources is None or not _same(key, self._drawn):
            self._drawn, self._lines = key, self.draw(width)
            self.extend_to(Size(width, len(self._lines)))
        self.repaint()

    def extend_to(self, size: Size) -> None:
        self.set_reactive(ScrollView.virtual_size, size)
        left, top = self.scroll_offset
        self.scroll_x, self.scroll_y = min(left, self.max_scroll_x), min(top, self.max_scroll_y)

    @property
    def allow_vertical_scroll(self) -> bool:
        return True

    @property
    def allow_horizontal_scroll(self) -> bool:
        return True

    def repaint(self) -> None:
        """Only the rows that differ from those on screen: painting is most of a key's time."""
        top, (width, height), thumb = self.scroll_offset.y, self.size, self._thumb()
        for y in range(height):
            if self._painted.get(top + y, (0,))[0] != (self.line(top + y), y in thumb):
                self.refresh(Region(0, y, width, 1))

    def inscribe(
        self, border: Literal["border_title", "border_subtitle"], text: Text | None
    ) -> None:
        """Textual would paint the whole pane again even for the same text."""
        if self._borders.get(border) != text:
            self._borders[border] = text
            setattr(self, border, text)

    def on_resize(self) -> None:
        self.update()

    def line(self, y: int) -> Text | None:
        return self._lines[y] if 0 <= y < len(self._lines) else None

    def render_lines(self, crop: Region) -> list[Strip]:
        setting = self.rich_style, self.scroll_offset.x, self.size.width
        if setting != self._painted_with or len(self._painted) > _MOST_ROWS_KEPT:
            self._painted_with = setting
            self._painted.clear()
        self._top, self._thumb_rows = self.scroll_offset.y, self._thumb()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        row, (style, left, width) = self._top + y, self._painted_with
        line, on_thumb = wanted = self.line(row), y in self._thumb_rows
        if self._painted.get(row, (0,))[0] != wanted:
            text = Segment.apply_style(line.render(self.app.console) if line else (), style)
            strip = Strip(text).crop_extend(left, left + width - 1, style)
            cut = line and line.cell_len >= left + width and line.plain[-1] != " "
            edge = Segment("▐" if on_thumb else "›" if cut else " ", style + _DIM)
            self._painted[row] = wanted, Strip([*strip, edge], width)
        return self._painted[row][1]

    def _thumb(self) -> range:
        shown, whole = self.size.height, self.virtual_size.height
        if whole <= shown:
            return range(0)
        length = max(shown * shown // whole, 1)
        top = round((shown - length) * self.scroll_offset.y / (whole - shown))
        return range(top, top + length)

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
