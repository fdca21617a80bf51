"""What a memo is made of. Text is only ever a value here, so no format can take it for markup."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from oracle_tui.domain.checks import Status
from oracle_tui.export.outline import Twig
from oracle_tui.export.picture import Picture
from oracle_tui.export.record import STATUS_TITLES
from oracle_tui.export.text import clean, web_link

Style = Literal["plain", "strong", "aside", "link", "cite", Status]
"""An aside is small, and begins a line. The text of a `cite` is a source's number."""


@dataclass(frozen=True)
class Run:
    text: str
    style: Style = "plain"
    link: str = ""


Runs = tuple[Run, ...]
Part = str | Run | Runs


def runs(*parts: Part) -> Runs:
    flat = (each for part in parts for each in (part if isinstance(part, tuple) else (part,)))
    made = (Run(each) if isinstance(each, str) else each for each in flat)
    return tuple(Run(clean(run.text), run.style, run.link) for run in made if run.text)


def strong(text: str) -> Run:
    return Run(text, "strong")


def aside(text: str) -> Run:
    return Run(text, "aside")


def address(source: str) -> Run:
    return Run(source, "link", link) if (link := web_link(source)) else Run(source)


def cites(numbers: Iterable[int]) -> Runs:
    return tuple(Run(str(number), "cite") for number in sorted(set(numbers)))


@dataclass(frozen=True)
class Heading:
    text: str
    minor: bool = False
    kind: str = field(default="heading", init=False)


@dataclass(frozen=True)
class Paragraph:
    runs: Runs
    kind: str = field(default="paragraph", init=False)


@dataclass(frozen=True)
class Callout:
    label: str
    text: str
    tone: Status
    kind: str = field(default="callout", init=False)


@dataclass(frozen=True)
class Figures:
    """A row of large figures, each over its caption."""

    items: tuple[tuple[str, str], ...]
    kind: str = field(default="figures", init=False)


@dataclass(frozen=True)
class Items:
    items: tuple[Runs, ...]
    numbered: bool = False
    are_sources: bool = False
    kind: str = field(default="items", init=False)


@dataclass(frozen=True)
class Table:
    head: tuple[str, ...]
    widths: tuple[int, ...]
    """In proportion."""
    rows: tuple[tuple[Runs, ...], ...]
    kind: str = field(default="table", init=False)

    @property
    def is_short(self) -> bool:
        """Enough so to be kept on one page."""
        text = sum(len(run.text) for row in self.rows for cell in row for run in cell)
        return len(self.rows) <= 12 and text < 700

    @classmethod
    def of(cls, columns: dict[str, int], rows: Iterable[Sequence[Part]]) -> "Table":
        cells = tuple(tuple(map(runs, row)) for row in rows)
        return cls(tuple(map(clean, columns)), tuple(columns.values()), cells)


@dataclass(frozen=True)
class Chart:
    picture: Picture
    sketch: tuple[str, ...]
    """The same in characters, for a format that has no pictures."""
    kind: str = field(default="chart", init=False)


@dataclass(frozen=True)
class Tree:
    root: Twig
    kind: str = field(default="tree", init=False)

    def table(self) -> Table:
        """For paper, where a tree can neither fold nor run over a page's end."""
        return Table.of({"Area": 23, "Option": 61, "Status": 16}, self._rows())

    def _rows(self) -> Iterator[Sequence[Part]]:
        bare = [twig.label for twig in self.root.children if not (twig.status or twig.children)]
        for branch in self.root.children:
            area = "" if branch.status else branch.label
            under = [(depth, twig) for depth, twig in branch.walk() if depth or twig.status]
            for index, (depth, twig) in enumerate(under):
                label = "› " * (depth - bool(area)) + twig.label
                status = Run(STATUS_TITLES[twig.status], twig.status) if twig.status else ""
                yield (
                    strong("" if index else area),
                    runs(label, aside(twig.detail)),
                    runs(status, aside("In the plan" * twig.picked)),
                )
        if bare:
            yield aside("Not explored"), aside(" · ".join(bare)), ""


Block = Heading | Paragraph | Callout | Figures | Items | Table | Chart | Tree


def paragraph(*parts: Part) -> Paragraph:
    return Paragraph(runs(*parts))


def items(entries: Iterable[Part], numbered: bool = False) -> Items:
    return Items(tuple(map(runs, entries)), numbered)


@dataclass(frozen=True)
class Memo:
    title: str
    byline: str
    first_page: tuple[Block, ...]
    rest: tuple[Block, ...]
    paper: Literal["a4", "us-letter"]
