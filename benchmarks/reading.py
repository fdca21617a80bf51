"""Measure the answer reader: python benchmarks/reading.py FILE.jsonl...

A row has "dimension", "answer" and "limits": all that the answer gives, each as [low, high], with a
currency after them for money, or a level for risk. "unclear": true means that the reader must ask.
"today" (YYYY-MM-DD) fixes the day from which dates are counted.

With --growth it shows instead how the time to read a text grows with its length.
"""

import argparse
import json
import math
import time
import timeit
from collections import Counter
from dataclasses import dataclass
from datetime import date
from enum import Enum
from pathlib import Path

from oracle_tui.domain.limits import Limit, Reading, Risk
from oracle_tui.domain.reading import figures_in, named_alternatives, read_answer, read_problem
from oracle_tui.domain.values import DIMENSIONS, Dimension, Money

Label = str | list[float | str | None]
TOLERANCE = 0.01
"""Labels are rounded, and 52 weeks are not quite 12 months of 30.44 days."""
ANY_DAY = "2026-01-15"
SHORT, LONG = 2_000, 16_000
REPEATED = (
    *("1", "1,", " ", "a", "(", "a/", "one ", "x or ", "low, ", "low ", "no loan ", "by march "),
    *("5k ", "5k saved, ", "5k plus ", "5k, no wait, ", "5k, 2 months, ", "2h a week ", "7/10 "),
)


class Outcome(Enum):
    EXACT = "exact"
    ASKED = "asked needlessly"
    WRONG = "silently wrong"
    """A wrong or extra limit, or a limit or an unclear answer passed over without a question."""


@dataclass(frozen=True)
class Case:
    dimension: Dimension
    answer: str
    limits: dict[str, Label]
    unclear: bool
    today: date

    def read(self) -> Reading:
        return read_answer(self.answer, self.dimension, today=self.today)


def load(path: Path) -> list[Case]:
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    return [
        Case(
            row["dimension"],
            row["answer"],
            row["limits"],
            row.get("unclear", False),
            date.fromisoformat(row.get("today", ANY_DAY)),
        )
        for row in map(json.loads, filter(str.strip, lines))
    ]


def judge(case: Case, reading: Reading) -> Outcome:
    found = labels(reading)
    if not all(name in case.limits and agrees(found[name], case.limits[name]) for name in found):
        return Outcome.WRONG
    complete = len(found) == len(case.limits)
    if reading.doubts:
        return Outcome.EXACT if complete and case.unclear else Outcome.ASKED
    return Outcome.EXACT if complete and not case.unclear else Outcome.WRONG


def labels(reading: Reading) -> dict[str, Label]:
    return {name: label(limit) for name, limit in reading.limits.stated()}


def label(limit: Limit) -> Label:
    if isinstance(limit, Risk):
        return limit.level
    if isinstance(limit, Money):
        return [limit.low, limit.high, limit.currency]
    return [limit.low, limit.high]


def agrees(found: Label, wanted: Label) -> bool:
    return len(found) == len(wanted) and all(
        math.isclose(one, other, rel_tol=TOLERANCE, abs_tol=0.011)
        if isinstance(one, float) and isinstance(other, int | float)
        else one == other
        for one, other in zip(found, wanted, strict=True)
    )


def report_accuracy(cases: list[Case]) -> None:
    started = time.perf_counter()
    readings = [case.read() for case in cases]
    seconds = time.perf_counter() - started

    outcomes = Counter[Outcome]()
    for case, reading in zip(cases, readings, strict=True):
        outcome = judge(case, reading)
        outcomes[outcome] += 1
        if outcome is not Outcome.EXACT:
            print(f"{outcome.value} [{case.dimension}] {case.answer!r}")
            print(f"    wanted {case.limits}{' and a question' * case.unclear}")
            print(f"    read   {labels(reading)}", *(f"{d.limit}?" for d in reading.doubts))
    print(f"\n{len(cases)} answers, {seconds / len(cases) * 1000:.2f} ms each")
    for outcome in Outcome:
        print(f"{outcome.value:17}{outcomes[outcome]:5}{outcomes[outcome] / len(cases):8.1%}")


def report_growth() -> None:
    print(f"{'text, repeated':20}{f'ms for {LONG:,}':>14}  growth (1 is linear)")
    for piece in REPEATED:
        short, long = (_seconds(piece * (length // len(piece))) for length in (SHORT, LONG))
        print(f"{piece!r:20}{long * 1000:14.0f}{long / short * SHORT / LONG:8.1f}")


def _seconds(text: str) -> float:
    """To read the text in every way. The better of two tries, as the first fills caches."""

    def read() -> None:
        for dimension in DIMENSIONS:
            read_answer(text, dimension, today=date.today())
        read_problem(text, today=date.today())
        figures_in(text)
        named_alternatives(text)

    return min(timeit.repeat(read, timer=time.process_time, repeat=2, number=1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--growth", action="store_true")
    arguments = parser.parse_args()
    if arguments.growth:
        report_growth()
    elif cases := [case for path in arguments.files for case in load(path)]:
        report_accuracy(cases)
    else:
        parser.error("give a file that holds answers, or --growth")


if __name__ == "__main__":
    main()
