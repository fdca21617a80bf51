"""How much of a tender code reads.

python -m benchmarks.research [FOLDER]
    Marks the tenders of tests/research/styles, or their PDF and Word copies in FOLDER.
python -m benchmarks.research TENDER.md [COPY.pdf COPY.docx]
    The sentences to find are cut from the Markdown by a rule that shares no code with the product.
    One counts as found if a row of the matrix, or its lead-in, holds all its letters and digits.
"""

import asyncio
import re
import sys
from collections import Counter
from pathlib import Path

from oracle_tui.domain.words import gist
from tests.research.marking import ANSWERS, STYLES, mark, read


def obliging_sentences(markdown: str) -> list[str]:
    text = re.sub(r"\[([^\]]*)\]\([^)]*\)|<[^>]*>", r"\1", markdown).replace("\\", "")
    blocks = re.split(r"\n\s*\n|\n(?=[\s>]*(?:[-*]|\d+\.) )", text)
    bare = (re.sub(r"^[\s>*#-]*(?:\(?\w{1,3}[.)]|[\d.]+)?\s", "", f" {block}") for block in blocks)
    sentences = (s for block in bare for s in re.split(r"[.!?]\**\s+(?=\**[A-Z])|\|", block))
    return [each for each in sentences if re.search(r"\b(?:shall|must)\b", each, re.IGNORECASE)]


async def measure(path: Path, wanted: list[str]) -> None:
    reading, rows = await read(path)
    held = [gist(text) for row in rows if row.location for text in (row.text, row.lead_in)]
    missed = [each for each in wanted if not any(gist(each) in row for row in held)]
    print(f"{path.name}: {len(wanted) - len(missed)} of {len(wanted)} sentences, {len(rows)} rows")
    print(f"  deadline {reading.deadline and reading.deadline.day}")
    print(f"  ceiling {reading.ceiling and reading.ceiling.amount.high}")
    print(f"  weights {[each.weight for each in reading.criteria]}")
    for sentence in missed:
        print(f"  missed: {' '.join(sentence.split())[:140]}")


async def mark_styles(folder: Path) -> None:
    for suffix in (".md", ".pdf", ".docx"):
        paths = [path for name in ANSWERS if (path := folder / f"{name}{suffix}").exists()]
        marks = [each for path in paths for each in await mark(path)]
        right = Counter(kind for kind, is_right, _ in marks if is_right)
        for kind, total in Counter(kind for kind, _, _ in marks).items():
            print(f"{suffix:6}{kind:10}{right[kind]} of {total}")


if __name__ == "__main__":
    paths = [Path(each) for each in sys.argv[1:]] or [STYLES]
    if paths[0].is_dir():
        asyncio.run(mark_styles(paths[0]))
    else:
        sentences = obliging_sentences(paths[0].read_text(encoding="utf-8"))
        for each in paths:
            asyncio.run(measure(each, sentences))
