"""Which ending names which export. A writer's library is loaded only when it is needed."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from oracle_tui.domain.errors import InputError
from oracle_tui.export.dossier import Dossier
from oracle_tui.export.writing import Rendered
from oracle_tui.store.sharing import shareable

Kind = Literal["memo", "deck", "map", "tables", "session"]


@dataclass(frozen=True)
class Format:
    ending: str
    kind: Kind
    title: str


FORMATS = (
    Format(".pdf", "memo", "Memo as PDF"),
    Format(".pptx", "deck", "Deck"),
    Format(".jsonl", "session", "Whole session, to replay"),
)


def format_of(path: Path) -> Format:
    if found := next((f for f in FORMATS if f.ending == path.suffix.lower()), None):
        return found
    endings = " ".join(each.ending for each in FORMATS)
    raise InputError(f'There is no export to "{path.name}".', f"End the name with one of {endings}")


def render(dossier: Dossier, path: Path) -> Rendered:
    if format_of(path).kind == "deck":
        from oracle_tui.export.deck import render_deck

        return render_deck(dossier)
    return Rendered(shareable(dossier.history))
