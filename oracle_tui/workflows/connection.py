"""One model, opened when first needed and closed when its last call has ended."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext
from time import monotonic

from oracle_tui.services.models.interface import Model, ModelError
from oracle_tui.services.models.providers import Provider

_OUTAGES_BEFORE_REST = 2
_REST_SECONDS = 60


class Health:
    """A service that is down is left alone for a while.

    One action can need ten calls, and each would otherwise sit through its own retries.
    """

    def __init__(self) -> None:
        self._outages: list[ModelError] = []
        self._resting_until = 0.0

    def wake(self) -> None:
        self._resting_until = 0.0

    @contextmanager
    def watched(self) -> Iterator[None]:
        if monotonic() < self._resting_until:
            raise self._outages[-1]
        try:
            yield
        except ModelError as error:
            if error.remedy == "wait" or error.code == "streaming":
                self._outages.append(error)
                if len(self._outages) >= _OUTAGES_BEFORE_REST:
                    self._resting_until = monotonic() + _REST_SECONDS
            raise
        self._outages.clear()
        self.wake()


class Connection:
    def __init__(self, provider: Provider) -> None:
        self.provider = provider
        self.health = Health()
        self._model: Model | None = None
        self._opening: asyncio.Task[Model] | None = None
        # A local server queues calls in silence, or splits its context between them.
        self._turn = asyncio.Lock() if provider.is_local else nullcontext()
        self._calls = 0
        self._retired = False

    async def open(self) -> Model:
        """Importing an SDK takes over a second, so it happens off the event loop."""
        if not self._model:
            opening = self._opening or asyncio.create_task(asyncio.to_thread(self.provider.open))
            self._opening = opening
            try:
                # A thread cannot be cancelled, and a model must not be loaded twice.
                self._model = await asyncio.shield(opening)
            finally:
                if opening.done() and self._opening is opening:
                    self._opening = None
        return self._model

    @asynccontextmanager
    async def in_use(self) -> AsyncIterator[Model]:
        self._calls += 1
        try:
            async with self._turn:
                with self.health.watched():
                    yield await self.open()
        finally:
            self._calls -= 1
            if self._retired and not self._calls:
                await self.close()

    async def retire(self) -> None:
        self._retired = True
        if not self._calls:
            await self.close()

    async def close(self) -> None:
        model, self._model = self._model, None
        if model:
            await model.close()
