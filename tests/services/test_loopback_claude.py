"""The stand-in is only worth testing against if it is as strict as the service."""

import httpx2
import pytest

from tests.loopback import claude_rules
from tests.loopback.claude import ClaudeServer
from tests.loopback.claude_rules import VERSION, Rejected, check_schema

HELLO = {"role": "user", "content": "Hello"}
BODY = {"model": "claude-sonnet-5-5", "max_tokens": 100, "stream": True, "messages": [HELLO]}
HEADERS = {"authorization": f"Bearer {ClaudeServer.key}", "anthropic-version": VERSION}
TEXT = {"type": "string"}
NULLABLE = {"anyOf": [TEXT, {"type": "null"}]}


def post(body=BODY, headers=HEADERS, respond=lambda _: "Hi") -> int:
    with ClaudeServer(respond) as server:
        return httpx2.post(f"{server.url}/v1/messages", json=body, headers=headers).status_code


def record(*fields, required=True):
    properties = {f"field{n}": field for n, field in enumerate(fields)}
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return schema | {"required": list(properties) if required else []}


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({}, 200),
        ({"model": "claude-sonnet-4-20250514"}, 404),
        ({"temperature": 0}, 400),
        ({"top_p": 1}, 400),
        ({"max_tokens": 200_000}, 400),
        ({"thinking": {"type": "disabled"}}, 400),
        ({"messages": [HELLO, {"role": "assistant", "content": "{"}]}, 400),
        ({"messages": [{"role": "user", "content": " "}]}, 400),
        ({"model": "claude-haiku-4-5", "output_config": {"effort": "low"}}, 400),
        ({"output_config": {"format": {"type": "json_schema", "schema": {"not": TEXT}}}}, 400),
    ],
    ids=str,
)
def test_bodies(change, status):
    assert post(BODY | change) == status


def test_headers():
    assert post(headers={"x-api-key": ClaudeServer.key, "anthropic-version": VERSION}) == 401
    assert post(headers={"authorization": HEADERS["authorization"]}) == 400


def test_an_oversized_body(monkeypatch):
    monkeypatch.setattr(claude_rules, "LARGEST_BODY", 10)
    assert post() == 413


def test_a_mistake_in_respond_fails_the_test():
    with pytest.raises(KeyError):
        post(respond=lambda request: request["missing"])


def test_schemas_at_the_limits_pass():
    check_schema(record(*[TEXT] * 24, required=False))
    check_schema(record(*[NULLABLE] * 16))


@pytest.mark.parametrize(
    ("schema", "words"),
    [
        (record({"oneOf": [TEXT]}), "oneOf"),
        (record({"not": TEXT}), "not"),
        (record({"type": "integer", "minimum": 0}), "minimum"),
        (record({"anyOf": [TEXT | {"maxLength": 5}]}), "maxLength"),
        (record({"type": "array", "items": TEXT, "maxItems": 5}), "maxItems"),
        (record({"type": "array", "items": TEXT, "minItems": 2}), "minItems"),
        (record({"type": "array", "items": {"type": "object"}}), "additionalProperties"),
        (record() | {"additionalProperties": TEXT}, "additionalProperties"),
        (record({"$ref": "other.json"}), "external"),
        ({"$ref": "#/$defs/A", "$defs": {"A": record({"$ref": "#/$defs/A"})}}, "recursion"),
        (record(*[TEXT] * 25, required=False), "25 optional"),
        (record(*[NULLABLE] * 16, {"type": ["string", "null"]}), "17 union"),
        (record(*[{"$ref": "#/$defs/A"}] * 17) | {"$defs": {"A": record(NULLABLE)}}, "17 union"),
    ],
)
def test_schemas_that_the_service_rejects(schema, words):
    with pytest.raises(Rejected, match=words):
        check_schema(schema)
