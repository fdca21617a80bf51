"""Which premises a text is about, so that two shops' rents are not taken for a contradiction."""

import re
from collections.abc import Iterable

_WAY = (
    "street|st|road|rd|avenue|ave|lane|ln|drive|boulevard|blvd|way|place|square|court|terrace"
    "|parade|row|quay|wharf|crescent|highway|plaza|close"
)
_UNIT = r"(?i:unit|shop|stall) \d+[A-Za-z]?,? "
_ADDRESS = re.compile(
    rf"\b(?P<unit>{_UNIT})?(?:\d+[A-Za-z]?,? )?(?:[A-Z][\w'’]+ ){{1,2}}(?=[A-Z])(?i:{_WAY})\b"
    r"|\b[A-ZÄÖÜ]\w+(?:stra(?:ß|ss)e|weg|platz|gasse|allee) \d+[a-z]?\b"
)
_ANNOUNCED = re.compile(
    r"(?:\b(?:premises|property|unit|shop|store|site|space|mietobjekt|mieträume|laden)\b[^.;]{0,50}"
    r"|\b(?:lease|tenancy|agreement|terms|mietvertrag)(?: of| for| für|:|,| [-–—])? )$",
    re.IGNORECASE,
)
_PARTY = re.compile(r"\b(?:landlord|tenant|lessor|lessee|between|office|ltd|llc|inc)\b", re.I)
_NO_NAME = re.compile(rf"{_WAY}|unit|shop|stall|the|on|at|for|lease|rent")
_REACH = 80


def site_in(sentence: str) -> str:
    """Its street address, if it names just one."""
    match list(_ADDRESS.finditer(sentence)):
        case [found]:
            return found[0]
    return ""


def site_of(texts: Iterable[str]) -> str:
    """The first address that a document gives as the premises', and not as a party's."""
    for text in texts:
        for found in _ADDRESS.finditer(text):
            before = text[max(found.start() - _REACH, 0) : found.start()]
            cue = _ANNOUNCED.search(before)
            if found["unit"] or (cue and not _PARTY.search(cue[0])):
                return found[0]
    return ""


def elsewhere(one: str, other: str) -> bool:
    """Mill Street may be 18 Mill St, and a site that is not named may be any."""
    ours, theirs = _names(one), _names(other)
    return not (ours <= theirs or theirs <= ours)


def _names(site: str) -> set[str]:
    return {word for word in re.findall(r"\w+", site.casefold()) if not _NO_NAME.fullmatch(word)}
