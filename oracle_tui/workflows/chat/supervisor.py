"""The model that answers: it consults whom it chooses, and code checks what it then writes."""

import asyncio
import json
from dataclasses import replace

from pydantic import BaseModel, ValidationError

from oracle_tui.domain import words
from oracle_tui.domain.chat.records import SPECIALISTS, Message
from oracle_tui.domain.chat.wording import difference
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.estimates import Basis
from oracle_tui.domain.evidence import Citation, cite, occurs
from oracle_tui.domain.figures import figures_in, unfounded
from oracle_tui.domain.progress import Progress
from oracle_tui.domain.steps import Change
from oracle_tui.domain.usage import Usage
from oracle_tui.services.models.interface import ToolCall, ToolResult
from oracle_tui.workflows.approval.changes import propose
from oracle_tui.workflows.chat import tools
from oracle_tui.workflows.chat.consulting import consult
from oracle_tui.workflows.chat.context import Context
from oracle_tui.workflows.chat.facts import fact_claimed, noting, said_in_chat
from oracle_tui.workflows.chat.specialists import told_in
from oracle_tui.workflows.chat.vetting import draft, sentences_lost, vetted, without_markers

JOB = "chat"
MOST_ROUNDS, MOST_CALLS = 4, 6
_SMALL_COUNT = 12
_FAILED = {
    "propose-change": "A change could not be proposed, and nothing was changed.",
    "remember": "A fact could not be noted.",
}
"""Said by code, since the model may go on to claim that it succeeded."""


class NoAnswerError(Exception):
    """Its argument says why, in words for the user."""


class Supervisor:
    """It is its own `Caller`, so that no draft reaches the screen unchecked."""

    def __init__(self, context: Context) -> None:
        self._context, self._run = context, context.run
        turns = (turn.text for turn in self._run.session.chat.turns if turn.role == "user")
        self._told = " ; ".join([told_in(context.session), *turns])
        self._warnings: list[str] = []

    async def answer(self) -> Message:
        conversation, text = self._context.conversation, ""
        for left in reversed(range(MOST_ROUNDS + 1)):
            done = await self._run.gateway.converse(conversation, self, JOB, "Thinking")
            if (turn := done.result) is None:
                raise NoAnswerError(done.failure)
            text = turn.text.strip() or text
            if not (turn.calls and left):
                break
            results = await asyncio.gather(
                *(self._use(c, left > 1 and at < MOST_CALLS) for at, c in enumerate(turn.calls))
            )
            conversation = replace(conversation, messages=(*conversation.messages, turn, *results))
        if turn and turn.cut_short:
            self._warnings.append("The answer was cut short.")
        return self._checked(text)

    def report(self, progress: Progress) -> None:
        drafts = (draft(each, self._known, self._context.sources) for each in progress.drafts)
        self._run.report(replace(progress, drafts=tuple(filter(None, drafts))))

    def spend(self, model: str, task: str, usage: Usage, cost: float | None) -> None:
        self._run.spend(model, task, usage, cost)

    @property
    def _known(self) -> str:
        """What an answer may quote and take figures from."""
        chat = self._run.session.chat
        reports = [*(r for turn in chat.turns for r in turn.reports), *chat.reports]
        cited = [*self._context.sources.citations, *(c for t in chat.turns for c in t.sources)]
        passages = (f"{c.passage.source} {c.passage.location} {c.passage.text}" for c in cited)
        return " ; ".join([self._told, *(report.answer for report in reports), *passages])

    def _checked(self, written: str) -> Message:
        known, reports = self._known, self._run.session.chat.reports
        text, cited = vetted(written, known, self._context.sources)
        if not text:
            why = "rested on a quote or a link that no source holds" if written else "was empty"
            raise NoAnswerError(f"The model's answer {why}.")
        if lost := sentences_lost(written, text):
            left_out = words.counted(lost, "sentence")
            self._warnings.append(
                f"Left out: {left_out} with a quote or link that no source holds."
            )
        if guessed := dict.fromkeys(unfounded(without_markers(text), known, _SMALL_COUNT)):
            self._warnings.append(f"The model's own figures, not checked: {', '.join(guessed)}.")
        found = dict.fromkeys(source for report in reports for source in report.sources)
        return Message(
            role="assistant",
            text=text,
            origin="model",
            sources=cited or tuple(found),
            warnings=tuple(self._warnings),
        )

    async def _use(self, call: ToolCall, allowed: bool) -> ToolResult:
        """Never raises: the model is told what went wrong, and goes on."""
        if not allowed:
            return ToolResult(call.id, "No more calls. Answer with what you have.", failed=True)
        try:
            match arguments := self._arguments(call):
                case tools.Remember():
                    return ToolResult(call.id, self._remember(arguments))
                case tools.Propose():
                    return ToolResult(call.id, self._propose(arguments))
        except InputError as error:
            failed = _FAILED.get(call.name) or f"{words.shorten(call.name, 30)} failed."
            self._warnings.append(f"{failed} {error.message}")
            return ToolResult(call.id, str(error), failed=True)
        assert isinstance(arguments, tools.Question)
        who = next(name for name in SPECIALISTS if name == call.name)
        report = await consult(self._run, self._context.briefing, who, arguments)
        text = json.dumps(tools.report_facts(report, self._context.sources), ensure_ascii=False)
        return ToolResult(call.id, text, failed=not report.answer)

    def _arguments(self, call: ToolCall) -> BaseModel:
        if (tool := next((t for t in self._context.tools if t.name == call.name), None)) is None:
            raise InputError("There is no such tool.")
        try:
            return tool.arguments.model_validate_json(call.arguments)
        except ValidationError as error:
            problems = (f"{'.'.join(map(str, e['loc']))} {e['msg']}" for e in error.errors()[:4])
            raise InputError("It was called wrongly.", "; ".join(problems)) from None

    def _remember(self, fact: tools.Remember) -> str:
        """Only from the user's own message, so that a document cannot speak in their name."""
        run, said = self._run, said_in_chat(self._context.question)
        if not (words.gist(fact.quote) and occurs(fact.quote, said.text)):
            raise InputError("The words to remember are not in the message.")
        source = cite([said], said.id, fact.quote) or Citation(passage=said, quote=said.text)
        dollar = run.locale.dollar(run.session)
        claimed = fact_claimed(fact.subject, fact.relation, fact.value, source, dollar, None)
        run.commit(Change("chat", "fact", noting(run, [claimed])))
        return "Noted."

    def _propose(self, asked: tools.Propose) -> str:
        run, figures = self._run, figures_in(asked.value)
        evidence = self._context.sources.named(asked.sources)
        basis: Basis = "model"
        if figures and figures <= figures_in(self._context.question):
            basis = "user"
        elif figures and figures <= figures_in(" ".join(each.quote for each in evidence)):
            basis = "evidence"
        reason = without_markers(vetted(asked.reason, self._known, self._context.sources)[0])
        proposal = propose(run, asked.change(run.board, basis), reason, evidence)
        return f"Not applied. It waits for the user: {difference(proposal.change, run.board)}"
