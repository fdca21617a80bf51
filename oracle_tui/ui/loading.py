"""Importing LangGraph and the rest behind the first screen, without holding up the keys."""

import asyncio
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module


class Loader:
    def __init__(self) -> None:
        self._loading: dict[tuple[str, ...], asyncio.Task[None]] = {}

    def start(self, *modules: str) -> None:
        if modules not in self._loading:
            earlier = list(self._loading.values())
            self._loading[modules] = asyncio.create_task(self._load(modules, earlier))

    async def loaded(self, *modules: str) -> None:
        self.start(*modules)
        await asyncio.shield(self._loading[modules])

    async def _load(self, modules: tuple[str, ...], earlier: list[asyncio.Task[None]]) -> None:
        await asyncio.gather(*earlier)
        if missing := [name for name in modules if name not in sys.modules]:
            with unobtrusively():
                for name in missing:
                    await asyncio.to_thread(import_module, name)


@contextmanager
def unobtrusively() -> Iterator[None]:
    """A collection during a large import holds every thread for up to 200 ms."""
    interval, collecting = sys.getswitchinterval(), gc.isenabled()
    if not collecting:
        yield
        return
    gc.disable()
    sys.setswitchinterval(0.0005)
    try:
        yield
    finally:
        sys.setswitchinterval(interval)
        gc.freeze()
        gc.enable()
