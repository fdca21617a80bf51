"""The one pipeline that builds a request: load, choose the prompt, choose the tools, compress."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pydantic import BaseModel, JsonValue

from oracle_tui.domain import words
from oracle_tui.domain.chat import records
from oracle_tui.domain.chat.events import Summarised
from oracle_tui.domain.chat.wording import fact_line
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.steps import Change
from oracle_tui.services.models.interface import Conversation, Message, Tool
from oracle_tui.store.profile import load_profile
from oracle_tui.workflows.chat.briefing import Briefing
from oracle_tui.workflows.chat.tools import offered, report_facts
from oracle_tui.workflows.chat.vetting import Sources, without_markers
from oracle_tui.workflows.fitting import prompt_tokens
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.task import Facts, InvalidReplyError, Task, prompt_file

FULL_AT = 0.7
KEPT_MESSAGES = 10
MOST_TOKENS = 4_000

_LONGEST_SUMMARY = 1_500
_DISPENSABLE = ("meetings", "options", "areas", "answers")
"""What a window that is still too small loses, from the end. Limits and facts are not here."""


@dataclass
class Context:
    run: Run
    question: str
    briefing: Briefing
    sources: Sources = field(default_factory=Sources)
    session: Facts = field(default_factory=dict)
    summary: str = ""
    turns: list[records.Message] = field(default_factory=list)
    prompt: str = ""
    tools: tuple[Tool, ...] = ()

    @property
    def conversation(self) -> Conversation:
        """The session rides in the last message: it is data, and earlier turns stay cached."""
        told = {"session": self.session, "summary": self.summary, "message": self.question}
        said = [Message("user" if t.role == "user" else "assistant", t.text) for t in self.turns]
        said.append(Message("user", json.dumps(told, ensure_ascii=False)))
        return Conversation(self.prompt, tuple(_alternating(said)), self.tools, MOST_TOKENS)

    @property
    def is_full(self) -> bool:
        return prompt_tokens(self.conversation) >= FULL_AT * self.run.gateway.context


async def build_context(run: Run, question: str) -> Context:
    context = Context(run, question, Briefing(run.board))
    for stage in PIPELINE:
        await stage(context)
    return context


async def load(context: Context) -> None:
    briefing, sources = context.briefing, context.sources
    chat = briefing.session.chat
    parts: Facts = {
        **briefing.situation,
        "facts": [f"{fact_line(fact)} [{sources.number(fact.source)}]" for fact in briefing.facts],
        "contradictions": briefing.contradictions,
        "preferences": _preferences(context.run),
        "documents": briefing.documents,
        "areas": briefing.areas,
        "options": briefing.options,
        "plan": briefing.plan,
        "meetings": briefing.meetings,
        "proposals": briefing.proposals,
        "already_consulted": [report_facts(report, sources) for report in chat.reports],
    }
    context.session = {name: part for name, part in parts.items() if part}
    context.summary = chat.summary
    context.turns = [
        turn.model_copy(update={"text": without_markers(turn.text) or "…"})
        for turn in chat.turns[chat.summarised : -1]
    ]


async def choose_prompt(context: Context) -> None:
    stage = "chat_map" if context.briefing.session.nodes else "chat_interview"
    context.prompt = "\n".join(map(prompt_file, ("chat", stage)))


async def choose_tools(context: Context) -> None:
    context.tools = offered(context.run)


async def compress(context: Context) -> None:
    """The journal keeps every turn. Only what the model is sent gets shorter."""
    if context.is_full:
        await _summarise(context)
    for name in _DISPENSABLE:
        while context.is_full and isinstance(part := context.session.get(name), list) and part:
            context.session[name] = part[: len(part) // 2]
    for length in (800, 300, 100):
        if context.is_full:
            context.turns = [
                turn.model_copy(update={"text": words.shorten(turn.text, length)})
                for turn in context.turns
            ]


PIPELINE = (load, choose_prompt, choose_tools, compress)


class Summary(BaseModel):
    summary: str


@dataclass
class Summarise(Task[Summary, str | None]):
    name = job = "summary"
    doing = "Summing up the earlier conversation"
    reply = Summary
    max_tokens = 1_500
    optional = ("turns",)

    so_far: str
    turns: Sequence[records.Message]

    def facts(self) -> Facts:
        return {"summary": self.so_far, "turns": [f"{t.role}: {t.text}" for t in self.turns]}

    def accept(self, reply: Summary) -> str:
        if not reply.summary.strip():
            raise InvalidReplyError("summary is empty")
        return words.shorten(reply.summary, _LONGEST_SUMMARY)

    def without_model(self) -> None:
        return None


async def _summarise(context: Context) -> None:
    """In pieces that fit the window. If one fails, its turns stay as they are."""
    run = context.run
    for piece in list(_pieces(context.turns[:-KEPT_MESSAGES], run.gateway.context)):
        done = await run.gateway.do(Summarise(context.summary, piece), run)
        if done.result is None:
            return
        context.summary, context.turns = done.result, context.turns[len(piece) :]
        covered = run.session.chat.summarised + len(piece)
        run.commit(Change("chat", "summary", [Summarised(summary=done.result, turns=covered)]))


def _pieces(turns: Sequence[records.Message], most_bytes: int) -> Iterator[list[records.Message]]:
    """As many bytes as the window has tokens fill about a third of it."""
    piece, size = list[records.Message](), 0
    for turn in turns:
        if piece and size + len(turn.text.encode()) > most_bytes:
            yield piece
            piece, size = [], 0
        piece.append(turn)
        size += len(turn.text.encode())
    if piece:
        yield piece


def _alternating(messages: Sequence[Message]) -> Iterator[Message]:
    """Some chat templates insist on it, and a cancelled question has no answer."""
    last = "assistant"
    for message in messages:
        if message.role == last:
            yield Message("user" if last == "assistant" else "assistant", "…")
        yield message
        last = message.role


def _preferences(run: Run) -> JsonValue:
    try:
        return load_profile(run.settings.home).preferences
    except InputError:
        return None  # The profile's own form says what is wrong with it.
