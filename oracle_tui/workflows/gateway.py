"""The only way to a model. It retries, records what was spent, and lets the playbook stand in."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from typing import Generic, Protocol

from oracle_tui.domain.progress import Progress
from oracle_tui.domain.usage import Usage
from oracle_tui.services.models import catalog
from oracle_tui.services.models.interface import Message, Model, ModelError, Request
from oracle_tui.store.settings import Settings
from oracle_tui.workflows.task import InvalidReplyError, ReplyT, ResultT, Task

PLAYBOOK = "playbook"
WAITS = (1, 3)
"""Seconds before each further try, unless the service names a time."""
LONGEST_WAIT = 30


class Caller(Protocol):
    def report(self, progress: Progress) -> None: ...
    def spend(self, model: str, task: str, usage: Usage, cost: float | None) -> None: ...


@dataclass(frozen=True)
class Done(Generic[ResultT]):
    result: ResultT
    proposer: str
    failure: str | None = None
    """Why the playbook stood in, if it did."""


class Gateway:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._model: Model | None = None
        self._connecting = asyncio.Lock()
        self.has_model = settings.provider != PLAYBOOK
        self.can_see = settings.provider in ("anthropic", "vertex", "bedrock", "openai")
        self.name = (settings.model or catalog.DEFAULT_MODEL) if self.has_model else PLAYBOOK

    async def do(self, task: Task[ReplyT, ResultT], caller: Caller) -> Done[ResultT]:
        """Raises only what the user must cure, such as a bad key."""
        if not self.has_model:
            return Done(task.without_model(), PLAYBOOK)
        try:
            caller.report(Progress(task.job, task.doing))
            return Done(await self._ask(await self.connect(), task, caller), self.name)
        except ModelError as error:
            if error.remedy == "user":
                raise
            return Done(task.without_model(), PLAYBOOK, error.message)
        finally:
            caller.report(Progress(task.job))

    async def connect(self) -> Model:
        """Importing an SDK takes over a second, so it happens off the event loop."""
        async with self._connecting:
            self._model = self._model or await asyncio.to_thread(self._open)
        return self._model

    async def close(self) -> None:
        if self._model:
            await self._model.close()

    def _open(self) -> Model:
        from oracle_tui.services.models.claude import Claude

        return Claude(self.name, self._settings.anthropic_key or "", self._settings.base_url)

    async def _ask(self, model: Model, task: Task[ReplyT, ResultT], caller: Caller) -> ResultT:
        """An unusable reply gets one more try, with what was wrong attached."""
        facts = task.facts()
        for last_try in (False, True):
            message = Message("user", json.dumps(facts, ensure_ascii=False), task.images())
            request = Request(task.prompt, (message,), task.reply, task.max_tokens)
            call = _Call(task.job, task.doing, task.name, task.drafts, caller)
            try:
                return task.read(await call.patiently(model, request))
            except InvalidReplyError as invalid:
                facts = task.facts() | {"errors_in_your_last_reply": list(invalid.args)}
            except ModelError as error:
                if last_try or error.remedy != "resend":
                    raise
        raise ModelError(f"{model.name} twice gave an invalid reply.", remedy="fall_back")


@dataclass
class _Call:
    """One request, as it streams and through its retries."""

    job: str
    doing: str
    task: str
    drafts: Callable[[str], tuple[str, ...]]
    caller: Caller
    _usage: Usage | None = None
    _shown: tuple[str, ...] = ()

    async def patiently(self, model: Model, request: Request) -> str:
        for usual in WAITS:
            try:
                return await self._once(model, request)
            except ModelError as error:
                wait = usual if error.retry_after is None else error.retry_after
                if error.remedy != "wait" or wait > LONGEST_WAIT:
                    raise
                await self._count_down(error.message, wait)
        return await self._once(model, request)

    def text(self, so_far: str) -> None:
        if (drafts := self.drafts(so_far)) and drafts != self._shown:
            self._shown = drafts
            self.caller.report(Progress(self.job, self.doing, drafts))

    def usage(self, usage: Usage) -> None:
        self._usage = usage

    def alive(self) -> None:
        pass

    async def _once(self, model: Model, request: Request) -> str:
        self._usage, self._shown = None, ()
        self.caller.report(Progress(self.job, self.doing))
        try:
            return await model.reply(request, self)
        finally:
            if usage := self._usage:
                self.caller.spend(model.name, self.task, usage, catalog.cost(model.name, usage))

    async def _count_down(self, reason: str, wait: float) -> None:
        for left in range(ceil(wait), 0, -1):
            self.caller.report(Progress(self.job, f"{reason} Trying again in {left} s"))
            await asyncio.sleep(1)
