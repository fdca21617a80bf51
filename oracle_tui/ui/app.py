"""Wiring only. The first screen is painted before anything heavy is imported."""

import asyncio
import signal
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import App
from textual.binding import BindingType
from textual.filter import LineFilter

from oracle_tui.store.settings import Settings
from oracle_tui.ui.composer import printable
from oracle_tui.ui.loading import Loader
from oracle_tui.ui.screens.base import KeyedScreen
from oracle_tui.ui.screens.entry import EntryScreen
from oracle_tui.ui.theme import THEMES, AsciiFilter
from oracle_tui.ui.typeahead import TypeAhead, Typed

if TYPE_CHECKING:
    from oracle_tui.drawing.look import Look
    from oracle_tui.store.recorder import Recorder
    from oracle_tui.ui.desk import Desk

_WORKBENCH, _RUNNER = "oracle_tui.ui.screens.workbench", "oracle_tui.workflows.runner"
LONGEST_PASTE = 20_000


@dataclass(frozen=True)
class Opening:
    """What the app opens on. With nothing given, it asks for a problem."""

    problem: str = ""
    recorder: "Recorder | None" = None
    listing: bool = False
    replay: bool = False


class OracleApp(App[None], inherit_bindings=False):
    TITLE = "ORACLE"
    CSS = "Screen { scrollbar-size: 1 1; } * { scrollbar-size: 1 1; }"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = []

    def __init__(self, settings: Settings, opening: Opening, *, ascii: bool = False) -> None:
        super().__init__()
        self.settings = settings
        self.loader = Loader()
        self.desk: Desk | None = None
        self.failure: Exception | None = None
        self.animation_level = "none"
        self._opening = opening
        self._ascii = [AsciiFilter()] if ascii else []
        self._warned_unsaved = False
        self._type_ahead = TypeAhead(self, self._deliver, self._busy)
        for theme in THEMES.values():
            self.register_theme(theme)
        self.theme = THEMES[settings.theme].name

    @property
    def look(self) -> "Look":
        from oracle_tui.drawing.look import Look

        return Look(bool(self._ascii), "light" if self.settings.theme == "light" else "dark")

    async def on_mount(self) -> None:
        with suppress(NotImplementedError, RuntimeError):  # On Windows, or off the main thread.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, self.exit)
        opening = self._opening
        if opening.recorder:
            self.open_session(opening.recorder)
        else:
            await self.push_screen(EntryScreen(opening.problem))
        if opening.listing:
            self.list_sessions()
        if not opening.replay:
            self.call_after_refresh(self.loader.start, _WORKBENCH, _RUNNER)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not self.screen_stack:
            return  # The app is closing, and Textual would look for a screen to take it.
        if not isinstance(event, Typed) or event.is_forwarded:
            await super().on_event(event)
        elif isinstance(event, events.Key) and event.key == "ctrl+q":
            self.leave()
        elif isinstance(event, events.Paste) and len(event.text) > LONGEST_PASTE:
            refusal = f"A paste can have up to {LONGEST_PASTE:,} characters. Attach it as a file."
            self.notify(refusal, severity="warning")
        else:
            if isinstance(event, events.Paste):
                event.text = printable(event.text)
            await self._type_ahead.take(event)

    async def _deliver(self, typed: Typed) -> None:
        """The screen is offered a key before any widget sees it."""
        screen = self.screen
        if not (
            isinstance(typed, events.Key)
            and isinstance(screen, KeyedScreen)
            and screen.press(typed)
        ):
            await super().on_event(typed)

    def _busy(self) -> bool:
        """While the app closes there is no screen, and keys that still wait are never delivered."""
        if not (self.screen_stack and self.screen.is_mounted):
            return True
        return isinstance(self.screen, KeyedScreen) and self.screen.busy

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii]

    async def start_session(self, problem: str) -> None:
        await self.loader.loaded(_WORKBENCH, _RUNNER)
        from oracle_tui.store.recorder import Recorder

        self.open_session(Recorder.create(self.settings.sessions), problem)

    def open_session(self, recorder: "Recorder", problem: str = "") -> None:
        from oracle_tui.ui.desk import Desk
        from oracle_tui.ui.screens.workbench import Workbench

        self._clear()
        self.desk = Desk(recorder, self.look, self._opening.replay)
        self.push_screen(Workbench(self.desk, problem))

    def new_session(self) -> None:
        self._clear()
        self.push_screen(EntryScreen())

    def list_sessions(self) -> None:
        from oracle_tui.ui.screens.sessions import SessionList

        self.push_screen(SessionList(self))

    def leave(self) -> None:
        if self.desk and not self._warned_unsaved:
            self.desk.recorder.save()
            if self.desk.recorder.trouble:
                self._warned_unsaved = True
                return self.desk.say("The latest steps are not saved. Ctrl+Q again loses them.")
        return self.exit()

    def close_session(self) -> str:
        """What to tell the user once the screen is gone."""
        desk, self.desk = self.desk, None
        return desk.close() if desk else ""

    def _clear(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.close_session()

    def _handle_exception(self, error: Exception) -> None:
        self.failure = error
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """Textual's report shows local variables, keys among them; the command reports instead."""
        self._close_messages_no_wait()
