"""Chat in the graph: where its actions enter, and the answer that a question is owed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime

from oracle_tui.domain import words
from oracle_tui.domain.actions import Proceed
from oracle_tui.domain.chat import actions
from oracle_tui.domain.chat.events import Said
from oracle_tui.domain.chat.memory import contradictions
from oracle_tui.domain.chat.records import Message, Report
from oracle_tui.domain.chat.statements import stated_in
from oracle_tui.domain.chat.wording import contradiction_line
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.requests.phrases import requested
from oracle_tui.domain.steps import Change
from oracle_tui.workflows.chat import facts
from oracle_tui.workflows.chat.context import build_context
from oracle_tui.workflows.chat.specialists import NOT_SAID
from oracle_tui.workflows.chat.supervisor import NoAnswerError, Supervisor
from oracle_tui.workflows.chat.unaided import unaided
from oracle_tui.workflows.documents.attaching import attach, detach
from oracle_tui.workflows.documents.dossier import Dossier
from oracle_tui.workflows.interview.answers import typed
from oracle_tui.workflows.requesting import add_request
from oracle_tui.workflows.run import Run, State


def build() -> StateGraph[State, Run]:
    graph = StateGraph(State, context_schema=Run)
    graph.add_node("answer", answer)
    graph.add_edge(START, "answer")
    graph.add_edge("answer", END)
    return graph


def is_owed(run: Run) -> bool:
    """An interrupted answer waits until it is asked for; other work does not restart it."""
    return isinstance(run.action, actions.Ask | Proceed) and bool(run.session.chat.open_question)


async def listen(state: State, runtime: Runtime[Run]) -> None:
    """Documents and facts change at once. A question waits for its turn."""
    run = runtime.context
    match action := run.action:
        case actions.Ask():
            await _hear(run, action.question)
        case actions.Attach():
            await attach(run, action.paths)
        case actions.Detach():
            run.commit(detach(run.session, action.document))
        case _:
            assert isinstance(action, actions.FactEdit)
            run.commit(facts.edit_fact(run, action))


async def after_listening(state: State, runtime: Runtime[Run]) -> Literal["chat", "__end__"]:
    return "chat" if is_owed(runtime.context) else "__end__"


async def after_answering(
    state: State, runtime: Runtime[Run]
) -> Literal["approval", "turn", "__end__"]:
    if isinstance(runtime.context.action, Proceed):
        return "turn"
    return "approval" if runtime.context.session.waiting else "__end__"


async def answer(state: State, runtime: Runtime[Run]) -> None:
    run = runtime.context
    await run.take_turn()
    question, failed = run.session.chat.open_question or "", []
    try:
        if run.gateway.has_model:
            message = await Supervisor(await build_context(run, question)).answer()
        else:
            message = await unaided(run, question)
    except NoAnswerError as error:
        message, failed = await _instead(run, question), [f"The model did not answer. {error}"]
    warnings = dict.fromkeys([*failed, *message.warnings, *_warnings(run, question, message)])
    update = {"reports": run.session.chat.reports, "warnings": tuple(warnings)}
    run.commit(Change("chat", "answer", [Said(message=message.model_copy(update=update))]))


async def _hear(run: Run, question: str) -> None:
    if not (question := typed(question)):
        raise InputError("Type a question.")
    if not run.session.problem:
        raise InputError("Describe the decision first.")
    await run.take_turn()
    if question == run.session.chat.open_question:
        return  # Sent again after a fault: the answer is still owed.
    said = Said(message=Message(role="user", text=question, origin="user"))
    if (text := _dictated(run, question)) is not None:
        added = add_request(run.board, text)
        told = Message(role="assistant", text=f"On the request list: {text}", origin="code")
        run.commit(replace(added, events=[said, Said(message=told), *added.events]))
        return
    stated = stated_in(facts.said_in_chat(question), run.locale.dollar(run.session))
    noted = facts.noting(run, [*facts.facts_in_answers(run.session, run.locale), *stated])
    run.commit(Change("chat", words.shorten(question, 24), [said, *noted]))


def _dictated(run: Run, message: str) -> str | None:
    """`/request` is a command. Plain words are the model's to understand, where there is one."""
    return requested(message) if message.startswith("/") or not run.gateway.has_model else None


async def _instead(run: Run, question: str) -> Message:
    """What the specialists reported is checked already, and has been paid for."""
    if reports := [r for r in run.session.chat.reports if r.answer and not r.failure]:
        text = "\n\n".join(dict.fromkeys(f"{r.specialist}: {r.answer}" for r in reports))
        sources = dict.fromkeys(source for report in reports for source in report.sources)
        return Message(role="assistant", text=text, origin="model", sources=tuple(sources))
    return await unaided(run, question)


def _warnings(run: Run, question: str, message: Message) -> Iterator[str]:
    """What the user must be told, whether or not a model thought to say it."""
    for report in run.session.chat.reports:
        if report.failure:
            yield f"{report.specialist}: {report.failure}"
    if _found_nothing(run.session.chat.reports) and "not say" not in message.text:
        yield f"document-researcher found nothing to quote. {NOT_SAID}"
    for document in Dossier.of(run).missing():
        yield f"The text of {document.name} is not on this computer. Attach it again."
    said, leading = facts.said_in_chat(question), message.sources[:1]
    for each in contradictions(run.session):
        sides = (each.one.source, each.other.source)
        quoted = any(side.quote in source.quote for side in sides for source in leading)
        named = each.one.relation.casefold() in question.casefold()
        if quoted or named or said in (side.passage for side in sides):
            yield contradiction_line(each)


def _found_nothing(reports: Sequence[Report]) -> bool:
    answers = {each.answer for each in reports if each.specialist == "document-researcher"}
    return answers == {NOT_SAID}
