"""Marks what code reads in the tenders of styles/ against answers that were written with them."""

import tempfile
import tomllib
from collections import Counter
from datetime import date
from pathlib import Path

from oracle_tui.documents import Library
from oracle_tui.domain.research.extraction import extract
from oracle_tui.domain.words import gist
from oracle_tui.workflows.documents.dossier import Dossier

STYLES = Path(__file__).with_name("styles")
ANSWERS = tomllib.loads((STYLES / "answers.toml").read_text(encoding="utf-8"))
TODAY = date(2026, 12, 1)


async def read(path):
    with tempfile.TemporaryDirectory() as folder:
        library = Library(Path(folder))
        (document,) = library.add([path]).documents
        dossier = Dossier(library, [document])
        passages = await dossier.whole(document)
    return extract(passages, TODAY, place=dossier.placed)


async def mark(path):
    """Each thing to get right, as (kind, whether it is right, what it was)."""
    reading, rows = await read(path)
    answers = ANSWERS[path.stem]
    marks = []
    for kind in ("mandatory", "wished"):
        held = [
            gist(row.text)
            for row in rows
            if row.location and row.mandatory == (kind == "mandatory") and not row.binds_buyer
        ]
        marks += [(kind, any(gist(each) in row for row in held), each) for each in answers[kind]]
    fair = [gist(each) for kind in ("mandatory", "wished", "allowed") for each in answers[kind]]
    marks += [("rows", any(each in gist(row.text) for each in fair), row.text) for row in rows]
    deadline = reading.deadline and reading.deadline.day
    ceiling = reading.ceiling and reading.ceiling.amount.high
    weights = Counter(round(each.weight) for each in reading.criteria)
    return [
        *marks,
        ("deadline", deadline == answers["deadline"], deadline),
        ("ceiling", ceiling == answers["ceiling"], ceiling),
        ("weights", weights in map(Counter, answers["weights"]), list(weights.elements())),
    ]
