"""The names in what the user has typed: of people, of employers, and of their own company."""

import re
from collections.abc import Iterator, Sequence

from oracle_tui.domain.session import Session
from oracle_tui.playbook.places import place_named

_WORD = re.compile(r"[^\W\d_]+")
_CAPITALISED = r"[A-ZÀ-ÞА-Я][\w-]+"
_NAME = rf"[\"“']?([\w-]+(?: {_CAPITALISED})*)"
_FULL_NAME = rf"({_CAPITALISED}(?: {_CAPITALISED})*)"

_OWN_NAME = re.compile(
    rf"(?i:\b(?:my name is|my name's|heiße|name ist|me llamo|m'appelle|me chamo|меня зовут))"
    rf" {_NAME}"
    rf"|(?i:\b(?:i['’]?m|i am|soy|je suis)) {_FULL_NAME}(?=[,.\n]| and| y | et |$)"
    rf"|(?i:\bich bin) ({_CAPITALISED} {_CAPITALISED})"
    r"|(?:我叫|我的名字是)(\w{2,3})"
)
_INTRODUCED = re.compile(
    r"(?i:\b(?:name is|called|named|heißt|namens"
    r"|(?:my|our) (?:wife|husband|partner|brother|sister|friend|son|daughter|mother|father|boss"
    r"|co-?founder|company|start-?up|firm|brand|employer)"
    r"|(?:mein|unser)\w* (?:mann|frau|partner|freund|bruder|schwester|sohn|tochter|firma)\w*"
    rf")),? {_NAME}"
    rf"|(?i:\b(?:work(?:s|ed|ing)? (?:at|for|in)|job at|depend\w* on|rely on|bei)) {_FULL_NAME}"
    r"|\bi['’]?m (?!an? |the |not |\w+ing )([a-z]+ [a-z]+)(?=,| and )"
    rf"|((?:{_CAPITALISED} ){{1,3}})(?:Ltd|Inc|LLC|GmbH|Pty|Pvt|BV|SL)\b"
)
_OPENS_WITH_NAME = re.compile(
    r"(?:['’]s| (?:and|is|has|will|can|here|wants|needs|thinks|says|runs|owns|works))\b| [A-Z]"
)
_BEFORE_A_PUBLIC_NAME = re.compile(r"\b(?:in|near|on|like|[Aa]n?|en|em|à) (?:[A-Z]\w+ )?$")
_GERMAN = re.compile(r"\b(?:und|ich|wir|eine?n?|für|mit|habe)\b", re.IGNORECASE)
_NOT_A_NAME = re.compile(
    r"i|we|it|my|our|the|an?|this|there|what|how|who|should|and|is|has|can|will|wants|needs"
)


def typed(session: Session) -> list[str]:
    """All that is in the user's own words."""
    own = (node for node in session.nodes.values() if node.origin == "user" and node.parent)
    return [
        session.problem,
        *(answer.text for answer in session.answers),
        *(constraint.text for constraint in session.constraints),
        *(f"{node.label}. {node.summary}" for node in own if node.kind == "option"),
    ]


def names_in(texts: Sequence[str]) -> set[str]:
    """Each word of each name, in lower case. In doubt, a word is taken for one."""
    everything = "\n".join(texts)
    found = [*_captured(_OWN_NAME, everything), *_captured(_INTRODUCED, everything)]
    if capitals_mark_names(everything):
        found += _capitalised(everything)
    return {word.casefold() for word in found if not _NOT_A_NAME.fullmatch(word.casefold())}


def own_name(session: Session) -> set[str]:
    """The words by which the user introduced themselves."""
    texts = [session.problem, *(answer.text for answer in session.answers)]
    everything = "\n".join(texts)
    rest = set(_WORD.findall(_OWN_NAME.sub(" ", everything)))
    # "I am Thai, and cook Thai food" names no one.
    return set(_captured(_OWN_NAME, everything)) - rest


def capitals_mark_names(text: str) -> bool:
    """In German every noun has one."""
    return len(_GERMAN.findall(text)) < 2


def _captured(pattern: re.Pattern[str], text: str) -> Iterator[str]:
    for match in pattern.finditer(text):
        name = "".join(filter(None, match.groups()))
        if not place_named(name):
            yield from _WORD.findall(name)


def _capitalised(text: str) -> Iterator[str]:
    common = set(_WORD.findall(text))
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
