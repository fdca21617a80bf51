"""The main screen. It routes keys to commands, and redraws the panes when the desk changes."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.widgets import TextArea

from oracle_tui.domain.actions import Action
from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.ui import commands
from oracle_tui.ui.arrangement import Arrangement
from oracle_tui.ui.composer import Composer
from oracle_tui.ui.desk import Desk
from oracle_tui.ui.flows.documents import attach_if_paths
from oracle_tui.ui.guidance import guidance
from oracle_tui.ui.keys import Command, Keymap, Where
from oracle_tui.ui.panes.bars import Bar, footer, header
from oracle_tui.ui.panes.base import Pane
from oracle_tui.ui.panes.question import Prompt, QuestionPane
from oracle_tui.ui.player import Player
from oracle_tui.ui.resting import Resting
from oracle_tui.ui.screens.base import KeyedScreen, key_name
from oracle_tui.ui.work import Work

_IDLE_SECONDS = 2


class Workbench(KeyedScreen):
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    Workbench { overflow: hidden; }
    #body { height: 1fr; }
    #map, #limits { width: 1fr; height: 100%; }
    #side { width: 38%; min-width: 46; max-width: 84; }
    #side.-working { width: 56%; max-width: 110; }
    #side.-working > #detail { height: 7; }
    #side.-alone { width: 100%; max-width: 100%; min-width: 0; }
    #side > Pane { height: 1fr; }
    #side > Pane.-idle { height: 5; }
    #side.-alone > Pane.-idle { height: 1fr; }
    """

    def __init__(self, desk: Desk, problem: str = "") -> None:
        super().__init__()
        self.desk = desk
        self.keymap = Keymap(self.oracle.settings.keys)
        self.work = Work(self.oracle, desk)
        self.panes = Arrangement(desk, self.keymap)
        self.player = Player(desk, self)
        self.question = QuestionPane()
        self.prompt: Prompt | None = None
        self.remark = ""
        """What the open prompt has to say about the text so far."""
        self.wants_to_type = True
        """False once the user has moved from an open question to a pane."""
        self._header, self._footer = Bar(), Bar()
        self.resting = Resting(self)
        self._problem = problem
        self._redraw_due = False

    def compose(self) -> ComposeResult:
        yield self._header
        yield from self.panes.compose()
        yield self.question
        yield self._footer

    def on_mount(self) -> None:
        self.desk.changed = self._changed
        self.panes.map.opened = lambda: self.action_command("expand")
        self.panes.card.opened = lambda: self.action_command("open_row")
        self._idle = self.set_interval(_IDLE_SECONDS, self.desk.recorder.save)
        if unknown := self.keymap.unknown:
            self.desk.say(f"The config file binds keys to unknown commands: {', '.join(unknown)}.")
        commands.begin(self, self._problem)
        self.redraw()

    async def on_unmount(self) -> None:
        await self.work.close()

    @property
    def can_type(self) -> bool:
        session = self.desk.session
        asking = session.phase in ("entry", "interrogation") and not self.panes.showing_card
        return bool(self.prompt) or (asking and not (session.nodes or self.desk.recorder.read_only))

    @property
    def typing(self) -> bool:
        return bool(self.prompt) or (self.can_type and self.wants_to_type)

    @property
    def places(self) -> tuple[Where, ...]:
        if self.typing:
            return "typing", "anywhere"
        replay: tuple[Where, ...] = ("replay",) if self.desk.replay else ()
        return *replay, *self.panes.front.places, "browsing", "anywhere"

    @property
    def busy(self) -> bool:
        """Work that takes long says so, and from then on keys are taken as they come."""
        return self._redraw_due or bool(self.work.pending and not self.desk.progress)

    def press(self, key: events.Key) -> bool:
        self._idle.reset()
        typed = self.typing and key.is_printable
        if command := None if typed else self.keymap.find(key_name(key), self.places):
            self.run(command)
        return bool(command) or not self.typing

    def run(self, command: Command) -> None:
        self.desk.message = None
        if obstacle := command.obstacle(self):
            self.desk.say(obstacle)
        else:
            self.attempt(lambda: command.run(self))

    def attempt(self, do: Callable[[], object]) -> None:
        try:
            do()
        except OracleError as error:
            self.desk.say(str(error), "conflict")
        self.redraw()

    def ask(self, prompt: Prompt) -> None:
        self.prompt, self.remark = prompt, ""
        self.question.composer.put(prompt.text)
        self.redraw()

    def ask_for(self, title: str, action: Callable[[str], Action], text: str = "") -> None:
        """A prompt whose text becomes an action. If that is refused, the text comes back."""

        def submit(typed: str) -> None:
            def again(error: OracleError) -> None:
                if isinstance(error, InputError) and not self.prompt:
                    self.ask(Prompt(title, submit, typed))

            self.work.do(action(typed), failed=again)

        self.ask(Prompt(title, submit, text))

    def close_prompt(self) -> None:
        self.prompt = None
        self.question.composer.put("")

    def on_composer_sent(self, sent: Composer.Sent) -> None:
        self.desk.message = None
        self.attempt(lambda: self._submit(sent.text))

    def on_paste(self, paste: events.Paste) -> None:
        """A file that is dropped on the terminal arrives as its path."""
        if not self.typing:
            self.attempt(lambda: attach_if_paths(self, paste.text))

    def on_text_area_changed(self, changed: TextArea.Changed) -> None:
        if self.prompt and self.prompt.typed:
            self.remark = self.prompt.typed(self.question.composer.text)
            self.redraw()

    def on_click(self, click: events.Click) -> None:
        if isinstance(self.focused, Pane) and self.focused is click.widget and not self.prompt:
            self.bring(self.focused)
        elif click.widget is self.question.composer:
            self.wants_to_type = True
        self.redraw()

    def on_resize(self) -> None:
        self._changed()

    def action_command(self, name: str) -> None:
        self.run(self.keymap.named(name))

    def action_bring(self, id_: str) -> None:
        self.call_later(self.bring, next(pane for pane in self.panes.all if pane.id == id_))

    def bring(self, pane: Pane) -> None:
        self.wants_to_type = False
        self.panes.bring(pane)
        self.redraw()

    def redraw(self) -> None:
        self._redraw_due = False
        if not self.is_attached:
            return
        desk, width = self.desk, self.app.size.width
        self.panes.arrange(self.app.size)
        for pane in self.panes.all:
            pane.update()
        self.question.show(guidance(self), self.can_type, width)
        self.question.display = not self.panes.zoomed or self.typing or bool(desk.message)
        self.set_focus(self.question.composer if self.typing else self.panes.front, False)
        who = desk.session.proposer if desk.recorder.read_only else self.work.proposer
        who = who or desk.recorder.session.proposer
        self._header.show(header(desk, who, width, self.oracle.settings.max_cost))
        self._footer.show(footer(self._hinted(), width, desk.look))
        self.resting.notice()

    def _submit(self, text: str) -> None:
        if (prompt := self.prompt) is None:
            return commands.send(self, text)
        prompt.submit(text)
        if self.prompt is prompt:
            self.close_prompt()
        return None

    def _hinted(self) -> list[Command]:
        places = self.places
        usable = [
            command
            for command in self.keymap.commands
            if command.hint and command.keys and command.name != "help"
            if self.keymap.find(command.keys[0], places) is command and not command.obstacle(self)
        ]
        usable.sort(key=lambda command: places.index(command.where))
        return [*usable, *(c for c in [self.keymap.named("help")] if c.keys or not usable)]

    def _changed(self) -> None:
        """Many changes come in bursts, and are drawn once."""
        if not self._redraw_due:
            self._redraw_due = True
            self.call_later(self.redraw)
