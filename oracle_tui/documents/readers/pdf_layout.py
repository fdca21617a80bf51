"""Paragraphs put together again from a PDF's lines, across line ends and page turns."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from oracle_tui.documents.content import BULLETS, Block, dashed
from oracle_tui.documents.readers import prose

BROKEN_WORD = "\ufffe"
"""What PDFium puts for a hyphen at the end of a line."""

_EDGE = 3
_PAGE_NUMBER = re.compile(r"\W*(?:page|p\.|seite|página)? ?#(?: ?(?:of|/|von|de) ?#)?\W*")
_BROKEN = re.compile(rf"\b([^\W\d]+)[-{BROKEN_WORD}]\n(\w+)")


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    page: int
    left: float
    right: float
    base: float
    size: float
    bold: bool


def blocks_of(pages: list[list[Line]]) -> list[Block]:
    pages, running = _without_running_lines(pages)
    lines = _mended([line for page in pages for line in page])
    if not lines:
        return running
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[round(line.size, 1)] += len(line.text)
    body = sizes.most_common(1)[0][0]
    return running + [_block(paragraph, body) for paragraph in _paragraphs(lines, pages)]


def _without_running_lines(pages: list[list[Line]]) -> tuple[list[list[Line]], list[Block]]:
    """Headers and footers would land inside any sentence that turns a page. One copy is kept."""
    edges = [_edges(page) for page in pages]
    counts = Counter(key for edge in edges for key in {k for line in edge for k in _keys(line)})
    least = max(min(len(pages), 3), 2, len(pages) * 0.4)
    once: dict[tuple[str, int, int], Line] = {}
    kept = []
    for page, edge in zip(pages, edges, strict=True):
        running = set()
        for line in edge:
            if key := next((key for key in _keys(line) if counts[key] >= least), None):
                once.setdefault(key, line)
                running.add(line)
        kept.append([line for line in page if line not in running])
    return kept, [
        Block("row", line.text.replace(BROKEN_WORD, "-"), line.page)
        for (shape, _, _), line in once.items()
        if not _PAGE_NUMBER.fullmatch(shape)
    ]


def _edges(page: list[Line]) -> list[Line]:
    ordered = sorted(page, key=lambda line: -line.base)
    return list(dict.fromkeys(ordered[:_EDGE] + ordered[-_EDGE:]))


def _keys(line: Line) -> Iterator[tuple[str, int, int]]:
    """The same words at the same height, but for one number that goes up with the page."""
    text, height = line.text.lower(), round(line.base / 4)
    yield text, height, 0
    for found in list(re.finditer(r"\d{1,4}", text))[:8]:
        before, after = text[: found.start()], text[found.end() :]
        if (
            not before.strip("-–( ")
            or not after.strip("-–) ")
            or re.search(r"(?:page|p\.|seite) ?$", before)
        ):
            shape = re.sub(r"^( ?(?:of|/|von|de) ?)\d+", r"\1#", after)
            yield f"{before}#{shape}", height, int(found[0]) - line.page


def _mended(lines: list[Line]) -> list[Line]:
    """Compounds keep their hyphen. The rest of the text tells "long-term" from "con-tract"."""
    whole = "\n".join(line.text for line in lines).lower()
    if not _BROKEN.search(whole):
        return lines
    whole = _BROKEN.sub(" ", whole)
    known = set(re.findall(r"\w+", whole)) | set(re.findall(r"\b(?=(\w+-\w+))", whole))
    mended = []
    for line, after in pairwise(lines):
        if found := _BROKEN.search(f"{line.text[-40:]}\n{after.text[:40]}"):
            head, tail = found[1].lower(), found[2].lower()
            compound = f"{head}-{tail}" in known or (head in known and tail in known)
            hyphen = (compound and head + tail not in known) or not found[2].islower()
            line = replace(line, text=line.text[:-1] + ("-" if hyphen else BROKEN_WORD))
        mended.append(line)
    return [*mended, lines[-1]]


def _paragraphs(lines: list[Line], pages: list[list[Line]]) -> Iterator[list[Line]]:
    by_number = {page[0].page: page for page in pages if page}
    steps = Counter(
        round((a.base - b.base) / a.size, 1)
        for a, b in pairwise(lines)
        if a.page == b.page and b.text[0].islower() and a.base > b.base
    )
    pitch = steps.most_common(1)[0][0] if steps else 1.3
    paragraph = lines[:1]
    for before, line in pairwise(lines):
        if not _carries_on(before, line, by_number[before.page], pitch):
            yield paragraph
            paragraph = []
        paragraph.append(line)
    yield paragraph


def _carries_on(before: Line, line: Line, page: list[Line], pitch: float) -> bool:
    if before.text.endswith(BROKEN_WORD) or _splits_a_compound(before, line):
        return True
    if len(before.text) == 1 and before.text in BULLETS:
        return before.page == line.page
    unfinished = line.text[0].islower() and not prose.is_closed(before.text)
    restyled = before.bold != line.bold or not 0.87 < line.size / before.size < 1.15
    drop = (before.base - line.base) / before.size
    turned = before.page != line.page or drop < -1
    if line.page > before.page + 1 or (turned and prose.is_closed(before.text)):
        return False
    if not unfinished and (restyled or (not turned and drop > pitch * 1.2)):
        return False
    column = [other.right for other in page if abs(other.left - before.left) < 4 * before.size]
    room = max(column, default=before.right) - before.right
    word = (len(line.text.partition(" ")[0][:20]) + 3) * before.size * 0.55
    wide = before.right - before.left > 12 * before.size
    return prose.continues(before.text, line.text, full=wide and room < word)


def _splits_a_compound(before: Line, line: Line) -> bool:
    return before.text.endswith("-") and before.text[-2:-1].isalpha() and line.text[0].islower()


def _block(lines: list[Line], body_size: float) -> Block:
    parts = [dashed(lines[0].text).strip()]
    length, turns = len(parts[0]), []
    for before, line in pairwise(lines):
        if before.text.endswith(BROKEN_WORD):
            parts[-1], length = parts[-1][:-1], length - 1
            parts.append(line.text)
        else:
            parts.append(prose.joint(before.text, line.text) + line.text)
        length += len(parts[-1])
        if line.page != before.page:
            turns.append((length - len(line.text), line.page))
    text, first = "".join(parts).replace(BROKEN_WORD, "-"), lines[0]
    stands_out = all(line.bold or line.size > body_size * 1.12 for line in lines)
    if prose.could_be_heading(text) and (stands_out or prose.reads_as_heading(text)):
        level = prose.heading_level(text) - 10 * round(first.size) - 5 * first.bold
        return Block("heading", text, first.page, level, turns=tuple(turns))
    kind = prose.body_block(text, first.page).kind
    return Block(kind, text, first.page, turns=tuple(turns))
