"""What to research, from what the user named or from what the session holds."""

import asyncio
import re
from collections.abc import Sequence

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.documents import Document
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.research.actions import PLAN
from oracle_tui.domain.research.extraction import extract
from oracle_tui.domain.research.records import Subject
from oracle_tui.workflows.documents.dossier import Dossier
from oracle_tui.workflows.run import Run

_OBLIGATIONS_OF_A_CALL = 3
_FILE_NAME = re.compile(r"\.[A-Za-z]{2,4}$")


async def choose(run: Run, name: str | None) -> Subject:
    """With no name: unfinished research, else a tender, else the plan, else the best option."""
    board, session = run.board, run.session
    if not board.nodes:
        raise InputError("There is no map yet.", "Finish the interview first.")
    if name is not None and (named := _named(board, name)):
        return named
    if session.research and not (last := session.research[-1]).finished:
        attached = {document.id for document in session.documents}
        if attached.issuperset(last.subject.documents):
            return last.subject
    if calls := await _calls(run):
        return _of_documents(calls)
    if session.plan:
        return _of_plan(board)
    return _of_documents(session.documents) if session.documents else _best(board, board.options)


def _named(board: Board, name: str) -> Subject | None:
    """None for the root, which is the whole decision."""
    wanted = name.casefold()
    documents = board.session.documents
    if exact := [each for each in documents if wanted in (each.id, each.name.casefold())]:
        return _of_documents(exact[-1:])
    if earlier := next((each for each in board.session.research if each.id == name), None):
        return earlier.subject
    if wanted == PLAN:
        return _of_plan(board)
    try:
        node = board.find(name)
    except InputError:
        if len(near := [each for each in documents if wanted in each.name.casefold()]) == 1:
            return _of_documents(near)
        if _FILE_NAME.search(name):
            attached = words.listed([each.name for each in documents]) or "nothing"
            cure = f"Attached so far: {attached}."
            raise InputError(f'There is no file or document "{name}".', cure) from None
        raise
    if node.kind == "root":
        return None
    return _best(board, [node] if node.kind == "option" else list(board.walk(node.id)))


async def _calls(run: Run) -> list[Document]:
    """Those that ask for submissions, with their addenda; failing that, those that oblige."""
    dossier = Dossier.of(run)
    asking, obliging = [], []
    for document in (each for each in dossier.documents if each not in dossier.missing()):
        passages = await dossier.whole(document)
        reading, rows = await asyncio.to_thread(extract, passages, run.locale.today)
        if reading.deadline or (reading.criteria and rows):
            asking.append(document)
        elif sum(row.mandatory for row in rows) >= _OBLIGATIONS_OF_A_CALL:
            obliging.append(document)
    return [*asking, *obliging] if asking or not run.session.plan else []


def _of_documents(documents: Sequence[Document]) -> Subject:
    title = words.shorten(words.listed([document.name for document in documents]), 100)
    return Subject(kind="document", title=title, documents=tuple(each.id for each in documents))


def _of_plan(board: Board) -> Subject:
    """It is still the same plan once an approach from its research has joined it."""
    own = {each.node for research in board.session.research for each in research.approaches}
    picked = [pick.node for pick in board.session.plan if pick.node in board.nodes]
    if not picked:
        raise InputError("The plan is empty.", "Pick an option, or name one to research.")
    nodes = [id_ for id_ in picked if id_ not in own] or picked
    return Subject(kind="plan", title="the plan", nodes=tuple(nodes))


def _best(board: Board, among: Sequence[Node]) -> Subject:
    if (option := next((each for each in board.ranked() if each in among), None)) is None:
        raise InputError("There is no option here to research.", "Expand it, or add your own.")
    return Subject(kind="option", title=option.label, nodes=(option.id,))
