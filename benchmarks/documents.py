"""Measure reading and searching, from the project's root: python -m benchmarks.documents"""

import argparse
import asyncio
import random
import statistics
import tempfile
import textwrap
import time
from itertools import accumulate
from pathlib import Path

from oracle_tui.documents import Library
from oracle_tui.workflows.documents.dossier import Dossier
from oracle_tui.workflows.documents.gleaning import gleaned
from tests.documents.made import page, pdf

WORDS_A_PAGE = 450
QUESTIONS = 200


class Writer:
    """Made-up words, a few common and most rare, as in real text."""

    def __init__(self) -> None:
        self._random = random.Random(1)
        syllables = [a + b for a in "bdfgklmnprstv" for b in "aeiou"]
        self._words = ["".join(self._random.choices(syllables, k=3)) for _ in range(20_000)]
        self._weights = list(accumulate(1 / rank for rank in range(1, len(self._words) + 1)))

    def words(self, count: int) -> str:
        return " ".join(self._random.choices(self._words, cum_weights=self._weights, k=count))

    def page(self, number: int) -> str:
        lines = [f"#{number}.1 {self.words(3).title()}", ""]
        for _ in range(WORDS_A_PAGE // 75):
            paragraph = " ".join(f"{self.words(15).capitalize()}." for _ in range(5))
            lines += [*textwrap.wrap(paragraph, 95), ""]
        return page(*lines, header="Request for proposals", footer=f"Page {number}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=500)
    pages = parser.parse_args().pages
    writer = Writer()
    with tempfile.TemporaryDirectory() as name, asyncio.Runner() as loop:
        folder = Path(name)
        file = folder / "tender.pdf"
        file.write_bytes(pdf(*map(writer.page, range(1, pages + 1))))
        library = Library(folder)

        start = time.perf_counter()
        [document] = library.add([file]).documents
        seconds = time.perf_counter() - start
        print(f"{pages} pages read and indexed as {document.passages} passages: {seconds:.2f} s")

        dossier, start = Dossier(library, [document]), time.perf_counter()
        gleaned(dossier, document, loop.run(dossier.whole(document)), (), "USD")
        print(f"Looked through for facts: {time.perf_counter() - start:.2f} s")

        times, work = [], []
        for _ in range(QUESTIONS):
            question = f"What is the {writer.words(3)} of {writer.words(2)}?"
            start, spent = time.perf_counter(), time.process_time()
            loop.run(dossier.search(question))
            work.append(1000 * (time.process_time() - spent))
            times.append(1000 * (time.perf_counter() - start))
        for clock, values in (("elapsed", times), ("processor", work)):
            median, slow = statistics.median(values), statistics.quantiles(values, n=20)[-1]
            print(f"A question, {clock}: median {median:.1f} ms, 95th percentile {slow:.1f} ms")

        (folder / "documents" / "index.sqlite").unlink()
        start = time.perf_counter()
        library.search(writer.words(1))
        print(f"The index rebuilt: {time.perf_counter() - start:.2f} s")


if __name__ == "__main__":
    main()
