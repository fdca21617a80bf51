"""The set-up: provider, model and search, tried before they are saved."""

from collections.abc import Callable, Iterable

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Input, Label, Static
from textual.worker import Worker

from oracle_tui.domain.errors import OracleError
from oracle_tui.drawing.look import Role
from oracle_tui.store.api_keys import KEY_VARIABLES
from oracle_tui.store.saving import draft_settings
from oracle_tui.ui.flows import setup_steps
from oracle_tui.ui.screens import setup_fields
from oracle_tui.ui.screens.dialogs import Dialog
from oracle_tui.ui.screens.setup_fields import OFFERS, SEARCHES, TAVILY_HINT, TITLES
from oracle_tui.ui.switch import Switch
from oracle_tui.workflows.doctor import Finding

_MOVES = {"down": 1, "tab": 1, "up": -1, "shift+tab": -1}
_TURNS = {"right": 1, "space": 1, "left": -1}


class SetUp(Dialog):
    DEFAULT_CSS = """
    SetUp { align: center top; padding-top: 2; }
    SetUp > VerticalScroll {
        width: 80; max-width: 100%; height: auto; max-height: 100%; padding: 1 1 0 1;
        border: round $primary; border-title-style: bold; background: $background;
    }
    SetUp Horizontal { height: auto; }
    SetUp Label { width: 16; }
    SetUp Label.-here { color: $primary; text-style: bold; }
    SetUp Input { width: 1fr; }
    SetUp Input:focus { background: $panel; }
    SetUp #search { margin-top: 1; }
    SetUp #note { margin: 1 0; min-height: 2; }
    """

    def __init__(self, saved: Callable[[str], object]) -> None:
        """`saved` is told what happened, once the app has its new settings."""
        super().__init__()
        settings = self.oracle.settings
        self._saved = saved
        titles = {name: offer.title for name, offer in OFFERS.items()}
        self._provider = Switch(titles, settings.provider)
        self._search = Switch(SEARCHES, settings.search or "")
        switches = {"provider": self._provider, "search": self._search}
        self._fields: dict[str, Switch | Input] = {
            name: switches.get(name) or Input(password=name in KEY_VARIABLES, compact=True)
            for name in TITLES
        }
        self._rows = {
            name: Horizontal(Label(TITLES[name]), field, id=name)
            for name, field in self._fields.items()
        }
        self._note = Static(id="note")
        self._shown_for: str | None = None
        self._kept: dict[str, dict[str, str]] = {}
        """What was typed for each provider that the user has turned away from."""
        self._busy: Worker[None] | None = None

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False) as box:
            box.border_title = "Set-up"
            box.border_subtitle = "↑↓ move · ←→ choose · Enter tests and saves · Esc closes"
            yield from self._rows.values()
            yield self._note

    def on_mount(self) -> None:
        self._arrange()

    def on_switch_turned(self) -> None:
        self._arrange()

    def on_descendant_focus(self) -> None:
        for name, row in self._rows.items():
            row.query_one(Label).set_class(self._fields[name] is self.focused, "-here")

    def on_click(self, click: events.Click) -> None:
        """A stray click beside the box must not throw away a key."""
        click.prevent_default()

    def on_input_submitted(self) -> None:
        # Taken here and not in `press`, so that it comes after the text typed ahead of it.
        self._submit(tested=True)

    def press(self, key: events.Key) -> bool:
        if self._busy and not self._busy.is_finished:
            if key.key == "escape":
                self._busy.cancel()
                self._say(("Stopped. Nothing was saved.", "tight"))
        elif key.key == "escape":
            self.close()
        elif key.key == "ctrl+s":
            self._submit(tested=False)
        elif key.key in _MOVES:
            self._move(_MOVES[key.key])
        elif not isinstance(self.focused, Switch):
            return False
        elif key.key == "enter":
            self._submit(tested=True)
        elif key.key in _TURNS:
            self.focused.turn(_TURNS[key.key])
            self._arrange()
        return True

    @property
    def _typed(self) -> dict[str, str]:
        fields = self._fields.items()
        return {name: field.value.strip() for name, field in fields if self._rows[name].display}

    def _move(self, by: int) -> None:
        """Textual's own order is that of the last layout, which keys typed ahead outrun."""
        shown = [self._fields[name] for name in self._typed]
        at = next((at for at, field in enumerate(shown) if field is self.focused), -by)
        self.set_focus(shown[(at + by) % len(shown)])

    def _arrange(self) -> None:
        provider, settings = self._provider.value, self.oracle.settings
        offer = OFFERS[provider]
        if provider != self._shown_for:
            if self._shown_for:
                self._kept[self._shown_for] = self._typed
            self._shown_for, kept = provider, self._kept.get(provider, {})
            for name in offer.hints:
                first = setup_fields.first_text(name, provider, settings)
                self._fields[name].value = kept.get(name, first)
        hints = dict(offer.hints)
        if self._search.value == "tavily":
            hints["tavily"] = TAVILY_HINT
        for name, field in self._fields.items():
            if isinstance(field, Input):
                self._rows[name].display = name in hints
                field.placeholder = setup_fields.key_hint(name, settings) or hints.get(name, "")
        self._say((offer.about, "dim"))

    def _submit(self, tested: bool) -> None:
        self._busy = self.run_worker(self._save(tested), exclusive=True)

    async def _save(self, tested: bool) -> None:
        app = self.oracle
        changes, keys = setup_fields.read(self._typed, app.settings)
        findings: list[Finding] = []
        try:
            if tested:
                draft = draft_settings(changes, keys)
                if not await setup_steps.model_at_hand(app, draft, self._tell):
                    return self._say(("Nothing was downloaded, and nothing was saved.", "tight"))
                findings = await setup_steps.test(draft, self._tell)
                if any(finding.status == "fails" for finding in findings):
                    return self._show(findings)
            news = await setup_steps.save(app, changes, keys, findings)
        except OracleError as error:
            return self._say((error.message, "conflict"), (self._cure(error.cure), "plain"))
        self.close()
        self._saved(news)
        return None

    def _show(self, findings: Iterable[Finding]) -> None:
        lines: list[tuple[str, Role]] = []
        for finding in findings:
            lines += [(finding.message, finding.role), (self._cure(finding.cure), "plain")]
        self._say(*lines, ("Enter tests again. Ctrl+S saves it as it is.", "dim"))

    def _cure(self, cure: str) -> str:
        return setup_fields.in_the_screens_words(cure, self._typed)

    def _tell(self, doing: str) -> None:
        self._say((doing, "accent"), ("Esc stops.", "dim"))

    def _say(self, *lines: tuple[str, Role]) -> None:
        look = self.oracle.look
        self._note.update(Text("\n").join(look.text(line) for line in lines if line[0]))
