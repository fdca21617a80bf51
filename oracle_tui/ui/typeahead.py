"""Keys typed ahead wait their turn, so that each meets the screen that it was meant for."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from textual import events
from textual.app import App
from textual.dom import DOMNode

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
        box = self._app.focused
        in_a_box = box is not None and box.check_consume_key("a", "a")
        acts_later = in_a_box and isinstance(typed, events.Key) and not typed.is_printable
        if not (self._draining or acts_later or self._busy()):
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
                for node in box.ancestors_with_self if box else ():
                    await _caught_up(node)
        finally:
            self._draining = False


async def _caught_up(node: DOMNode) -> None:
    """A key's effect travels by messages, from the box that took it up to the app."""
    reached = asyncio.Event()
    if node.call_later(reached.set):
        with suppress(TimeoutError):
            await asyncio.wait_for(reached.wait(), 1)
