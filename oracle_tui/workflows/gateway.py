"""The only way to a model. When it fails: the fallback model, and then the playbook."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic

from oracle_tui.domain.progress import Progress
from oracle_tui.services.models.interface import Conversation, Model, ModelError, Turn
from oracle_tui.services.models.providers import PLAYBOOK, Provider
from oracle_tui.store.debug_log import log_call
from oracle_tui.store.settings import Settings
from oracle_tui.workflows.budget import Budget
from oracle_tui.workflows.call import Call, Caller, Work
from oracle_tui.workflows.connection import Connection
from oracle_tui.workflows.fitting import request_for, with_room
from oracle_tui.workflows.task import InvalidReplyError, ReplyT, ResultT, Task

__all__ = ["PLAYBOOK", "Caller", "Done", "Gateway"]

_TRIES, _LOCAL_TRIES = 2, 3
"""For a usable reply. A local model slips more often, and costs nothing."""


@dataclass(frozen=True)
class Done(Generic[ResultT]):
    result: ResultT
    proposer: str
    failure: str | None = None
    """Why the playbook stood in, if it did."""


class Gateway:
    def __init__(self, settings: Settings, budget: Budget) -> None:
        self.budget = budget
        self.on_notice: Callable[[str], None] = lambda notice: None
        self._connections = _connections(settings)

    @property
    def name(self) -> str:
        return self._connections[0].provider.name

    @property
    def has_model(self) -> bool:
        return self._connections[0].provider.settings.provider != PLAYBOOK

    @property
    def can_see(self) -> bool:
        return self._connections[0].provider.can_see

    @property
    def is_local(self) -> bool:
        return self._connections[0].provider.is_local

    @property
    def context(self) -> int:
        """Tokens for a prompt and its reply together. `fitting.prompt_tokens` measures a prompt."""
        return self._connections[0].provider.context

    async def do(
        self, task: Task[ReplyT, ResultT], caller: Caller, may_ask: bool = True
    ) -> Done[ResultT]:
        """Raises only what the user must cure, such as a bad key or the cap.

        Work that the user has not asked for should not ask them to raise the cap.
        """
        work = Work(task.job, task.doing, task.name, task.drafts, may_ask)
        return await self._in_turn(work, caller, partial(_ask, task), task.without_model)

    async def converse(
        self, conversation: Conversation, caller: Caller, job: str, doing: str
    ) -> Done[Turn | None]:
        """One turn, whose text so far is reported as the job's only draft.

        The result is None where no model answered. Raises as `do` does.
        """
        work = Work(job, doing, job, lambda so_far: (so_far,), may_ask=True)
        return await self._in_turn(work, caller, partial(_talk, conversation), lambda: None)

    def wake(self) -> None:
        """The user has acted, so a service that was down, or a no at the cap, may have changed."""
        self.budget.ask_afresh()
        for connection in self._connections:
            connection.health.wake()

    async def connect(self) -> Model:
        return await self._connections[0].open()

    async def use(self, settings: Settings) -> None:
        """Calls under way end on the model that they began on."""
        retired, self._connections = self._connections, _connections(settings)
        for connection in retired:
            await connection.retire()

    async def close(self) -> None:
        for connection in self._connections:
            await connection.close()

    async def _in_turn(
        self,
        work: Work,
        caller: Caller,
        ask: Callable[[Model, Call], Awaitable[ResultT]],
        without_model: Callable[[], ResultT],
    ) -> Done[ResultT]:
        if not self.has_model:
            return Done(without_model(), PLAYBOOK)
        failures: list[str] = []
        try:
            for connection in self._connections:
                name = connection.provider.name
                doing = f"{work.doing} (fallback: {name})" if failures else work.doing
                call = Call(replace(work, doing=doing), caller, connection.provider, self.budget)
                call.report()
                try:
                    async with connection.in_use() as model:
                        result = await ask(model, call)
                except ModelError as error:
                    if error.remedy == "user":
                        raise
                    failures.append(error.message)
                else:
                    if failures:
                        self.on_notice(f"The fallback model, {name}, stood in. {failures[0]}")
                    return Done(result, name)
            return Done(without_model(), PLAYBOOK, failures[0])
        finally:
            caller.report(Progress(work.job))


def _connections(settings: Settings) -> list[Connection]:
    models = [settings.model, *filter(None, [settings.fallback_model])]
    return [Connection(Provider(settings, model)) for model in dict.fromkeys(models)]


async def _ask(task: Task[ReplyT, ResultT], model: Model, call: Call) -> ResultT:
    """An unusable reply gets another try, with what was wrong attached."""
    provider, local = call.provider, call.provider.is_local
    errors: tuple[str, ...] = ()
    for left in reversed(range(_LOCAL_TRIES if local else _TRIES)):
        request = request_for(task, errors, provider.context if local else None)
        try:
            return task.read(await call.patiently(model.reply, request), mending=local)
        except InvalidReplyError as invalid:
            errors = invalid.args
            log_call(model=provider.name, task=task.name, job=task.job, rejected=errors)
        except ModelError as error:
            if not left or error.remedy != "resend":
                raise
    often = "three times" if local else "twice"
    raise ModelError(f"{provider.name} {often} gave an invalid reply.", remedy="fall_back")


async def _talk(conversation: Conversation, model: Model, call: Call) -> Turn | None:
    if call.provider.is_local:
        conversation = with_room(conversation, call.provider.context)
    try:
        return await call.patiently(model.converse, conversation)
    except ModelError as error:
        if error.remedy != "resend":
            raise
    return await call.patiently(model.converse, conversation)
