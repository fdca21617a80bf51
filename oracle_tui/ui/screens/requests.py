"""The request list: a checklist by category, to tick off and add to."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult

from oracle_tui.domain import words
from oracle_tui.domain.actions import Action, Undo
from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.domain.recommendation import recommend
from oracle_tui.domain.requests import changes
from oracle_tui.domain.requests.actions import AddRequest, AddTemplate, ChangeRequest, CloseRequest
from oracle_tui.domain.requests.events import RequestsPut
from oracle_tui.domain.requests.listing import by_category, request_list
from oracle_tui.domain.requests.records import PRIORITIES, PROGRESS, Request
from oracle_tui.domain.undo import undo
from oracle_tui.drawing.lines import hung, plain
from oracle_tui.drawing.requests import EMPTY, under_category
from oracle_tui.playbook.request_templates import templates
from oracle_tui.ui.flows.documents import paths_in
from oracle_tui.ui.flows.exporting import save_as
from oracle_tui.ui.panes.base import ListPane, Pane
from oracle_tui.ui.screens.base import key_name
from oracle_tui.ui.screens.dialogs import Choice, Chooser, Dialog
from oracle_tui.ui.screens.form import Field, Form

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

_T = TypeVar("_T")
_MOVES = {
    "up": -1,
    "k": -1,
    "down": 1,
    "j": 1,
    "pageup": -5,
    "pagedown": 5,
    "home": -9999,
    "end": 9999,
}
_KEYS = (
    "Space status · p priority · w whom · f close with a file · x drop",
    "a add · t template · u undo · o export · Esc closes",
)


class _Entries(ListPane):
    def __init__(self, draw: Callable[[int], list[list[Text]]]) -> None:
        super().__init__()
        self._draw = draw

    def entries(self, width: int) -> list[list[Text]]:
        return self._draw(width)


class _Foot(Pane):
    def __init__(self, draw: Callable[[int], list[Text]]) -> None:
        super().__init__()
        self._draw = draw

    def rests_on(self) -> tuple[object, ...]:
        return (self._draw(80),)

    def draw(self, width: int) -> Sequence[Text]:
        lines = self._draw(width)
        self.styles.height = len(lines) + 2
        return lines


class RequestList(Dialog):
    DEFAULT_CSS = "RequestList > _Entries { height: 1fr; }"

    def __init__(self, bench: "Workbench") -> None:
        super().__init__()
        self._bench, self._look = bench, bench.desk.look
        self._groups: list[list[Request]] = []
        self._trouble = ""
        self._list, self._foot = _Entries(self._entries), _Foot(self._footing)
        self._list.opened = lambda: self._change("space")
        self._load()

    @property
    def requests(self) -> list[Request]:
        return [request for group in self._groups for request in group]

    @property
    def selected(self) -> Request | None:
        return next(iter(self.requests[self._list.index :]), None)

    def compose(self) -> ComposeResult:
        self._list.border_title = "Request list: what to find out, and from whom"
        yield from (self._list, self._foot)

    def press(self, key: events.Key) -> bool:
        name, self._trouble = key_name(key), ""
        if name in ("escape", "q"):
            self.close()
        elif name in _MOVES:
            self._list.select(min(self._list.index + _MOVES[name], len(self.requests) - 1))
        elif name == "o":
            self.close()
            save_as(self._bench, ".xlsx", "requests")
        elif name == "a":
            self._add()
        elif name == "t":
            self._add_template()
        elif name == "u":
            self._undo()
        else:
            self._change(name)
        self._foot.update()
        return True

    def _change(self, key: str) -> None:
        if (request := self.selected) is None:
            return
        id_, title = request.id, words.shorten(request.text, 60)
        if key in ("space", "enter"):
            self._do(ChangeRequest(id_, status=_next(PROGRESS, request.status)))
        elif key == "p":
            self._do(ChangeRequest(id_, priority=_next(PRIORITIES[::-1], request.priority)))
        elif key == "x":
            self._do(ChangeRequest(id_, dropped=True))
        elif key == "w":
            field = Field("ask", "Whom to ask", request.ask)
            self._form(title, [field], lambda typed: ChangeRequest(id_, ask=typed["ask"]))
        elif key == "f":
            field = Field("file", "File", example="The path of the document that answers it")
            self._form(title, [field], lambda typed: _closing(id_, typed["file"]))

    def _add(self) -> None:
        def added(typed: Mapping[str, str]) -> Action:
            action = AddRequest(typed["text"], typed["ask"])
            changes.add(self.requests, action)  # What is refused here keeps the form open.
            return action

        self._form(
            "Add a request", [Field("text", "To find out"), Field("ask", "From whom")], added
        )

    def _add_template(self) -> None:
        look = self._look
        choices = [
            Choice(each.name, look.text(each.title, (f"  {len(each.requests)} requests", "dim")))
            for each in templates()
        ]
        chooser = Chooser("Add a checklist", choices, lambda n: self._do(AddTemplate(n)), look)
        self.app.push_screen(chooser)

    def _undo(self) -> None:
        """Only the list's own changes: any other could not be seen from here."""
        desk = self._bench.desk
        try:
            mine = any(isinstance(e, RequestsPut) for e in undo(desk.history, desk.step).events)
        except InputError:
            mine = False
        if mine:
            self._do(Undo())
        else:
            self._trouble = "Nothing to undo on this list."

    def _form(
        self, title: str, fields: list[Field], action: Callable[[Mapping[str, str]], Action]
    ) -> None:
        self.app.push_screen(Form(title, fields, lambda typed: self._do(action(typed)), self._look))

    def _do(self, action: Action) -> None:
        def failed(error: OracleError) -> None:
            self._trouble = str(error)
            self._foot.update()

        self._bench.work.do(action, then=self._follow, failed=failed)

    def _follow(self) -> None:
        """The cursor goes to what is new, or else stays on its request wherever that has moved."""
        before, was = {request.id for request in self.requests}, self.selected
        self._load()
        ids = [request.id for request in self.requests]
        wanted = [id_ for id_ in ids if id_ not in before] or [
            i for i in ids if was and i == was.id
        ]
        if self.is_attached:
            self._list.select(
                ids.index(wanted[0]) if wanted else min(self._list.index, len(ids) - 1)
            )

    def _load(self) -> None:
        board = self._bench.desk.board
        self._groups = list(by_category(request_list(board, recommend(board))).values())

    def _entries(self, width: int) -> list[list[Text]]:
        look = self._look
        entries = [entry for group in self._groups for entry in under_category(group, width, look)]
        return entries or [hung([plain(look, EMPTY, "dim")], width)]

    def _footing(self, width: int) -> list[Text]:
        said = [plain(self._look, self._trouble, "conflict")] if self._trouble else []
        return hung([*said, *(plain(self._look, line, "dim") for line in _KEYS)], width)


def _next(values: tuple[_T, ...], value: _T) -> _T:
    return values[(values.index(value) + 1) % len(values)]


def _closing(id_: str, typed: str) -> CloseRequest:
    if len(paths := paths_in(typed)) != 1 or not paths[0].exists():
        raise InputError("Type or paste the path of one file.")
    return CloseRequest(id_, paths[0])
