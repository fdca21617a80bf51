"""Documents, their passages, and the places that a citation names."""

import re
from typing import Literal

from oracle_tui.domain import words
from oracle_tui.domain.documents import Document
from oracle_tui.domain.values import Value

Unit = Literal["page", "slide", "row", "line", "paragraph"]

_LONGEST_HEADING = 80


class Place(Value):
    unit: Unit
    first: int
    last: int
    sheet: str = ""
    heading: str = ""

    @property
    def label(self) -> str:
        """As a citation shows it: "p. 12", "Costs, rows 4–9", or the heading."""
        if self.heading and self.unit in ("line", "paragraph"):
            return words.shorten(self.heading, _LONGEST_HEADING)
        one, several = ("p.", "pp.") if self.unit == "page" else (self.unit, f"{self.unit}s")
        span = f"{several} {self.first}–{self.last}"
        span = f"{one} {self.first}" if self.first == self.last else span
        return f"{self.sheet}, {span}" if self.sheet else span


class Passage(Value):
    document: str
    number: int
    source: str
    """The document's name."""
    place: Place
    text: str
    """Each heading, paragraph, list item or table row is one line."""
    headings: tuple[str, ...] = ()
    """Those that it stands under, outermost first."""
    lead_in: str = ""
    """What introduced the list that it continues: "The contractor shall:"."""
    turns: tuple[tuple[int, int], ...] = ()
    """Where in `text` another page, row or line begins, with its number."""
    transcribed: bool = False
    """A model read it from a picture, so it may not be what the page says."""

    @property
    def id(self) -> str:
        return f"{self.document}-{self.number}"

    def place_of(self, quote: str) -> Place:
        """The page or row of these words. The passage's own place, if they are not in it."""
        pattern = r"\s+".join(map(re.escape, quote.split()))
        found = re.search(pattern, self.text, re.IGNORECASE) if pattern else None
        if not found:
            return self.place
        ends = {"first": self._number_at(found.start()), "last": self._number_at(found.end() - 1)}
        return self.place.model_copy(update=ends)

    def _number_at(self, offset: int) -> int:
        return next((n for start, n in reversed(self.turns) if start <= offset), self.place.first)


class Picture(Value):
    document: str
    page: int
    media_type: str
    data: bytes


class Failure(Value):
    name: str
    message: str
    cure: str = ""

    def __str__(self) -> str:
        return f"{self.name}: {self.message} {self.cure}".strip()


class Added(Value):
    """Every file that was named or found is in one of the two."""

    documents: tuple[Document, ...]
    failures: tuple[Failure, ...]


class Hit(Value):
    passage: Passage
    coverage: float
    """The share of the question that it holds, from 0 to 1. Rare words count for more."""
    relevant: bool
    """False when it only shares a word or two with the question."""
