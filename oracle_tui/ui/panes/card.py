"""The card of constraints, which waits for the user's yes and can be opened again later."""

from rich.text import Text

from oracle_tui.drawing.card import CardRow, card_rows, draw_row
from oracle_tui.ui.desk import Desk
from oracle_tui.ui.panes.base import ListPane


class CardPane(ListPane):
    title = "Limits"
    places = ("card",)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk

    @property
    def row(self) -> CardRow | None:
        """None on the first line, which confirms the card or closes it."""
        rows = card_rows(self._desk.session)
        return rows[self.index - 1] if 0 < self.index <= len(rows) else None

    def entries(self, width: int) -> list[list[Text]]:
        session, look = self._desk.session, self._desk.look
        first = "Back to the map" if session.nodes else "Confirm, and draw the map"
        rows = [draw_row(row, width, look) for row in card_rows(session)]
        return [[look.text((first, "accent"))], *rows]
