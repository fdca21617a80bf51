"""One small call to Claude, for the tests of this folder to vary."""

import asyncio
from dataclasses import replace

from pydantic import BaseModel, Field

from oracle_tui.services.models.catalog import DEFAULT_MODEL
from oracle_tui.services.models.claude import Claude
from oracle_tui.services.models.interface import Message, Request

PATIENCE = 30
"""Seconds after which a test that would hang fails. No passing test waits this long."""


class Advice(BaseModel):
    label: str = Field(max_length=60)
    months: int | None = Field(ge=0)


ADVICE = {"label": "Ask past colleagues, 以前の同僚 first", "months": 2}
REQUEST = Request("You advise founders.", (Message("user", "What first?"),), Advice, 500)


class Recorder:
    def __init__(self):
        self.texts = []
        self.usages = []
        self.signs_of_life = 0
        self._changed = asyncio.Event()

    def text(self, so_far):
        self.texts.append(so_far)
        self._changed.set()

    def usage(self, usage):
        self.usages.append(usage)

    def alive(self):
        self.signs_of_life += 1
        self._changed.set()

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                self._changed.clear()
                await self._changed.wait()


async def ask(server, listener=None, *, model=DEFAULT_MODEL, key=None, silence=PATIENCE, **changes):
    claude = Claude(model, key or server.key, server.url, silence)
    try:
        return await claude.reply(replace(REQUEST, **changes), listener or Recorder())
    finally:
        await claude.close()
