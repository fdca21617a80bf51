"""How much of a tender code reads: python benchmarks/research.py TENDER.md [COPY.pdf COPY.docx]

The sentences to find are cut from the Markdown by a rule that shares no code with the product. One
counts as found if a single row of the matrix holds all its letters and digits, in order.
"""

import asyncio
import re
import sys
import tempfile
import time
from datetime import date
from pathlib import Path

from oracle_tui.documents import Library
from oracle_tui.domain.research.extraction import extract
from oracle_tui.domain.words import gist
from oracle_tui.workflows.documents.dossier import Dossier


def obliging_sentences(markdown: str) -> list[str]:
    text = re.sub(r"\[([^\]]*)\]\([^)]*\)|<[^>]*>", r"\1", markdown).replace("\\", "")
    blocks = re.split(r"\n\s*\n|\n(?=[\s>]*(?:[-*]|\d+\.) )", text)
    bare = (re.sub(r"^[\s>*#-]*(?:\(?\w{1,3}[.)]|[\d.]+)?\s", "", f" {block}") for block in blocks)
    sentences = (s for block in bare for s in re.split(r"[.!?]\**\s+(?=\**[A-Z])|\|", block))
    return [each for each in sentences if re.search(r"\b(?:shall|must)\b", each, re.IGNORECASE)]


async def measure(path: Path, wanted: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        library = Library(Path(folder))
        (document,) = library.add([path]).documents
        dossier = Dossier(library, [document])
        passages = await dossier.whole(document)
    began = time.process_time()
    reading, rows = extract(passages, date.today(), place=dossier.placed)
    seconds = time.process_time() - began
    held = [gist(row.text) for row in rows if row.location]
    missed = [each for each in wanted if not any(gist(each) in row for row in held)]
    print(f"{path.name}: {len(wanted) - len(missed)} of {len(wanted)} sentences, {len(rows)} rows")
    print(f"  deadline {reading.deadline and reading.deadline.day}")
    print(f"  ceiling {reading.ceiling and reading.ceiling.amount.high}")
    print(f"  weights {[each.weight for each in reading.criteria]}, in {seconds:.2f} s")
    for sentence in missed:
        print(f"  missed: {' '.join(sentence.split())[:140]}")


if __name__ == "__main__":
    paths = [Path(each) for each in sys.argv[1:]]
    sentences = obliging_sentences(paths[0].read_text(encoding="utf-8"))
    for each in paths:
        asyncio.run(measure(each, sentences))
