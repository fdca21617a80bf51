"""Which ending names which export. A writer's library is loaded only when it is needed."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from oracle_tui.domain import words
from oracle_tui.domain.deck.records import Purpose
from oracle_tui.domain.errors import InputError
from oracle_tui.export import maps
from oracle_tui.export.memo.composing import compose
from oracle_tui.export.memo.markdown import markdown
from oracle_tui.export.memo.pdf import pdf, require_typst
from oracle_tui.export.spreadsheets import as_csv, as_workbook
from oracle_tui.export.tables import TABLE_NAMES, TableName, sheet
from oracle_tui.export.writeup import Writeup
from oracle_tui.export.writing import Rendered
from oracle_tui.store.sharing import shareable

Kind = Literal["memo", "deck", "map", "tables", "session"]

_ALL_OF_IT = "A .jsonl holds every answer and branch, so mind whom you send it to."
_NAMED_BY: dict[TableName, tuple[str, ...]] = {
    "requests": ("request", "checklist"),
    "options": ("option",),
    "matrix": ("matrix", "compliance", "requirement"),
}


@dataclass(frozen=True)
class Format:
    ending: str
    kind: Kind
    about: str


FORMATS = (
    Format(".pdf", "memo", "to send"),
    Format(".docx", "memo", "to edit in Word"),
    Format(".html", "memo", "one web page, with a map that folds"),
    Format(".md", "memo", "Markdown"),
    Format(".pptx", "deck", "slides that can be edited"),
    Format(".xlsx", "tables", "options, request list and compliance matrix"),
    Format(".csv", "tables", "one of them"),
    Format(".svg", "map", "a picture"),
    Format(".txt", "map", "as on the screen"),
    Format(".mmd", "map", "Mermaid"),
    Format(".jsonl", "session", "every answer and branch, for `oracle replay`"),
)


def format_of(path: Path) -> Format:
    """Fails for whatever can be known to fail before any work is done."""
    if (found := next((f for f in FORMATS if f.ending == path.suffix.lower()), None)) is None:
        endings = ", ".join(each.ending for each in FORMATS)
        raise InputError(f'There is no export to "{path.name}".', f"Choose from {endings}.")
    if found.ending == ".pdf":
        require_typst()
    return found


def render(
    writeup: Writeup, path: Path, table: TableName | None = None, deck: Purpose | None = None
) -> Rendered:
    """With warnings of whatever in this export is stale or missing."""
    format_ = format_of(path)
    match format_.kind:
        case "session":
            return Rendered(shareable(writeup.history), (_ALL_OF_IT,))
        case "map":
            draw = {".svg": maps.map_svg, ".txt": maps.map_text, ".mmd": maps.map_mermaid}
            return Rendered(draw[format_.ending](writeup).data, tuple(writeup.map_warnings))
        case "tables":
            made = _tables(writeup, path, table)
            return Rendered(made.data, (*writeup.map_warnings, *writeup.stale, *made.warnings))
        case "memo":
            made = _memo(writeup, format_.ending)
        case "deck":
            from oracle_tui.export.deck.rendering import purpose_of, render_deck

            made = render_deck(writeup.board, deck)
            if purpose_of(writeup.board, deck) == "memorandum":
                return made  # It rests on facts alone: no plan, review or map is in it.
    return Rendered(made.data, (*writeup.stale, *writeup.missing, *made.warnings))


def _memo(writeup: Writeup, ending: str) -> Rendered:
    memo = compose(writeup)
    if ending == ".html":
        from oracle_tui.export.memo.html import html

        return html(memo)
    if ending == ".docx":
        from oracle_tui.export.memo.word import word

        return word(memo)
    return pdf(memo) if ending == ".pdf" else markdown(memo)


def _tables(writeup: Writeup, path: Path, chosen: TableName | None) -> Rendered:
    hinted = [t for t, hints in _NAMED_BY.items() if any(h in path.stem.lower() for h in hints)]
    has_matrix = any(research.requirements for research in writeup.research)
    names = [name for name in TABLE_NAMES if name != "matrix" or has_matrix]
    names = [chosen] if chosen else list(dict.fromkeys([*hinted[:1], *names]))
    is_csv = path.suffix.lower() == ".csv"
    sheets = [sheet(writeup, name) for name in names[: 1 if is_csv else None]]
    warnings = [f"The sheet “{each.title}” has no rows." for each in sheets if not each.rows]
    if not is_csv:
        return Rendered(as_workbook(writeup.title, sheets), tuple(warnings))
    if not (chosen or hinted):
        others = words.listed([f"{name}.csv" for name in names[1:]])
        warnings.append(f"A .csv holds one table, here the {names[0]}. For more, write {others}.")
    return Rendered(as_csv(sheets[0]), tuple(warnings))
