"""Which panes are on screen, and which has the keys. On a small screen the side panes are tabs."""

from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Size

from oracle_tui.ui.desk import Desk
from oracle_tui.ui.keys import Keymap
from oracle_tui.ui.panes.base import Pane
from oracle_tui.ui.panes.card import CardPane
from oracle_tui.ui.panes.chat import ChatPane
from oracle_tui.ui.panes.deck import DeckPane
from oracle_tui.ui.panes.detail import DetailPane
from oracle_tui.ui.panes.map import MapPane
from oracle_tui.ui.panes.meeting import MeetingPane
from oracle_tui.ui.panes.plan import PlanPane
from oracle_tui.ui.panes.research import ResearchPane
from oracle_tui.ui.panes.timeline import TimelinePane

_SMALLEST_WITH_SIDE = Size(116, 26)
_TALL_ENOUGH_FOR_BOTH = 50
"""Below this, a meeting, chat, research or deck with the keys takes the detail pane's place."""


class Arrangement:
    def __init__(self, desk: Desk, keymap: Keymap) -> None:
        self._desk = desk
        self.map, self.card = MapPane(desk), CardPane(desk)
        self.detail, self.plan = DetailPane(desk), PlanPane(desk, keymap)
        self.timeline = TimelinePane(desk)
        self.meeting, self.chat = MeetingPane(desk, keymap), ChatPane(desk, keymap)
        self.research, self.deck = ResearchPane(desk, keymap), DeckPane(desk, keymap)
        self.lower: list[Pane] = [self.plan, self.meeting, self.chat, self.research, self.deck]
        """They share the place under the detail pane."""
        self.zoomed = False
        self.card_opened = False
        self._front: Pane | None = None
        self._shown: Pane | None = None
        self._lower: Pane = self.plan
        self._summoned: tuple[Pane, str] | None = None
        self._side = Vertical(self.detail, *self.lower, id="side")
        self._body = Horizontal(self.map, self.card, self._side, id="body")

    @property
    def all(self) -> list[Pane]:
        return [self.map, self.card, self.detail, *self.lower, self.timeline]

    @property
    def showing_card(self) -> bool:
        session = self._desk.session
        return self.card_opened if session.nodes else session.approval is not None or self._amending

    @property
    def stage(self) -> Pane:
        return self.card if self.showing_card else self.map

    @property
    def front(self) -> Pane:
        """The pane that has the keys, unless the user is typing."""
        return self._front if self._front in self.cycle and self._front else self.stage

    @property
    def cycle(self) -> list[Pane]:
        return [self.stage, self.detail, *(p for p in self.lower if p.offered), self.timeline]

    def compose(self) -> ComposeResult:
        yield self._body
        yield self.timeline

    def bring(self, pane: Pane) -> None:
        self._front = None if pane in (self.map, self.card) else pane
        if pane is not self.timeline:
            self._shown = self._front
        self.show_beside(pane)

    def show_beside(self, pane: Pane) -> None:
        """Where there is room for it beside the map, without taking the keys."""
        if pane in self.lower:
            self._lower = pane

    def arrange(self, size: Size) -> None:
        self._follow_the_view()
        wide = size.width >= _SMALLEST_WITH_SIDE.width and size.height >= _SMALLEST_WITH_SIDE.height
        tabs, lower = self.cycle[:-1], [pane for pane in self.lower if pane.offered]
        beneath = [self._lower] if self._lower in lower else lower[:1]
        working = self.front in lower and self.front is not self.plan
        if self.zoomed:
            visible = [self.front]
        elif wide:
            crowded = working and size.height < _TALL_ENOUGH_FOR_BOTH
            visible = [self.stage, *[self.detail] * (not crowded), *beneath, self.timeline]
        else:
            shown = self._shown if self._shown and self._shown in tabs else self.stage
            visible = [shown, self.timeline]
        for pane in self.all:
            pane.display = pane in visible
        for pane in visible:
            group = tabs if pane in tabs and not wide else lower if pane in lower else [pane]
            pane.inscribe("border_title", _tabs(group, pane))
        self._side.display = any(pane.display for pane in (self.detail, *self.lower))
        self._side.set_class(not self.stage.display, "-alone")
        self._side.set_class(working, "-working")
        self._body.display = self._side.display or self.stage.display
        self.plan.set_class(not self._desk.session.plan, "-idle")
        rows = min(max(len(self.timeline.drawing.rows), 1), max(size.height // 10, 1))
        self.timeline.styles.height = rows + 2 if self._body.display else "1fr"

    def _follow_the_view(self) -> None:
        """A pane comes forward as the view enters its work, and goes back as the view leaves."""
        before, self._summoned = self._summoned, self._summons()
        scrubbing = self._front is self.timeline
        if self._summoned == before:
            return
        if self._summoned:
            self.bring(self._summoned[0])
        elif before and self._shown is before[0]:
            self.bring(self.stage)
        if scrubbing:
            self.bring(self.timeline)

    def _summons(self) -> tuple[Pane, str] | None:
        """The pane that the step in view belongs in, and which piece of work it is part of."""
        desk = self._desk
        if meeting := self.meeting.summoned_by:
            return self.meeting, meeting
        kind = desk.history.steps[desk.step].kind if desk.step and (desk.at or desk.replay) else ""
        panes = {
            "chat": self.chat,
            "documents": self.chat,
            "research": self.research,
            "deck": self.deck,
        }
        if kind == "plan":
            self.show_beside(self.plan)
        return (panes[kind], kind) if kind in panes else None

    @property
    def _amending(self) -> bool:
        """A correction withdraws the card for the instant that it takes to propose it again."""
        desk = self._desk
        kind = desk.history.steps[desk.step].kind if desk.step else None
        return kind == "limits" and not desk.session.confirmed and not desk.session.question


def _tabs(group: list[Pane], shown: Pane) -> Text:
    def tab(pane: Pane) -> Text:
        click = {"@click": f"screen.bring('{pane.id}')"}
        return Text(
            pane.title,
            Style(dim=pane is not shown, underline=pane is shown and len(group) > 1, meta=click),
        )

    return Text(" · ").join(map(tab, group))
