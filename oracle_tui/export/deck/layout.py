"""Where everything on a slide goes, and at what size. Type shrinks first; words are cut last."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from oracle_tui.domain import words
from oracle_tui.domain.deck.records import Point
from oracle_tui.domain.deck.slides import Slide
from oracle_tui.domain.deck.visuals import Chart, Figures, Table, Visual
from oracle_tui.export.deck.fitting import Box, height_of, largest, longest_word, width_of

PAGE = Box(0, 0, 960, 540)
HEADING, TITLE = Box(56, 30, 848, 18), Box(56, 50, 848, 72)
BODY = Box(56, 134, 848, 354)
FOOTER, NUMBER = Box(56, 502, 780, 20), Box(844, 502, 60, 20)
COVER_KIND, COVER_TITLE = Box(72, 84, 816, 40), Box(72, 128, 816, 152)
COVER_TEXT = Box(72, 316, 760, 176)

TITLE_SIZE, BODY_SIZE, COVER_SIZE = 28, 20, 48
GUTTER, PADDING, CELL_PADDING = 20, 16, 8
_STRIP, _CARD, _FIGURES, _LOWEST_CARD = 34, 140, 160, 100
_SLACK = 0.01
_SMALLEST, _MOST_ROWS = 11, 9
_WIDEST_LEAD = 0.27
_CUTS = (None, 200, 150, 110, 80, 60, 40, 24, 12)
"""The longest text to allow, in characters. The shortest of these cost a table rows too."""


@dataclass(frozen=True)
class Prose:
    """Points. With an `indent` their leads stand in a column; without, each above its text."""

    points: Sequence[Point]
    box: Box
    size: float
    indent: float = 0

    @classmethod
    def of(cls, points: Sequence[Point], box: Box, size: float) -> "Prose":
        lead = max((width_of(each.lead, size, bold=True) for each in points), default=0)
        in_column = box.width > PAGE.width / 2 and 0 < lead <= box.width * _WIDEST_LEAD
        return cls(points, box, size, lead + 1.4 * size if in_column else 0)

    @property
    def spacing(self) -> float:
        return self.size * (1.1 if self.size > BODY_SIZE else 0.7)

    @property
    def height(self) -> float:
        size, width = self.size, self.box.width - (self.indent or self.size)
        texts = sum(height_of(each.text, size, width) + self.spacing for each in self.points)
        leads = sum(height_of(each.lead, size, width, True) for each in self.points if each.lead)
        return max(texts - self.spacing, 0) + (0 if self.indent else leads)

    @property
    def fits(self) -> bool:
        return self.height <= self.box.height


@dataclass(frozen=True)
class Grid:
    table: Table
    box: Box
    size: float
    widths: Sequence[float]
    heights: Sequence[float]

    @classmethod
    def of(cls, table: Table, box: Box, size: float) -> "Grid":
        rows, sides = [table.header, *(row.cells for row in table.rows)], 2 * CELL_PADDING
        widths = _share_out(list(zip(*rows, strict=True)), box.width, size)
        heights = [
            size
            + max(height_of(c, size, w - sides, True) for c, w in zip(row, widths, strict=True))
            for row in rows
        ]
        air = max(min((box.height - sum(heights)) / len(heights), size), 0)
        heights = [height + air for height in heights]
        return cls(table, box.upper(sum(heights)), size, widths, heights)


@dataclass(frozen=True)
class Layout:
    prose: Prose
    visual: Grid | tuple[Chart | Figures, Box] | None
    gaps: Box
    fits: bool
    cut: bool = False


def lay_out(slide: Slide) -> Layout:
    laid = largest(_attempts(slide), lambda layout: layout.fits)
    mostly_gaps = len(slide.gaps) > bool(slide.said or slide.visual)
    return _with_cards(laid) if mostly_gaps else laid


def size_for(text: str, box: Box, most: int, bold: bool = False) -> int:
    """For text that is bounded in length, so that some size always does."""

    def fits(size: int) -> bool:
        return (
            sum(height_of(each, size, box.width, bold) for each in text.split("\n")) <= box.height
        )

    return largest(range(most, 8, -1), fits)


def _attempts(slide: Slide) -> Iterator[Layout]:
    for cut in _CUTS:
        points = [each.model_copy(update={"text": _cut(each.text, cut)}) for each in slide.said]
        visual = _cut_table(slide.visual, cut) if isinstance(slide.visual, Table) else slide.visual
        most = _SMALLEST if cut else BODY_SIZE if visual else BODY_SIZE + 4
        for size in range(most, _SMALLEST - 1, -1):
            yield replace(_arranged(points, visual, bool(slide.gaps), size), cut=bool(cut))


def _arranged(points: Sequence[Point], visual: Visual | None, gaps: bool, size: int) -> Layout:
    strip = BODY.below(BODY.height - _STRIP)
    room = BODY.upper(strip.top - BODY.top - GUTTER) if gaps else BODY
    prose = Prose.of(points, room.below(CELL_PADDING), size)
    if visual is None:
        return Layout(prose, None, strip, prose.fits)
    if isinstance(visual, Chart):
        picture, side = room.columns([2, 1], 1.5 * GUTTER) if points else (room, room)
        prose = Prose.of(points, side.below(PADDING), size)
        return Layout(prose, (visual, picture), strip, prose.fits)
    between = 1.4 * size if points else 0
    free = room.upper(room.height - prose.height - between)
    placed: Grid | tuple[Figures, Box]
    if isinstance(visual, Table):
        placed = Grid.of(visual, free, max(size - 2, _SMALLEST))
        taken = placed.box.height
    else:
        taken = min(max(free.height, _LOWEST_CARD), _FIGURES)
        placed = visual, room.upper(taken)
    prose = replace(prose, box=room.below(taken + between))
    return Layout(prose, placed, strip, taken <= free.height + _SLACK)


def _with_cards(laid: Layout) -> Layout:
    """Where there is room to spare, gaps follow the content as cards, in place of a strip."""
    prose, charted = (
        laid.prose,
        isinstance(laid.visual, tuple) and isinstance(laid.visual[0], Chart),
    )
    free = BODY.below(prose.box.top + prose.height + 1.5 * GUTTER - BODY.top)
    if charted or free.height < _LOWEST_CARD:
        return laid
    prose = replace(prose, box=prose.box.upper(prose.height + GUTTER))
    return replace(laid, prose=prose, gaps=free.upper(min(free.height, _CARD)))


def _share_out(columns: Sequence[Sequence[str]], width: float, size: float) -> list[float]:
    """Short columns get what they need, so that figures do not wrap; long ones share the rest."""
    sides, fair = 2 * CELL_PADDING + 2, width / len(columns)
    wanted = [max(width_of(cell, size, True) for cell in column) + sides for column in columns]
    if sum(wanted) <= width:
        return [each + (width - sum(wanted)) / len(wanted) for each in wanted]
    words_ = [max(longest_word(cell, size, True) for cell in column) + sides for column in columns]
    least = [
        w if w <= fair else min(max(word, fair / 2), fair)
        for w, word in zip(wanted, words_, strict=True)
    ]
    lacking = [(w - given) ** 0.7 for w, given in zip(wanted, least, strict=True)]
    spare = (width - sum(least)) / sum(lacking)
    return [given + lack * spare for given, lack in zip(least, lacking, strict=True)]


def _cut(text: str, length: int | None) -> str:
    return words.shorten(text, length) if length else text


def _cut_table(table: Table, length: int | None) -> Table:
    rows = (
        row.model_copy(update={"cells": tuple(_cut(cell, length) for cell in row.cells)})
        for row in table.rows[: length and min(length // 3, _MOST_ROWS)]
    )
    return table.model_copy(update={"rows": tuple(rows)})
