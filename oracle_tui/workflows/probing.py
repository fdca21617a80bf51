"""Trying a set-up before relying on it. Nothing here belongs to a session."""

import asyncio
from time import monotonic

from pydantic import BaseModel, ValidationError

from oracle_tui.domain.usage import Usage
from oracle_tui.services.models.interface import Message, ModelError, Request
from oracle_tui.services.models.providers import Provider
from oracle_tui.store.debug_log import log_call
from oracle_tui.workflows.task import prompt_file


class Greeting(BaseModel):
    ok: bool


class _Unheard:
    def text(self, so_far: str) -> None: ...
    def usage(self, usage: Usage) -> None: ...
    def alive(self) -> None: ...


async def probe(provider: Provider) -> float:
    """Seconds that one tiny real call took. It is not retried, and raises `OracleError`."""
    request = Request(prompt_file("probe"), (Message("user", "{}"),), Greeting, 1_000)
    model = await asyncio.to_thread(provider.open)
    began, outcome = monotonic(), "failed"
    try:
        async with asyncio.timeout(provider.give_up_after):
            Greeting.model_validate_json(await model.reply(request, _Unheard()))
        outcome = "replied"
    except TimeoutError:
        message = f"{provider.name} did not answer in {provider.give_up_after:g} s."
        cure = "Try again, or allow longer with ORACLE_GIVE_UP_AFTER."
        raise ModelError(message, cure, remedy="wait") from None
    except ValidationError:
        message = f"{provider.name} answered, but not in the form that was asked for."
        cure = "Choose another model with ORACLE_MODEL."
        raise ModelError(message, cure, remedy="resend") from None
    finally:
        seconds = round(monotonic() - began, 3)
        log_call(model=provider.name, task="probe", outcome=outcome, seconds=seconds)
        await model.close()
    return seconds
