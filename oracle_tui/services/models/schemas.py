"""A reply's schema for a local server: tightened for its grammar, and short for its prompt."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

Schema = dict[str, Any]

# A small model that is free to go on often does, until its context is full.
_LONGEST_TEXT = 1_500
_LONGEST_TEXT_IN_LIST = 240
_MOST_IN_INNER_LIST = 4
_FRACTIONS = (0.25, 0.5, 1.5)


def grammar(output: type[BaseModel], bounds: Mapping[str, Mapping[str, object]]) -> Schema:
    """`bounds` adds keywords to every property of a given name.

    A list's `each` holds bounds for each of its items in turn, and so fixes its length.
    """
    whole = output.model_json_schema()

    def tightened(part: Schema, in_list: bool) -> Schema:
        if "$ref" in part:
            part = whole["$defs"][part["$ref"].rpartition("/")[2]] | part
        part = {k: v for k, v in part.items() if k not in ("$ref", "$defs", "title", "default")}
        if "anyOf" in part:
            part["anyOf"] = [tightened(each, in_list) for each in part["anyOf"]]
        elif "properties" in part:
            part["properties"] = {
                name: tightened(each | dict(bounds.get(name, {})), in_list)
                for name, each in part["properties"].items()
            }
            part |= {"required": list(part["properties"]), "additionalProperties": False}
        elif "each" in part:
            item = tightened(part["items"], in_list=True)
            part = {"type": "array", "prefixItems": [_with(item, own) for own in part["each"]]}
            part |= dict.fromkeys(("minItems", "maxItems"), len(part["prefixItems"]))
        elif "items" in part:
            part["items"] = tightened(part["items"], in_list=True)
            if in_list:
                part.setdefault("maxItems", _MOST_IN_INNER_LIST)
        elif "enum" in part:
            part.pop("maxLength", None)
        elif part.get("type") == "number" and part.get("maximum", 0) > max(_FRACTIONS):
            part = _bounded(part)
        elif part.get("type") == "string" and in_list:
            part.setdefault("maxLength", _LONGEST_TEXT_IN_LIST)
        elif part.get("type") == "string":
            part.setdefault("maxLength", _LONGEST_TEXT)
        return part

    return tightened(whole, in_list=False) | {"title": output.__name__}


def _with(item: Schema, own: Mapping[str, Schema]) -> Schema:
    properties = {name: each | own.get(name, {}) for name, each in item["properties"].items()}
    return item | {"properties": properties}


def _bounded(number: Schema) -> Schema:
    """llama.cpp's grammar holds an integer to its bounds, but not a number."""
    fractions = [each for each in _FRACTIONS if each >= number.get("minimum", 0)]
    return {"anyOf": [number | {"type": "integer"}, *([{"enum": fractions}] if fractions else [])]}


def outline(schema: Schema) -> str:
    """The schema as the shape of a reply, in a fraction of the tokens."""
    if "enum" in schema or "const" in schema:
        choices = schema.get("enum") or [schema.get("const")]
        return "|".join(json.dumps(choice, ensure_ascii=False) for choice in choices)
    if "anyOf" in schema:
        return "|".join(map(outline, schema["anyOf"]))
    if "properties" in schema:
        fields = (f'"{name}": {outline(each)}' for name, each in schema["properties"].items())
        return "{" + ", ".join(fields) + "}"
    if "prefixItems" in schema:
        return f"[{outline(schema['prefixItems'][0])}]"
    if "items" in schema:
        return "[]" if schema.get("maxItems") == 0 else f"[{outline(schema['items'])}]"
    return str(schema.get("type", "any"))


def with_schema(system: str, schema: Schema) -> str:
    """Some servers enforce a schema without showing it to the model, and some do neither."""
    named = f"in the schema {schema['title']}"
    return f"{system}\nReply with one JSON object {named}:\n{outline(schema)}"
