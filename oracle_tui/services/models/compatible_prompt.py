"""A prompt in the form of OpenAI's chat route."""

import json
from collections.abc import Sequence

from oracle_tui.services.models.http import sendable
from oracle_tui.services.models.interface import (
    Conversation,
    Message,
    Request,
    Said,
    Tool,
    ToolCall,
    ToolResult,
    Turn,
)

Fields = dict[str, object]


def messages(prompt: Request | Conversation) -> list[Fields]:
    return [{"role": "system", "content": sendable(prompt.system)}, *map(_message, prompt.messages)]


def tools(offered: Sequence[Tool]) -> Fields:
    return {"tools": [_tool(tool) for tool in offered]} if offered else {}


def _message(said: Said) -> Fields:
    text = sendable(said.text)
    match said:
        case ToolResult():
            content = f"Error: {text}" if said.failed else text
            return {"role": "tool", "tool_call_id": said.call_id, "content": content}
        case Turn() if said.calls:
            calls = [_call(call) for call in said.calls]
            return {"role": "assistant", "content": text, "tool_calls": calls}
        case Turn():
            return {"role": "assistant", "content": text}
        case Message() if said.images:
            urls = (f"data:{image.media_type};base64,{image.base64}" for image in said.images)
            pictures = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
            return {"role": said.role, "content": [*pictures, {"type": "text", "text": text}]}
        case Message():
            return {"role": said.role, "content": text}


def _tool(tool: Tool) -> Fields:
    schema = tool.arguments.model_json_schema()
    function = {"name": tool.name, "description": tool.description, "parameters": schema}
    return {"type": "function", "function": function}


def _call(call: ToolCall) -> Fields:
    # Servers parse these for their chat template, and fail on a model's own slip.
    function = {"name": call.name, "arguments": json.dumps(call.as_object())}
    return {"id": call.id, "type": "function", "function": function}
