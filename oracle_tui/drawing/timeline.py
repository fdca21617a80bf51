"""The timeline: a row for each branch, a mark for each stop, and a window around the present."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.history import History
from oracle_tui.domain.steps import StepKind
from oracle_tui.domain.timeline import Stop, stops
from oracle_tui.drawing.look import Look, Role, clip

_GLYPHS: dict[StepKind, str] = {
    "problem": "◇",
    "answer": "●",
    "map": "◆",
    "fork": "◆",
    "meeting": "•",
    "deck": "·",
    "decision": "★",
}
_LONGEST_LABEL, _LONGEST_NAME = 16, 18


class Mark(NamedTuple):
    x: int
    label: str
    stop: Stop

    @property
    def end(self) -> int:
        return self.x + 2 + (cell_len(self.label) + 3 if self.label else 0)


@dataclass(frozen=True)
class Row:
    branch: str
    name: str
    marks: list[Mark]
    """Its own stops. The earlier ones are on the row that it left."""
    leaves: int | None


class TimelineDrawing:
    def __init__(self, history: History, look: Look) -> None:
        self._history, self._look = history, look
        self.rows: list[Row] = []
        self._x: dict[int, int] = {}
        for branch in history.branches.values():
            row = self._row(branch.id)
            if not branch.hidden or branch.id == history.current:
                self.rows.append(row)
        self.path = [stop.step for stop in stops(history, history.current)]
        """The stops of the current branch, from the first."""
        self._on_path = set(self.path)
        self._margin = min(max((cell_len(r.name) for r in self.rows), default=0), _LONGEST_NAME) + 2

    def lines(self, step: int | None, width: int) -> list[Text]:
        left, room = self._window(step, width)
        return [self._line(row, step, left, room) for row in self.rows]

    def stop_at(self, x: int, y: int, step: int | None, width: int) -> tuple[str, int] | None:
        """The branch and step under the mouse."""
        if not 0 <= y < len(self.rows):
            return None
        row, column = self.rows[y], x - self._margin + self._window(step, width)[0]
        if x < self._margin:
            return row.branch, row.marks[-1].stop.step
        under = (mark for mark in row.marks if mark.x <= column < mark.end)
        return next(((row.branch, mark.stop.step) for mark in under), None)

    def _row(self, id_: str) -> Row:
        branch = self._history.branches[id_]
        parent = self._history.steps[branch.first].parent
        leaves = None if parent is None else self._x.get(parent, 0)
        x, marks = 0 if leaves is None else leaves + 2, []
        for stop in stops(self._history, id_):
            if stop.step >= branch.first:
                named = stop.first.kind in ("answer", "map")
                label = clip(self._look.say(stop.first.label), _LONGEST_LABEL) if named else ""
                marks.append(Mark(x, label, stop))
                for step in self._history.back_from(stop.step):
                    if step.step < stop.first.step:
                        break
                    self._x[step.step] = x
                x = marks[-1].end
        return Row(id_, self._look.say(words.one_line(branch.name)), marks, leaves)

    def _window(self, step: int | None, width: int) -> tuple[int, int]:
        room = max(width - self._margin, 1)
        last = max((row.marks[-1].end for row in self.rows), default=0)
        return max(min(self._x.get(step or 0, 0) - room // 2, last - room), 0), room

    def _line(self, row: Row, step: int | None, left: int, room: int) -> Text:
        look, current = self._look, row.branch == self._history.current
        name = clip(row.name, self._margin - 2)
        line = Text(no_wrap=True)
        line.append(name + " " * (self._margin - cell_len(name)), "bold" if current else "dim")
        visible = [mark for mark in row.marks if left <= mark.x < left + room]
        x = left
        if row.leaves is not None and left <= row.leaves < left + room:
            line.append(" " * (row.leaves - left) + "╰─", "dim")
            x = row.leaves + 2
        elif row.marks[0].x < left:
            x = visible[0].x if visible else left + 1
            line.append(("‹" + "─" * room)[: x - left], "dim")
        for mark in visible:
            here = mark.stop.step == step
            role: Role = "accent" if here else "plain" if mark.stop.step in self._on_path else "dim"
            glyph = "◉" if here else _GLYPHS.get(mark.stop.first.kind, "○")
            tail = "" if mark is row.marks[-1] else "─"
            label = f"─ {mark.label} " if mark.label else ""
            line.append(" " * (mark.x - x))
            line.append(
                look.text((glyph, role), (label[:1], "dim"), (label[1:], role), (tail, "dim"))
            )
            x = mark.end
        if row.marks[-1].x >= left + room:
            line.truncate(self._margin + room - 1, pad=True)
            line.append("›", "dim")
        line.truncate(self._margin + room)
        return line
