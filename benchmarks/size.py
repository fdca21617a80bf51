"""Large maps and long journals: keys, checks, odds, saving, opening and listing."""

import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from benchmarks.figures import p95, report
from benchmarks.sessions import edits, grown
from oracle_tui.domain.actions import WhatIf
from oracle_tui.domain.board import Board
from oracle_tui.domain.events import fold
from oracle_tui.domain.planning.odds import odds
from oracle_tui.domain.session import Pick
from oracle_tui.store.recorder import Recorder, read_session
from oracle_tui.store.sessions import list_sessions
from oracle_tui.workflows.locale import Locale
from oracle_tui.workflows.what_if.forking import fork
from tests.survival.terminal import python

MOVES = "lljjjjhjljjjjkkkhjljjjjkkhjjlk" * 2
SCREENS = ((80, 24), (160, 48))
SCRUBS = "[" * 10 + "]" * 10


def milliseconds(do: Callable[[], object], runs: int = 7) -> float:
    def once() -> float:
        began = time.perf_counter()
        do()
        return (time.perf_counter() - began) * 1000

    return median(once() for _ in range(runs))


def key_to_paint(home: Path, folder: Path, keys: str, size: tuple[int, int]) -> float:
    with python("-m", "oracle_tui", "resume", folder.name, home=home, size=size) as terminal:
        terminal.wait_for("ruled out")
        terminal.drain(6)
        delays = []
        for key in keys:
            sent = terminal.send(key)
            if painted := terminal.wait_for_quiet():
                delays.append((painted - sent) * 1000)
        return p95(delays)


def keys(home: Path) -> None:
    small = grown(home, steps=30)
    for what, large, pressed in (
        ("Key to paint on 2,000 nodes, p95", grown(home, nodes=2000), MOVES),
        ("A scrub step in 1,000, p95", grown(home, steps=1000), SCRUBS * 3),
    ):
        for size in SCREENS:
            base, figure = (key_to_paint(home, each, pressed, size) for each in (small, large))
            against = f"{figure / base:.2f}× a 15-node session's"
            report(f"{what}, at {size[0]}×{size[1]}", f"{figure:.0f} ms; {against}")


def arithmetic(home: Path) -> None:
    history = read_session(grown(home, nodes=2000)).history
    session, sums = history.state(history.head()), iter(range(20, 99))

    def recheck() -> object:
        what_if = WhatIf("resources", f"${next(sums)}k, I spend $3k a month")
        change = fork(history, history.head(), what_if, Locale(None, None))
        return Board(fold(session, change.events)).tally

    report("What-if recheck of 2,000 nodes", f"{milliseconds(recheck):.0f} ms")
    board = Board(session)
    plan = [Pick(node=node.id) for node in board.ranked() if board.depth(node) == 2][:3]
    report("Odds for a plan of three", f"{milliseconds(lambda: odds(board, plan)):.0f} ms")


def storage(home: Path) -> None:
    for steps in (10, 10_000):
        recorder = Recorder.open(folder := grown(home, steps=steps))
        changes = edits(recorder)
        saving = milliseconds(lambda: recorder.write([next(changes)]), 51)  # noqa: B023
        recorder.close()
        each = (folder / "journal.jsonl").stat().st_size / recorder.history.last_step
        report(f"Saving a step after {steps:,}", f"{saving:.2f} ms; {each:,.0f} bytes a step")

    def open_() -> object:
        history = read_session(folder).history
        return history.state(history.head())

    report("Opening 10,000 steps", f"{milliseconds(open_, 3):.0f} ms")
    for what, opened in (("a new session", grown(home)), ("10,000 steps", folder)):
        with python("-m", "oracle_tui", "resume", opened.name, home=home) as terminal:
            terminal.wait_for("ruled out")
            terminal.drain(5)
            report(f"Memory of the app with {what}", f"{terminal.megabytes():.0f} MB")


def listing(home: Path) -> None:
    first = grown(home)
    for number in range(999):
        Recorder.open(shutil.copytree(first, first.with_name(f"{number:08x}"))).close()
    figure = milliseconds(lambda: list_sessions(first.parent), 3)
    report("Listing 1,000 sessions", f"{figure:.0f} ms")


def main() -> None:
    for measure in (keys, arithmetic, storage, listing):
        with tempfile.TemporaryDirectory() as home:
            measure(Path(home))


if __name__ == "__main__":
    main()
