"""Attaching files: reading them, noting their facts, and saying what became of each."""

import asyncio
import threading
from collections.abc import Sequence
from pathlib import Path

from oracle_tui.documents import Added, Library
from oracle_tui.documents.content import numbers
from oracle_tui.domain import words
from oracle_tui.domain.chat.events import Attached, Detached, FactsNoted, Said
from oracle_tui.domain.chat.memory import contradictions, news
from oracle_tui.domain.chat.records import Fact, Message
from oracle_tui.domain.chat.wording import contradiction_line, document_line
from oracle_tui.domain.documents import Document
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import Event, fold
from oracle_tui.domain.evidence import Citation
from oracle_tui.domain.progress import Progress
from oracle_tui.domain.session import Session
from oracle_tui.domain.steps import Change
from oracle_tui.workflows.chat.facts import facts_in_answers
from oracle_tui.workflows.documents.angles import excerpt
from oracle_tui.workflows.documents.dossier import Dossier, library_of
from oracle_tui.workflows.documents.gleaning import gleaned
from oracle_tui.workflows.documents.seeing import read_pictures
from oracle_tui.workflows.run import Run

JOB = "attach"
_EXCERPTS = 3


async def attach(run: Run, paths: Sequence[Path]) -> None:
    """Raises `InputError`, and changes nothing, only if no file at all could be read."""
    if not run.session.problem:
        raise InputError("Describe the decision first.")
    library = library_of(run)
    try:
        added = await _read(run, library, paths)
        warnings, ready = [str(failure) for failure in added.failures], []
        for document in added.documents:
            if document.unread_pages:
                document, cure = await read_pictures(run, library, document)
                warnings += _unread(document, cure)
            warnings += [f"{document.name}: {warning}" for warning in document.warnings]
            ready += [document] if document.passages else []
        if not ready:
            raise InputError("\n".join(["Nothing was attached.", *warnings]))
        studied = [await _study(run, library, document) for document in ready]
    finally:
        run.report(Progress(JOB))
    label = ready[0].name if len(ready) == 1 else words.counted(len(ready), "document")
    run.commit(Change("documents", f"attach {label}", _events(run, studied, warnings)))


def detach(session: Session, id_: str) -> Change:
    """Its text stays on disk, for the other branches and for undo."""
    if (document := next((d for d in session.documents if d.id == id_), None)) is None:
        raise InputError("That document is not attached.")
    return Change("documents", f"detach {document.name}", [Detached(document=id_)])


async def _read(run: Run, library: Library, paths: Sequence[Path]) -> Added:
    loop, stopped, told = asyncio.get_running_loop(), threading.Event(), ""

    def tell(name: str, share: float) -> None:
        nonlocal told
        if stopped.is_set():
            raise asyncio.CancelledError
        if (note := f"Reading {name}: {int(share * 10) * 10}%") != told:
            told = note
            loop.call_soon_threadsafe(run.report, Progress(JOB, note))

    try:
        return await asyncio.to_thread(library.add, paths, tell)
    finally:
        stopped.set()


async def _study(run: Run, library: Library, document: Document) -> tuple[Document, list[Fact]]:
    """Its facts, and its excerpts: what bears most on the problem, and how it opens."""
    dossier = Dossier(library, [document])
    passages, dollar = await dossier.whole(document), run.locale.dollar(run.session)
    tables = [table for _, table in await dossier.tables()]
    facts = await asyncio.to_thread(gleaned, dossier, document, passages, tables, dollar)
    nearest = await dossier.search(run.session.problem, _EXCERPTS, near=True)
    openings = [Citation(passage=passage, quote=passage.text) for passage in passages[:_EXCERPTS]]
    chosen = {each.passage.id: each for each in (*openings[:1], *nearest, *openings[1:])}
    excerpts = tuple(excerpt(each) for each in chosen.values())[:_EXCERPTS]
    return document.model_copy(update={"excerpts": excerpts}), facts


def _events(
    run: Run, studied: Sequence[tuple[Document, list[Fact]]], warnings: list[str]
) -> list[Event]:
    session, events, lines = run.session, list[Event](), []
    for document, _ in studied:
        older = [d for d in session.documents if d.name == document.name and d.id != document.id]
        events += [*(Detached(document=d.id) for d in older), Attached(document=document)]
        instead = ", in place of the earlier file" if older else ""
        lines.append(f"Attached {document_line(document)}{instead}.")
    found = [*facts_in_answers(session, run.locale), *(f for _, facts in studied for f in facts)]
    if noted := news(fold(session, events), found, run.history.ids("f")):
        events.append(FactsNoted(facts=noted))
    raised = [c for c in contradictions(fold(session, events)) if c not in contradictions(session)]
    note = Message(
        role="note",
        text="\n".join(lines),
        origin="code",
        sources=tuple(each.one.source for each in raised),
        warnings=(*warnings, *map(contradiction_line, raised)),
    )
    return [*events, Said(message=note)]


def _unread(document: Document, cure: str) -> list[str]:
    pages = document.unread_pages
    if not pages:
        return [] if document.passages else [f"{document.name}: The model saw no text in it."]
    if document.passages:
        which = f"Page {pages[0]} is" if len(pages) == 1 else f"Pages {numbers(pages)} are"
        return [f"{document.name}: {which} scanned, and not read. {cure}"]
    kind = "an image" if document.format == "image" else "a scan, with no text"
    return [f"{document.name}: It is {kind}. {cure}"]
