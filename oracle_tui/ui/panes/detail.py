"""The node under the cursor in full; before there is a map, the interview so far."""

from rich.text import Text

from oracle_tui.drawing.detail import detail
from oracle_tui.drawing.lines import hung, plain, spaced
from oracle_tui.ui.desk import Desk
from oracle_tui.ui.panes.base import Pane


class DetailPane(Pane):
    title = "Detail"
    places = ("text", "node")

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._shown: str | None = None

    def rests_on(self) -> tuple[object, ...]:
        return self._desk.board, self._desk.node

    def draw(self, width: int) -> list[Text]:
        desk, look, node = self._desk, self._desk.look, self._desk.node
        option = node is not None and node.kind == "option"
        status = look.status(desk.board.status(node), named=True) if node and option else None
        self.inscribe("border_subtitle", status)
        if node is None:
            said = [[plain(look, desk.session.problem, "strong")]] + [
                [
                    plain(look, f"{answer.number}. {answer.question.text}", "dim"),
                    plain(look, "skipped" if answer.skipped else answer.text, indent=3),
                ]
                for answer in desk.session.answers
            ]
            return spaced(hung(items, width) for items in said)
        if node.id != self._shown:
            self._shown = node.id
            self.scroll_home(animate=False, immediate=True)
        return detail(desk.board, node, width, look)
