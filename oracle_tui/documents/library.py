"""The documents of one session."""

import hashlib
import threading
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from oracle_tui.documents import limits
from oracle_tui.documents.content import Content, Tick
from oracle_tui.documents.index import Index
from oracle_tui.documents.model import Added, Failure, Hit, Passage, Picture
from oracle_tui.documents.passages import cut_passages
from oracle_tui.documents.shelf import ID_LENGTH, Extract, Shelf
from oracle_tui.documents.sources import find_sources, load
from oracle_tui.documents.tables.model import Table
from oracle_tui.domain import words
from oracle_tui.domain.documents import Document
from oracle_tui.domain.errors import InputError, OracleError

OnProgress = Callable[[str, float], None]
"""Told the name of the file being read, and the share of the whole job that is done."""


class Library:
    """Every call blocks, and may come from any thread. Nothing is written before `add`."""

    def __init__(self, session_folder: Path) -> None:
        self._shelf = Shelf(session_folder / "documents")
        self._index = Index(self._shelf)
        self._lock = threading.Lock()

    def add(self, paths: Iterable[Path], on_progress: OnProgress = lambda *_: None) -> Added:
        """Reads files and folders. To stop it, raise from `on_progress`: finished files stay."""
        found = list(find_sources(paths))
        failures = [item for item in found if isinstance(item, Failure)]
        sources = [item for item in found if not isinstance(item, Failure)]
        documents: dict[str, Document] = {}
        for at, (name, path) in enumerate(sources):

            def tick(done: int, total: int, name: str = name, at: int = at) -> None:
                on_progress(name, (at + 0.9 * done / total) / len(sources))

            tick(0, 1)
            try:
                document = self._add(load(path), name, tick)
                if document.id in documents:
                    raise InputError(f"It is the same as {document.name}, which was read.")
                documents[document.id] = document
            except OracleError as error:
                message = words.one_line(error.message)
                failures.append(Failure(name=name, message=message, cure=error.cure))
        if documents:
            self._index.refresh()
        if sources:
            on_progress(sources[-1][0], 1)
        return Added(documents=tuple(documents.values()), failures=tuple(failures))

    def search(
        self, question: str, within: Collection[str] | None = None, most: int = 8
    ) -> list[Hit]:
        """The best first. If none is `relevant`, the documents do not say, in these words."""
        return self._index.search(question, within, most)

    def held(self) -> set[str]:
        """The ids of the documents whose text is here."""
        return set(self._shelf.stamps())

    def document(self, document: str) -> Document:
        """Raises `OracleError` if its text is not here, as do the other calls that take its id."""
        return self._shelf.extract(document).document

    def passages(self, document: str) -> tuple[Passage, ...]:
        """The whole text, in reading order."""
        return self._shelf.extract(document).passages

    def around(self, passage: str, reach: int = 1) -> tuple[Passage, ...]:
        """The passage with this id, and up to `reach` on each side of it."""
        passages = self.passages(passage.partition("-")[0])
        at = next((at for at, other in enumerate(passages) if other.id == passage), None)
        if at is None:
            raise OracleError(f"There is no passage {words.shorten(passage, 30)}.")
        return passages[max(at - reach, 0) : at + reach + 1]

    def tables(self, document: str) -> tuple[Table, ...]:
        return self._shelf.tables(document) if self.document(document).tables else ()

    def picture(self, document: str, page: int) -> Picture:
        """One of a document's `unread_pages`, drawn when it is asked for."""
        from oracle_tui.documents.readers.images import jpeg_of

        about = self.document(document)
        _require_unread(about, page)
        try:
            data = jpeg_of(self._shelf.original(document), page, from_pdf=about.format == "pdf")
        except (OSError, ValueError, EOFError, RuntimeError) as error:
            raise InputError(f"Page {page} of {about.name} is damaged.") from error
        return Picture(document=document, page=page, media_type="image/jpeg", data=data)

    def transcribe(self, document: str, page: int, markdown: str) -> Document:
        """Adds what a model read in a picture. Passages that were there keep their ids."""
        from oracle_tui.documents.readers.markup import read_markdown

        blocks = [replace(block, number=page) for block in read_markdown(markdown).blocks]
        with self._lock:
            extract = self._shelf.extract(document)
            about, old = extract.document, extract.passages
            _require_unread(about, page)
            new = [
                passage.model_copy(
                    update={"number": len(old) + passage.number, "transcribed": True}
                )
                for passage in cut_passages(Content("page", blocks), document, about.name)
            ]
            passages = tuple(sorted([*old, *new], key=lambda passage: passage.place.first))
            unread = tuple(other for other in about.unread_pages if other != page)
            about = about.model_copy(update={"unread_pages": unread, "passages": len(passages)})
            self._shelf.update(Extract(document=about, passages=passages))
        return about

    def remove(self, document: str) -> None:
        """Erases it for every branch. The index goes too: its free pages would keep the words."""
        self._shelf.remove(document)
        self._index.discard()

    def _add(self, data: bytes, name: str, tick: Tick) -> Document:
        from oracle_tui.documents.readers import read

        identity = hashlib.sha256(data).hexdigest()[:ID_LENGTH]
        with suppress(OracleError):
            return self._intact(identity)
        kind, content = read(data, name, tick)
        characters = sum(len(block.text) for block in content.blocks)
        limits.require_within(characters, limits.MOST_CHARACTERS, "characters")
        passages = cut_passages(content, identity, name)
        if not passages and not content.pictures:
            raise InputError("It holds no text.", " ".join(content.warnings))
        document = Document(
            id=identity,
            name=name,
            format=kind,
            pages=content.pages,
            passages=len(passages),
            tables=len(content.tables),
            unread_pages=tuple(content.pictures),
            warnings=tuple(content.warnings),
        )
        extract = Extract(document=document, passages=tuple(passages))
        with self._lock:
            self._shelf.put(extract, content.tables, data if content.pictures else None)
        return document

    def _intact(self, identity: str) -> Document:
        document = self.document(identity)
        self.tables(identity)
        if document.unread_pages:
            self._shelf.original(identity)
        return document


def _require_unread(document: Document, page: int) -> None:
    if page not in document.unread_pages:
        raise OracleError(f"Page {page} of {document.name} is not a picture waiting to be read.")
