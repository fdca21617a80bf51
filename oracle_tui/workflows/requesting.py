"""Keeping the request list. Like any edit, a change to it commits at once."""

from langgraph.runtime import Runtime

from oracle_tui.domain.board import Board
from oracle_tui.domain.chat.events import Attached
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.recommendation import recommend
from oracle_tui.domain.requests import changes
from oracle_tui.domain.requests.actions import (
    AddRequest,
    AddTemplate,
    ChangeRequest,
    CloseRequest,
)
from oracle_tui.domain.requests.listing import request_list
from oracle_tui.domain.steps import Change
from oracle_tui.playbook.request_templates import template
from oracle_tui.workflows.documents.attaching import attach
from oracle_tui.workflows.run import Run, State


def add_request(board: Board, text: str) -> Change:
    return changes.add(request_list(board, recommend(board)), AddRequest(text))


async def keep_list(state: State, runtime: Runtime[Run]) -> None:
    run = runtime.context
    board = run.board
    if not board.session.problem:
        raise InputError("Describe the decision first.")
    listed = request_list(board, recommend(board))
    match action := run.action:
        case AddRequest():
            run.commit(changes.add(listed, action))
        case AddTemplate():
            chosen = template(action.name)
            run.commit(changes.add_all(listed, chosen.title, chosen.requests))
        case ChangeRequest():
            run.commit(changes.change(listed, action))
        case CloseRequest():
            request = changes.find(listed, action.request)
            await attach(run, [action.file])
            events = next(run.history.back_from(run.head)).events
            names = [event.document.name for event in events if isinstance(event, Attached)]
            run.commit(changes.close(request, ", ".join(names)))
