"""The stored sessions: search, open, rename, delete."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from oracle_tui.domain import words
from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.domain.steps import Titled
from oracle_tui.drawing.sessions import session_line
from oracle_tui.store.recorder import Recorder
from oracle_tui.store.sessions import Summary, delete_session, list_sessions, rename_session
from oracle_tui.ui.screens.dialogs import Choice, Chooser, confirm
from oracle_tui.ui.screens.form import Field, Form

if TYPE_CHECKING:
    from oracle_tui.ui.app import OracleApp


class SessionList(Chooser[Summary]):
    def __init__(self, app: "OracleApp") -> None:
        self._oracle = app
        keys = {"ctrl+r": ("renames", self._rename), "ctrl+d": ("deletes", self._delete)}
        super().__init__("Sessions", self._list(), self._open, app.look, searchable=True, keys=keys)

    def _list(self) -> list[Choice[Summary]]:
        app = self._oracle
        width = min(app.size.width, 110) - 7
        summaries = list_sessions(app.settings.sessions)
        return [Choice(s, session_line(s, width, app.look), s.problem) for s in summaries]

    def _recorder_of(self, summary: Summary) -> Recorder | None:
        desk = self._oracle.desk
        return desk.recorder if desk and desk.history.id == summary.id else None

    def _folder(self, summary: Summary) -> Path:
        return self._oracle.settings.sessions / summary.id

    def _open(self, summary: Summary) -> None:
        app = self._oracle
        if not self._recorder_of(summary):
            self._attempt(lambda: app.open_session(Recorder.open(self._folder(summary))))

    def _rename(self, summary: Summary) -> None:
        def save(values: Mapping[str, str]) -> None:
            if (recorder := self._recorder_of(summary)) and values["name"]:
                recorder.write([Titled(title=words.shorten(values["name"], 120))])
            else:
                rename_session(self._folder(summary), values["name"])
            self._reload()

        fields = [Field("name", "Name", summary.title)]
        self.app.push_screen(Form("Rename", fields, save, self._oracle.look))

    def _delete(self, summary: Summary) -> None:
        def delete() -> None:
            if self._recorder_of(summary):
                raise InputError("This session is open, so it cannot be deleted.")
            delete_session(self._folder(summary))
            self._reload()

        question = f"Delete “{words.shorten(summary.title, 40)}”? This cannot be undone."
        look = self._oracle.look
        self.app.push_screen(confirm(question, "Delete it", lambda: self._attempt(delete), look))

    def _reload(self) -> None:
        self.choices = self._list()
        self.options.update()

    def _attempt(self, do: Callable[[], object]) -> None:
        try:
            do()
        except OracleError as error:
            self._oracle.notify(self._oracle.look.say(str(error)), severity="error", markup=False)
