"""From start to a screen that takes typing, and typing while the rest loads behind it."""

import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.figures import report
from tests.survival.terminal import python

BARE = """
from textual.app import App
from textual.widgets import Label, TextArea

class Bare(App):
    def compose(self):
        yield Label("What are you deciding?")
        yield TextArea()

Bare().run()
"""
PROGRAMS = {"bare": ("-c", BARE), "oracle": ("-m", "oracle_tui")}
RUNS = 11
KEYS = [chr(0x4E00 + number) for number in range(60)]
"""Each is printed nowhere else, so its first appearance is its echo."""


def start(program: tuple[str, ...], home: Path) -> float:
    began = time.perf_counter()
    with python(*program, home=home) as terminal:
        terminal.wait_for("What are you deciding?")
        terminal.send(KEYS[0])
        return terminal.wait_for(KEYS[0]) - began


def echoes(program: tuple[str, ...], home: Path) -> list[float]:
    """A lost key ends the benchmark with a timeout."""
    with python(*program, home=home) as terminal:
        terminal.wait_for("What are you deciding?")
        delays = []
        for key in KEYS:
            sent = terminal.send(key)
            delays.append(terminal.wait_for(key) - sent)
            time.sleep(0.04)
        return delays


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        runs = [[start(program, home) for program in PROGRAMS.values()] for _ in range(RUNS)]
        bare, oracle = (median(each) * 1000 for each in zip(*runs, strict=True))
        report("Start to a typed key on screen", f"{oracle:.0f} ms; {oracle / bare:.2f}× bare")
        for name, program in PROGRAMS.items():
            delays = [delay * 1000 for _ in range(3) for delay in echoes(program, home)]
            figures = f"median {median(delays):.0f} ms, slowest {max(delays):.0f} ms"
            report(f"Echo of {len(delays)} keys just after the start, {name}", figures)


if __name__ == "__main__":
    main()
