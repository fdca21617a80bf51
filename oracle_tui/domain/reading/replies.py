"""A reply to a follow-up, which may lean on the answer that was unclear."""

from collections.abc import Sequence
from datetime import date
from itertools import permutations

from oracle_tui.domain.errors import InputError
from oracle_tui.domain.limits import LIMIT_DIMENSIONS, Limit, LimitName
from oracle_tui.domain.reading.answers import read_answer
from oracle_tui.domain.reading.fields import read_limit
from oracle_tui.domain.reading.parsing import Answer, parse
from oracle_tui.domain.reading.quantity import Kind
from oracle_tui.domain.reading.vocabulary import amounts, units
from oracle_tui.domain.reading.vocabulary.questions import EXAMPLES
from oracle_tui.domain.values import Money, Span
from oracle_tui.domain.words import number

_SMALLEST_SUM = 100
"""Below this, a sum with no currency and no period may be short for thousands or lakhs."""


def read_reply(name: LimitName, text: str, earlier: str, *, today: date, dollar: str) -> Limit:
    """Raises `InputError` with an example where the two texts do not give one figure."""
    dimension = LIMIT_DIMENSIONS[name]
    reply, first = (parse(each, dimension, today, dollar) for each in (text, earlier))
    if _is_only_a_unit(reply) and len(first.mentions) == 1:  # "about 6", then "weeks"
        figure = first.mentions[0].quantity
        text = f"{first.text.typed(figure.start, figure.stop)} {text}"
    elif name != "risk" and _is_a_part(reply, first):
        if total := _total(name, (first, reply), today, dollar):
            return total
        raise InputError("That is only a part.", f"Type the total, like this: {EXAMPLES[name]}.")
    limit = read_limit(name, text, today=today, dollar=dollar)
    if isinstance(limit, Money) and 0 < limit.high < _SMALLEST_SUM and _is_bare(reply):
        small = number(limit.high)
        raise InputError(f"Is that {small} or {small}k?", "Type it in full, or with its currency.")
    return limit


def _total(name: LimitName, parts: Sequence[Answer], today: date, dollar: str) -> Limit | None:
    """What two texts come to together: "10k each", then "there are 3 of us"."""
    typed = {mention.quantity.high for part in parts for mention in part.mentions}
    for order in permutations(part.text.source for part in parts):
        reading = read_answer(", ".join(order), LIMIT_DIMENSIONS[name], today=today, dollar=dollar)
        limit = dict(reading.limits.stated()).get(name)
        if isinstance(limit, Span) and limit.high not in typed:
            return limit
    return None


def _is_a_part(reply: Answer, first: Answer) -> bool:
    words = reply.text.words
    adds = bool(first.mentions) and amounts.FURTHER.within(words)
    return len(reply.mentions) == 1 and (adds or amounts.IN_PART.within(words))


def _is_only_a_unit(reply: Answer) -> bool:
    words = reply.text.words[:-1] if reply.text.words[-1:] == (".",) else reply.text.words
    return any(each.whole(words) for each in (units.MULTIPLIERS, units.DURATIONS, units.RATES))


def _is_bare(reply: Answer) -> bool:
    figures = [mention.quantity for mention in reply.mentions]
    return all(each.kind is Kind.NUMBER and each.per is None for each in figures)
