"""Every step, with the branches beneath."""

from rich.text import Text
from textual import events
from textual.geometry import Region

from oracle_tui.drawing.timeline import TimelineDrawing
from oracle_tui.ui.desk import Desk
from oracle_tui.ui.panes.base import Pane


class TimelinePane(Pane):
    DEFAULT_CSS = """
    TimelinePane { height: 3; }
    TimelinePane.-past, TimelinePane.-past:focus { border: round $warning; }
    """
    title = "Timeline"
    places = ("timeline",)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._cached: tuple[object, TimelineDrawing] | None = None

    @property
    def drawing(self) -> TimelineDrawing:
        history = self._desk.history
        branches = [(branch.name, branch.hidden) for branch in history.branches.values()]
        key = history.last_step, history.current, branches
        if not self._cached or self._cached[0] != key:
            self._cached = key, TimelineDrawing(history, self._desk.look)
        return self._cached[1]

    def rests_on(self) -> tuple[object, ...]:
        return self.drawing, self._desk.step

    def draw(self, width: int) -> list[Text]:
        desk = self._desk
        self.set_class(desk.at is not None, "-past")
        if desk.step:
            step = desk.history.steps[desk.step]
            label = desk.history.steps.get(step.move, step).label
            self.border_subtitle = desk.look.text((f"step {step.step} · {label}", "dim"))
        branches = [row.branch for row in self.drawing.rows]
        if desk.history.current in branches:
            self.call_after_refresh(
                self.reveal, Region(0, branches.index(desk.history.current), 1, 1)
            )
        return self.drawing.lines(desk.step, width)

    def on_click(self, click: events.Click) -> None:
        cell = self.clicked_cell(click)
        if cell and (found := self.drawing.stop_at(*cell, self._desk.step, self.size.width - 1)):
            self._desk.go_to(found[1], found[0])
