"""The conversation, the work on its next answer, and the changes that wait for a yes."""

from rich.text import Text
from textual import events

from oracle_tui.domain.chat.records import SPECIALISTS, Message
from oracle_tui.domain.chat.wording import document_line
from oracle_tui.domain.progress import Progress
from oracle_tui.drawing import chat as drawn
from oracle_tui.drawing.lines import hung, plain, spaced
from oracle_tui.ui.desk import Desk
from oracle_tui.ui.keys import Keymap
from oracle_tui.ui.panes.base import Pane
from oracle_tui.ui.screens.passage import passage_reader

_JOBS = ("chat", "summary", "attach", "transcribe", *SPECIALISTS)


class ChatPane(Pane):
    title = "Chat"
    places = ("chat", "text")

    def __init__(self, desk: Desk, keymap: Keymap) -> None:
        super().__init__()
        self.opened = False
        self._desk, self._keymap = desk, keymap
        self._wrapped: dict[int, tuple[Message, int, list[Text]]] = {}
        """By position, so that a streaming answer does not have the rest wrapped again."""
        self._starts: list[tuple[int, Message]] = []
        self._followed: object = None

    @property
    def offered(self) -> bool:
        session = self._desk.session
        return self.opened or bool(session.chat.messages or session.waiting)

    @property
    def working(self) -> tuple[Progress, ...]:
        return () if self._desk.at else tuple(p for p in self._desk.waiting if p.job in _JOBS)

    def guidance(self) -> list[Text]:
        desk, look = self._desk, self._desk.look
        if self.working or desk.recorder.read_only:
            return []
        if waiting := desk.session.waiting:
            keys = self._keys(approve="approves", edit_proposal="edits", reject="rejects")
            return [
                look.text("Change this? ") + drawn.change_text(waiting[0], desk.board, look),
                keys,
            ]
        if desk.session.chat.open_question:
            return [look.text("Not answered. ") + self._keys(retry="tries again", chat="asks anew")]
        return [self._keys(chat="asks", attach="attaches", sources="opens a source", facts="facts")]

    def rests_on(self) -> tuple[object, ...]:
        return self._desk.board, self.working

    def draw(self, width: int) -> list[Text]:
        desk, look, chat = self._desk, self._desk.look, self._desk.session.chat
        said = [self._lines_of(at, message, width) for at, message in enumerate(chat.messages)]
        self._starts, row = [], 0
        for message, lines in zip(chat.messages, said, strict=True):
            self._starts.append((row, message))
            row += len(lines) + 1
        working = drawn.working_lines(chat.reports, self.working, width, look)
        waiting = [drawn.proposal_lines(p, desk.board, width, look) for p in desk.session.waiting]
        return spaced([*said, working, *waiting]) or self._welcome(width)

    def update(self) -> None:
        """Follows what is new, but keeps the latest question at the top of a long answer."""
        super().update()
        session = self._desk.session
        latest = (len(session.chat.messages), len(session.waiting), self.working, self.size)
        if self.display and latest != self._followed:
            self._followed = latest
            asked = [row for row, message in self._starts if message.role != "assistant"]
            at_end = self.working or session.waiting or not asked
            self.scroll_y = self.max_scroll_y if at_end else min(asked[-1], self.max_scroll_y)

    def on_click(self, click: events.Click) -> None:
        """A click on a source's line opens it."""
        if (cell := self.clicked_cell(click)) and (line := self.line(cell[1])):
            message = next((m for row, m in reversed(self._starts) if row <= cell[1]), None)
            for number, source in enumerate(message.sources if message else (), 1):
                if line.plain.startswith(f"[{number}] "):
                    self.app.push_screen(passage_reader(source, self._desk.look))

    def _lines_of(self, at: int, message: Message, width: int) -> list[Text]:
        kept = self._wrapped.get(at)
        if not (kept and kept[0] is message and kept[1] == width):
            kept = message, width, drawn.message_lines(message, width, self._desk.look)
            self._wrapped[at] = kept
        return kept[2]

    def _welcome(self, width: int) -> list[Text]:
        look, documents = self._desk.look, self._desk.session.documents
        about = (
            "Ask about your limits, the map or your documents. Paste a file's path to attach it."
        )
        lines = [about, *map(document_line, documents)]
        return hung((plain(look, line, "dim") for line in lines), width)

    def _keys(self, **offers: str) -> Text:
        look, key = self._desk.look, self._keymap.key
        return Text(" · ").join(look.text((key(n), "accent"), f" {t}") for n, t in offers.items())
