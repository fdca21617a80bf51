"""Runs actions against one session, for the app and for the commands alike."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from uuid import uuid4

from langchain_core.runnables import RunnableConfig
from langgraph.types import Command

from oracle_tui.domain.actions import Action, Confirm, Decide, Proceed
from oracle_tui.domain.deck.actions import ApproveDeck
from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.domain.progress import Progress
from oracle_tui.domain.research.actions import PassGate
from oracle_tui.domain.timeline import Moment
from oracle_tui.store.recorder import Recorder
from oracle_tui.store.settings import Settings
from oracle_tui.workflows.budget import Budget
from oracle_tui.workflows.gateway import Gateway
from oracle_tui.workflows.graph import CHECKPOINTS, compiled
from oracle_tui.workflows.locale import Locale
from oracle_tui.workflows.mapping.prefetching import Prefetcher
from oracle_tui.workflows.run import Run, State
from oracle_tui.workflows.tracing import tracing

_MOST_NODE_RUNS = 100


class Runner:
    def __init__(self, recorder: Recorder, settings: Settings) -> None:
        self.recorder = recorder
        self.settings = settings
        self.budget = Budget(recorder, settings.max_cost)
        self.gateway = Gateway(settings, self.budget)
        self.locale = Locale(settings.currency, settings.country)
        self.on_progress: Callable[[str, Progress], None] = lambda branch, progress: None
        self._prefetcher = Prefetcher(recorder, self.gateway)
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def perform(self, action: Action, past: Moment | None = None) -> None:
        """Returns when nothing more can be done without the user. Cancelling keeps what is done.

        Acting on a moment in the past starts a branch there.
        """
        self.recorder.require_writable()
        if self.settings.is_a_key_in(repr(action)):
            raise InputError("That holds an API key, so it was not kept.", "Keys go in the set-up.")
        self.gateway.wake()
        history = self.recorder.history
        run = Run(
            action,
            self.recorder,
            self.settings,
            self.gateway,
            self._prefetcher,
            self.locale,
            self._turns,
            history.current,
            past,
        )
        if isinstance(action, Proceed) and run.head is not None:
            run.move = history.steps[run.head].move
        if isinstance(action, Confirm) and not run.session.approval:
            raise OracleError("Nothing is waiting to be confirmed.", code="approval_rejected")
        thread = uuid4().hex
        try:
            async with run.held:
                run.held.enter_context(tracing(self.settings))
                # The journal holds the approval, so every Confirm re-enters the graph, reaches
                # the same interrupt and answers it, exactly as it must after a restart.
                await self._stream(State(), run, thread)
                if isinstance(action, Confirm | Decide | ApproveDeck | PassGate):
                    await self._stream(Command(resume=action.approval), run, thread)
        finally:
            CHECKPOINTS.delete_thread(thread)

    async def prefetch(self, node: str) -> None:
        """The cursor rests on `node`."""
        if self.settings.prefetch:
            with tracing(self.settings):
                await self._prefetcher.fetch(node)

    async def use(self, settings: Settings) -> None:
        """Go on with other settings. `Retry` then has a new model redo the playbook's map."""
        self.settings = settings
        self.budget.max_cost = settings.max_cost
        self.locale = Locale(settings.currency, settings.country)
        await self.gateway.use(settings)

    async def close(self) -> None:
        await self._prefetcher.close()
        await self.gateway.close()

    async def _stream(self, given: State | Command[str], run: Run, thread: str) -> None:
        config = RunnableConfig(configurable={"thread_id": thread}, recursion_limit=_MOST_NODE_RUNS)
        async for _, progress in compiled().astream(
            given, config, context=run, stream_mode="custom", subgraphs=True, durability="exit"
        ):
            if isinstance(progress, Progress):
                self.on_progress(run.branch, progress)
