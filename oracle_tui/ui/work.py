"""Sending actions to the runner in the background, and cancelling them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from oracle_tui.domain import reading
from oracle_tui.domain.actions import Action
from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.spending import OverCap
from oracle_tui.ui.desk import Desk
from oracle_tui.ui.keys import Keymap
from oracle_tui.ui.loading import unobtrusively
from oracle_tui.ui.screens.approval import approved

if TYPE_CHECKING:
    from oracle_tui.ui.app import OracleApp
    from oracle_tui.workflows.runner import Runner

_GROUP = "actions"


class Work:
    def __init__(self, app: "OracleApp", desk: Desk) -> None:
        self._app, self._desk = app, desk
        self._runner: Runner | None = None
        self.pending: list[Action] = []

    @property
    def proposer(self) -> str:
        """Who would propose now."""
        return self._runner.gateway.name if self._runner else self._app.settings.provider

    def do(
        self,
        action: Action,
        then: Callable[[], None] | None = None,
        failed: Callable[[OracleError], None] | None = None,
    ) -> None:
        """Acts on the moment in view. A failure is shown, after `failed` has seen it."""
        desk, past = self._desk, self._desk.past
        self.pending.append(action)

        async def perform() -> None:
            try:
                await (await self.runner()).perform(action, past)
            except OracleError as error:
                if failed:
                    failed(error)
                desk.say(f"{error}{self._way_to_set_up(error)}", "conflict")
            else:
                if then:
                    then()
            finally:
                self.pending.remove(action)
                if not self.pending:
                    desk.progress.clear()
                desk.changed()

        self._app.run_worker(perform(), group=_GROUP)
        desk.changed()

    def cancel(self) -> None:
        self._app.workers.cancel_group(self._app, _GROUP)

    async def runner(self) -> "Runner":
        await self._app.loader.loaded("oracle_tui.workflows.runner")
        if self._runner is None:
            from oracle_tui.workflows.runner import Runner

            self._runner = Runner(self._desk.recorder, self._app.settings)
            self._runner.on_progress = self._desk.report
            self._runner.gateway.on_notice = self._desk.say
            self._runner.budget.ask = self._may_pass_cap
        return self._runner

    async def warm_up(self) -> None:
        """Load the reader and the SDK while the user reads. A fault shows at the first call."""
        gateway = (await self.runner()).gateway
        with unobtrusively():
            await asyncio.to_thread(reading.warm_up)
        if gateway.has_model:
            with unobtrusively(), suppress(OracleError):
                await asyncio.shield(gateway.connect())

    async def close(self) -> None:
        self.cancel()
        if self._runner:
            await self._runner.close()

    def _way_to_set_up(self, error: OracleError) -> str:
        if error.code != "model" and "set-up" not in error.cure:
            return ""
        return f" {Keymap(self._app.settings.keys).key('set_up')} opens the set-up."

    async def _may_pass_cap(self, over: OverCap) -> bool:
        return await approved(self._app, "The cap", over.question, "Go on")
