"""Finding the phrase that governs a quantity."""

from collections.abc import Collection, Iterator
from enum import Enum
from itertools import takewhile
from typing import TypeVar

from oracle_tui.domain.reading.claims import Asked
from oracle_tui.domain.reading.clauses import FOCUS, Mention
from oracle_tui.domain.reading.lexicon import Hit, Lexicon
from oracle_tui.domain.reading.vocabulary import context, grammar, topics

C = TypeVar("C", bound=Enum)


def nearest_cue(mention: Mention, cues: Lexicon[C], ignoring: Collection[C] = ()) -> C | None:
    """The closest cue in the clause. A figure on its own takes one from a neighbouring clause."""
    hits = [
        hit
        for hit in _own_hits(mention, cues)
        if hit.meaning not in ignoring and not _is_ruled_out(hit, mention.words)
    ]
    if hits:
        return min(hits, key=lambda hit: _rank(hit, len(mention.before))).meaning
    # "A loan is out, I have 4k" starts afresh.
    afresh = mention.clause.possessed and not (mention.previous and mention.previous.asks)
    afresh |= "and" in mention.clause.opener
    lead_in = mention.lead_in if mention.stands_alone and not afresh else []
    nearby = [hit.meaning for hit in cues.scan(lead_in) if _leads_in(hit, lead_in)][::-1]
    if grammar.REFERS_BACK.at(mention.follow_up, 0):
        nearby += cues.meanings(mention.follow_up)
    return next((cue for cue in nearby if cue not in ignoring), None)


def leaning(mention: Mention, words: Lexicon[C]) -> C | None:
    """The one way that the clause leans or, if it has no lean, the clause that leads into it."""
    leans = words.meanings(mention.words)
    if not leans and mention.stands_alone:
        leans = words.meanings(mention.lead_in)
    return leans[0] if len(leans) == 1 else None


def is_added(mention: Mention) -> bool:
    joined = not grammar.PLUS.isdisjoint(mention.clause.opener)
    return joined or grammar.ADDITIONS.within(mention.before)


def needs(mention: Mention) -> bool:
    return not context.NEEDING.isdisjoint(mention.before[-4:])


def wants(mention: Mention) -> bool:
    words = mention.lead_in + mention.before if mention.stands_alone else mention.before
    return not (context.NEEDING | context.WANTING).isdisjoint(words)


def is_recounted(mention: Mention) -> bool:
    """The clause is in the past tense: "raised 500k the second time"."""
    since_having = takewhile(lambda word: word not in context.HAVING, reversed(mention.before))
    return has_past_verb(list(since_having))


def has_past_verb(words: list[str]) -> bool:
    verbs = set(words) - topics.STILL_TRUE
    return any(verb.endswith("ed") or verb in topics.PAST_VERBS for verb in verbs)


def is_denied(mention: Mention) -> bool:
    return grammar.DENIED.within(mention.words) and not grammar.BOUNDED.within(mention.words)


def is_about_others(mention: Mention, asked: Asked) -> bool:
    """Where the subject is customers, a figure is the user's own only if they say so."""
    if mention.before[-1:] in (["me"], ["us"]) and {"hope", "hoping", "want"} & {*mention.before}:
        return False  # "I hope they bring me 2k a month"
    if grammar.THIRD_PARTY.within(mention.before[-6:]) and asked in ("market", None):
        return True
    return asked in ("market", None) and not (speaks_of_self(mention) or is_jotted(mention, asked))


def is_jotted(mention: Mention, asked: Asked) -> bool:
    """A problem may give the user's means without an "I": "Nurse, $20k saved, 6 months runway"."""
    previous = mention.previous
    goes_on = previous is not None and previous.sentence == mention.clause.sentence
    if asked or (previous and goes_on and not grammar.DESCRIBING.isdisjoint(previous.words[1:])):
        return False
    return mention.before in ([], ["with"]) and grammar.IN_HAND.within(mention.words)


def speaks_of_self(mention: Mention) -> bool:
    clause = mention.clause
    # "Plumbers. Need a sale by May" is the user's need; "plumbers, need it by May" may be theirs.
    fresh = mention.previous is None or mention.previous.sentence != clause.sentence
    wishes = fresh and clause.words[0] in ("need", "want", "hope", "hoping")
    implied = clause.possessed or wishes or grammar.UNSPOKEN_I.at(clause.words, 0) is not None
    return implied or not grammar.FIRST_PERSON.isdisjoint(mention.words)


def _is_ruled_out(hit: Hit[C], words: list[str]) -> bool:
    """ "5k without a loan" is no loan."""
    return hit.start > 0 and words[hit.start - 1] in ("no", "without") and words[hit.start] != FOCUS


def _leads_in(hit: Hit[C], words: list[str]) -> bool:
    """ "Costs aren't high, about 900" goes on about costs; "I won't borrow. 900" does not."""
    return grammar.REFUSING.isdisjoint(words[: hit.start + 1])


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
    end = next((at for at in range(focus, right) if words[at] in grammar.SUBORDINATORS), None)
    hits = [hit for hit in cues.scan(words) if end is None or hit.start < end]
    figures = [*rivals, focus]
    labels_follow = all(hit.stop > min(figures) for hit in hits) and any(
        hit.start > max(figures) for hit in hits
    )
    for hit in hits:
        if hit.start <= focus < hit.stop:
            yield hit
        elif left < hit.start < focus:
            if not (labels_follow and left >= 0 and hit.start == left + 1):
                yield hit
        elif focus < hit.start < right:
            lead = (right - hit.stop + 1) - (hit.start - focus)
            if right == len(words) or lead > 0 or (lead == 0 and labels_follow):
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
