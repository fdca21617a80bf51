"""Taking the user's money and names out of a query. In doubt, a word is left out."""

import re
from collections.abc import Iterator

from oracle_tui.domain import words
from oracle_tui.domain.figures import figures_in
from oracle_tui.domain.session import Session
from oracle_tui.playbook.places import place_named

LONGEST_QUERY = 200

_CONTACT = re.compile(r"\S+@\S+|(?:\w+://|www\.)\S+|(?<!\w)@\w+|\+?\d[\d ().-]{8,}\d")
_CODE = r"(?:USD|EUR|GBP|INR|CAD|AUD|NZD|CHF|JPY|NGN|KES|Rs\.?|[A-Z]{0,2}[$€£₹¥₦])"
_SCALE = r"(?:thousand|million|grand|lakhs?|crores?|dollars?|euros?|pounds?|rupees?|bucks)\b"
_SPELT = (
    r"\b(?:a|half|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred"
    r"|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)\b"
)
_SUM = r"\d(?:[\d.,]*\d)?"
_MONEY = re.compile(
    rf"(?<![a-z]){_CODE} ?{_SUM}(?:[km]\b)?(?: ?[-–] ?{_SUM}(?:[km]\b)?)?(?: {_SCALE})*"
    rf"|\b{_SUM}(?:[km]\b| ?{_CODE}(?![a-z]))|{_SUM} ?[万円元]+"
    rf"|(?:(?:{_SPELT}|{_SUM})[ -]?)+{_SCALE}(?: {_SCALE})*",
    re.IGNORECASE,
)
_FIGURE = re.compile(rf"(?<![A-Za-z\d]){_SUM}(?![A-Za-z\d])")
_WORD = re.compile(r"[^\W\d_]+")
_INTRODUCED = re.compile(
    r"(?i:\b(?:name is|name's|called|named|heiße|heißt|name ist|llamo|m'appelle))"
    r" [\"“']?(\w+(?: [A-ZÀ-Þ]\w+)*)"
)
_COMPANY = re.compile(r"((?:[A-ZÀ-Þ]\w+ ){1,3})(?:Ltd|Inc|LLC|GmbH|Pty|Pvt|BV|SL)\b")
_OPENS_WITH_NAME = re.compile(r"(?:['’]s| and (?:I|me)| here| (?:is|has|will|and|can))\b| [A-Z]")
_BEFORE_A_PUBLIC_NAME = re.compile(r"\b(?:in|near|on|like|[Aa]n?|en|em|à) (?:[A-Z]\w+ )?$")
_GERMAN = re.compile(r"\b(?:und|ich|wir|eine?n?|für|mit|habe)\b", re.IGNORECASE)
_NOT_NAMES = frozenset(
    {"i", "we", "it", "my", "our", "the", "an", "a", "this", "there", "what", "how", "should"}
)


def scrub(query: str, session: Session) -> str:
    said = [session.problem, *(a.text for a in session.answers)]
    said += [constraint.text for constraint in session.constraints]
    own = figures_in(" ; ".join([*said, *(p for c in session.constraints for p in c.describe())]))
    names = {name.casefold() for text in said for name in _names(text, " ".join(said))}
    query = _MONEY.sub(" ", _CONTACT.sub(" ", words.one_line(query)))
    query = _FIGURE.sub(lambda match: " " if figures_in(match[0]) & own else match[0], query)
    query = _WORD.sub(lambda m: "\0" if m[0].casefold() in names - _NOT_NAMES else m[0], query)
    kept = (word for word in re.sub(r"\0(?:['’]s)?", " ", query).split() if words.gist(word))
    return words.shorten(" ".join(kept), LONGEST_QUERY).rstrip("…")


def _names(text: str, all_said: str) -> Iterator[str]:
    for pattern in (_INTRODUCED, _COMPANY):
        for found in pattern.findall(text):
            yield from found.split()
    if len(_GERMAN.findall(all_said)) > 1:
        return  # Every noun has a capital, so a capital says nothing.
    common = set(_WORD.findall(all_said))
    for match in _WORD.finditer(text):
        word, before = match[0], text[: match.start()]
        titled = word[0].isupper() and word[1:2].islower() and not word[-1].isupper()
        if not titled or word.lower() in common or place_named(word):
            continue
        if re.search(r"(?:^|[.!?:\n])\W*$", before):
            if _OPENS_WITH_NAME.match(text, match.end()):
                yield word
        elif not _BEFORE_A_PUBLIC_NAME.search(before):
            yield word
