"""One request to a model: as it streams, through its silences, and through its retries."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from math import ceil
from time import monotonic
from typing import Protocol, TypeVar

from oracle_tui.domain.progress import Progress
from oracle_tui.domain.usage import Usage
from oracle_tui.services.models import catalog
from oracle_tui.services.models.interface import Conversation, Listener, ModelError, Request, Turn
from oracle_tui.services.models.providers import Provider
from oracle_tui.store.debug_log import log_call
from oracle_tui.workflows.budget import Budget
from oracle_tui.workflows.fitting import prompt_tokens
from oracle_tui.workflows.tracing import traced

WAITS = (1, 3)
"""Seconds before each further try, unless the service names a time."""
LONGEST_WAIT = 30
STILL_WAITING_AFTER = 8
TICK = 1
"""Seconds between the numbers of a countdown."""

# Claude's newer tokenizer needs about a third more tokens than the estimate is made for.
_TOKEN_MARGIN = 1.5
_CHARS_PER_TOKEN = 4

_PromptT = TypeVar("_PromptT", bound=Request | Conversation)
_ReplyT = TypeVar("_ReplyT", bound=str | Turn)
Send = Callable[[_PromptT, Listener], Awaitable[_ReplyT]]


class Caller(Protocol):
    def report(self, progress: Progress) -> None: ...
    def spend(self, model: str, task: str, usage: Usage, cost: float | None) -> None: ...


@dataclass(frozen=True)
class Work:
    """What a call is for, as the user and the journal are told."""

    job: str
    doing: str
    task: str
    drafts: Callable[[str], tuple[str, ...]]
    may_ask: bool


@dataclass(frozen=True)
class Call:
    work: Work
    caller: Caller
    provider: Provider
    budget: Budget

    async def patiently(self, send: Send[_PromptT, _ReplyT], request: _PromptT) -> _ReplyT:
        for usual in WAITS:
            try:
                return await self._once(send, request)
            except ModelError as error:
                wait = usual if error.retry_after is None else error.retry_after
                if error.remedy != "wait" or wait > LONGEST_WAIT:
                    raise
                await self._count_down(error.message, wait)
        return await self._once(send, request)

    async def _once(self, send: Send[_PromptT, _ReplyT], request: _PromptT) -> _ReplyT:
        prompt = ceil(prompt_tokens(request) * _TOKEN_MARGIN)
        most = Usage(cache_write_tokens=prompt, output_tokens=request.max_tokens)
        async with self.budget.reserve(self._cost(most), self.work.may_ask):
            self.report()
            attempt, outcome = _Attempt(self), "cancelled"
            try:
                with traced(self.work.task, self.provider, request) as outputs:
                    reply = await attempt.watched(send, request)
                    outputs["text"] = reply if isinstance(reply, str) else reply.text
                outcome = "replied"
                return reply
            except ModelError as error:
                outcome = f"{error.code}: {error.message}"
                raise
            finally:
                self._record(attempt, attempt.used(request), outcome)

    def report(self, drafts: tuple[str, ...] = (), trouble: str = "") -> None:
        note = f"{self.work.doing}: {trouble}" if trouble else self.work.doing
        self.caller.report(Progress(self.work.job, note, drafts, trouble))

    def _record(self, attempt: "_Attempt", usage: Usage | None, outcome: str) -> None:
        cost = self._cost(usage) if usage else None
        if usage:
            self.caller.spend(self.provider.name, self.work.task, usage, cost)
        log_call(
            model=self.provider.name,
            task=self.work.task,
            job=self.work.job,
            outcome=outcome,
            seconds=attempt.seconds(),
            first_text_after=attempt.first_text_after,
            usage=usage and usage.model_dump(),
            cost=cost,
        )

    def _cost(self, usage: Usage) -> float | None:
        return catalog.cost(self.provider.name, usage)

    async def _count_down(self, reason: str, wait: float) -> None:
        for left in range(ceil(wait), 0, -1):
            note = f"{reason} Trying again in {left} s"
            self.caller.report(Progress(self.work.job, note, trouble=reason))
            await asyncio.sleep(TICK)


class _Attempt:
    """The `Listener` of one try."""

    def __init__(self, call: Call) -> None:
        self.first_text_after: float | None = None
        self._call = call
        self._began = monotonic()
        self._reported: Usage | None = None
        self._uncounted = 0
        self._shown: tuple[str, ...] = ()
        self._deadline = asyncio.timeout(None)
        self._reminder: asyncio.TimerHandle | None = None
        self._reminded = False

    async def watched(self, send: Send[_PromptT, _ReplyT], request: _PromptT) -> _ReplyT:
        try:
            async with self._deadline:
                self.alive()
                return await send(request, self)
        except TimeoutError:
            provider = self._call.provider
            # Not tried again: the user has waited long enough.
            raise ModelError(
                f"{provider.name} was silent for {provider.give_up_after:g} s.",
                "Try again, or allow longer with ORACLE_GIVE_UP_AFTER.",
                remedy="fall_back",
                code="streaming",
                retryable=True,
            ) from None
        finally:
            if self._reminder:
                self._reminder.cancel()

    def seconds(self) -> float:
        return round(monotonic() - self._began, 3)

    def text(self, so_far: str) -> None:
        self.first_text_after = self.first_text_after or self.seconds()
        self._uncounted = len(so_far)
        if (drafts := self._call.work.drafts(so_far)) and drafts != self._shown:
            self._shown = drafts
            self._call.report(drafts)

    def usage(self, usage: Usage) -> None:
        self._reported, self._uncounted = usage, 0

    def used(self, request: Request | Conversation) -> Usage | None:
        """The count comes last, if at all. Text that has arrived without it is still paid for."""
        if not self._uncounted:
            return self._reported
        known = self._reported or Usage(input_tokens=prompt_tokens(request))
        written = max(known.output_tokens, ceil(self._uncounted / _CHARS_PER_TOKEN))
        return known.model_copy(update={"output_tokens": written})

    def alive(self) -> None:
        if self._deadline.expired():
            return
        loop = asyncio.get_running_loop()
        self._deadline.reschedule(loop.time() + self._call.provider.give_up_after)
        if self._reminder:
            self._reminder.cancel()
        self._reminder = loop.call_later(STILL_WAITING_AFTER, self._remind)
        if self._reminded:
            self._reminded = False
            self._call.report(self._shown)

    def _remind(self) -> None:
        self._reminded = True
        self._call.report(self._shown, "still waiting")
