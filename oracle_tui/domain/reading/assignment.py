"""Going through the figures of an answer in order, and noting what each claims."""

from collections.abc import Sequence
from dataclasses import replace

from oracle_tui.domain.limits import LimitName
from oracle_tui.domain.reading.claims import Asked, Claim
from oracle_tui.domain.reading.clauses import FOCUS, Mention
from oracle_tui.domain.reading.cues import is_added, is_denied, nearest_cue
from oracle_tui.domain.reading.flows import claim_flow
from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.sums import claim_sum
from oracle_tui.domain.reading.times import (
    claim_hours,
    claim_time,
    days_a_week,
    is_due_when_money_ends,
)
from oracle_tui.domain.reading.tokens import Text
from oracle_tui.domain.reading.vocabulary import context, grammar, money, time, units

_LIKELIEST: dict[Asked, LimitName] = {
    "resources": "budget",
    "timeline": "deadline_months",
    "founder_context": "hours_per_week",
}


def assign(text: Text, mentions: Sequence[Mention], asked: Asked) -> list[Claim]:
    assigner = _Assigner(text, mentions, asked)
    for mention in mentions:
        if not _counts_things(mention):
            assigner.take(mention)
    return assigner.claims


class _Assigner:
    def __init__(self, text: Text, mentions: Sequence[Mention], asked: Asked) -> None:
        self.asked = asked
        self.leaving_job = context.LEAVING.within(text.words)
        self.to_match = context.SAME_AGAIN.within(text.words)
        self.days = days_a_week(mentions)
        self.claims: list[Claim] = []
        self.last: Mention | None = None

    def take(self, mention: Mention) -> None:
        last = self.last
        replaces = last is not None and _corrects(mention)
        if last is not None:
            echoes = replaces or _answers_denial(mention, last)
            mention = replace(mention, quantity=_completed(mention, last.quantity, echoes))
        self.last = mention
        if is_denied(mention):
            return
        claim = self._claim(mention)
        if replaces:
            claim = self._correction(mention, claim)
        if claim:
            claim = replace(claim, sure=False) if mention.quantity.unsure else claim
            self.claims.append(claim)
            if claim.limit == "monthly_costs" and self.asked == "timeline" and self.to_match:
                self.claims.append(replace(claim, limit="income_goal", weak=True))
            if claim.limit == "runway_months" and is_due_when_money_ends(mention, self.asked):
                self.claims.append(replace(claim, limit="deadline_months", weak=True))

    def _claim(self, mention: Mention) -> Claim | None:
        quantity = mention.quantity
        if quantity.kind is Kind.HOURS or quantity.is_days_a_week or self._implies_hours(mention):
            return claim_hours(mention, self.asked, self.days)
        if quantity.is_time:
            return None if quantity.per else claim_time(mention, self.asked)
        if quantity.kind is Kind.PERCENT:
            return None
        if self._continues_bills(mention):
            return claim_flow(mention, money.Cue.ONE_COST, self.asked)
        if _is_small_number(quantity) and nearest_cue(mention, money.CUES) is None:
            limit = _LIKELIEST.get(self.asked)
            if limit is None or not _lacks_unit(mention, self.asked):
                return None
            # "25 hours a week, 20 in term time" may not pass as 25.
            last = self.claims[-1].mention.quantity if self.claims else None
            smaller = last is not None and last is mention.earlier and quantity.high < last.low
            rival = smaller and mention.opens
            return Claim(limit, quantity, mention, sure=False, weak=True, unexplained=rival)
        return claim_sum(mention, self.asked, leaving_job=self.leaving_job, to_match=self.to_match)

    def _continues_bills(self, mention: Mention) -> bool:
        """ "rent 1200, food 400, phone 30": a word and a smaller sum are one more bill."""
        bill = self.claims[-1] if self.claims else None
        if not (bill and bill.limit == "monthly_costs" and bill.part and bill.sure):
            return False
        labelled = len(mention.words) == 2 and not context.HAVING.intersection(mention.words)
        listed = labelled and bill.mention.clause is mention.previous
        smaller = mention.quantity.high <= 2 * bill.quantity.high
        return listed and smaller and nearest_cue(mention, money.CUES) is None

    def _implies_hours(self, mention: Mention) -> bool:
        """ "15 a week", when the question was about the user."""
        quantity = mention.quantity
        weekly = quantity.kind is Kind.NUMBER and quantity.per == units.WEEK and quantity.high < 100
        offered = mention.stands_alone or time.FOR_THIS.within(mention.words)
        return weekly and (
            "hours" in mention.words or (self.asked == "founder_context" and offered)
        )

    def _correction(self, mention: Mention, own: Claim | None) -> Claim | None:
        """Withdraw the mistaken claim, and read the new figure in the words that came with it."""
        self_explained = own is not None and own.sure and not mention.stands_alone
        for mistaken in reversed(self.claims[-3:]):
            if _family(mistaken.mention.quantity) != _family(mention.quantity):
                continue
            if own and self_explained and own.limit != mistaken.limit:
                continue
            tries = [c for c in self.claims[-3:] if c is mistaken or _is_retried(c, mistaken)]
            self.claims[-3:] = [claim for claim in self.claims[-3:] if claim not in tries]
            if self_explained:
                return own
            return self._claim(replace(tries[0].mention, quantity=mention.quantity))
        return own


def _counts_things(mention: Mention) -> bool:
    """Such as "2 ovens", "30k followers" and "I am 52"."""
    quantity = mention.quantity
    if quantity.kind is not Kind.NUMBER:
        return False
    if _is_small_number(quantity) and mention.before[-1:] in (["am"], ["aged"], ["age"]):
        return True
    if grammar.GROUPS.within(mention.words):
        return True
    if not mention.after:
        return _is_year(mention)
    noun = mention.after[0]
    if _is_small_number(quantity) and not grammar.COUNTED.isdisjoint(mention.after[:2]):
        return True  # "3 retainer clients"
    if _is_small_number(quantity) and money.CUES.whole([noun]) is money.Cue.ONE_COST:
        return len(mention.after) > 1  # "1 food trailer"
    if noun in grammar.AFTER_AN_AMOUNT or money.CUES.at(mention.after, 0):
        return False
    if _is_small_number(quantity):
        return True
    if noun in grammar.COUNTED:
        return quantity.per is None or noun != "monthly"
    # A figure with no sign, multiplier or rate needs a reason to be taken as money.
    unmarked = quantity.per is None and quantity.scale == 1
    plural = noun.endswith("s") and grammar.OBJECTS.isdisjoint(mention.after[1:2])
    return plural or (unmarked and nearest_cue(mention, money.CUES) is None)


def _is_year(mention: Mention) -> bool:
    """ "a tractor from 1998"."""
    return 1950 < mention.quantity.high < 2050 and mention.before[-1:] in (["from"], ["since"])


def _lacks_unit(mention: Mention, asked: Asked) -> bool:
    """A small number that is offered as the answer, which the age in "34, teacher" is not."""
    if asked != "founder_context":
        return mention.opens or mention.before[-1:] == ["in"]
    introduces = mention.stands_alone and mention.following is not None
    introduces |= mention.previous is not None and mention.clause.typed.isdigit()
    aged = mention.after[:1] == ["with"] or "is" in mention.before or "are" in mention.before
    varies = grammar.VARYING.within(mention.follow_up)
    return mention.opens and not aged and (varies or not introduces)


def _corrects(mention: Mention) -> bool:
    before = [*mention.before[-5:], FOCUS]
    last_words = mention.interlude[-1].words if mention.interlude else []
    interjection = last_words if len(last_words) <= 4 else []
    if grammar.CORRECTIONS.within(before) or grammar.CORRECTIONS.within(interjection):
        return not grammar.ADDITIONS.within(before)
    if grammar.BOUNDED.within(before):
        return False
    if interjection and grammar.RETRACTIONS.issuperset(interjection):
        return True
    taken_back = mention.clause.hesitates or any(each.takes_back for each in mention.interlude)
    if mention.stands_alone and taken_back:
        return not is_added(mention) and "and" not in mention.clause.opener
    return mention.stands_alone and not grammar.RETRACTIONS.isdisjoint(mention.before[:1])


def _is_retried(claim: Claim, mistaken: Claim) -> bool:
    """ "8 months, 9 at a push, call it 8 to 9": the last word replaces both tries."""
    return claim.limit == mistaken.limit and not claim.part


def _answers_denial(mention: Mention, last: Mention) -> bool:
    return mention.quantity.kind is Kind.NUMBER and is_denied(last)


def _completed(mention: Mention, last: Quantity, replaces: bool) -> Quantity:
    """Fill in what a figure leaves to the one before it: "6 months, no wait, 9"."""
    quantity = mention.quantity
    if quantity.kind is last.kind is Kind.HOURS and quantity.per is None and replaces:
        return replace(quantity, per=last.per)
    if _is_small_number(quantity) or (quantity.per == units.WEEK and quantity.high < 100):
        echoes = replaces or mention.stands_alone or mention.before[-1:] in (["in"], ["within"])
        echoes |= mention.opens and mention.after[:1] in (["to"], ["if"])
        if last.kind is Kind.DURATION and echoes and quantity.per is None:
            return replace(quantity, kind=last.kind, unit=last.unit, per=last.per)
        offered = replaces or mention.stands_alone or time.FOR_THIS.within(mention.words)
        if last.kind is Kind.HOURS and not time.NAMED_DAYS.isdisjoint(mention.after[:3]):
            return replace(quantity, kind=last.kind)
        if last.kind is Kind.HOURS and quantity.kind is Kind.NUMBER and offered:
            return replace(quantity, kind=last.kind, per=quantity.per or last.per)
    if _shares_period(mention, last):
        return replace(quantity, per=last.per)
    if _is_part_of(mention, last):
        return replace(quantity.times(last.scale), kind=last.kind, currency=last.currency)
    if replaces and _family(quantity) == _family(last) == "money":
        if quantity.scale == 1 and quantity.high * 20 < last.low:
            quantity = quantity.times(last.scale)
        return replace(
            quantity,
            kind=last.kind if quantity.kind is Kind.NUMBER else quantity.kind,
            currency=quantity.currency or last.currency,
            per=quantity.per or (last.per if mention.stands_alone else None),
        )
    return quantity


def _shares_period(mention: Mention, last: Quantity) -> bool:
    """ "I make 6k a month and would be fine with 4k"; "kids are 800 a month, the rest is 1700"."""
    both_sums = _family(mention.quantity) == _family(last) == "money"
    unset = both_sums and bool(last.per) and mention.quantity.per is None
    return unset and context.SAME_PERIOD.within(mention.words)


def _is_part_of(mention: Mention, last: Quantity) -> bool:
    """ "30k, but I only want to use 12" is twelve thousand."""
    quantity = mention.quantity
    fits = last.per is None and last.high / 20 <= quantity.high * last.scale < last.high
    if not (_is_small_number(quantity) and last.scale > 1 and fits):
        return False
    return nearest_cue(mention, money.CUES) in (money.Cue.STAKE, money.Cue.FLOOR)


def _family(quantity: Quantity) -> str:
    return "time" if quantity.is_time else "hours" if quantity.kind is Kind.HOURS else "money"


def _is_small_number(quantity: Quantity) -> bool:
    return quantity.kind is Kind.NUMBER and quantity.per is None and 0 < quantity.high < 100
