"""The first screen: one question and a box. It imports next to nothing, so that it paints fast."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from oracle_tui.ui.composer import Composer
from oracle_tui.ui.screens.base import KeyedScreen

_ABOUT = (
    "Describe it in a sentence or two. ORACLE asks about your money, time and appetite for risk,"
    " maps the options, and shows by arithmetic which of them break your limits."
)
_EXAMPLE = "I bake at weekends and want to make it my living."
_KEYS = "Enter starts · {set_up} set-up · Ctrl+O sessions · F1 help · Ctrl+Q quits"


class EntryScreen(KeyedScreen):
    DEFAULT_CSS = """
    EntryScreen { align: center middle; }
    EntryScreen Vertical {
        width: 76; max-width: 100%; height: auto; padding: 1 2; border: round $primary;
        border-title-style: bold;
    }
    EntryScreen Composer { margin: 1 0; min-height: 3; }
    EntryScreen #ask { text-style: bold; }
    EntryScreen .aside { color: $text-muted; }
    """

    def __init__(self, problem: str = "") -> None:
        super().__init__()
        self._composer = Composer(problem, _EXAMPLE)
        self._status = Static(markup=False, classes="aside")
        self._starting = False
        self._news = ""

    def compose(self) -> ComposeResult:
        with Vertical() as box:
            box.border_title = "ORACLE"
            yield Static("What are you deciding?", id="ask")
            yield Static(_ABOUT, classes="aside")
            yield self._composer
            yield self._status

    def on_mount(self) -> None:
        self._composer.focus()
        self._start(self._composer.text)

    def on_screen_resume(self) -> None:
        if not self._starting:
            self._show_status()

    def on_composer_sent(self, sent: Composer.Sent) -> None:
        self._start(sent.text)

    @property
    def busy(self) -> bool:
        return self._starting

    def press(self, key: events.Key) -> bool:
        if key.key == "ctrl+o":
            self.oracle.list_sessions()
        elif key.key in self._set_up_keys:
            from oracle_tui.ui.screens.setup import SetUp

            self.app.push_screen(SetUp(self._saved))
        elif key.key in ("f1", "ctrl+p"):
            from oracle_tui.ui.screens.help import help_screen

            self.app.push_screen(help_screen(self.oracle))
        else:
            return False
        return True

    @property
    def _set_up_keys(self) -> list[str]:
        """One that is rebound to a letter could not be told from typing."""
        rebound = self.oracle.settings.keys.get("set_up", "").split()
        return [key for key in rebound if len(key) > 1] or ["f2"]

    def _saved(self, news: str) -> None:
        self._news = news
        self._show_status()

    def _show_status(self) -> None:
        settings = self.oracle.settings
        alone = "No model is set up, so the built-in playbook proposes."
        source = " on ".join(filter(None, (settings.model, settings.provider)))
        who = alone if settings.provider == "playbook" else f"Proposals come from {source}."
        keys = _KEYS.format(set_up=self._set_up_keys[0].title())
        self._status.update(f"{self._news} {who}\n{keys}".strip())

    def _start(self, problem: str) -> None:
        if problem.strip() and not self._starting:
            self._starting = True
            self._status.update("Starting…\n")
            self.app.run_worker(self.oracle.start_session(problem))
