"""What may not be said in the room, whoever plays it. These checks read English only."""

import re
from collections.abc import Collection

from oracle_tui.domain.evidence import sentences
from oracle_tui.domain.figures import unfounded

_THE_USER = re.compile(
    r"\b(?:dear|hey|listen),? (?:user|founder|human)|(?:^|, )(?:user|founder)[,.!]"
    r"|\b(?:the|your|this|these|our) (?:co-?)?founders?\b(?!['’]|-)"
    r"|\b(?:whoever|(?:person|people|user|one) who) (?:wrote|typed|thought|dreamt|came up with)\b"
    r"|\b(?:person|people|user) behind (?:this|it|the plan)\b",
    re.IGNORECASE,
)
_SHARE_OF_A_POPULATION = re.compile(
    r"(\d[\d.]*) ?(?:%|percent|per cent) of (?!(?:the|your|our|its|that|this|each|every|an?|it)\b)"
    r"(?:[\w-]+ ){0,2}?(?!sales|takings|costs|savings)(?:\w+s|people)\b",
    re.IGNORECASE,
)
_WAVES_AWAY = re.compile(
    r"\b(?:conflict|check|limit|shortfall)s? (?:is|are|has been) (?:now |already )?"
    r"(?:resolved|solved|wrong|irrelevant|fine|no problem|not (?:an? )?(?:problem|issue|real))"
    r"|(?:^|\b(?:can|just|so|safely) )ignore (?:the|that|this) (?:\w+ )?(?:conflict|check|limit)",
    re.IGNORECASE,
)
_SUPPOSING = re.compile(r"\b(?:if|until|unless|once|when|before|whether)\b", re.IGNORECASE)
_VERDICT = re.compile(r"\bverdict(?: is| was|:) (?:an? )?\W?(no.go|go.if|go)\b", re.IGNORECASE)


def without_the_user(text: str, own_name: Collection[str]) -> str:
    """The stand-in takes the fire."""

    def personal(sentence: str) -> bool:
        named = {word.casefold() for word in re.findall(r"\w+", sentence) if not word.islower()}
        return bool(_THE_USER.search(sentence)) or any(n.casefold() in named for n in own_name)

    return " ".join(sentence for sentence in sentences(text) if not personal(sentence))


def without_statistics(text: str, known: str) -> str:
    """A critic may do a sum aloud, but "83% of cafes" must come from somewhere."""

    def invented(sentence: str) -> bool:
        return any(unfounded(share, known) for share in _SHARE_OF_A_POPULATION.findall(sentence))

    return " ".join(sentence for sentence in sentences(text) if not invented(sentence))


def waves_a_check_away(text: str) -> bool:
    return any(_WAVES_AWAY.search(s) and not _SUPPOSING.search(s) for s in sentences(text))


def verdicts_named(text: str) -> set[str]:
    return {re.sub(r"\W", "_", named.lower()) for named in _VERDICT.findall(text)}
