"""A prompt in the form of Claude's Messages API, with its stable prefix marked for the cache."""

import json
from itertools import groupby
from typing import Any, cast

from anthropic.types import MessageParam, TextBlockParam, ToolParam

from oracle_tui.services.models.http import sendable
from oracle_tui.services.models.interface import (
    Conversation,
    Message,
    Request,
    Said,
    ToolCall,
    ToolResult,
    Turn,
)

Block = dict[str, Any]


def system(prompt: Request | Conversation) -> list[TextBlockParam]:
    if not prompt.system.strip():
        return []
    text = sendable(prompt.system)
    return [{"type": "text", "text": text, "cache_control": {"type": "ephemeral"}}]


def messages(prompt: Request | Conversation, model: str) -> list[MessageParam]:
    """Neighbours of one role are joined: all the results of a turn must come in one message."""
    turns: list[tuple[str, list[Block]]] = [
        (role, [block for said in together for block in _blocks(said, model)])
        for role, together in groupby(prompt.messages, _role)
    ]
    if isinstance(prompt, Conversation):
        # The next call repeats all of this one.
        turns[-1][1][-1]["cache_control"] = {"type": "ephemeral"}
    return [cast(MessageParam, {"role": role, "content": blocks}) for role, blocks in turns]


def tools(prompt: Request | Conversation) -> list[ToolParam]:
    return [
        ToolParam(
            name=tool.name,
            description=tool.description,
            input_schema=tool.arguments.model_json_schema(),
        )
        for tool in (prompt.tools if isinstance(prompt, Conversation) else ())
    ]


def _role(said: Said) -> str:
    if isinstance(said, Message):
        return said.role
    return "assistant" if isinstance(said, Turn) else "user"


def _blocks(said: Said, model: str) -> list[Block]:
    match said:
        case Message():
            sources = (
                {"type": "base64", "media_type": image.media_type, "data": image.base64}
                for image in said.images
            )
            return [*({"type": "image", "source": each} for each in sources), _text(said.text)]
        case ToolResult():
            result = {"type": "tool_result", "tool_use_id": said.call_id, "is_error": said.failed}
            return [result | {"content": sendable(said.text)}]
        case Turn() if said.signed and said.signed.model == model:
            return list(json.loads(said.signed.blocks))
        case Turn():
            return [*([_text(said.text)] if said.text.strip() else []), *map(_use, said.calls)]


def _text(text: str) -> Block:
    return {"type": "text", "text": sendable(text)}


def _use(call: ToolCall) -> Block:
    return {"type": "tool_use", "id": call.id, "name": call.name, "input": call.as_object()}
