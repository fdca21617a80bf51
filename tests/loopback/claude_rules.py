"""What the Messages API rejects. Written apart from the catalog, so that each checks the other."""

import json
from collections.abc import Iterator
from email.message import Message

from tests.loopback.claude_replies import Status

VERSION = "2026-10-21"
LARGEST_BODY = 32 * 1024 * 1024
CONTEXT_TOKENS = 1_000_000
OUTPUT_TOKENS = 128_000
CHARS_PER_TOKEN = 4
MOST_OPTIONAL = 24
MOST_UNIONS = 16
SIGNATURE = "c2lnbmVk"

_FAMILIES = {
    "sonnet": ("5-6", "5-5", "5", "4-6"),
    "opus": ("5-6", "5-5", "5", "4-8", "4-7", "4-6", "4-5", "4-5-20251101"),
    "haiku": ("5-5", "4-5", "4-5-20251001"),
    "fable": ("5-2", "5-1", "5"),
    "mythos": ("5-2", "5-1", "5"),
}
MODELS = {f"claude-{name}-{version}" for name in _FAMILIES for version in _FAMILIES[name]}
EFFORTS = {"low", "medium", "high", "xhigh", "max"}
FIELDS = {
    *("model", "max_tokens", "messages", "system", "stream", "output_config", "cache_control"),
    *("metadata", "stop_sequences", "thinking", "tools", "tool_choice"),
}
KEYWORDS = {
    *("type", "title", "description", "default", "enum", "const", "format", "pattern"),
    *("properties", "required", "additionalProperties", "items", "minItems"),
    *("anyOf", "allOf", "$ref", "$defs"),
}


class Rejected(Exception):
    def __init__(self, message: str, code: int = 400) -> None:
        super().__init__(message)
        self.status = Status(code, message)


def tokens(text: str) -> int:
    return -(-len(text) // CHARS_PER_TOKEN)


def texts(content: str | list[dict]) -> list[str]:
    if isinstance(content, str):
        return [content]
    return [block["text"] for block in content if block["type"] == "text"]


def blocks(message: dict, kind: str) -> list[dict]:
    content = message["content"]
    return [] if isinstance(content, str) else [b for b in content if b["type"] == kind]


def read_body(path: str, headers: Message, raw: bytes, key: str) -> dict:
    if path != "/v1/messages":
        raise Rejected("Not found", 404)
    if len(raw) > LARGEST_BODY:
        raise Rejected("Request exceeds the maximum allowed number of bytes.", 413)
    if headers["authorization"] != f"Bearer {key}":
        raise Rejected("Invalid API key.", 401)
    if headers["anthropic-version"] != VERSION:
        raise Rejected(f"anthropic-version: must be {VERSION}")
    try:
        return json.loads(raw)
    except ValueError:
        raise Rejected("The request body is not valid JSON.") from None


def check_request(body: dict) -> None:
    if missing := {"model", "max_tokens", "messages"} - body.keys():
        raise Rejected(f"{min(missing)}: Field required")
    if extra := body.keys() - FIELDS:
        raise Rejected(f"{min(extra)}: Extra inputs are not permitted")
    if body["model"] not in MODELS:
        raise Rejected(f"model: {body['model']}", 404)
    if not 1 <= body["max_tokens"] <= OUTPUT_TOKENS:
        raise Rejected(f"max_tokens: must be between 1 and {OUTPUT_TOKENS}")
    if not body.get("stream"):
        raise Rejected("stream: this stand-in serves only streams")
    if body.get("thinking", {}).get("type", "adaptive") != "adaptive":
        raise Rejected("thinking.type: only adaptive is supported")
    if body.get("tool_choice", {}).get("type") in ("any", "tool"):
        raise Rejected("tool_choice: forced tool use is not supported")
    _check_prompt(body.get("system", []), body["messages"])
    _check_tool_use(body["messages"])
    _check_output(body["model"], body.get("output_config", {}))


def _check_prompt(system: str | list[dict], messages: list[dict]) -> None:
    if not messages:
        raise Rejected("messages: at least one message is required")
    if messages[-1]["role"] != "user":
        raise Rejected("This model does not support assistant message prefill.")
    written = texts(system) + [text for message in messages for text in texts(message["content"])]
    if not all(text.strip() for text in written):
        raise Rejected("text content blocks must contain non-whitespace text")
    if (size := sum(map(tokens, written))) > CONTEXT_TOKENS:
        raise Rejected(f"prompt is too long: {size} tokens > {CONTEXT_TOKENS} maximum")


def _check_tool_use(messages: list[dict]) -> None:
    unanswered: set[str] = set()
    for message in messages:
        if {block["tool_use_id"] for block in blocks(message, "tool_result")} != unanswered:
            raise Rejected("each tool_use needs its tool_result in the next message")
        unanswered = {block["id"] for block in blocks(message, "tool_use")}
        if not all(isinstance(block["input"], dict) for block in blocks(message, "tool_use")):
            raise Rejected("tool_use.input: Input should be a valid dictionary")
        for thought in blocks(message, "thinking"):
            if thought != {"type": "thinking", "thinking": "", "signature": SIGNATURE}:
                raise Rejected("thinking blocks cannot be modified")


def _check_output(model: str, config: dict) -> None:
    if "effort" in config and (config["effort"] not in EFFORTS or "haiku-4-5" in model):
        raise Rejected("output_config.effort: not supported by this model")
    if "format" in config:
        if config["format"].get("type") != "json_schema":
            raise Rejected("output_config.format.type: must be json_schema")
        check_schema(config["format"]["schema"])


def check_schema(schema: dict) -> None:
    """A definition counts towards the limits each time it is used, the stricter reading."""
    optional = unions = 0
    definitions = {f"#/$defs/{name}": part for name, part in schema.get("$defs", {}).items()}
    for part in _parts(schema, definitions, within=()):
        if unknown := part.keys() - KEYWORDS:
            raise Rejected(f"schema: '{min(unknown)}' is not supported")
        if part.get("minItems", 0) > 1:
            raise Rejected("schema: 'minItems' above 1 is not supported")
        is_object = "properties" in part or "object" in part.get("type", ())
        if is_object and part.get("additionalProperties") is not False:
            raise Rejected("schema: 'additionalProperties' must be false")
        for name, field in part.get("properties", {}).items():
            field = definitions.get(field.get("$ref"), field)
            optional += name not in part.get("required", ())
            unions += "anyOf" in field or isinstance(field.get("type"), list)
    if optional > MOST_OPTIONAL:
        raise Rejected(f"schema: {optional} optional properties; the limit is {MOST_OPTIONAL}")
    if unions > MOST_UNIONS:
        raise Rejected(f"schema: {unions} union-typed properties; the limit is {MOST_UNIONS}")


def _parts(schema: dict, definitions: dict[str, dict], within: tuple[str, ...]) -> Iterator[dict]:
    yield schema
    if reference := schema.get("$ref"):
        if reference == "#" or reference in within:
            raise Rejected("schema: recursion is not supported")
        if reference not in definitions:
            raise Rejected(f"schema: external '$ref' {reference} is not supported")
        yield from _parts(definitions[reference], definitions, (*within, reference))
    children = [
        *schema.get("properties", {}).values(),
        *schema.get("anyOf", ()),
        *schema.get("allOf", ()),
        *([schema["items"]] if "items" in schema else ()),
    ]
    for child in children:
        yield from _parts(child, definitions, within)
