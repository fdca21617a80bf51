"""The facts that code can find in a document: in its tables by their cells, and in its prose."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from oracle_tui.documents import Cell, Row, Table
from oracle_tui.domain.chat.memory import differ
from oracle_tui.domain.chat.records import Fact
from oracle_tui.domain.chat.sites import site_of
from oracle_tui.domain.chat.statements import names_a_topic, stated_in
from oracle_tui.domain.chat.topics import PERIODS
from oracle_tui.domain.documents import Document
from oracle_tui.domain.evidence import Passage
from oracle_tui.workflows.documents.dossier import Dossier

MOST_ON_A_TOPIC = 3
"""From one document. A ledger has a rent on every page."""

_LONGEST_LABEL, _OPENING = 5, 12
_YEAR = re.compile(r"(?:FY ?)?20\d\d")
_OF_MONEY = re.compile(r"cost|amount|price|month|year|annual|budget|betrag|kosten", re.IGNORECASE)
_NOT_MONEY = re.compile(
    r"\b(?:date|start|due|qty|quantity|id|no|code|ref|balance)\b", re.IGNORECASE
)


def gleaned(
    dossier: Dossier,
    document: Document,
    passages: Sequence[Passage],
    tables: Sequence[Table],
    dollar: str,
) -> list[Fact]:
    """Blocks, for as long as it takes to read the document once."""
    kept: defaultdict[tuple[str, str], list[Fact]] = defaultdict(list)

    def is_new(fact: Fact) -> bool:
        others = kept[fact.key]
        return len(others) < MOST_ON_A_TOPIC and all(differ(fact, other) for other in others)

    tabled: set[tuple[str, str]] = set()
    for table in tables:
        found = [
            (row, fact) for row in table.rows for fact in _in_row(table, row, dollar, document)
        ]
        tabled |= {fact.key for _, fact in found}
        for row, fact in _without_entries(found):
            if is_new(fact) and (source := dossier.rows(document, table, [row.number])):
                kept[fact.key].append(fact.model_copy(update={"source": source}))
    for passage in passages:
        for fact in stated_in(passage, dollar, document.id):
            if is_new(fact) and not (fact.key in tabled and " | " in fact.source.quote):
                source = dossier.placed(fact.source)
                kept[fact.key].append(fact.model_copy(update={"source": source}))
    site = {"site": site_of(passage.text for passage in passages[:_OPENING])}
    return [fact.model_copy(update=site) for facts in kept.values() for fact in facts]


def _in_row(table: Table, row: Row, dollar: str, document: Document) -> Iterator[Fact]:
    for line in _statements(table, row):
        yield from stated_in(Passage.of("", line), dollar, document.id, bare=True)


def _without_entries(found: Sequence[tuple[Row, Fact]]) -> Iterator[tuple[Row, Fact]]:
    """One day's takings or one person's pay is not the business's. Its latest year's are."""
    counts = Counter(fact.key for row, fact in found if not row.is_total)
    years = {
        row.number: row.cells[0].text for row, _ in found if _YEAR.fullmatch(row.cells[0].text)
    }
    latest = max(years, key=years.__getitem__, default=None)
    one_a_year = len(set(years.values())) == len(years)
    for row, fact in found:
        whole = counts[fact.key] <= 1 or (one_a_year and row.number == latest)
        if whole or fact.subject != "business":
            yield row, fact


def _statements(table: Table, row: Row) -> Iterator[str]:
    """A row as "Rent | Monthly cost: 3200.00", whatever its order and its way with numbers."""
    cells = list(zip(table.columns, row.cells, strict=True))
    figures = [(name, c) for name, c in cells if c.number and not _NOT_MONEY.search(name)]
    for name, cell in figures:
        if names_a_topic(name):
            yield _written(name, cell)
    labels = (c.text for _, c in cells if len(c.text.split()) <= _LONGEST_LABEL)
    if figures and (label := next(filter(names_a_topic, labels), None)):
        likeliest = max(figures, key=lambda each: bool(each[1].unit or _OF_MONEY.search(each[0])))
        if years := {name: cell for name, cell in figures if _YEAR.fullmatch(name)}:
            likeliest = "yearly", years[max(years)]
        yield _over_period(f"{label} | {_written(*likeliest)}", table)


def _over_period(line: str, table: Table) -> str:
    """Under the title "Monthly costs", a row need not say so again."""
    if any(period.search(line) for period in PERIODS.values()):
        return line
    titled = [found[0] for p in PERIODS.values() if (found := p.search(table.title or table.sheet))]
    return f"{titled[0]} {line}" if len(titled) == 1 else line


def _written(column: str, cell: Cell) -> str:
    number = abs(float(cell.number or 0)) * (100 if cell.unit == "%" else 1)
    figure = f"{number:.2f}%" if cell.unit == "%" else f"{cell.unit} {number:.2f}"
    return f"{column}: {figure}"
