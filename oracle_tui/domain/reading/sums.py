"""Which limit, if any, a sum of money is."""

from dataclasses import replace

from oracle_tui.domain.reading.claims import Asked, Claim
from oracle_tui.domain.reading.clauses import FOCUS, Mention
from oracle_tui.domain.reading.cues import (
    is_about_others,
    is_added,
    is_recounted,
    nearest_cue,
    wants,
)
from oracle_tui.domain.reading.flows import claim_flow
from oracle_tui.domain.reading.lumps import claim_lump
from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.vocabulary import context, grammar, money
from oracle_tui.domain.reading.vocabulary.money import Cue

_FLOWS = (Cue.COSTS, Cue.ONE_COST, Cue.INCOME, Cue.WAGE, Cue.GOAL)


def claim_sum(mention: Mention, asked: Asked, *, leaving_job: bool, to_match: bool) -> Claim | None:
    quantity = mention.quantity
    if quantity.per == 0 or is_about_others(mention, asked):
        return None
    cue = _cue(mention, asked)
    aspires = to_match or (wants(mention) and mention.before[-1:] != ["from"])
    if cue is Cue.WAGE and aspires and (asked == "timeline" or "me" in mention.before[-1:]):
        cue = Cue.GOAL
    if cue is Cue.GOAL and asked != "timeline" and not wants(mention) and not _aims(mention):
        return None
    if _is_past(mention, cue, asked) or grammar.HEARSAY.within(mention.before[-5:]):
        return None
    if cue is Cue.UNRELATED or (cue is Cue.WAGE and (leaving_job or asked != "resources")):
        return None
    if cue in _FLOWS or quantity.per:
        claim = claim_flow(mention, cue, asked)
    else:
        claim = claim_lump(mention, cue, asked)
    return claim and _checked(claim)


def _cue(mention: Mention, asked: Asked) -> Cue | None:
    if money.CUES.whole(mention.before[-1:]) is Cue.LOSS:
        return Cue.LOSS
    if mention.quantity.per and context.TOTAL_SPEND.within(mention.before):
        return Cue.COSTS
    if mention.quantity.per and context.PUTTING_BY.within(mention.words):
        return Cue.STAKE
    ignoring = _impossible_cues(mention) + (() if asked == "timeline" else (Cue.AT_PRESENT,))
    cue = nearest_cue(mention, money.CUES, ignoring)
    if cue is Cue.PRICE:
        cue = _priced(mention, asked)
    return _in_context(cue, mention, asked)


def _priced(mention: Mention, asked: Asked) -> Cue | None:
    """Whether "costs 900" is what the user's life costs, or the price of something."""
    of_life = mention.before in (["costs", "me"], ["costs", "us"]) and mention.quantity.per
    if of_life or mention.before == ["costs"] or money.CUES.meanings(mention.after) == [Cue.COSTS]:
        return Cue.COSTS
    subject = nearest_cue(mention, money.CUES, (Cue.PRICE,))
    if subject in (Cue.COSTS, Cue.ONE_COST):
        return subject
    return None if mention.quantity.per and asked == "resources" else Cue.UNRELATED


def _in_context(cue: Cue | None, mention: Mention, asked: Asked) -> Cue | None:
    """A cue that goes against what was asked must be borne out by the other words."""
    nearby = mention.lead_in * mention.stands_alone + mention.words
    match cue:
        case Cue.AT_PRESENT:
            return Cue.WAGE
        case _ if asked == "timeline" and _answers_with_goal(cue, mention, nearby):
            return Cue.GOAL
        case Cue.COSTS if not mention.quantity.per and context.CAPPED.within(nearby):
            return Cue.STAKE
        case Cue.FLOOR if context.MERELY_KEPT.within(nearby):
            return nearest_cue(mention, money.CUES, (Cue.FLOOR,)) or Cue.SAVINGS
    return cue


def _answers_with_goal(cue: Cue | None, mention: Mention, nearby: list[str]) -> bool:
    """ "500 a month passive" and "45k a year would change my life" say nothing of today."""
    match cue:
        case Cue.WAGE | Cue.INCOME:
            return not context.EARNED_NOW.within(nearby)
        case Cue.COSTS:
            return not context.SPENT_NOW.within(nearby)
        case Cue.UNRELATED if mention.quantity.per:
            return not (context.EARNED_NOW.within(nearby) or context.CHARGED.within(nearby))
    return False


def _impossible_cues(mention: Mention) -> tuple[Cue, ...]:
    """A sum a month is no pot of savings, and "I have 8k to live on" is no monthly cost."""
    if mention.quantity.per:
        return (Cue.FLOOR, Cue.SAVINGS)
    following = mention.after[0] if mention.after else ""
    held = not context.HAVING.isdisjoint(mention.before[-2:]) and following not in ("in", "of")
    if held or following == "to":
        return _FLOWS
    return (Cue.WAGE,) if money.CUES.whole([following]) is Cue.SAVINGS else ()


def _checked(claim: Claim) -> Claim:
    """Doubt "I have 15", which is seldom fifteen, "5k each" and "20k, but only half of it"."""
    mention = claim.mention
    nearby = [*mention.lead_in * is_added(mention), *mention.words, *mention.follow_up]
    shared = claim.limit in ("budget", "income_goal") and context.SHARES.within(nearby)
    unsure = shared or _is_shorthand(claim.quantity)
    return replace(claim, sure=False) if unsure else claim


def _is_shorthand(quantity: Quantity) -> bool:
    return quantity.kind is Kind.NUMBER and 0 < quantity.high < (30 if quantity.per else 100)


def _is_past(mention: Mention, cue: Cue | None, asked: Asked) -> bool:
    if asked not in ("resources", "timeline"):
        past = grammar.PAST.within(mention.words) or is_recounted(mention)
        return past and "saved" not in mention.words
    received = cue is Cue.SAVINGS and context.WINDFALL.within(mention.before)
    past = grammar.PAST.within([*mention.before[-5:], FOCUS])
    past |= cue is None and grammar.BYGONE.within(mention.after)
    return past and cue is not Cue.GOAL and not received


def _aims(mention: Mention) -> bool:
    return not context.AIMING.isdisjoint(mention.words)
