"""Finding the playbook entry that a label from the user or a model means."""

from collections.abc import Sequence

from oracle_tui.playbook.ranking import Candidate, Shelf
from oracle_tui.playbook.schema import Theme
from oracle_tui.playbook.words import Wording, stems

_FILLER = frozenset(
    stems(
        "a an the one it its this that them some my our your own i we you to of for in on at by as "
        "and or with from up out into just only new small get go do make start open set try use"
    )
)
_THEME_WORDS: dict[Theme, str] = {
    "customers": "customer|client|sales|marketing|demand|lead|outreach|channel|audience",
    "offer": "offer|product|service|package|menu|range|niche|positioning",
    "pricing": "price|rate|fee|margin|revenue|monetisation|monetization",
    "network": "network|referral|partner|partnership|community|relationship",
    "cash": "cash|runway|money|fund|finance|financial|budget|cost|savings",
    "proof": "proof|portfolio|test|validate|validation|pilot|credibility|reputation",
    "operations": "operations|legal|compliance|process|admin|delivery|rule|insurance",
    "growth": "grow|growth|scale|expand|expansion|hire|team",
}


def closest_move(label: str, candidates: Sequence[Candidate]) -> Candidate | None:
    """None unless the match is real: the move's estimates will be shown under this label."""
    words = _content(label)
    if same := [each for each in candidates if words == _content(each.move.label)]:
        return same[0]
    wording = Wording(label)
    if named := _by_name(wording, candidates):
        return named
    return None if wording.refuses else _by_words(words, candidates)


def closest_shelf(label: str, shelves: Sequence[Shelf]) -> Shelf | None:
    words, wording = _content(label), Wording(label)

    def likeness(shelf: Shelf) -> int:
        shared = words & _content(f"{shelf.area.label} {shelf.area.id}")
        return len(shared) + len(wording.find([_THEME_WORDS[shelf.area.theme]]))

    return max(filter(likeness, shelves), key=likeness, default=None)


def _by_name(label: Wording, candidates: Sequence[Candidate]) -> Candidate | None:
    """The longest name wins, then the earliest: "buy a tool and build on it" is buying."""
    named = [
        ((match.length, -match.start), candidate)
        for candidate in candidates
        for match in label.find(candidate.move.called)
        if match.role != "customers"
    ]
    return max(named, key=lambda pair: pair[0])[1] if named else None


def _by_words(words: frozenset[str], candidates: Sequence[Candidate]) -> Candidate | None:
    """The one move whose label holds most of the words, if its text accounts for the rest."""

    def accounts_for_all(candidate: Candidate) -> bool:
        move = candidate.move
        in_label = words & _content(move.label)
        elsewhere = _content(" ".join((move.id, move.summary, *move.keywords, *move.only_for)))
        return len(in_label) > max(1, len(words) / 2) and words <= in_label | elsewhere

    found = [candidate for candidate in candidates if accounts_for_all(candidate)]
    return found[0] if len(found) == 1 else None


def _content(text: str) -> frozenset[str]:
    return frozenset(stems(text)) - _FILLER
