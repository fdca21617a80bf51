"""The map alone: as a picture, as text and for Mermaid."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.errors import InputError
from oracle_tui.drawing.lines import hung, plain, spaced
from oracle_tui.drawing.look import Look
from oracle_tui.drawing.map import Framing, MapDrawing, legend, tally
from oracle_tui.export.outline import Twig, outline
from oracle_tui.export.palette import ACCENT, BAND, INK, MUTED, STATUS_COLOURS, WASH
from oracle_tui.export.picture import Area, Label, Picture, Shape, Stroke
from oracle_tui.export.writeup import Writeup
from oracle_tui.export.writing import Rendered

_TEXT_WIDTH = 100
_MARGIN, _GAP, _PAD, _ROW_GAP = 28, 36, 10, 10
_NARROW, _WIDE = 190, 460
_LABEL_SIZE, _NOTE_SIZE, _LEADING = 13, 11, 1.35
_CELL = 0.58
"""The width of a cell in ems. It errs wide, because the reader's font is not known."""


def map_text(writeup: Writeup) -> Rendered:
    _root(writeup)
    board, look = writeup.board, Look()
    rows = MapDrawing(board, Framing(_TEXT_WIDTH, scrolls=False), look).rows()
    notes = [plain(look, note) for note in (tally(board), *board.session.notices())]
    lines = spaced([[look.text(writeup.title)], rows, [legend(look)], hung(notes, _TEXT_WIDTH)])
    return Rendered("".join(f"{line.plain.rstrip()}\n" for line in lines).encode())


def map_mermaid(writeup: Writeup) -> Rendered:
    numbers = count(1)

    def lines(twig: Twig, above: str) -> Iterator[str]:
        id_ = f"n{next(numbers)}"
        label = _entities(twig.label + (f" · {twig.standing}" if twig.status else ""))
        yield f'{above}{id_}["{label}"]' + (f":::{twig.status}" if twig.status else "")
        for child in twig.children:
            yield from lines(child, f"{id_} --> ")

    styles = (
        f"classDef {status} fill:#{WASH},stroke:#{colour},color:#{colour}"
        for status, colour in STATUS_COLOURS.items()
    )
    body = "".join(f"    {line}\n" for line in (*lines(_root(writeup), ""), *styles))
    return Rendered(f"flowchart LR\n{body}".encode())


def map_svg(writeup: Writeup) -> Rendered:
    root = _root(writeup)
    sheet = _Sheet(_columns(root))
    _, bottom = sheet.place(root, 0, _MARGIN)
    width = sheet.left(len(sheet.columns)) - _GAP + _MARGIN
    for note in (tally(writeup.board), *writeup.session.notices()):
        for line in _wrapped(note, width - 2 * _MARGIN, _NOTE_SIZE):
            bottom += _NOTE_SIZE * _LEADING
            sheet.shapes.append(Label((_MARGIN, bottom + _PAD), line, MUTED, _NOTE_SIZE))
    picture = Picture(writeup.title, width, round(bottom) + _MARGIN, tuple(sheet.shapes))
    return Rendered(picture.svg().encode())


@dataclass
class _Sheet:
    columns: list[int]
    shapes: list[Shape] = field(default_factory=list)

    def left(self, depth: int) -> int:
        return _MARGIN + sum(self.columns[:depth]) + _GAP * depth

    def place(self, twig: Twig, depth: int, top: float) -> tuple[float, float]:
        """The height of the twig's middle, and of the first free line below its children."""
        left, width = self.left(depth), self.columns[depth]
        lines = list(_lines(twig, width - 2 * _PAD - 4))
        height = 2 * _PAD - 4 + sum(line.size * _LEADING for line in lines)
        bottom, middles = top, []
        for child in twig.children:
            middle, bottom = self.place(child, depth + 1, bottom)
            middles.append(middle)
        middle = max((middles[0] + middles[-1]) / 2 if middles else 0, top + height / 2)
        fork = left + width + _GAP / 2
        for end in middles:
            path = (left + width, middle), (fork, middle), (fork, end), (fork + _GAP / 2, end)
            self.shapes.append(Stroke(path, MUTED))
        y = middle - height / 2
        self.shapes += [
            Area.box(left, y, width, height, BAND if twig.picked or not depth else WASH),
            Area.box(left, y, 4, height, STATUS_COLOURS[twig.status] if twig.status else ACCENT),
        ]
        y += _PAD - 6
        for line in lines:
            y += line.size * _LEADING
            at = (left + _PAD + 4, y)
            self.shapes.append(Label(at, line.text, line.colour, line.size, bold=line.bold))
        return middle, max(bottom, middle + height / 2 + _ROW_GAP)


def _root(writeup: Writeup) -> Twig:
    if (root := outline(writeup.board)) is None:
        raise InputError("This session has no map yet.", "Finish the interview first.")
    return root


def _columns(root: Twig) -> list[int]:
    with_options = {depth for depth, twig in root.walk() if twig.status}
    deepest = max(depth for depth, _ in root.walk())
    return [_WIDE if depth in with_options else _NARROW for depth in range(deepest + 1)]


def _lines(twig: Twig, width: int) -> Iterator[Label]:
    parts = [(twig.label, INK, _LABEL_SIZE, True)]
    if twig.status:
        parts.append((twig.standing, STATUS_COLOURS[twig.status], _NOTE_SIZE, True))
        parts.append((twig.detail, MUTED, _NOTE_SIZE, False))
    for text, colour, size, bold in parts:
        yield from (Label((0, 0), x, colour, size, bold=bold) for x in _wrapped(text, width, size))


def _wrapped(text: str, width: float, size: float) -> list[str]:
    capitals = sum(map(str.isupper, text)) / max(len(text), 1)
    cells = int(width / (size * _CELL * (1 + capitals / 2)))
    return [line.plain for line in hung([(Text(), Text(text))], cells) if line.plain]


def _entities(label: str) -> str:
    """Mermaid reads HTML, Markdown, maths and icons in a label, but not in its own entities."""
    return "".join(
        c if c.isalnum() or c in " ,.'-?!/+" or not c.isascii() else f"#{ord(c)};"
        for c in words.one_line(label)
    )
