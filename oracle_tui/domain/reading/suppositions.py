"""In a what-if, "I had 50k" is about the present. In an answer it is about the past."""

import re

_SUPPOSING = re.compile(r"\A\W*(?:what if|suppose|supposing|imagine)\b\s*", re.IGNORECASE)
_SUBJUNCTIVE = re.compile(r"\A(i|we|(?:my|our|the) \w+) (had|was|were)\b", re.IGNORECASE)
_PRESENT = {"had": "have", "was": "is", "were": "are"}


def as_fact(text: str) -> str:
    """ "What if I had $50k?" becomes "I have $50k"."""
    fact = _SUPPOSING.sub("", text).rstrip("? ")
    return _SUBJUNCTIVE.sub(_in_present, fact) or text


def _in_present(match: re.Match[str]) -> str:
    subject, verb = match[1], _PRESENT[match[2].lower()]
    return f"{subject} {'am' if subject.lower() == 'i' and verb != 'have' else verb}"
