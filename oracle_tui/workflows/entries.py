"""Where the main job's actions enter the graph."""

from dataclasses import replace

from langgraph.runtime import Runtime

from oracle_tui.domain import actions
from oracle_tui.domain.editing import edit
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.steps import Change
from oracle_tui.domain.undo import undo
from oracle_tui.domain.values import DIMENSIONS
from oracle_tui.workflows import retrying
from oracle_tui.workflows.chat.facts import facts_in_answers, noting
from oracle_tui.workflows.interview import answers
from oracle_tui.workflows.interview.amending import amend
from oracle_tui.workflows.interview.question import playbook_question
from oracle_tui.workflows.mapping import growing
from oracle_tui.workflows.run import Run, State
from oracle_tui.workflows.what_if.forking import fork


async def turn(state: State, runtime: Runtime[Run]) -> None:
    await runtime.context.take_turn()


async def start(state: State, runtime: Runtime[Run]) -> None:
    run = runtime.context
    assert isinstance(run.action, actions.Start)
    if run.session.problem:
        raise InputError("This session already has its problem.")
    run.commit(answers.start(run.session, run.action, run.history.ids("c"), run.locale))
    if (given := run.action.answers) is not None:
        for dimension in DIMENSIONS:
            question, ids = playbook_question(run.session, dimension), run.history.ids("c")
            run.move = None
            run.commit(
                answers.reply(run.session, question, given.get(dimension, ""), ids, run.locale)
            )


async def converse(state: State, runtime: Runtime[Run]) -> None:
    """What the user says, which may leave the session owed a question, a card or a revision."""
    run, session = runtime.context, runtime.context.session
    ids = run.history.ids("c")
    match action := run.action:
        case actions.Reply() if session.question:
            run.commit(answers.reply(session, session.question, action.text, ids, run.locale))
        case actions.GoBack():
            run.commit(answers.go_back(run.history, run.head, run.locale))
        case actions.WhatIf():
            forked = fork(run.history, run.head, action, run.locale)
            run.branch_off()
            run.commit(forked)
        case _ if isinstance(action, actions.Amendment):
            run.commit(amend(session, action, ids, run.locale))
        case _:
            raise InputError("No question is open.")
    if session.documents:
        run.commit(Change("facts", "facts", noting(run, facts_in_answers(run.session, run.locale))))


async def change(state: State, runtime: Runtime[Run]) -> None:
    """An edit commits at once, even while a model is at work on the branch."""
    run, action = runtime.context, runtime.context.action
    if isinstance(action, actions.Amendment):
        run.commit(amend(run.session, action, run.history.ids("c"), run.locale))
    elif isinstance(action, actions.Edit):
        made = edit(run.board, action, run.history.ids("n"))
        run.commit(replace(made, events=answers.priced(run.session, made.events, run.locale)))
        if isinstance(action, actions.AddOption):
            await run.take_turn()
            added = [node for node in run.board.options if node.id == made.focus]
            run.commit(Change("edit", made.label, await growing.estimates(run, added), made.focus))
    else:
        run.commit(undo(run.history, run.head))


async def expand(state: State, runtime: Runtime[Run]) -> None:
    run = runtime.context
    assert isinstance(run.action, actions.Expand)
    await run.take_turn()
    parent = run.board.find(run.action.node)
    run.commit(Change("expand", parent.label, await growing.children(run, parent), parent.id))


async def retry(state: State, runtime: Runtime[Run]) -> None:
    await runtime.context.take_turn()
    await retrying.retry(runtime.context)
