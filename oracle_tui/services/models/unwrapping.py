"""What a local model meant to say, without what it wrapped around it."""

import json
import re

_OPEN, _CLOSE = "<think>", "</think>"
_OBJECT = re.compile(r'\{\s*("|$)')


def without_thoughts(text: str) -> str:
    """Some chat templates write the opening tag themselves, so only the closing one arrives."""
    _, closed, after = text.partition(_CLOSE)
    if closed:
        return after.strip()
    thinking = _OPEN in text or _OPEN.startswith(text.strip())
    return "" if thinking else text.strip()


def unwrapped(text: str) -> str:
    """The JSON object, whole or begun, without thoughts, code fences or remarks around it."""
    found = _first_object(text)
    outside = text.replace(found, "", 1) if _length(found) else text
    if _OPEN in outside or _CLOSE in outside:
        return _first_object(without_thoughts(text))
    return found


def _first_object(text: str) -> str:
    """A remark before it may hold braces of its own."""
    if not (opening := _OBJECT.search(text)):
        return ""
    rest = text[opening.start() :]
    return rest[: _length(rest)]


def _length(text: str) -> int | None:
    """Of the object that the text begins with, if that is whole."""
    try:
        return json.JSONDecoder().raw_decode(text)[1]
    except (ValueError, RecursionError):
        return None
