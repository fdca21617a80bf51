"""The memo as Markdown."""

import re
from collections.abc import Iterable
from typing import assert_never

from oracle_tui.export.memo import blocks
from oracle_tui.export.memo.blocks import Block, Memo, Run, Runs
from oracle_tui.export.outline import Twig
from oracle_tui.export.writing import Rendered

_ENTITIES = str.maketrans({"<": "&lt;", ">": "&gt;", "&": "&amp;"})
# A dollar sign before a digit cannot close a formula, so sums of money stay readable.
_MARKUP = re.compile(r"[\\`*_\[\]|~#{}@]|(?<=\])\(|\$(?!\d)|(?<!http)(?<!https):(?=//)")
_LIST_MARKER = re.compile(r"^(\d*)([-+=.)])(?=\s|$|[-=])")


def markdown(memo: Memo) -> Rendered:
    parts = [f"# {_text(memo.title)}", _text(memo.byline), *map(_block, memo.first_page), "---"]
    return Rendered(("\n\n".join([*parts, *map(_block, memo.rest)]) + "\n").encode())


def _block(block: Block) -> str:
    match block:
        case blocks.Heading():
            return f"{'###' if block.minor else '##'} {_text(block.text)}"
        case blocks.Paragraph():
            return _line(block.runs)
        case blocks.Callout():
            return f"> **{_text(block.label)}.** {_text(block.text)}"
        case blocks.Figures():
            return "\n".join(f"- **{value}** {_text(caption)}" for value, caption in block.items)
        case blocks.Items():
            return "\n".join(
                f"{f'{number}.' if block.numbered else '-'} {_line(item)}"
                for number, item in enumerate(block.items, 1)
            )
        case blocks.Table():
            head = [_row(map(_text, block.head)), _row("---" for _ in block.head)]
            return "\n".join([*head, *(_row(map(_line, row)) for row in block.rows)])
        case blocks.Chart():
            return "\n".join(["```text", *block.sketch, "```"])
        case blocks.Tree():
            under = (pair for child in block.root.children for pair in child.walk())
            return "\n".join(f"{'    ' * depth}- {_twig(twig)}" for depth, twig in under)
        case _:
            assert_never(block)


def _twig(twig: Twig) -> str:
    if twig.status is None:
        return _line((Run(twig.label, "strong"),))
    parts = (f"{twig.label}: ", Run(twig.standing, twig.status), blocks.aside(twig.detail))
    return _line(blocks.runs(*parts))


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _line(runs: Runs) -> str:
    line = "".join(_run(run, first=not index) for index, run in enumerate(runs)).strip()
    return _LIST_MARKER.sub(r"\1\\\2", line)


def _run(run: Run, first: bool) -> str:
    text = _text(run.text)
    match run.style:
        case "plain":
            return text
        case "link":
            return f"<{run.link}>"
        case "cite":
            return f" \\[{text}\\]"
        case "aside":
            return f"{'' if first else ' — '}*{text.strip()}*"
    return f"**{text.strip()}**" + " " * text.endswith(" ")


def _text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text.translate(_ENTITIES))
