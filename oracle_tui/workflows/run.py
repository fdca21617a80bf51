"""One action on its way through the graph: the branch it is bound to, and how it commits."""

import asyncio
from collections import defaultdict
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from typing import TypedDict

from langgraph.config import get_stream_writer

from oracle_tui.domain import words
from oracle_tui.domain.actions import Action, Start
from oracle_tui.domain.board import Board
from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.events import Event, StoodIn
from oracle_tui.domain.history import History
from oracle_tui.domain.progress import Progress
from oracle_tui.domain.session import Session
from oracle_tui.domain.steps import BranchNamed, Change, Line, Spent, Step, Switched
from oracle_tui.domain.timeline import Moment, departure
from oracle_tui.domain.usage import Usage
from oracle_tui.store.recorder import Recorder
from oracle_tui.store.settings import Settings
from oracle_tui.workflows.gateway import Done, Gateway
from oracle_tui.workflows.locale import Locale
from oracle_tui.workflows.mapping.prefetching import Prefetcher
from oracle_tui.workflows.task import ReplyT, ResultT, Task

_LONGEST_BRANCH_NAME = 32


class State(TypedDict, total=False):
    """Ids only. Nodes and routes read the session itself from the journal."""

    job: str


@dataclass(eq=False)
class Run:
    action: Action
    recorder: Recorder
    settings: Settings
    gateway: Gateway
    prefetcher: Prefetcher
    locale: Locale
    turns: defaultdict[str, asyncio.Lock]
    branch: str
    past: Moment | None = None
    """Where a new branch will leave from, until the first commit starts it."""
    move: int | None = None
    failures: list[OracleError] = field(default_factory=list)
    """Those of parallel nodes, which would cancel their siblings if they raised."""
    held: AsyncExitStack = field(default_factory=AsyncExitStack)
    has_turn: bool = False

    @property
    def history(self) -> History:
        return self.recorder.history

    @property
    def head(self) -> int | None:
        if self.past:
            return departure(self.history, self.past)[0]
        return self.history.head(self.branch)

    @property
    def session(self) -> Session:
        if self.past:
            return departure(self.history, self.past)[1]
        return self.history.state(self.head)

    @property
    def board(self) -> Board:
        return Board(self.session)

    @property
    def can_ask(self) -> bool:
        return not (isinstance(self.action, Start) and self.action.answers is not None)

    def branch_off(self) -> None:
        """The next commit starts a branch, and gives it its name."""
        self.past = self.past or Moment(self.head, self.session)

    def commit(self, change: Change) -> None:
        """Append, sync and fold. A change that changes nothing leaves no step, unless it forks."""
        if not (change.events or change.kind == "fork"):
            return
        if self.past and (rewinding := departure(self.history, self.past)[2]):
            # A step of its own, so that undoing the change does not bring the later answers back.
            kept = words.counted(len(self.past.session.answers), "answer")
            self._append(Change("fork", f"only {kept}", rewinding))
            self.move = None
        self._append(change)

    def _append(self, change: Change) -> None:
        number, parent = self.history.last_step + 1, self.head
        label = words.one_line(change.label)
        records: list[Line] = []
        if self.past:
            self.branch, self.past, self.move = next(self.history.ids("b")), None, None
            name = self.history.free_name(words.shorten(label, _LONGEST_BRANCH_NAME))
            records = [BranchNamed(branch=self.branch, name=name), Switched(branch=self.branch)]
        self.move = self.move or number
        step = Step(
            step=number,
            parent=parent,
            branch=self.branch,
            move=self.move,
            kind=change.kind,
            label=label,
            focus=change.focus,
            undoes=change.undoes,
            events=tuple(change.events),
        )
        self.recorder.write([step, *records])
        self.prefetcher.drop_if_stale()

    async def take_turn(self) -> None:
        """One model workflow runs on a branch at a time. The turn is held until the run ends."""
        if not (self.has_turn or self.past):
            await self.held.enter_async_context(self.turns[self.branch])
            self.has_turn = True

    async def ask(self, task: Task[ReplyT, ResultT]) -> tuple[Done[ResultT], list[Event]]:
        """The result, and the event that labels or clears a stand-in, to be committed with it."""
        done = await self.gateway.do(task, self)
        standing = self.session.stand_ins.get(task.job)
        changed = done.failure != standing and self.gateway.has_model
        return done, [StoodIn(job=task.job, reason=done.failure)] if changed else []

    def report(self, progress: Progress) -> None:
        get_stream_writer()(progress)

    def spend(self, model: str, task: str, usage: Usage, cost: float | None) -> None:
        after = self.head or 0
        self.recorder.write(
            [Spent(model=model, task=task, usage=usage, cost=cost, after_step=after)]
        )
