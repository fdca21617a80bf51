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
    if not text.lstrip().startswith("{"):
        text = without_thoughts(text)
    # A remark before the object may hold braces of its own.
    if not (opening := _OBJECT.search(text)):
        return ""
    start = opening.start()
    try:
        return text[start : json.JSONDecoder().raw_decode(text, start)[1]]
    except (ValueError, RecursionError):
        return text[start:]
