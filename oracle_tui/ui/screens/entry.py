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
_KEYS = "Enter starts · Ctrl+O earlier sessions · F1 help · Ctrl+Q quits"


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
            provider = self.oracle.settings.provider
            alone = "No model is set up, so the built-in playbook proposes."
            who = alone if provider == "playbook" else f"Proposals come from {provider}."
            self._status.update(f"{who}\n{_KEYS}")

    def on_composer_sent(self, sent: Composer.Sent) -> None:
        self._start(sent.text)

    def press(self, key: events.Key) -> bool:
        if key.key == "ctrl+o":
            self.oracle.list_sessions()
        elif key.key in ("f1", "ctrl+p"):
            from oracle_tui.ui.screens.help import help_screen

            self.app.push_screen(help_screen(self.oracle))
        else:
            return False
        return True

    def _start(self, problem: str) -> None:
        if problem.strip() and not self._starting:
            self._starting = True
            self._status.update("Starting…\n")
            self.app.run_worker(self.oracle.start_session(problem))
