"""What every reader returns, whatever the format."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal

from oracle_tui.documents.model import Unit
from oracle_tui.documents.tables.model import Table
from oracle_tui.domain import words
from oracle_tui.store.api_keys import without_keys

Tick = Callable[[int, int], None]
"""Told how many pages, slides or sheets are done, out of how many."""

BULLETS = "•◦▪▫‣⁃●○■□➢►✓·\uf0b7\uf0a7\uf0d8\uf0fc\uf076"
LIST_MARK = re.compile(
    rf"(?:[{BULLETS}]\s*|[-–*]\s+|\(?(?:\d{{1,3}}|[a-zA-Z]|[ivx]{{2,4}})[.)]\s+"
    r"|\d{1,2}(?:\.\d{1,2})+\.?\s+(?=[A-Z]))(?=\S)"
)
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff\x00\x1a]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_BULLET = re.compile(rf"^(?:[{BULLETS}]\s*|[*–]\s+)")


@dataclass(frozen=True, slots=True)
class Block:
    kind: Literal["heading", "paragraph", "item", "row"]
    text: str
    number: int
    """The page, slide, row, line or paragraph on which it begins."""
    level: int = 0
    """A heading's rank, or how deep an item is nested."""
    sheet: str = ""
    turns: tuple[tuple[int, int], ...] = ()
    """Where in `text` another page begins, with its number."""


@dataclass
class Content:
    unit: Unit
    blocks: list[Block] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    pages: int | None = None
    pictures: list[int] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def warn_of_pictures(self, count: int) -> None:
        if count:
            were = "was" if count == 1 else "were"
            self.warnings.append(f"{words.counted(count, 'picture')} inside it {were} not read.")


def tidy(text: str) -> str:
    """One line, spelt as someone who quotes it would type it, and safe to draw and to share."""
    if text.isascii() and text.isprintable():
        return without_keys(" ".join(text.split()))
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return without_keys(words.literal(" ".join(text.split())))


def dashed(item: str) -> str:
    return _BULLET.sub("- ", item)


def numbers(items: Iterable[int]) -> str:
    shown = [str(item) for item in items]
    return words.listed(shown if len(shown) <= 8 else [*shown[:7], f"{len(shown) - 7} more"])
