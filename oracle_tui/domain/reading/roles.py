"""The part that a sum plays: its nearest cue, unless the question or other words overrule it."""

from oracle_tui.domain.reading.claims import Asked
from oracle_tui.domain.reading.clauses import Mention
from oracle_tui.domain.reading.cues import has_past_verb, nearest_cue
from oracle_tui.domain.reading.vocabulary import context, grammar, money
from oracle_tui.domain.reading.vocabulary.money import Cue

FLOWS = (Cue.COSTS, Cue.ONE_COST, Cue.INCOME, Cue.WAGE, Cue.GOAL)


def role_of(mention: Mention, asked: Asked) -> Cue | None:
    if mention.quantity.per and context.TOTAL_SPEND.within(mention.before):
        return Cue.COSTS
    if not mention.quantity.high and "income" in mention.words:
        return Cue.INCOME
    if money.CUES.whole(mention.before[-1:]) is Cue.LOSS:
        return Cue.LOSS
    if mention.quantity.per and context.PUTTING_BY.within(mention.words):
        return Cue.STAKE
    ignoring = _impossible_cues(mention) + (() if asked == "timeline" else (Cue.AT_PRESENT,))
    cue = nearest_cue(mention, money.CUES, ignoring)
    if cue is Cue.PRICE:
        cue = _priced(mention, asked)
    if cue is Cue.AT_PRESENT:
        return Cue.WAGE
    if asked == "timeline" and _answers_with_goal(cue, mention):
        return Cue.GOAL
    return _recurring(cue, mention) if mention.quantity.per else _single(cue, mention)


def _priced(mention: Mention, asked: Asked) -> Cue | None:
    """Whether "costs 900" is what the user's life costs, or the price of something."""
    of_life = mention.before in (["costs", "me"], ["costs", "us"]) and mention.quantity.per
    if of_life or mention.before == ["costs"] or money.CUES.meanings(mention.after) == [Cue.COSTS]:
        return Cue.COSTS
    subject = nearest_cue(mention, money.CUES, (Cue.PRICE,))
    if subject in (Cue.COSTS, Cue.ONE_COST):
        return subject
    return None if mention.quantity.per and asked == "resources" else Cue.UNRELATED


def _answers_with_goal(cue: Cue | None, mention: Mention) -> bool:
    """ "500 a month passive" and "45k a year would change my life" say nothing of today."""
    nearby = mention.surroundings
    earned = context.EARNED_NOW.within(nearby) and not context.SUPPOSED.within(nearby)
    match cue:
        case Cue.WAGE | Cue.INCOME:
            return not earned
        case Cue.COSTS | Cue.ONE_COST if mention.quantity.per:
            return not context.SPENT_NOW.within(nearby) or context.SUPPOSED.within(nearby)
        case Cue.UNRELATED if mention.quantity.per:
            return not (earned or context.CHARGED.within(nearby))
    return False


def _recurring(cue: Cue | None, mention: Mention) -> Cue | None:
    nearby = mention.surroundings
    match cue:
        case Cue.STAKE if context.HOUSEKEEPING.within(nearby):
            return Cue.COSTS
        case Cue.COSTS | Cue.ONE_COST if context.RECEIVED.within(nearby):
            return Cue.INCOME
        case Cue.ONE_COST if context.WOULD_BE.within(nearby):
            return Cue.UNRELATED
    return cue


def _single(cue: Cue | None, mention: Mention) -> Cue | None:
    """A sum without a period is money in hand, unless it is plainly a bill or a floor."""
    nearby = mention.surroundings
    match cue:
        case Cue.COSTS if context.CAPPED.within(nearby):
            return Cue.STAKE
        case Cue.ONE_COST if grammar.PARTS.within(nearby):
            return None  # "10k, but 3k of that is for rent"
        case Cue.WAGE if mention.before[-2:] in (["paid", "me"], ["paid", "us"]):
            return None
        case Cue.INCOME if has_past_verb(mention.before) or context.DRAWN.within(nearby):
            return Cue.SAVINGS
        case Cue.SAVINGS if _is_off_limits(mention):
            return Cue.FLOOR
        case Cue.FLOOR if context.AVAILABLE.within(nearby + mention.follow_up):
            return nearest_cue(mention, money.CUES, (Cue.FLOOR,)) or Cue.SAVINGS
    return cue


def _is_off_limits(mention: Mention) -> bool:
    """ "12k in an ISA that I won't touch"."""
    alone = len(mention.clause.quantities) == 1
    return alone and context.HANDS_OFF.within(mention.after)


def _impossible_cues(mention: Mention) -> tuple[Cue, ...]:
    """A sum a month is no pot of savings, and "I have 8k to live on" is no monthly cost."""
    if mention.quantity.per:
        return (Cue.FLOOR, Cue.SAVINGS)
    following = mention.after[0] if mention.after else ""
    held = not context.HAVING.isdisjoint(mention.before[-2:]) and following not in ("in", "of")
    if held or following == "to":
        return FLOWS
    return (Cue.WAGE,) if money.CUES.whole([following]) is Cue.SAVINGS else ()
