"""The facts that code can find in a document: in its tables by their cells, and in its prose."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from oracle_tui.documents import Cell, Row, Table
from oracle_tui.domain.chat.memory import differ
from oracle_tui.domain.chat.records import Fact
from oracle_tui.domain.chat.statements import names_a_topic, stated_in
from oracle_tui.domain.documents import Document
from oracle_tui.domain.evidence import Passage
from oracle_tui.workflows.documents.dossier import Dossier

MOST_ON_A_TOPIC = 3
"""From one document. A ledger has a rent on every page."""

_LONGEST_LABEL = 5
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

    for table in tables:
        for row in table.rows:
            for line in _statements(table, row):
                for fact in stated_in(Passage.of("", line), dollar, document.id, bare=True):
                    if is_new(fact) and (source := dossier.rows(document, table, [row.number])):
                        kept[fact.key].append(fact.model_copy(update={"source": source}))
    rows_read = [fact.source.quote for facts in kept.values() for fact in facts]
    for passage in passages:
        for fact in stated_in(passage, dollar, document.id):
            if is_new(fact) and not any(fact.source.quote in row for row in rows_read):
                source = dossier.placed(fact.source)
                kept[fact.key].append(fact.model_copy(update={"source": source}))
    return [fact for facts in kept.values() for fact in facts]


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
        yield f"{label} | {_written(*likeliest)}"


def _written(column: str, cell: Cell) -> str:
    number = abs(float(cell.number or 0)) * (100 if cell.unit == "%" else 1)
    figure = f"{number:.2f}%" if cell.unit == "%" else f"{cell.unit} {number:.2f}"
    return f"{column}: {figure}"
