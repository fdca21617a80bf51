"""Telling when a chat message asks for something to be put on the request list."""

import re

from oracle_tui.domain import words

_LIST = r"(?:to|on|onto|in) (?:the |my |our )?(?:requests? list|requests|checklist)"
_ADD = r"(?:(?:please|can you|could you),? )*(?:add|put)"
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        r"(?:/request\b:?|request:|add (?:a )?request\b(?::| to\b)?) ?(.*)",
        rf"{_ADD} (?:this )?{_LIST}[:,]? (.+)",
        rf"{_ADD} (.+?) {_LIST}(?:,? please)?[.!?]?",
    )
]
_POINTERS = ("it", "this", "that", "these", "those", "them")


def requested(message: str) -> str | None:
    """What to add. Empty where the message asks for that, and does not say what."""
    said = words.one_line(message)
    if not (match := next(filter(None, (form.fullmatch(said) for form in _FORMS)), None)):
        return None
    text = match[1].strip('"“” ')
    return "" if text.lower() in _POINTERS else text[:1].upper() + text[1:]
