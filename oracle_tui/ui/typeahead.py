"""Keys typed ahead wait their turn, so that each meets the screen that it was meant for."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from textual import events
from textual.app import App
from textual.widget import Widget

Typed = events.Key | events.Paste
LONGEST_HOLD = 5
_LOOK_EVERY = 0.002


class TypeAhead:
    def __init__(
        self, app: App[None], deliver: Callable[[Typed], Awaitable[None]], busy: Callable[[], bool]
    ) -> None:
        """`busy` says that what the last key began is about to change the screen."""
        self._app, self._deliver, self._busy = app, deliver, busy
        self._held: deque[Typed] = deque()
        self._draining = False

    async def take(self, typed: Typed) -> None:
        sends = isinstance(typed, events.Key) and typed.key == "enter"
        if not (self._draining or sends or self._busy()):
            return await self._deliver(typed)
        self._held.append(typed)
        if not self._draining:
            self._draining = True
            self._app.run_worker(self._drain())
        return None

    async def _drain(self) -> None:
        try:
            while self._held:
                with suppress(TimeoutError):
                    async with asyncio.timeout(LONGEST_HOLD):
                        while self._busy():  # noqa: ASYNC110 - it has several causes
                            await asyncio.sleep(_LOOK_EVERY)
                box = self._app.focused
                await self._deliver(self._held.popleft())
                for widget in box.ancestors_with_self if box else ():
                    if isinstance(widget, Widget):
                        await _caught_up(widget)
        finally:
            self._draining = False


async def _caught_up(widget: Widget) -> None:
    """A key's effect travels by messages, from the box that took it up to the screen."""
    reached = asyncio.Event()
    if widget.call_later(reached.set):
        with suppress(TimeoutError):
            await asyncio.wait_for(reached.wait(), 1)
