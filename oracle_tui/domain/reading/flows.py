"""Which limit, if any, a recurring sum is: costs, other income or the income goal."""

from dataclasses import replace

from oracle_tui.domain.reading.claims import Asked, Claim
from oracle_tui.domain.reading.clauses import Mention
from oracle_tui.domain.reading.cues import leaning, needs, wants
from oracle_tui.domain.reading.vocabulary import context, money, topics, units
from oracle_tui.domain.reading.vocabulary.money import Cue


def claim_flow(mention: Mention, cue: Cue | None, asked: Asked) -> Claim | None:
    quantity = mention.quantity
    cue = cue or _implied_flow(mention, asked)
    if asked == "timeline" and cue not in (Cue.INCOME, Cue.STAKE) and _aspires(mention):
        cue = Cue.GOAL  # "I need 2k a month to cover the rent"
    if asked == "timeline" and cue is Cue.STAKE and context.YIELDING.within(mention.words):
        cue = Cue.GOAL
    match cue:
        case Cue.STAKE | Cue.LOSS:
            return Claim("budget", quantity, mention, weak=True) if asked else None
        case Cue.COSTS | Cue.ONE_COST:
            one_item = cue is Cue.ONE_COST or mention.after[:1] == ["on"]
            if one_item and asked != "resources" and "bills" not in mention.before:
                return None
            return _monthly(Claim("monthly_costs", quantity, mention, part=cue is Cue.ONE_COST))
        case Cue.INCOME | Cue.WAGE:
            return _monthly(Claim("other_income", quantity, mention, part=True))
        case Cue.GOAL:
            return _monthly(Claim("income_goal", quantity, mention))
    if asked == "resources" and cue is None:
        return Claim("monthly_costs", quantity, mention, sure=False, part=True)
    return None


def _implied_flow(mention: Mention, asked: Asked) -> Cue | None:
    """What a recurring sum is when only the question, or a word such as "need", can tell."""
    if asked == "timeline":
        today = not wants(mention) and context.AS_THINGS_STAND.within(mention.words)
        return Cue.UNRELATED if today else Cue.GOAL
    lean = leaning(mention, topics.FLOWS)
    earning = lean is topics.Flow.IN
    if asked == "resources":
        if wants(mention):
            return Cue.COSTS if needs(mention) and not earning else Cue.GOAL
        return Cue.INCOME if earning else Cue.ONE_COST if lean else None
    return Cue.GOAL if wants(mention) and (earning or asked not in ("market", None)) else None


def _monthly(claim: Claim) -> Claim:
    """Supply the period where custom does: salaries are yearly, bills are monthly."""
    quantity = claim.quantity
    if quantity.per:
        # Nobody knows how many days a week a day rate is earned.
        daily_pay = quantity.per < units.WEEK and claim.limit != "monthly_costs"
        return replace(claim, sure=False) if daily_pay else claim
    earlier = claim.mention.earlier
    large_months = earlier and earlier.per == units.MONTH and earlier.low > context.MONTHLY_AT_MOST
    familiar = quantity.currency in context.LIKE_THE_DOLLAR and not large_months
    large = familiar and quantity.high > context.MONTHLY_AT_MOST
    salary = not context.SALARY.isdisjoint(claim.mention.words)
    if large and (salary or claim.limit == "other_income"):
        return replace(claim, quantity=replace(quantity, per=units.YEAR))
    bill = Cue.ONE_COST in money.CUES.meanings(claim.mention.after[:1])
    customary = not large and (claim.limit != "income_goal" or bill or (salary and familiar))
    other_period = not context.PERIODS.isdisjoint(claim.mention.after)
    sure = claim.sure and customary and not other_period
    return replace(claim, quantity=replace(quantity, per=units.MONTH), sure=sure)


def _aspires(mention: Mention) -> bool:
    words = mention.lead_in if mention.stands_alone else mention.before
    return wants(mention) or not {"cover", "covers", "covering"}.isdisjoint(words)
