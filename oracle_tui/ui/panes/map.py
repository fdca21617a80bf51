"""The map, and the fog that stands in its place until it is drawn."""

from collections.abc import Callable

from rich.text import Text
from textual import events
from textual.geometry import Region, Size

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.nodes import Node
from oracle_tui.drawing import fog
from oracle_tui.drawing.map import Framing, MapDrawing
from oracle_tui.drawing.tree import Layout
from oracle_tui.ui.desk import Desk
from oracle_tui.ui.panes.base import Pane

_OUTLINE = "map"


class MapPane(Pane):
    DEFAULT_CSS = "MapPane { padding: 0; }"
    title = "Map"
    places = ("map", "node")

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.opened: Callable[[], object] = lambda: None
        self._desk = desk
        self._drawing: MapDrawing | None = None
        self._heading: list[Text] = []
        self._followed: object = None

    @property
    def layout_of_map(self) -> Layout:
        return self._drawing.layout if self._drawing else Layout()

    def draw(self, width: int) -> list[Text]:
        height = max(self.size.height - 1, 5)
        regions = fog.regions(self._desk.session, min(width - 1, 100), height, self._desk.look)
        return [Text()] * (self.size.height > len(regions)) + [Text(" ") + r for r in regions]

    def update(self) -> None:
        desk, width = self._desk, self.size.width - 1
        if desk.session.phase in ("entry", "interrogation") and not desk.session.nodes:
            self._drawing = None
            return super().update()
        if width < 1:
            return None
        board, framing = self._board(), self._framing(width)
        if not (self._drawing and self._drawing.serves(board, framing)):
            self._drawing = MapDrawing(board, framing, desk.look)
        layout = self._drawing.layout
        self._heading = [Text(" ") + fog.strip(desk.session, width, desk.look)] * bool(
            desk.moment.map_step
        )
        spare = self.size.height - len(layout.rows) - len(self._heading)
        self._heading += [Text()] * min(max(spare // 2, 0), 2)
        self.extend_to(Size(layout.width + 1, len(self._heading) + len(layout.rows)))
        self._follow()
        self.repaint()
        return None

    def line(self, y: int) -> Text | None:
        if not self._drawing:
            return super().line(y)
        if y < len(self._heading):
            return self._heading[y]
        if (row := y - len(self._heading)) >= len(self._drawing.layout.rows):
            return None
        node = self._desk.node
        return self._drawing.row(row, node.id if node else None)

    def on_click(self, click: events.Click) -> None:
        cell = self.clicked_cell(click)
        id_ = self.layout_of_map.node_at(cell[0], cell[1] - len(self._heading)) if cell else None
        if id_ in self._desk.board.nodes:
            self._desk.point_at(id_)
            if click.chain == 2:
                self.opened()

    def _board(self) -> Board:
        """Until the outline is valid, its areas stream in under a root that is only drawn."""
        session = self._desk.session
        if session.nodes:
            return self._desk.board
        root = Node(
            id=_OUTLINE,
            parent=None,
            kind="root",
            label=words.shorten(session.problem, 50),
            dimension="founder_context",
            category="strategic",
            origin="user",
        )
        return Board(session.model_copy(update={"nodes": {root.id: root}}))

    def _framing(self, width: int) -> Framing:
        desk = self._desk
        drafts = {p.job: p.drafts or ("…",) for p in desk.waiting}
        return Framing(width, self.size.height, desk.folded, desk.focus, drafts)

    def _follow(self) -> None:
        """Only when the cursor has moved, so that the wheel can scroll away from it."""
        node = self._desk.node
        spot = self.layout_of_map.spots.get(node.id) if node else None
        if spot and (spot, self.size) != self._followed:
            self._followed = spot, self.size
            y, view = spot.y + len(self._heading), self.scrollable_content_region
            # Room to the right shows its children; a label wider than the pane shows its start.
            ahead = 28 if node and self._desk.board.children(node.id) else 1
            left = max(spot.x - 4, 0) if node and node.kind == "option" else 0
            left = max(left, spot.x + spot.width - view.width)
            width = min(spot.x - left + spot.width + ahead, view.width)
            self.reveal(Region(min(left, spot.x), max(y - 1, 0), width, min(3, view.height)))
