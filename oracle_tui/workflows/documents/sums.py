"""Adding up a column of an attached table, with the rows that the sum rests on."""

from dataclasses import dataclass

from oracle_tui.documents import Table
from oracle_tui.documents.content import numbers
from oracle_tui.documents.questions import asked
from oracle_tui.documents.terms import fold, terms
from oracle_tui.domain import words
from oracle_tui.domain.documents import Document
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.evidence import Citation
from oracle_tui.workflows.documents.dossier import Dossier

_ADDING = {"total", "sum", "add", "altogether", "overall", "summe", "gesamt", "insgesamt", "somme"}
_UNSPECIFIC = {
    *("amount", "cost", "spend", "spent", "spending", "pay", "paid", "expense", "value"),
    *("column", "sheet", "spreadsheet", "table", "row", "come"),
}
_LABELS = {"no", "nr", "id", "ref", "code", "item", "number", "date", "year", "page", "phone"}
"""A column named only with these holds figures that are not amounts."""


@dataclass(frozen=True)
class Total:
    value: float
    text: str
    source: Citation | None


def total(dossier: Dossier, document: Document, table: Table, column: str, only: str = "") -> Total:
    """`only` keeps the rows that have a cell with those words. Raises `InputError`."""
    if wanted := _words(only):
        rows = tuple(r for r in table.rows if any(wanted <= _words(c.text) for c in r.cells))
        if not rows:
            raise InputError(f'No row has "{only}".')
        table = table.model_copy(update={"rows": rows})
    added, name = table.sum(column), table.columns[table.column(column)]
    figure = f"{added.amount * (100 if added.unit == '%' else 1):,.2f}".removesuffix(".00")
    figure = f"{added.unit}{figure}" if added.unit == "$" else f"{figure} {added.unit}".strip()
    over = words.counted(len(added.rows), "row") + (f" with “{only}”" if wanted else "")
    parts = [f"“{name}” adds up to {figure} over {over}."]
    if added.left_out:
        parts.append(f"Rows with no number there were left out: {numbers(added.left_out)}.")
    source = dossier.rows(document, table, added.rows)
    return Total(float(added.amount), " ".join([*parts, *table.notes]), source)


async def totals_asked_for(dossier: Dossier, question: str) -> list[Total]:
    """Only where a table accounts for each word of the question: no sum beats a wrong one."""
    wanted = _words(" ".join(asked(question)[0]))
    if not wanted & _ADDING:
        return []
    found, wanted = [], wanted - _ADDING
    for document, table in await dossier.tables():
        labels = {c.text for r in table.rows if not r.is_total for c in r.cells if c.number is None}
        named = (label for label in sorted(labels) if (own := _words(label)) and own <= wanted)
        only = max(named, key=len, default="")
        rest = wanted - _words(f"{document.name} {table.sheet} {table.title} {only}") - _UNSPECIFIC
        numeric = [name for name in table.columns if _can_be_added(table, name)]
        fitting = [name for name in numeric if rest <= _words(name)]
        fitting = [name for name in fitting if wanted & _words(name)] or fitting
        exact = [name for name in fitting if _words(name) <= wanted]
        if len(chosen := exact or fitting) == 1:
            try:
                found.append(total(dossier, document, table, chosen[0], only))
            except InputError:
                continue  # Those rows have no figure in that column.
    return found


def _can_be_added(table: Table, column: str) -> bool:
    if _words(column) <= _LABELS:
        return False
    try:
        added = table.sum(column)
    except InputError:
        return False
    return added.unit != "%" and len(added.rows) > len(added.left_out)


def _words(text: str) -> set[str]:
    return {term.removesuffix("s") for term in terms(fold(text))}
