"""A session's FTS5 index. It follows the shelf, and is made again whenever it is lost or bad."""

import json
import sqlite3
import threading
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from oracle_tui.documents.model import Hit, Passage
from oracle_tui.documents.ranking import RELEVANT, rank
from oracle_tui.documents.shelf import Shelf
from oracle_tui.documents.terms import indexed
from oracle_tui.domain.errors import OracleError
from oracle_tui.store.files import open_private

INDEX = "index.sqlite"
_VERSION = 1
"""Raise it when the tables or the terms change."""
_SCHEMA = (
    "CREATE TABLE documents (id TEXT PRIMARY KEY, stamp TEXT, first INTEGER, last INTEGER)",
    "CREATE TABLE passages (json TEXT)",
    "CREATE VIRTUAL TABLE terms USING fts5(heading, context, body, tokenize = 'porter ascii')",
    f"PRAGMA user_version = {_VERSION}",
)
_HOLDERS = "SELECT json_group_array(rowid) FROM terms WHERE terms MATCH ?"
# The plus sign keeps SQLite from running the match once for each row.
_SCORES = """
    SELECT rowid, -bm25(terms, 3, 0.4, 1) FROM terms
    WHERE terms MATCH ? AND +rowid IN (SELECT value FROM json_each(?))
"""

Result = TypeVar("Result")


class Index:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._path = shelf.folder / INDEX
        self._lock = threading.Lock()

    def refresh(self) -> None:
        self._run(lambda _: None)

    def search(self, question: str, within: Collection[str] | None, most: int) -> list[Hit]:
        return self._run(lambda database: _search(database, question, within, most))

    def discard(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    def _run(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        with self._lock:
            for _ in range(2):
                try:
                    # SQLite would make the file readable by all. Its journal copies this mode.
                    open_private(self._path).close()
                    return self._run_in(self._path, work)
                except OSError:
                    break
                except (sqlite3.Error, ValueError) as error:
                    if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                        break
                    self.discard()
            # A full disk or a read-only folder makes searching slower, not impossible.
            return self._run_in(":memory:", work)

    def _run_in(self, path: Path | str, work: Callable[[sqlite3.Connection], Result]) -> Result:
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            stamps = self._shelf.stamps()
            if _stamps(database) != stamps:
                database.execute("BEGIN IMMEDIATE")
                self._follow(database, stamps)
                database.execute("COMMIT")
            return work(database)

    def _follow(self, database: sqlite3.Connection, stamps: dict[str, str]) -> None:
        known = _stamps(database)
        if known is None:
            for statement in _SCHEMA:
                database.execute(statement)
        for document, stamp, *rows in database.execute("SELECT * FROM documents").fetchall():
            if stamps.get(document) != stamp:
                database.execute("DELETE FROM terms WHERE rowid BETWEEN ? AND ?", rows)
                database.execute("DELETE FROM passages WHERE rowid BETWEEN ? AND ?", rows)
                database.execute("DELETE FROM documents WHERE id = ?", [document])
        for document, stamp in sorted(stamps.items() - (known or {}).items()):
            try:
                passages = self._shelf.extract(document).passages
            except OracleError:
                stamp, passages = f"damaged {stamp}", ()
            _insert(database, document, stamp, passages)


def _stamps(database: sqlite3.Connection) -> dict[str, str] | None:
    version = database.execute("PRAGMA user_version").fetchone()[0]
    if version not in (0, _VERSION):
        raise ValueError("another version made this index")
    return dict(database.execute("SELECT id, stamp FROM documents")) if version else None


def _insert(
    database: sqlite3.Connection, document: str, stamp: str, passages: tuple[Passage, ...]
) -> None:
    first = database.execute("SELECT coalesce(max(rowid), 0) + 1 FROM passages").fetchone()[0]
    for row, passage in enumerate(passages, first):
        context = [passage.source.rpartition(".")[0], passage.place.sheet, passage.lead_in]
        texts = (passage.place.heading, " ".join([*context, *passage.headings[:-1]]), passage.text)
        database.execute(
            "INSERT INTO terms (rowid, heading, context, body) VALUES (?, ?, ?, ?)",
            [row, *map(indexed, texts)],
        )
        database.execute(
            "INSERT INTO passages (rowid, json) VALUES (?, ?)",
            [row, passage.model_dump_json(exclude_defaults=True)],
        )
    last = first + len(passages) - 1
    database.execute("INSERT INTO documents VALUES (?, ?, ?, ?)", [document, stamp, first, last])


class _Corpus:
    def __init__(self, database: sqlite3.Connection, within: Collection[str] | None) -> None:
        self._database = database
        self.rows: set[int] = set()
        for document, first, last in database.execute("SELECT id, first, last FROM documents"):
            if within is None or document in within:
                self.rows.update(range(first, last + 1))

    def holders(self, expression: str) -> set[int]:
        found = self._database.execute(_HOLDERS, [expression]).fetchone()[0]
        return self.rows.intersection(json.loads(found))

    def scores(self, expression: str, among: set[int]) -> dict[int, float]:
        return dict(self._database.execute(_SCORES, [expression, json.dumps(list(among))]))


def _search(
    database: sqlite3.Connection, question: str, within: Collection[str] | None, most: int
) -> list[Hit]:
    corpus = _Corpus(database, within)
    hits = []
    for match in rank(question, corpus, most) if corpus.rows else ():
        found = database.execute("SELECT json FROM passages WHERE rowid = ?", [match.row])
        passage = Passage.model_validate_json(found.fetchone()[0])
        relevant = match.coverage >= RELEVANT
        hits.append(Hit(passage=passage, coverage=match.coverage, relevant=relevant))
    return hits
