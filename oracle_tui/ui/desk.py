"""What the user has in front of them: a session, a moment in it, and a place on its map."""

from collections.abc import Callable
from contextlib import suppress

from oracle_tui.domain.board import Board
from oracle_tui.domain.branching import switch
from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.history import History
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.progress import Progress
from oracle_tui.domain.session import Session
from oracle_tui.domain.steps import Viewed
from oracle_tui.domain.timeline import Moment, moment
from oracle_tui.drawing.look import Look, Role
from oracle_tui.store.recorder import Recorder


class Desk:
    def __init__(self, recorder: Recorder, look: Look, replay: bool = False) -> None:
        self.recorder, self.look, self.replay = recorder, look, replay
        self.changed: Callable[[], None] = lambda: None
        self.at: int | None = None
        """The step in view, when it is not the present."""
        self.preview: Session | None = None
        """What a what-if that is being typed would do."""
        self.progress: dict[tuple[str, str], Progress] = {}
        """By branch and job."""
        self.search = ""
        self.column: int | None = None
        """The depth that up and down keep to, across rows that are not so deep."""
        warnings = dict.fromkeys([*recorder.warnings, "" if replay else recorder.read_only])
        warning = " ".join(warnings).strip()
        self.message: tuple[str, Role] | None = (warning, "tight") if warning else None
        viewed = self.history.viewed or Viewed(cursor=None)
        self.cursor, self.folded, self.focus = viewed.cursor, frozenset(viewed.folded), viewed.focus
        self._cursor_at_present = self.cursor
        self._branch = self.history.current
        self._moment: tuple[tuple[int | None, str], Moment] | None = None
        self._board = Board(Session())
        recorder.on_change = self._recorded

    @property
    def history(self) -> History:
        return self.recorder.history

    @property
    def step(self) -> int | None:
        return self.at or self.history.head()

    @property
    def moment(self) -> Moment:
        key = (self.step, self.history.current)
        if not self._moment or self._moment[0] != key:
            self._moment = key, moment(self.history, *key)
        return self._moment[1]

    @property
    def past(self) -> Moment | None:
        return self.moment if self.at else None

    @property
    def session(self) -> Session:
        return self.preview or self.moment.session

    @property
    def board(self) -> Board:
        if self._board.session is not self.session:
            self._board = Board(self.session)
        return self._board

    @property
    def node(self) -> Node | None:
        """Under the cursor; or, if that node is not on this map, the nearest one above it."""
        id_ = self.cursor
        while id_ and id_ not in self.board.nodes:
            known = self.session.nodes.get(id_) or self.recorder.session.nodes.get(id_)
            id_ = known.parent if known else None
        return self.board.nodes[id_] if id_ else self.board.root

    @property
    def waiting(self) -> list[Progress]:
        """The work under way on the branch in view."""
        return [p for (branch, _), p in self.progress.items() if branch == self.history.current]

    def say(self, text: str, role: Role = "tight") -> None:
        self.message = (text, role)
        self.changed()

    def report(self, branch: str, progress: Progress) -> None:
        if progress.note:
            self.progress[branch, progress.job] = progress
        else:
            self.progress.pop((branch, progress.job), None)
        self.changed()

    def point_at(self, id_: str | None) -> None:
        """Move the cursor, unfolding and unfocusing as far as it takes to show it."""
        self.cursor, self.column = id_, None
        if node := self.node:
            path = [each.id for each in self.board.path(node)]
            self.folded -= set(path[:-1])
            self.focus = self.focus if self.focus in path else None
        self.changed()

    def go_to(self, step: int | None, branch: str | None = None) -> None:
        """Scrubbing moves only the view. None is the present."""
        if self.at is None:
            self._cursor_at_present = self.cursor
        if branch and branch != self.history.current:
            self._switch(branch)
        self.at = None if step == self.history.head() else step
        about = self.history.steps[step].focus if step else None
        self.point_at(about or self.cursor if self.at or self.replay else self._cursor_at_present)

    def close(self) -> str:
        """Saves, and says how to come back."""
        recorder, self.changed = self.recorder, lambda: None
        if recorder.read_only or not self.history.steps:
            recorder.close()
            return ""
        cursor = self._cursor_at_present if self.at else self.cursor
        viewed = Viewed(cursor=cursor, folded=tuple(sorted(self.folded)), focus=self.focus)
        before = self.history.viewed or Viewed(cursor=None)
        if viewed != before.model_copy(update={"at": viewed.at}) and not recorder.trouble:
            with suppress(OracleError):
                recorder.write([viewed])
        recorder.close()
        if recorder.trouble:
            return f"{recorder.trouble} The latest steps are lost."
        return f"Saved. `oracle resume {self.history.id}` goes on from here."

    def _switch(self, branch: str) -> None:
        records = switch(self.history.branches[branch])
        if self.recorder.read_only:
            for record in records:
                self.history.add(record)
        else:
            self.recorder.write(records)
        self._branch = branch

    def _recorded(self) -> None:
        if self._branch != self.history.current:
            self._branch, self.at, self.preview = self.history.current, None, None
        self.changed()
