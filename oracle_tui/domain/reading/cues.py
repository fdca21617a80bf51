"""Finding the phrase that governs a quantity."""

from collections.abc import Collection, Iterator
from enum import Enum
from typing import TypeVar

from oracle_tui.domain.reading.claims import Asked
from oracle_tui.domain.reading.clauses import Mention
from oracle_tui.domain.reading.lexicon import Hit, Lexicon
from oracle_tui.domain.reading.vocabulary import grammar

C = TypeVar("C", bound=Enum)


def nearest_cue(mention: Mention, cues: Lexicon[C], ignoring: Collection[C] = ()) -> C | None:
    """The closest cue in the clause; for a figure on its own, the last in the clause before."""
    hits = [hit for hit in _own_hits(mention, cues) if hit.meaning not in ignoring]
    focus = len(mention.before)
    if hits:
        return min(hits, key=lambda hit: _rank(hit, focus)).meaning
    if mention.stands_alone:
        earlier = [hit.meaning for hit in cues.scan(mention.lead_in) if hit.meaning not in ignoring]
        return earlier[-1] if earlier else None
    return None


def is_denied(mention: Mention) -> bool:
    return grammar.DENIED.within(mention.words) and not grammar.BOUNDED.within(mention.words)


def is_about_others(mention: Mention, asked: Asked) -> bool:
    """Where the subject is customers, a figure is the user's own only if they say so."""
    if grammar.THIRD_PARTY.within(mention.before[-6:]) and asked in ("market", None):
        return True
    return asked in ("market", None) and grammar.FIRST_PERSON.isdisjoint(mention.words)


def _own_hits(mention: Mention, cues: Lexicon[C]) -> Iterator[Hit[C]]:
    """Cues that no like quantity stands in the way of, or has taken: "18k savings 2k burn"."""
    focus = len(mention.before)
    offset = mention.place - focus
    words = mention.words
    rivals = [
        at
        for at in range(len(words))
        if at != focus
        and (other := mention.clause.quantities.get(at + offset))
        and other.is_time == mention.quantity.is_time
    ]
    left = max((at for at in rivals if at < focus), default=-1)
    right = min((at for at in rivals if at > focus), default=len(words))
    hits = list(cues.scan(words))
    labels_follow = bool(rivals) and not any(hit.stop <= min(*rivals, focus) for hit in hits)
    for hit in hits:
        taken = left >= 0 and labels_follow and hit.start == left + 1 and hit.stop <= focus
        if hit.start <= focus < hit.stop or (left < hit.start < right and not taken):
            yield hit


def _rank(hit: Hit[C], focus: int) -> tuple[int, int, bool, int]:
    """Phrases built around the figure come first, then the closest, then the longest."""
    distance = max(hit.start - focus, focus - hit.stop + 1, 0)
    return (
        distance,
        hit.start - hit.stop if not distance else 0,
        hit.start > focus,
        hit.meaning.value,
    )
