"""The session's cap. A call's greatest cost is set aside before it starts."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from math import ceil

from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.spending import OverCap, Spend, cap_of
from oracle_tui.domain.steps import CapRaised
from oracle_tui.store.recorder import Recorder

AskOverCap = Callable[[OverCap], Awaitable[bool]]


class Budget:
    def __init__(self, recorder: Recorder, max_cost: float) -> None:
        self.max_cost = max_cost
        self.ask: AskOverCap | None = None
        self._recorder = recorder
        self._reserved: list[float] = []
        self._released = asyncio.Event()
        self._deciding = asyncio.Lock()
        self._refused = False

    @property
    def cap(self) -> float:
        return cap_of(self._recorder.history, self.max_cost)

    @property
    def spent(self) -> float:
        return Spend.of(self._recorder.history.spent).dollars or 0

    def ask_afresh(self) -> None:
        self._refused = False

    def has_room(self, dollars: float) -> bool:
        return self.spent + sum(self._reserved) + dollars <= self.cap

    @asynccontextmanager
    async def reserve(self, dollars: float | None, may_ask: bool = True) -> AsyncIterator[None]:
        """Record what was spent before leaving. What has no known price cannot be capped."""
        if not dollars:
            yield
            return
        if not self.has_room(dollars):
            if not may_ask:
                raise _stopped(self._over(dollars))
            await self._make_room(dollars)
        self._reserved.append(dollars)
        try:
            yield
        finally:
            self._reserved.remove(dollars)
            self._released.set()

    async def _make_room(self, dollars: float) -> None:
        """One answer holds for all the calls of an action."""
        async with self._deciding:
            while not self.has_room(dollars):
                if self._reserved:
                    # Calls under way seldom cost all that was set aside for them.
                    self._released.clear()
                    await self._released.wait()
                    continue
                over = self._over(dollars)
                if self._refused or not (self.ask and await self.ask(over)):
                    self._refused = True
                    raise _stopped(over)
                self._recorder.write([CapRaised(cap=over.raised, setting=self.max_cost)])

    def _over(self, dollars: float) -> OverCap:
        enough = ceil((self.spent + dollars) * 100) / 100
        return OverCap(self.spent, dollars, self.cap, max(self.cap, enough) + self.max_cost)


def _stopped(over: OverCap) -> OracleError:
    cure = "What is done is kept. To go on, raise the cap in the set-up or with ORACLE_MAX_COST."
    return OracleError(over.problem, cure, code="approval_rejected")
