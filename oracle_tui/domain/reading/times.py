"""Which limit, if any, a length of time, a date or a number of hours is."""

from collections.abc import Sequence
from dataclasses import replace

from oracle_tui.domain.limits import DeadlineMeaning
from oracle_tui.domain.reading.claims import Asked, Claim
from oracle_tui.domain.reading.clauses import FOCUS, QUANTITY, Mention
from oracle_tui.domain.reading.cues import (
    has_past_verb,
    is_about_others,
    nearest_cue,
    speaks_of_self,
)
from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.vocabulary import grammar, time, units
from oracle_tui.domain.reading.vocabulary.time import Cue

HOURS_IN_A_WEEK = 168


def claim_time(mention: Mention, asked: Asked) -> Claim | None:
    quantity = mention.quantity
    if is_about_others(mention, asked) or is_budget_period(mention, asked):
        return None
    cue = nearest_cue(mention, time.CUES)
    ahead = quantity.kind is Kind.DATE or mention.before[-1:] == ["in"]
    if cue is Cue.UNRELATED and ahead and time.BY_THEN.within(mention.follow_up):
        cue = Cue.DEADLINE
    if asked == "timeline" and restates_date(mention):
        cue = Cue.DEADLINE
    if cue is Cue.UNRELATED or _is_anecdote(mention) or (cue is None and _has_gone_on(mention)):
        return None
    if quantity.high < 0:  # a date gone by
        wanted = cue is Cue.DEADLINE or mention.stands_alone
        claim = Claim("deadline_months", quantity, mention, sure=False, weak=True)
        return claim if wanted and asked == "timeline" else None
    pointed = mention.before[-1:] in (["in"], ["within"])
    if cue is Cue.RUNWAY and pointed and not time.RUNNING_OUT.within(mention.words):
        cue = Cue.DEADLINE  # "cover my costs in 6 months"
    if cue is Cue.RUNWAY and time.KEPT_BACK.within(mention.words):
        return Claim("cash_floor", quantity, mention, sure=False)
    if cue is Cue.RUNWAY:
        return Claim("runway_months", quantity, mention)
    if asked == "timeline":
        due = cue is Cue.DEADLINE or (cue is None and pointed)
        plain = due or mention.stands_alone or _has_sum(mention)
        wished = grammar.WISHED.within(mention.words)
        weak = not plain or _dates_a_length(mention)
        rival = speaks_of_self(mention) or (quantity.kind is Kind.DURATION and _is_bid(mention))
        own = cue is None and rival and not wished
        sure = not time.AFTER_WAITING.within(mention.words)
        return Claim("deadline_months", quantity, mention, sure, weak=weak, unexplained=own)
    if (cue is Cue.DEADLINE or (cue is None and pointed)) and _states_deadline(mention):
        return Claim("deadline_months", quantity, mention)
    taken = has_past_verb(mention.after)  # "4 years of tips came to 8k"
    dated = mention.before[-2:] in ([QUANTITY, "in"], [QUANTITY, "after"])  # "5k in 6 months"
    taken |= dated and mention.earlier is not None and mention.earlier.high > 0
    if asked == "resources" and cue is None and quantity.kind is Kind.DURATION and not taken:
        sure = mention.stands_alone or time.STRETCH.within(mention.words)
        sure &= quantity.high * quantity.unit >= units.WEEK
        return Claim("runway_months", quantity, mention, sure, weak=True)
    return None


def is_due_when_money_ends(runway: Mention, asked: Asked) -> bool:
    """ "Severance ends in 5 months, so by then" gives the deadline as well as the runway."""
    replies = runway.stands_alone and not runway.lead_in
    replies |= time.BY_THE_TIME.within(runway.before)
    return time.BY_THEN.within(runway.follow_up) or (asked == "timeline" and replies)


def is_budget_period(mention: Mention, asked: Asked) -> bool:
    """ "£60k for 12 months", but not "£60k, enough for 12 months"."""
    if asked == "timeline" or not mention.quantity.is_time or mention.quantity.high <= 0:
        return False
    this_year = mention.quantity.kind is Kind.DATE and QUANTITY in mention.before[-4:]
    period = this_year or time.BUDGET_PERIOD.within(mention.words)
    return period and nearest_cue(mention, time.CUES) is None


def restates_date(mention: Mention) -> bool:
    """The user has done the sum: "by the fair in October, which is 5 months off"."""
    dated = mention.earlier is not None and mention.earlier.kind is Kind.DATE
    contrasts = not {"but", "or", "and"}.isdisjoint(mention.clause.opener + mention.before)
    counted = (mention.stands_alone and not contrasts) or time.COUNTED_OUT.within(mention.words)
    return dated and counted and mention.quantity.kind is Kind.DURATION


def deadline_meaning(mention: Mention) -> DeadlineMeaning | None:
    meanings = time.MEANINGS.meanings(mention.words) or time.MEANINGS.meanings(mention.lead_in)
    return "first_income" if "first_income" in meanings else next(iter(meanings), None)


def days_a_week(mentions: Sequence[Mention]) -> Quantity | None:
    weekly = (each for each in mentions if each.quantity.is_days_a_week or _counts_days(each))
    return next((each.quantity for each in weekly), None)


def _counts_days(mention: Mention) -> bool:
    """ "3 hours a day, 5 days" leaves out its "a week"."""
    days, hours = mention.quantity, mention.earlier
    daily = hours is not None and (hours.kind, hours.per) == (Kind.HOURS, units.DAY)
    few = days.is_days and days.high <= 7
    return daily and few and not mention.after and mention.before[-1:] in ([], ["x"], [QUANTITY])


def claim_hours(mention: Mention, asked: Asked, days: Quantity | None) -> Claim | None:
    """`days` is "5 days a week" where the answer has it, which makes daily hours weekly."""
    quantity, words = mention.quantity, mention.words
    if is_about_others(mention, asked) or time.OTHER_HOURS.within(words) or quantity.per == 0:
        return None
    if quantity.per is None and mention.after[:1] in (["shift"], ["shifts"]):
        return None
    offered = time.FOR_THIS.within(words)
    at_work = time.AT_WORK.within(words) and not offered
    if asked is None and not offered:
        return None
    if quantity.kind is Kind.DURATION:  # "3 days a week"
        return Claim("hours_per_week", quantity, mention, sure=False, weak=True)
    weekly = weekly_hours(mention, days)
    if weekly is None:
        wanted = quantity.per or offered or asked in ("founder_context", "resources")
        # Neither "20 minutes from town" nor "10,000 hours of piano".
        wanted = wanted and (quantity.per or 1 <= quantity.high <= HOURS_IN_A_WEEK)
        return Claim("hours_per_week", quantity, mention, sure=False) if wanted else None
    sure = weekly.high <= HOURS_IN_A_WEEK and not at_work
    part = quantity.per == units.WEEKDAY or (quantity.per is None and _days_named(mention) == 1)
    weekly, alone = replace(weekly, per=None), mention.stands_alone
    weak = not (offered or part or alone)
    rival = weak and sure and mention.opens  # "15 hours a week now, 40 hours a week from June"
    return Claim("hours_per_week", weekly, mention, sure, part, weak, unexplained=rival)


def weekly_hours(mention: Mention, days: Quantity | None) -> Quantity | None:
    quantity = mention.quantity
    if _crowds_out(mention):
        return None
    if quantity.per is None and days and not time.EACH_TIME.isdisjoint(mention.after):
        quantity = replace(quantity, per=units.DAY)  # "3 evenings a week, 2 hours each"
    if quantity.per is None:
        named = _days_named(mention)
        totals = days is not None and "so" in mention.clause.opener and mention.stands_alone
        weekly = totals or time.ONCE_A_WEEK.within(mention.lead_in + mention.words)
        whole_week = weekly and not named
        daily = "each" in mention.after and "day" in mention.after
        return quantity if (named == 1 or whole_week) and not daily else None
    if quantity.per != units.DAY:
        return quantity.times(units.WEEK / quantity.per)
    if days:
        return replace(quantity, low=quantity.low * days.low, high=quantity.high * days.high)
    if spanned := _days_spanned(mention.surroundings + mention.follow_up):
        return quantity.times(spanned)
    nearby = mention.words + mention.follow_up
    daily = units.EVERY_DAY.within(nearby) and not units.EXCEPTIONS.within(nearby)
    return quantity.times(7) if daily else None


def _days_spanned(words: Sequence[str]) -> int | None:
    """ "Weekdays", or "Tuesday to Saturday"."""
    if units.WEEKDAYS.within(words):
        return 5
    for first, link, last in zip(words, words[1:], words[2:], strict=False):
        if link in time.THROUGH and {first, last} <= time.DAYS_OF_WEEK.keys():
            return (time.DAYS_OF_WEEK[last] - time.DAYS_OF_WEEK[first]) % 7 + 1
    return None


def _crowds_out(mention: Mention) -> bool:
    """ "I do 40 hours a week in IT, so evenings only": those hours are taken."""
    follows = mention.following is not None and "so" in mention.following.opener
    offered = time.FOR_THIS.within(mention.words)
    return follows and not offered and time.LEFT_OVER.within(mention.follow_up)


def _days_named(mention: Mention) -> int:
    """Hours on two days may be for each or for both."""
    more = mention.follow_up[:1] if mention.following and "and" in mention.following.opener else []
    words = mention.lead_in + mention.words if mention.stands_alone else mention.words + more
    return len(time.NAMED_DAYS.intersection(words))


def _dates_a_length(mention: Mention) -> bool:
    """ "10 months, so by November" and "6 months until the wedding in July"."""
    counted = mention.earlier is not None and mention.earlier.kind is Kind.DURATION
    follows = "so" in mention.clause.opener or not {"until", "till"}.isdisjoint(mention.before)
    return counted and follows and mention.quantity.kind is Kind.DATE


def _is_anecdote(mention: Mention) -> bool:
    """How long something took, or is said to take."""
    past = grammar.PAST.within([*mention.before[-3:], FOCUS])
    return past or grammar.HEARSAY.within(mention.before[-6:])


def _has_gone_on(mention: Mention) -> bool:
    """ "I have thought about it for 10 years"."""
    return mention.before[-1:] == ["for"] and has_past_verb(mention.before)


def _is_bid(mention: Mention) -> bool:
    """It is put forward, as in "9 months given the baby", and is not the length of something."""
    return mention.opens and mention.after[:1] != ["of"]


def _has_sum(mention: Mention) -> bool:
    return QUANTITY in mention.words


def _states_deadline(mention: Mention) -> bool:
    """Under another question, a time is a deadline only if something is due by it."""
    wanted = time.WANTED.within(mention.before) or mention.before[-1:] in (["within"], ["inside"])
    due = time.WANTED.within(mention.before) and mention.before[-1] in ("by", "within", "in")
    named = _has_sum(mention) or deadline_meaning(mention) is not None
    return "deadline" in mention.words or due or (wanted and named)
