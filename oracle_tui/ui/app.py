"""Wiring only. The first screen is painted before anything heavy is imported."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import App
from textual.binding import BindingType
from textual.filter import LineFilter

from oracle_tui.store.settings import Settings
from oracle_tui.ui.loading import Loader
from oracle_tui.ui.screens.base import KeyedScreen
from oracle_tui.ui.screens.entry import EntryScreen
from oracle_tui.ui.theme import THEMES, AsciiFilter

if TYPE_CHECKING:
    from oracle_tui.drawing.look import Look
    from oracle_tui.store.recorder import Recorder
    from oracle_tui.ui.desk import Desk

_WORKBENCH, _RUNNER = "oracle_tui.ui.screens.workbench", "oracle_tui.workflows.runner"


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
        for theme in THEMES.values():
            self.register_theme(theme)
        self.theme = THEMES[settings.theme].name

    @property
    def look(self) -> "Look":
        from oracle_tui.drawing.look import Look

        return Look(bool(self._ascii), "light" if self.settings.theme == "light" else "dark")

    async def on_mount(self) -> None:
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
        """Keys are offered to the screen here, in order, so that one typed ahead is not misread."""
        if isinstance(event, events.Key) and not event.is_forwarded and self.screen_stack:
            if event.key == "ctrl+q":
                return self.leave()
            if isinstance(self.screen, KeyedScreen) and self.screen.press(event):
                return None
        return await super().on_event(event)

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
