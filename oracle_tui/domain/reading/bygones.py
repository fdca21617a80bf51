"""Whether a sum belongs to the past: spent, lost, or part of a story."""

from oracle_tui.domain.reading.claims import Asked
from oracle_tui.domain.reading.clauses import FOCUS, QUANTITY, Mention
from oracle_tui.domain.reading.cues import is_recounted
from oracle_tui.domain.reading.vocabulary import context, grammar
from oracle_tui.domain.reading.vocabulary.money import Cue


def is_bygone(mention: Mention, cue: Cue | None, asked: Asked) -> bool:
    if not mention.quantity.per and _is_spent(mention, cue):
        return True
    if asked not in ("resources", "timeline"):
        past = grammar.PAST.within(mention.words) or is_recounted(mention)
        return past and "saved" not in mention.words
    received = cue is Cue.SAVINGS and context.WINDFALL.within(mention.before)
    past = grammar.PAST.within([*mention.before[-5:], FOCUS])
    past |= cue is None and grammar.BYGONE.within(mention.after)
    return past and cue is not Cue.GOAL and not received


def _is_spent(mention: Mention, cue: Cue | None) -> bool:
    """The verb may be in the clause before: "I have spent 2 years and 30k on this"."""
    if context.SPENT.within(mention.words):
        return True
    previous = mention.previous
    if previous is None or mention.before or mention.clause.opener != ["and"]:
        return False
    shares_verb = cue in (None, Cue.STAKE) and mention.after[:1] != ["to"]
    as_if_this = [FOCUS if word == QUANTITY else word for word in previous.words]
    return shares_verb and context.SPENT.within(as_if_this)
