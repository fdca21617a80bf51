"""The stages of a research run, and its findings."""

from oracle_tui.ui.desk import Desk
from oracle_tui.ui.keys import Keymap
from oracle_tui.ui.panes.base import Pane


class ResearchPane(Pane):
    title = "Research"
    places = ("research", "text")

    def __init__(self, desk: Desk, keymap: Keymap) -> None:
        super().__init__()
        self._desk, self._keymap = desk, keymap

    @property
    def offered(self) -> bool:
        return False
