"""Which limit, if any, a sum of money is."""

from dataclasses import replace

from oracle_tui.domain.reading.claims import Asked, Claim
from oracle_tui.domain.reading.clauses import FOCUS, Mention
from oracle_tui.domain.reading.cues import is_about_others, is_jotted, nearest_cue, speaks_of_self
from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.vocabulary import grammar, money, units
from oracle_tui.domain.reading.vocabulary.money import Cue

_PLUS = frozenset({"plus", "+"})
_FLOWS = (Cue.COSTS, Cue.ONE_COST, Cue.INCOME, Cue.WAGE, Cue.GOAL)


def claim_sum(mention: Mention, asked: Asked, *, leaving_job: bool, to_match: bool) -> Claim | None:
    quantity = mention.quantity
    if quantity.per == 0 or is_about_others(mention, asked):
        return None
    cue = _cue(mention, asked)
    aspires = to_match or (_wants(mention) and mention.before[-1:] != ["from"])
    if cue is Cue.WAGE and asked == "timeline" and aspires:
        cue = Cue.GOAL
    if cue is Cue.GOAL and asked != "timeline" and not _wants(mention) and not _aims(mention):
        return None
    if _is_past(mention, cue, asked) or grammar.HEARSAY.within(mention.before[-5:]):
        return None
    if cue is Cue.UNRELATED or (cue is Cue.WAGE and (leaving_job or asked != "resources")):
        return None
    if cue in _FLOWS or quantity.per:
        claim = _flow(mention, cue or _implied_flow(mention, asked), asked)
    else:
        claim = _lump(mention, cue, asked)
    return claim and _checked(claim)


def _cue(mention: Mention, asked: Asked) -> Cue | None:
    if money.CUES.whole(mention.before[-1:]) is Cue.LOSS:
        return Cue.LOSS
    if mention.quantity.per and money.TOTAL_SPEND.within(mention.before):
        return Cue.COSTS
    if mention.quantity.per and money.PUTTING_BY.within(mention.words):
        return Cue.STAKE
    ignoring = _impossible_cues(mention) + (() if asked == "timeline" else (Cue.AT_PRESENT,))
    cue = nearest_cue(mention, money.CUES, ignoring)
    if cue is Cue.AT_PRESENT:
        return Cue.WAGE
    if cue is not Cue.PRICE:
        return cue
    of_life = mention.before in (["costs", "me"], ["costs", "us"]) and mention.quantity.per
    if of_life or mention.before == ["costs"] or money.CUES.meanings(mention.after) == [Cue.COSTS]:
        return Cue.COSTS
    subject = nearest_cue(mention, money.CUES, (Cue.PRICE,))
    return subject if subject in (Cue.COSTS, Cue.ONE_COST) else Cue.UNRELATED


def _impossible_cues(mention: Mention) -> tuple[Cue, ...]:
    """A sum a month is no pot of savings, and "I have 8k to live on" is no monthly cost."""
    if mention.quantity.per:
        return (Cue.FLOOR, Cue.SAVINGS)
    following = mention.after[0] if mention.after else ""
    held = not money.HAVING.isdisjoint(mention.before[-2:]) and following not in ("in", "of")
    return _FLOWS if held or following == "to" else ()


def _lump(mention: Mention, cue: Cue | None, asked: Asked) -> Claim | None:
    quantity = mention.quantity
    match cue:
        case Cue.FLOOR:
            return Claim("cash_floor", quantity, mention)
        case Cue.CREDIT:
            usable = asked and not money.TURNED_DOWN.within(mention.follow_up)
            return Claim("credit", quantity, mention, part=True) if usable else None
        case Cue.LOSS:
            return Claim("budget", quantity, mention) if asked == "resources" else None
        case Cue.STAKE | Cue.SAVINGS:
            if asked != "resources" and (_needs(mention) or not _is_owned(mention, asked)):
                return None
            sure = cue is Cue.STAKE or not grammar.UNCERTAIN.within(mention.before)
            sure = sure and not _needs(mention)
            return Claim("budget", quantity, mention, sure, part=cue is Cue.SAVINGS, weak=not sure)
    has = not money.HAVING.isdisjoint(mention.before[-4:])
    if asked == "resources":
        return _unlabelled(mention, has=has)
    marked = quantity.kind is Kind.MONEY or quantity.scale > 1
    owned = mention.clause.possessed or (has and asked not in ("market", None))
    if owned and marked and grammar.EMPTY_WORDS.issuperset(mention.after):
        return Claim("budget", quantity, mention, part=True, weak=True)
    return Claim("income_goal", quantity, mention, sure=False) if asked == "timeline" else None


def _unlabelled(mention: Mention, *, has: bool) -> Claim:
    """A sum that only the question, which was about resources, makes a budget."""
    claim = Claim("budget", mention.quantity, mention, part=True)
    if _needs(mention) and not has:
        return replace(claim, sure=False, part=False, weak=True)
    certain = not grammar.UNCERTAIN.within(mention.words)
    listed = "and" in mention.clause.opener
    held = has and (mention.before[-1:] != ["with"] or not mention.after)
    continues = listed and mention.opens and "for" not in mention.after[:4]
    if held or continues or mention.stands_alone or _is_added(mention) or _is_added_to(mention):
        return replace(claim, sure=certain, weak=not (certain or listed))
    if grammar.PARTS.within(mention.words):
        return replace(claim, sure=False)
    # "5k for stock" is a budget by itself, but beside another sum it may be a part of that.
    own = certain and (has or mention.opens or speaks_of_self(mention))
    sure = own and (mention.opens or _is_offered(mention)) and not _is_spoken_for(mention)
    unexplained = own or mention.after[:1] == ["is"]
    return replace(claim, sure=sure, weak=sure or not listed, unexplained=unexplained)


def _is_offered(mention: Mention) -> bool:
    """ "I could rustle up 9k", whatever the verb."""
    return money.OFFERING.within(mention.words) and grammar.NEGATORS.isdisjoint(mention.before)


def _is_spoken_for(mention: Mention) -> bool:
    return "for" in mention.after[:4] and money.SPOKEN_FOR.within(mention.after)


def _implied_flow(mention: Mention, asked: Asked) -> Cue | None:
    """What a recurring sum is when only the question, or a word such as "need", can tell."""
    if asked == "timeline":
        return Cue.GOAL
    earning = not money.EARNING.isdisjoint(mention.words)
    if asked == "resources":
        if _wants(mention):
            return Cue.COSTS if _needs(mention) and not earning else Cue.GOAL
        return Cue.INCOME if earning else None
    return Cue.GOAL if _wants(mention) and (earning or asked not in ("market", None)) else None


def _flow(mention: Mention, cue: Cue | None, asked: Asked) -> Claim | None:
    quantity = mention.quantity
    if asked == "timeline" and cue not in (Cue.INCOME, Cue.STAKE) and _aspires(mention):
        cue = Cue.GOAL  # "I need 2k a month to cover the rent"
    match cue:
        case Cue.STAKE | Cue.LOSS:
            return Claim("budget", quantity, mention, weak=True) if asked else None
        case Cue.COSTS | Cue.ONE_COST:
            one_item = cue is Cue.ONE_COST or mention.after[:1] == ["on"]
            if one_item and asked != "resources":
                return None
            return _monthly(Claim("monthly_costs", quantity, mention, part=cue is Cue.ONE_COST))
        case Cue.INCOME | Cue.WAGE:
            return _monthly(Claim("other_income", quantity, mention, part=True))
        case Cue.GOAL:
            return _monthly(Claim("income_goal", quantity, mention))
    if asked == "resources" and cue is None:
        return Claim("monthly_costs", quantity, mention, sure=False, part=True)
    return None


def _monthly(claim: Claim) -> Claim:
    """Supply the period where custom does: salaries are yearly, bills are monthly."""
    quantity = claim.quantity
    if quantity.per:
        # Nobody knows how many days a week a day rate is earned.
        daily_pay = quantity.per < units.WEEK and claim.limit != "monthly_costs"
        return replace(claim, sure=False) if daily_pay else claim
    familiar = quantity.currency in money.LIKE_THE_DOLLAR
    large = familiar and quantity.high > money.MONTHLY_AT_MOST
    salary = not money.SALARY.isdisjoint(claim.mention.words)
    if large and (salary or claim.limit == "other_income"):
        return replace(claim, quantity=replace(quantity, per=units.YEAR))
    bill = Cue.ONE_COST in money.CUES.meanings(claim.mention.after[:1])
    customary = not large and (claim.limit != "income_goal" or bill or (salary and familiar))
    return replace(
        claim, quantity=replace(quantity, per=units.MONTH), sure=claim.sure and customary
    )


def _checked(claim: Claim) -> Claim:
    """Doubt "I have 15", which is seldom fifteen, "5k each" and "20k, but only half of it"."""
    mention = claim.mention
    nearby = [*mention.lead_in * _is_added(mention), *mention.words, *mention.follow_up]
    unsure = _is_shorthand(claim.quantity) or (
        claim.limit == "budget" and money.SHARES.within(nearby)
    )
    return replace(claim, sure=False) if unsure else claim


def _is_shorthand(quantity: Quantity) -> bool:
    return quantity.kind is Kind.NUMBER and 0 < quantity.high < (30 if quantity.per else 100)


def _is_past(mention: Mention, cue: Cue | None, asked: Asked) -> bool:
    if asked not in ("resources", "timeline"):
        past = grammar.PAST.within(mention.words) or "sold" in mention.before
        return past and "saved" not in mention.words
    received = cue is Cue.SAVINGS and money.WINDFALL.within(mention.before)
    past = grammar.PAST.within([*mention.before[-5:], FOCUS])
    past |= cue is None and grammar.BYGONE.within(mention.after)
    return past and cue is not Cue.GOAL and not received


def _is_owned(mention: Mention, asked: Asked) -> bool:
    """A problem or a market is full of other people's budgets."""
    owned = mention.clause.possessed or money.OWNED.within(mention.words)
    return owned or is_jotted(mention, asked) or asked not in ("market", None)


def _is_added(mention: Mention) -> bool:
    joined = not _PLUS.isdisjoint(mention.clause.opener)
    return joined or grammar.ADDITIONS.within(mention.before)


def _is_added_to(mention: Mention) -> bool:
    following = mention.following
    return mention.opens and following is not None and not _PLUS.isdisjoint(following.opener)


def _needs(mention: Mention) -> bool:
    return not money.NEEDING.isdisjoint(mention.before[-4:])


def _aims(mention: Mention) -> bool:
    return not money.AIMING.isdisjoint(mention.words)


def _aspires(mention: Mention) -> bool:
    return _wants(mention) or not {"cover", "covers", "covering"}.isdisjoint(mention.before)


def _wants(mention: Mention) -> bool:
    words = mention.lead_in + mention.before if mention.stands_alone else mention.before
    return not (money.NEEDING | money.WANTING).isdisjoint(words)
