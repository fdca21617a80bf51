"""An answer on a terminal as it is written. Once checked, it is printed in the draft's place."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr

from rich.console import Console, Group
from rich.live import Live

from oracle_tui.cli.group import flags
from oracle_tui.domain.progress import Progress
from oracle_tui.drawing.chat import working_lines
from oracle_tui.drawing.look import Look, to_ascii
from oracle_tui.store.recorder import Recorder


@contextmanager
def watching(recorder: Recorder) -> Iterator[Callable[[str, Progress], None] | None]:
    """What to tell of progress. None where a draft could not be taken back, as in a pipe."""
    console, look = Console(file=sys.stdout, highlight=False), Look(ascii=flags().ascii)
    if flags().json or not sys.stdout.isatty() or console.is_dumb_terminal:
        yield None
        return
    live = Live(console=console, transient=True, refresh_per_second=20, redirect_stderr=False)
    jobs: dict[str, Progress] = {}

    def draw() -> None:
        under_way = [each for each in jobs.values() if each.note]
        lines = working_lines(recorder.session.chat.reports, under_way, console.width, look)
        for line in lines if look.ascii else ():
            line.plain = to_ascii(line.plain)
        # Lines that have scrolled off the screen cannot be erased.
        live.update(Group(*lines[-max(console.height - 2, 1) :]))

    def tell(branch: str, progress: Progress) -> None:
        jobs[progress.job] = progress
        draw()

    recorder.on_change = draw
    # A warning printed under the draft would be erased in its place, so warnings wait.
    held = io.StringIO()
    try:
        with live, redirect_stderr(held):
            yield tell
    finally:
        sys.stderr.write(held.getvalue())
