"""ORACLE tells its user "you have $15k". Whoever reads an export is someone else."""

import re

_IMPERSONAL = {
    "that you have since": "that was since",
    "you have": "the limit is",
    "you want": "the goal is",
    "you accept": "the tolerance is",
    "Only if you find": "These odds assume",
    "you spend": "spending is",
    "you gave no budget": "no budget was given",
    "you said that it": "the author says that it",
    "you ruled out": "is ruled out",
    "you said": "the author said",
    "if you drop this refusal": "if this refusal is dropped",
    "if you settle this check with a yes": "if this check is settled with a yes",
    "your limit": "the limit",
    "your runway": "the runway",
    "your floor": "the floor",
}
# What stands between quotation marks is the user's own, and is matched only to be passed over.
_PHRASE = re.compile(rf"“[^”]*”|\b(?:{'|'.join(_IMPERSONAL)})\b")


def impersonal(text: str) -> str:
    """For sentences that code wrote."""
    return _PHRASE.sub(lambda match: _IMPERSONAL.get(match[0], match[0]), text)


def sentence(text: str) -> str:
    """With a capital and a full stop."""
    text = text.strip()
    closed = not text or text.rstrip("”\"')").endswith(tuple(".?!…。？！"))
    return capital(text) + ("" if closed else ".")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
