"""Keeping the request list. Like any edit, a change to it commits at once."""

from dataclasses import replace

from langgraph.runtime import Runtime

from oracle_tui.domain import words
from oracle_tui.domain.actions import Action
from oracle_tui.domain.chat.actions import Ask
from oracle_tui.domain.chat.events import Attached, Said
from oracle_tui.domain.chat.records import Message
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.recommendation import recommend
from oracle_tui.domain.requests import changes
from oracle_tui.domain.requests.actions import (
    AddRequest,
    AddTemplate,
    ChangeRequest,
    CloseRequest,
    RequestAction,
)
from oracle_tui.domain.requests.listing import request_list
from oracle_tui.domain.requests.phrases import requested
from oracle_tui.playbook.request_templates import template
from oracle_tui.workflows.documents.attaching import attach
from oracle_tui.workflows.run import Run, State


def is_for_list(action: Action) -> bool:
    in_chat = isinstance(action, Ask) and requested(action.question) is not None
    return in_chat or isinstance(action, RequestAction)


async def keep_list(state: State, runtime: Runtime[Run]) -> None:
    run = runtime.context
    board = run.board
    if not board.session.problem:
        raise InputError("Describe the decision first.")
    listed = request_list(board, recommend(board))
    match action := run.action:
        case AddRequest():
            run.commit(changes.add(listed, action))
        case Ask():
            text = requested(action.question) or ""
            added = changes.add(listed, AddRequest(text))
            asked = Message(role="user", text=words.literal(action.question), origin="user")
            told = Message(role="assistant", text=f"On the request list: {text}", origin="code")
            said = [Said(message=asked), Said(message=told)]
            run.commit(replace(added, events=[*said, *added.events]))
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
