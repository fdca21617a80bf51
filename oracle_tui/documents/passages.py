"""Blocks packed into passages: whole sentences, under one heading, each word in exactly one."""

import re
from collections.abc import Iterator
from dataclasses import replace

from oracle_tui.documents.content import Block, Content
from oracle_tui.documents.model import Passage, Place, Unit

USUAL = 900
LONGEST = 1_800
"""A list stays with its lead-in, and a paragraph in one piece, up to this many characters."""

_SENTENCE_END = re.compile(r"[.!?][\"”’)]* (?=[^a-z\d])|[。！？।]")
_ABBREVIATION = re.compile(r"\b(?:[A-Za-z]|Mrs?|Ms|Dr|No|Sec|Art|Inc|Ltd|Co|St|vs|approx)\. $")
_LONGEST_LABEL = 80


def cut_passages(content: Content, document: str, source: str) -> list[Passage]:
    passages: list[Passage] = []
    trail: list[Block] = []
    lead_in = ""
    previous: Block | None = None
    for group in _groups(content):
        if previous and _apart(previous, group[0], content.unit):
            trail = []
        inherited = lead_in if group[0].kind == "item" else ""
        for block in group:
            if block.kind == "heading":
                trail = [*(outer for outer in trail if outer.level < block.level), block]
            if block.kind != "item" or (_introduces(block) and not lead_in):
                lead_in = block.text if _introduces(block) else ""
        previous = group[-1]
        headings = tuple(heading.text for heading in trail)
        turns = _turns(group)
        place = Place(
            unit=content.unit,
            first=turns[0][1],
            last=turns[-1][1],
            sheet=group[0].sheet,
            heading=headings[-1] if headings else "",
        )
        passages.append(
            Passage(
                document=document,
                number=len(passages) + 1,
                source=source,
                place=place,
                text="\n".join(map(_line, group)),
                headings=headings,
                lead_in=inherited,
                turns=tuple(turns[1:]),
            )
        )
    return passages


def _groups(content: Content) -> Iterator[list[Block]]:
    group: list[Block] = []
    size = 0
    for block in (piece for whole in content.blocks if whole.text for piece in _pieces(whole)):
        if group and _ends(group, size + len(block.text), block, content.unit):
            yield group
            group, size = [], 0
        group.append(block)
        size += len(_line(block)) + 1
    if group:
        yield group


def _ends(group: list[Block], size: int, block: Block, unit: Unit) -> bool:
    last = group[-1]
    if _apart(last, block, unit):
        return True
    if block.kind == "heading":
        return last.kind != "heading" or block.level <= last.level
    if last.kind == "heading":
        return False
    if block.kind == "item" or _introduces(last) or _is_label(last):
        return size > LONGEST
    turned = unit == "page" and block.number != group[0].number
    return size > USUAL or turned or ((_introduces(block) or _is_label(block)) and size > USUAL / 2)


def _apart(before: Block, after: Block, unit: Unit) -> bool:
    return before.sheet != after.sheet or (unit == "slide" and before.number != after.number)


def _introduces(block: Block) -> bool:
    return block.text.endswith((":", "："))


def _is_label(block: Block) -> bool:
    """A short line with no full stop, which heads what follows without being marked as doing so."""
    return (
        block.kind == "paragraph" and len(block.text) < _LONGEST_LABEL and block.text[-1].isalpha()
    )


def _pieces(block: Block) -> Iterator[Block]:
    start = 0
    while start < len(block.text):
        end = len(block.text)
        if end - start > LONGEST:
            end = start + _cut(block.text[start : start + LONGEST])
        elif not start:
            yield block
            return
        yield replace(
            block,
            kind="paragraph" if block.kind == "heading" else block.kind,
            text=block.text[start:end].rstrip(),
            number=next((n for at, n in reversed(block.turns) if at <= start), block.number),
            turns=tuple((at - start, n) for at, n in block.turns if start < at < end),
        )
        start = end


def _cut(text: str) -> int:
    ends = [
        found.end()
        for found in _SENTENCE_END.finditer(text)
        if not _ABBREVIATION.search(text[max(found.end() - 10, 0) : found.end()])
    ]
    if ends:
        return min(ends, key=lambda end: abs(end - USUAL))
    return text.rfind("; ") + 2 if "; " in text else text.rfind(" ") + 1 or len(text)


def _line(block: Block) -> str:
    return "  " * block.level + block.text if block.kind == "item" else block.text


def _turns(group: list[Block]) -> list[tuple[int, int]]:
    turns: list[tuple[int, int]] = []
    offset = 0
    for block in group:
        end = offset + len(_line(block))
        inner = [(end - len(block.text) + at, number) for at, number in block.turns]
        for at, number in [(offset, block.number), *inner]:
            if not turns or turns[-1][1] != number:
                turns.append((at, number))
        offset = end + 1
    return turns
