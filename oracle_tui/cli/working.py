"""Opening a session for a command, and running actions on it with no screen."""

import asyncio
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import cache

from oracle_tui.cli.group import flags, warn
from oracle_tui.domain.actions import Action
from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.history import History
from oracle_tui.domain.progress import Progress
from oracle_tui.domain.spending import Spend
from oracle_tui.store.recorder import Recorder
from oracle_tui.store.sessions import find_session, read_any
from oracle_tui.store.settings import Settings


def read(name: str) -> History:
    contents = read_any(flags().settings().sessions, name)
    for warning in contents.warnings:
        warn(warning)
    return contents.history


@contextmanager
def changing(name: str | None) -> Iterator[Recorder]:
    """A stored session, or a new one. Failing to save fails the command, after it has printed."""
    sessions = flags().settings().sessions
    recorder = (
        Recorder.create(sessions) if name is None else Recorder.open(find_session(sessions, name))
    )
    with closing(recorder):
        recorder.require_writable()
        for warning in recorder.warnings:
            warn(warning)
        yield recorder
    if recorder.trouble:
        raise OracleError(recorder.trouble, "Make room or fix the folder, and run it again.")


def perform(
    recorder: Recorder,
    actions: Iterable[Action],
    settings: Settings | None = None,
    on_progress: Callable[[str, Progress], None] | None = None,
) -> None:
    """`actions` may be a generator that looks at the session between them."""
    from oracle_tui.workflows.runner import Runner

    async def run() -> None:
        runner = Runner(recorder, settings or flags().settings())
        runner.on_progress = on_progress or _progress_printer(everything=sys.stderr.isatty())
        runner.gateway.on_notice = cache(warn)
        earlier = len(recorder.history.spent)
        try:
            for action in actions:
                await runner.perform(action)
        finally:
            await runner.close()
            if used := Spend.of(recorder.history.spent[earlier:]).in_detail():
                warn(f"Used {used}.")

    asyncio.run(run())


def _progress_printer(everything: bool) -> Callable[[str, Progress], None]:
    """Each thing is told once, so a countdown takes one line. A log is told only of trouble."""
    told: set[str] = set()

    def tell(branch: str, progress: Progress) -> None:
        news = progress.trouble or (progress.note if everything else "")
        if news and news not in told:
            told.add(news)
            warn(f"{progress.note}…")

    return tell
