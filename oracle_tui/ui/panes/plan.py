"""The plan, with its checks, odds and chart."""

from rich.text import Text

from oracle_tui.drawing.lines import hung, plain
from oracle_tui.drawing.plan_card import plan_card
from oracle_tui.ui.desk import Desk
from oracle_tui.ui.keys import Keymap
from oracle_tui.ui.panes.base import Pane


class PlanPane(Pane):
    title = "Plan"

    def __init__(self, desk: Desk, keymap: Keymap) -> None:
        super().__init__()
        self._desk, self._keymap = desk, keymap

    @property
    def offered(self) -> bool:
        return bool(self._desk.session.nodes)

    def rests_on(self) -> tuple[object, ...]:
        """Not the whole session: the odds take too long to work out again on every step."""
        session = self._desk.session
        picked = tuple(self._desk.board.nodes.get(pick.node) for pick in session.plan)
        return session.plan, picked, session.constraints, session.prices

    def draw(self, width: int) -> list[Text]:
        desk, key = self._desk, self._keymap.key
        if desk.session.plan:
            return plan_card(desk.board, desk.session.plan, width, desk.look)
        invitation = (
            f"Nothing is picked yet. {key('pick')} picks the option under the cursor, and"
            f" {key('suggest')} suggests the best plans that fit. A plan is checked as a whole"
            " and given odds."
        )
        return hung([plain(desk.look, invitation, "dim")], width)
