"""The deck being built."""

from oracle_tui.ui.desk import Desk
from oracle_tui.ui.keys import Keymap
from oracle_tui.ui.panes.base import Pane


class DeckPane(Pane):
    title = "Deck"
    places = ("deck", "text")

    def __init__(self, desk: Desk, keymap: Keymap) -> None:
        super().__init__()
        self._desk, self._keymap = desk, keymap

    @property
    def offered(self) -> bool:
        return False
