"""Which limit, if any, a single sum is: a budget, credit or money that must stay untouched."""

from dataclasses import replace

from oracle_tui.domain.reading.claims import Asked, Claim
from oracle_tui.domain.reading.clauses import Mention
from oracle_tui.domain.reading.cues import (
    is_added,
    is_jotted,
    is_recounted,
    needs,
    speaks_of_self,
    wants,
)
from oracle_tui.domain.reading.quantity import Kind
from oracle_tui.domain.reading.vocabulary import context, grammar, topics
from oracle_tui.domain.reading.vocabulary.money import Cue


def claim_lump(mention: Mention, cue: Cue | None, asked: Asked) -> Claim | None:
    quantity = mention.quantity
    match cue:
        case Cue.FLOOR:
            return Claim("cash_floor", quantity, mention)
        case Cue.CREDIT:
            usable = asked and not context.TURNED_DOWN.within(mention.words + mention.follow_up)
            return Claim("credit", quantity, mention, part=True) if usable else None
        case Cue.LOSS:
            return Claim("budget", quantity, mention) if asked == "resources" else None
        case Cue.STAKE | Cue.SAVINGS:
            if asked != "resources" and (needs(mention) or not _is_owned(mention, asked)):
                return None
            sure = cue is Cue.STAKE or not grammar.UNCERTAIN.within(mention.before)
            sure = sure and not needs(mention)
            return Claim("budget", quantity, mention, sure, part=cue is Cue.SAVINGS, weak=not sure)
    has = not context.HAVING.isdisjoint(mention.before[-4:])
    if asked == "resources":
        return _unlabelled(mention, has=has)
    marked = quantity.kind is Kind.MONEY or quantity.scale > 1
    brought = asked == "founder_context" and mention.stands_alone and mention.previous is None
    owned = mention.clause.possessed or (_has_it(mention) and asked not in ("market", None))
    owned |= brought and quantity.kind is Kind.MONEY
    if owned and marked and (grammar.EMPTY_WORDS.issuperset(mention.after) or _has_use(mention)):
        return Claim("budget", quantity, mention, part=True, weak=True)
    return Claim("income_goal", quantity, mention, sure=False) if asked == "timeline" else None


def _unlabelled(mention: Mention, *, has: bool) -> Claim:
    """A sum that only the question, which was about resources, makes a budget."""
    claim = Claim("budget", mention.quantity, mention, part=True)
    if (needs(mention) or context.PRICED.within(mention.words)) and not has:
        return replace(claim, sure=False, part=False, weak=True)
    certain = _is_in_hand(mention)
    listed = "and" in mention.clause.opener
    held = has and (mention.before[-1:] != ["with"] or not mention.after)
    continues = listed and mention.opens and "for" not in mention.after[:4]
    if held or continues or mention.stands_alone or is_added(mention) or _is_added_to(mention):
        return replace(claim, sure=certain, weak=not (certain or listed))
    if grammar.PARTS.within(mention.words):
        return replace(claim, sure=mention.after[:2] == ["of", "which"])
    # "5k for stock" is a budget by itself, but beside another sum it may be a part of that.
    offered = mention.opens or _is_offered(mention)
    own = certain and (has or offered or speaks_of_self(mention))
    sure = own and offered and not _is_spoken_for(mention)
    unexplained = own or mention.after[:1] == ["is"]
    return replace(claim, sure=sure, weak=sure or not listed, unexplained=unexplained)


def _is_in_hand(mention: Mention) -> bool:
    """It is neither hoped for, nor still to come, nor someone else's."""
    doubts = (grammar.UNCERTAIN, context.NOT_YET, context.OTHERS_HAVE)
    doubted = any(phrases.within(mention.words) for phrases in doubts)
    return not (doubted or context.RIVALS.within(mention.before))


def _has_use(mention: Mention) -> bool:
    """ "I have 3k for ads", where "I have a 3k order" has none."""
    return context.PURPOSE.within(mention.words) and not _is_spoken_for(mention)


def _has_it(mention: Mention) -> bool:
    """Not "my newsletter has 8k", nor "I would be fine with 4k"."""
    return not (context.HAVING - {"has"}).isdisjoint(mention.before[-4:]) and not wants(mention)


def _is_offered(mention: Mention) -> bool:
    """In reply to the question, a sum is offered unless it sounds like a price or a story."""
    leans = topics.LUMPS.meanings(mention.words)
    priced = mention.before[-1:] in (["is"], ["are"], ["for"], ["at"])
    told = grammar.PAST.within(mention.before) or is_recounted(mention)
    held = leans == [topics.Lump.HELD] or not (leans or priced or told)
    return (held or context.OFFERING.within(mention.words)) and grammar.NEGATORS.isdisjoint(
        mention.before
    )


def _is_spoken_for(mention: Mention) -> bool:
    return "for" in mention.after[:4] and context.SPOKEN_FOR.within(mention.after)


def _is_owned(mention: Mention, asked: Asked) -> bool:
    """A problem or a market is full of other people's budgets."""
    owned = mention.clause.possessed or context.OWNED.within(mention.words)
    if asked not in ("market", None):
        return owned or not context.AT_WORK.within(mention.words)
    return owned or is_jotted(mention, asked)


def _is_added_to(mention: Mention) -> bool:
    following = mention.following
    return mention.opens and following is not None and not grammar.PLUS.isdisjoint(following.opener)
