"""Asking for a node's children while the cursor rests on it, so that Enter need not wait."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from oracle_tui.domain.board import Board
from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.nodes import Idea, Node
from oracle_tui.domain.progress import Progress
from oracle_tui.domain.revisions import digest
from oracle_tui.domain.session import Session
from oracle_tui.domain.steps import Prefetched, Spent
from oracle_tui.domain.usage import Usage
from oracle_tui.playbook.retrieval import FEWEST_CHILDREN
from oracle_tui.store.recorder import Recorder
from oracle_tui.workflows.gateway import Gateway
from oracle_tui.workflows.mapping.children import FindOptions
from oracle_tui.workflows.mapping.proposals import fresh

AHEAD = 2
"""How many more nodes may be prefetched than the user has expanded."""
SHARE_OF_CAP = 0.5
"""The rest is kept for what the user asks for."""


@dataclass
class _Fetch:
    """The gateway's caller for a reply that nobody is watching yet."""

    recorder: Recorder
    node: str
    basis: str
    progress: Progress | None = None
    news: asyncio.Event = field(default_factory=asyncio.Event)

    def report(self, progress: Progress) -> None:
        self.progress = progress
        self.news.set()

    def spend(self, model: str, task: str, usage: Usage, cost: float | None) -> None:
        after = self.recorder.history.head() or 0
        spent = Spent(model=model, task="prefetch", usage=usage, cost=cost, after_step=after)
        self.recorder.write([spent])


class Prefetcher:
    def __init__(self, recorder: Recorder, gateway: Gateway) -> None:
        self._recorder, self._gateway = recorder, gateway
        self._running: tuple[_Fetch, asyncio.Task[None]] | None = None

    async def fetch(self, id_: str) -> None:
        """Does nothing unless it is worth it. One runs at a time; a failure is not the user's."""
        board = Board(self._recorder.session)
        if (node := board.nodes.get(id_)) and self._wanted(node, board) and self._affordable():
            fetch = _Fetch(self._recorder, id_, _basis(board.session, id_, self._gateway.name))
            if fetch.basis not in self._recorder.history.prefetched:
                self._running = fetch, asyncio.create_task(self._fetch(fetch, node))
                await asyncio.wait([self._running[1]])

    async def take(
        self, id_: str, session: Session, report: Callable[[Progress], None]
    ) -> list[Idea] | None:
        """The children that were fetched for exactly this state, or are being fetched for it."""
        basis = _basis(session, id_, self._gateway.name)
        while self._running and (fetch := self._running[0]).basis == basis:
            try:
                await fetch.news.wait()
            except asyncio.CancelledError:
                # To the user this was their expansion, and they have cancelled it.
                if self._running and self._running[0] is fetch:
                    self._running[1].cancel()
                raise
            fetch.news.clear()
            if fetch.progress:
                report(fetch.progress)
        kept = self._recorder.history.prefetched.get(basis)
        ideas = list(fresh(kept.ideas, session.nodes.values())) if kept else []
        return ideas if len(ideas) >= FEWEST_CHILDREN else None

    def drop_if_stale(self) -> None:
        if self._running:
            fetch, task = self._running
            if fetch.basis != _basis(self._recorder.session, fetch.node, self._gateway.name):
                task.cancel()

    async def close(self) -> None:
        if self._running:
            self._running[1].cancel()
            await asyncio.wait([self._running[1]])

    def _wanted(self, node: Node, board: Board) -> bool:
        settled = board.session.phase == "exploration" and board.session.outdated is None
        return settled and not (self._running or board.children(node.id))

    def _affordable(self) -> bool:
        """A local model works on one request at a time, so a guess would hold up the user."""
        gateway, history = self._gateway, self._recorder.history
        made = sum(spent.task == "prefetch" for spent in history.spent)
        expanded = sum(step.kind == "expand" for step in history.steps.values())
        within_cap = gateway.budget.spent < gateway.budget.cap * SHARE_OF_CAP
        return gateway.has_model and not gateway.is_local and made < expanded + AHEAD and within_cap

    async def _fetch(self, fetch: _Fetch, node: Node) -> None:
        task = FindOptions(lambda: Board(self._recorder.session), node)
        try:
            with suppress(OracleError):
                done = await self._gateway.do(task, fetch, may_ask=False)
                if done.proposer == self._gateway.name:
                    self._recorder.write([Prefetched(basis=fetch.basis, ideas=tuple(done.result))])
        finally:
            self._running = None
            fetch.news.set()


def _basis(session: Session, id_: str, model: str) -> str:
    return digest(*session.constraints, session.prices, session.nodes.get(id_), model)
