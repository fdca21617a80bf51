"""The one way for a workflow to read a session's documents: whole, by search, or as tables."""

import asyncio
from collections.abc import Iterable, Sequence
from itertools import islice

from oracle_tui import documents
from oracle_tui.documents import Library, Table
from oracle_tui.documents.excerpts import best_excerpts
from oracle_tui.domain.documents import Document
from oracle_tui.domain.evidence import Citation, Passage, cite
from oracle_tui.workflows.run import Run

_SHORTLIST = 24


def library_of(run: Run) -> Library:
    return Library(run.settings.sessions / run.history.id)


class Dossier:
    """Only what is attached on the run's branch. Passages come ready to be cited and journalled.

    Reading a document whose text is not on this computer raises `OracleError`.
    """

    def __init__(self, library: Library, attached: Sequence[Document]) -> None:
        self.documents = attached
        self._library = library
        self._originals: dict[str, documents.Passage] = {}

    @classmethod
    def of(cls, run: Run) -> "Dossier":
        return cls(library_of(run), run.session.documents)

    async def whole(self, document: Document) -> list[Passage]:
        """In reading order, with every word in exactly one passage."""
        found = await asyncio.to_thread(self._library.passages, document.id)
        return [self._citable(passage) for passage in found]

    async def search(self, question: str, most: int = 4, near: bool = False) -> list[Citation]:
        """The best first, each quoting its most telling words. Empty if the documents do not say.

        With `near`, passages that share only a little with the question follow those that answer.
        """
        if not (ids := [document.id for document in self.documents]):
            return []
        hits = await asyncio.to_thread(self._library.search, question, ids, max(most, _SHORTLIST))
        found = (each for each in best_excerpts(question, hits) if each.relevant or near)
        citations = (Citation(passage=self._citable(e.passage), quote=e.quote) for e in found)
        return [self.placed(citation) for citation in islice(citations, most)]

    async def tables(self) -> list[tuple[Document, Table]]:
        return [
            (document, table)
            for document in self.documents
            if document.tables
            for table in await asyncio.to_thread(self._library.tables, document.id)
        ]

    def rows(self, document: Document, table: Table, numbers: Sequence[int]) -> Citation | None:
        """Names all these rows of a table, and quotes the first."""
        cells = next(row.cells for row in table.rows if row.number == numbers[0])
        for original in self._library.passages(document.id):
            place = original.place
            if place.unit == "row" and (place.sheet != table.sheet or place.last < numbers[0]):
                continue
            for line in original.text.split("\n"):
                if all(cell.text in line for cell in cells):
                    if place.unit == "row":
                        place = place.model_copy(update={"first": numbers[0], "last": numbers[-1]})
                    else:
                        place = original.place_of(line)
                    spanning = self._citable(original).model_copy(update={"location": place.label})
                    return Citation(passage=spanning, quote=line)
        return None

    def missing(self) -> list[Document]:
        """Those whose text was left behind, as when a journal is shared."""
        held = self._library.held()
        return [document for document in self.documents if document.id not in held]

    def cite(self, passages: Iterable[Passage], passage_id: str, quote: str) -> Citation | None:
        """The meeting's quote check, and then the exact place."""
        citation = cite(passages, passage_id, quote)
        return citation and self.placed(citation)

    def placed(self, citation: Citation) -> Citation:
        """A passage may span pages or rows. A citation names those of its quote."""
        if (original := self._originals.get(citation.passage.id)) is None:
            return citation
        location = _location(original, original.place_of(citation.quote))
        passage = citation.passage.model_copy(update={"location": location})
        return Citation(passage=passage, quote=citation.quote)

    def document_of(self, passage: Passage) -> str | None:
        original = self._originals.get(passage.id)
        return original.document if original else None

    def _citable(self, original: documents.Passage) -> Passage:
        """A short hash of the text would collide among a long document's thousands of passages."""
        passage = Passage(
            id=f"p{original.document[:5]}n{original.number}",
            source=original.source,
            title=original.place.heading,
            location=_location(original, original.place),
            text=original.text,
        )
        self._originals[passage.id] = original
        return passage


def _location(passage: documents.Passage, place: documents.Place) -> str:
    return f"{place.label}, as a model read it" if passage.transcribed else place.label
