"""The documents of a piece of research: whole, in pieces, or as much as one call can read."""

import asyncio
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from oracle_tui.domain import words
from oracle_tui.domain.documents import Document
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.evidence import Citation, Passage
from oracle_tui.domain.research.events import DocumentsRead, RequirementsPut
from oracle_tui.domain.research.extraction import extract
from oracle_tui.domain.research.records import Research
from oracle_tui.domain.research.results import Requirement
from oracle_tui.domain.session import Session
from oracle_tui.workflows.documents.dossier import Dossier
from oracle_tui.workflows.research import study
from oracle_tui.workflows.run import Run

_HITS = 12


@dataclass(frozen=True)
class Excerpts:
    passages: tuple[Passage, ...] = ()
    note: str = ""
    """Says so if they are not the whole."""
    dossier: Dossier | None = None

    def placed(self, citation: Citation) -> Citation:
        return self.dossier.placed(citation) if self.dossier else citation


def documents_of(run: Run, research: Research) -> list[Document]:
    attached = [each for each in run.session.documents if each.id in research.subject.documents]
    if len(attached) < len(research.subject.documents):
        raise InputError(f"{research.subject.title} is no longer attached.", "Attach it again.")
    return attached


async def whole(dossier: Dossier, documents: Iterable[Document]) -> list[Passage]:
    return [passage for document in documents for passage in await dossier.whole(document)]


async def read(run: Run) -> None:
    """Code's own pass, which is free and needs no model."""
    research, dossier = study.current(run), Dossier.of(run)
    documents = documents_of(run, research)
    reading, requirements = await asyncio.to_thread(
        extract,
        await whole(dossier, documents),
        run.locale.today,
        run.locale.dollar(run.session),
        dossier.placed,
    )
    notes = (*(note for each in documents for note in _left_out(each)), *reading.notes)
    study.record(
        run,
        words.counted(len(requirements), "requirement"),
        DocumentsRead(research=research.id, reading=reading.model_copy(update={"notes": notes})),
        RequirementsPut(research=research.id, requirements=_marked(requirements, run.session)),
    )


async def excerpts(run: Run, about: str) -> Excerpts:
    """All of the documents if they fit one call; else their opening and what bears on `about`."""
    research, dossier = study.current(run), Dossier.of(run)
    if not run.gateway.has_model:
        return Excerpts()
    room = research.tariff.piece
    passages = await whole(dossier, documents_of(run, research))
    hits = [citation.passage for citation in await dossier.search(about, _HITS, near=True)]
    if sum(len(passage.text) for passage in passages) <= room:
        others = [hit for hit in hits if all(hit.id != passage.id for passage in passages)]
        return Excerpts((*passages, *next(pieces(others, room // 3), ())), dossier=dossier)
    chosen = {each.id: each for each in (*next(pieces(passages, room // 8)), *hits)}
    given = next(pieces(chosen.values(), room // 2))
    note = f"Read {len(given)} passages of {len(passages)}: the opening and the most relevant."
    return Excerpts(given, note, dossier)


def pieces(passages: Iterable[Passage], room: int) -> Iterator[tuple[Passage, ...]]:
    """Every passage is in exactly one."""
    piece: list[Passage] = []
    size = 0
    for passage in passages:
        if piece and size + len(passage.text) > room:
            yield tuple(piece)
            piece, size = [], 0
        piece.append(passage)
        size += len(passage.text)
    if piece:
        yield tuple(piece)


def _marked(rows: Iterable[Requirement], session: Session) -> tuple[Requirement, ...]:
    """The user's word on a requirement outlasts the research in which it was given."""
    earlier = (row for research in session.research for row in research.requirements)
    marks = {(r.source, r.lead_in, r.text): r.status for r in earlier if r.judged_by == "user"}
    return tuple(
        row.model_copy(update={"status": status, "judged_by": "user"})
        if (status := marks.get((row.source, row.lead_in, row.text)))
        else row
        for row in rows
    )


def _left_out(document: Document) -> Iterator[str]:
    if pages := document.unread_pages:
        listed = words.listed([str(page) for page in pages])
        yield f"{document.name}: pages that are pictures were not read ({listed})."
    else:
        yield from (f"{document.name}: {warning}" for warning in document.warnings)
