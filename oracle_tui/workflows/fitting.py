"""A task as a request, made to fit a local model's context."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from pydantic import JsonValue

from oracle_tui.domain import words
from oracle_tui.services.models import compatible_prompt, schemas
from oracle_tui.services.models.interface import (
    Conversation,
    Message,
    ModelError,
    Request,
    Said,
    Turn,
)
from oracle_tui.workflows.task import Facts, ReplyT, ResultT, Task

_BYTES_PER_TOKEN = 3.3
"""Fewer than in the measured prompts, so that an estimate errs on the high side."""
_CHAT_TEMPLATE_TOKENS = 20
_IMAGE_TOKENS = 1_600
_SHORTEST_TEXT = 200
_TEXT_LENGTHS = (2_000, 1_200, 700, 400, _SHORTEST_TEXT)
"""Once the optional facts are gone, every long text is cut to each of these in turn."""
_SHORTEST_TURN = 200
_WITHOUT_DIGITS: dict[str, object] = {"pattern": r'^[^0-9"\\\n]{3,300}$'}
_LAST_TO_GO = ("document_excerpts", "known_facts", "answers", "problem")
"""The limits and constraints that were read from them stay."""


def request_for(task: Task[ReplyT, ResultT], errors: Sequence[str], context: int | None) -> Request:
    """Optional facts are shed until the reply has room. Some servers would cut in silence."""
    rejected: Facts = {"errors_in_your_last_reply": list(errors)} if errors else {}
    facts = task.facts() | rejected
    if context is None:
        return _request(task, facts)
    wanted = min(task.max_tokens // 2, context // 3)
    bounds = task.bounds() | dict.fromkeys(task.speaks_in if errors else (), _WITHOUT_DIGITS)
    whole = replace(_request(task, facts), bounds=bounds)
    for leaner in _ever_leaner(facts, task.optional):
        request = replace(whole, messages=_request(task, leaner).messages)
        if (room := context - prompt_tokens(request)) >= wanted:
            break
    if room < wanted // 2:
        raise _does_not_fit(context)
    return replace(request, max_tokens=min(task.max_tokens, room))


def with_room(conversation: Conversation, context: int) -> Conversation:
    """Only its author knows what a conversation can spare, so this shortens the reply alone."""
    room = context - prompt_tokens(conversation)
    if room < min(conversation.max_tokens, _SHORTEST_TURN):
        raise _does_not_fit(context)
    return replace(conversation, max_tokens=min(conversation.max_tokens, room))


def prompt_tokens(prompt: Request | Conversation) -> int:
    """An estimate: each model has a tokenizer of its own."""
    text = _preamble(prompt) + "".join(map(_written, prompt.messages))
    images = sum(len(said.images) for said in prompt.messages if isinstance(said, Message))
    tokens = ceil(len(text.encode(errors="replace")) / _BYTES_PER_TOKEN)
    return tokens + images * _IMAGE_TOKENS + len(prompt.messages) * _CHAT_TEMPLATE_TOKENS


def _preamble(prompt: Request | Conversation) -> str:
    if isinstance(prompt, Request):
        return schemas.with_schema(prompt.system, schemas.grammar(prompt.output, prompt.bounds))
    return prompt.system + json.dumps(compatible_prompt.tools(prompt.tools))


def _written(said: Said) -> str:
    calls = said.calls if isinstance(said, Turn) else ()
    return said.text + "".join(call.name + call.arguments for call in calls)


def _does_not_fit(context: int) -> ModelError:
    return ModelError(
        f"The request does not fit a context of {context:,} tokens (ORACLE_CONTEXT).",
        "Give the model a larger context, and set ORACLE_CONTEXT to its size.",
        remedy="fall_back",
        code="context",
    )


def _request(task: Task[ReplyT, ResultT], facts: Facts) -> Request:
    message = Message("user", json.dumps(facts, ensure_ascii=False), task.images())
    return Request(task.prompt, (message,), task.reply, task.max_tokens)


def _ever_leaner(facts: Facts, optional: Sequence[str]) -> Iterator[Facts]:
    shed = [facts, *_shed(facts, optional)]
    yield from shed
    facts = shed[-1]
    for longest in _TEXT_LENGTHS:
        facts = {name: _clipped(value, longest) for name, value in facts.items()}
        yield facts
    yield from _shed(facts, _LAST_TO_GO)


def _shed(facts: Facts, names: Sequence[str]) -> Iterator[Facts]:
    for each in names:
        name, _, field = each.partition(".")
        while name in facts and (less := _less(facts[name], field)) != facts[name]:
            facts = facts | {name: less}
            yield facts


def _clipped(value: JsonValue, longest: int) -> JsonValue:
    match value:
        case list():
            return [_clipped(item, longest) for item in value]
        case dict():
            return {name: _clipped(each, longest) for name, each in value.items()}
        case str() if len(value) > longest:
            return words.shorten(value, longest)
    return value


def _less(value: JsonValue, field: str) -> JsonValue:
    match value:
        case list() if field:
            return [_less(item, field) for item in value]
        case dict() if field:
            return {name: each for name, each in value.items() if name != field}
        case list():
            return value[: len(value) * 3 // 4]
        case str() if len(value) > _SHORTEST_TEXT and not field:
            return words.shorten(value, max(len(value) * 3 // 4, _SHORTEST_TEXT))
    return value
