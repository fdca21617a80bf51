"""A question that work under way waits on."""

import asyncio
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from oracle_tui.ui.screens.dialogs import Dialog
from oracle_tui.ui.switch import Switch

if TYPE_CHECKING:
    from oracle_tui.ui.app import OracleApp


async def approved(app: "OracleApp", title: str, question: str, yes: str) -> bool:
    """The question is withdrawn if the work is cancelled."""
    dialog = Approval(title, question, yes)
    await app.push_screen(dialog)
    try:
        return await dialog.answer
    finally:
        dialog.close()


class Approval(Dialog):
    """It can open while the user types, so no letter answers it, and Enter alone says no."""

    DEFAULT_CSS = """
    Approval > Vertical {
        width: 70; max-width: 100%; height: auto; padding: 1 2; border: round $warning;
        border-title-style: bold; background: $background;
    }
    Approval Switch, Approval Switch:focus { margin-top: 1; background: $background; }
    """

    def __init__(self, title: str, question: str, yes: str) -> None:
        super().__init__()
        self.answer: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._heading, self._question = title, question
        self._switch = Switch({"no": "No", "yes": yes}, "no")

    def compose(self) -> ComposeResult:
        with Vertical() as box:
            box.border_title = self._heading
            box.border_subtitle = "←→ choose · Enter answers · Esc says no"
            yield Static(self.oracle.look.text(self._question))
            yield self._switch

    def press(self, key: events.Key) -> bool:
        if key.key in ("left", "right", "up", "down", "tab", "shift+tab"):
            self._switch.turn(1)
        elif key.key in ("enter", "escape"):
            self._give(key.key == "enter" and self._switch.value == "yes")
            self.close()
        return True

    def on_unmount(self) -> None:
        self._give(False)

    def _give(self, answer: bool) -> None:
        if not self.answer.done():
            self.answer.set_result(answer)
