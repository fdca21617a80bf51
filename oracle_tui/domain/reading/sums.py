"""Which limit, if any, a sum of money is."""

from dataclasses import replace

from oracle_tui.domain.reading.bygones import is_bygone
from oracle_tui.domain.reading.claims import Asked, Claim
from oracle_tui.domain.reading.clauses import Clause, Mention
from oracle_tui.domain.reading.cues import is_about_others, is_added, wants
from oracle_tui.domain.reading.flows import claim_flow
from oracle_tui.domain.reading.lumps import claim_lump
from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.roles import FLOWS, role_of
from oracle_tui.domain.reading.vocabulary import context, grammar, units
from oracle_tui.domain.reading.vocabulary.money import Cue


def claim_sum(mention: Mention, asked: Asked, *, leaving_job: bool, to_match: bool) -> Claim | None:
    quantity = mention.quantity
    if quantity.per == 0 or is_about_others(mention, asked):
        return None
    cue = role_of(mention, asked)
    aspires = to_match or (wants(mention) and mention.before[-1:] != ["from"])
    if cue is Cue.WAGE and aspires and (asked == "timeline" or "me" in mention.before[-1:]):
        cue = Cue.GOAL
    if cue is Cue.GOAL and asked != "timeline" and not wants(mention) and not _aims(mention):
        return None
    if is_bygone(mention, cue, asked) or grammar.HEARSAY.within(mention.before[-5:]):
        return None
    if cue is Cue.UNRELATED and asked == "resources" and _is_withheld(mention):
        return Claim("budget", quantity, mention, sure=False, weak=True, unexplained=True)
    goes_on = asked == "resources" or context.KEEPING_WORK.within(mention.lead_in + mention.before)
    if cue is Cue.UNRELATED or (cue is Cue.WAGE and (leaving_job or not goes_on)):
        return None
    if cue in FLOWS or quantity.per:
        claim = claim_flow(mention, cue, asked)
    else:
        claim = claim_lump(mention, cue, asked)
    return claim and _checked(claim)


def _checked(claim: Claim) -> Claim:
    """Doubt "I have 15", which is seldom fifteen, "5k each" and "20k, but only half of it"."""
    mention = claim.mention
    nearby = [*mention.lead_in * is_added(mention), *mention.words, *mention.follow_up]
    shared = claim.limit in ("budget", "income_goal") and context.SHARES.within(nearby)
    shared |= claim.limit == "budget" and any(map(_has_share, (mention.clause, mention.following)))
    unsure = shared or _is_shorthand(claim.quantity)
    return replace(claim, sure=False) if unsure else claim


def _has_share(clause: Clause | None) -> bool:
    """ "I would use 40%", but not "at 4%" or "4% interest"."""
    return clause is not None and any(
        quantity.kind is Kind.PERCENT
        and clause.words[at - 1 : at] != ["at"]
        and units.AFTER_A_SHARE.issuperset(clause.words[at + 1 : at + 2])
        for at, quantity in clause.quantities.items()
    )


def _is_withheld(mention: Mention) -> bool:
    """ "30k, but 20k is locked in a bond" may not pass as 30k."""
    whole, part = mention.earlier, mention.quantity
    smaller = whole is not None and not (whole.per or part.per) and part.high < whole.low
    contrasts = mention.opens and not {"but", "though", "although"}.isdisjoint(
        mention.clause.opener
    )
    carved = contrasts or grammar.PARTS.within(mention.words)
    return smaller and carved and context.WITHHELD.within(mention.after)


def _is_shorthand(quantity: Quantity) -> bool:
    return quantity.kind is Kind.NUMBER and 0 < quantity.high < (30 if quantity.per else 100)


def _aims(mention: Mention) -> bool:
    return not context.AIMING.isdisjoint(mention.words)
