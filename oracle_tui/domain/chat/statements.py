"""The facts that a text states in figures. In doubt, a figure is left alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from oracle_tui.domain import words
from oracle_tui.domain.chat import topics
from oracle_tui.domain.chat.records import Amount, Fact, Unit
from oracle_tui.domain.chat.sites import site_in
from oracle_tui.domain.chat.topics import TOPICS, Topic
from oracle_tui.domain.evidence import Citation, Passage
from oracle_tui.domain.reading import currency_in
from oracle_tui.domain.reading.dates import period_at
from oracle_tui.domain.reading.quantities import Setting, find_quantities
from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.tokens import Text, tokenise

_UNITS: dict[Kind, Unit] = {
    Kind.MONEY: "money",
    Kind.NUMBER: "money",
    Kind.DURATION: "months",
    Kind.PERCENT: "percent",
    Kind.DATE: "day",
}
_PERIOD_NAMES = {0.23: "a week", 1: "a month", 3: "a quarter", 12: "a year"}
_REACH = 110
_LONGEST_SENTENCE = 900
_SMALLEST_BARE_SUM = 50
_YEARS = range(1990, 2100)
_ANY_CUE = re.compile("|".join(topic.cue.pattern for topic in TOPICS), re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<![A-Z]\.)(?<!\b[ap]\.m\.)(?<=[.!?])\s+(?=[^a-z\d])|\n")
_NUMBER_WORD = (
    r"(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|hundred|thousand"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|million|and|dollars|pounds|euros|percent|\w+/100)"
)
_SPELT_THEN_FIGURE = re.compile(rf"\b(?:{_NUMBER_WORD}[ -])+\(([^()]*\d[^()]*)\)", re.IGNORECASE)
"""Contracts say it twice: "five (5) years"."""
_CLOCK = re.compile(r"\b\d\d?(?::\d\d)? ?[ap]\.?m\b\.?|\b\d\d?:\d\d\b", re.IGNORECASE)
_LEADS_TO_CUE = re.compile(
    r"[ -]*(?:(?:a|per) \w+ )?(?:in |for |of |as |on )?(?:the |a |security |base )?"
)


@dataclass(frozen=True)
class _Figure:
    quantity: Quantity
    start: int
    end: int


def names_a_topic(text: str) -> bool:
    return bool(_ANY_CUE.search(text))


def stated_in(
    passage: Passage, dollar: str, document: str | None = None, bare: bool = False
) -> Iterator[Fact]:
    """Without `document`, the words are the user's, who may ask or suppose as well as state.

    A number with no currency is money only in their words, or where `bare` says so.
    """
    for sentence in map(str.strip, _SENTENCE_END.split(passage.text)):
        if len(sentence) > _LONGEST_SENTENCE or not names_a_topic(sentence):
            continue
        if not document and sentence.endswith("?") and topics.ASKING.match(sentence):
            continue
        for topic, amount in _read(sentence, dollar, bare or not document):
            if document or topic.relation != "rent" or not topics.AT_HOME.search(sentence):
                yield Fact(
                    subject=topic.subject,
                    relation=topic.relation,
                    value=_written(amount),
                    amount=amount,
                    source=Citation(passage=passage, quote=sentence),
                    document=document,
                    site="" if document else site_in(sentence),
                )


def amount_in(value: str, dollar: str) -> Amount | None:
    """A fact's value as a figure, if it is just one."""
    match [figure.quantity for figure in _figures(value, dollar)]:
        case [quantity]:
            return _amount(quantity, quantity.per or None, quantity.currency)
    return None


def _read(sentence: str, dollar: str, bare: bool) -> Iterator[tuple[Topic, Amount]]:
    """Each cue takes one figure, and each figure the nearest cue."""
    text = _CLOCK.sub("", _SPELT_THEN_FIGURE.sub(r"\1", sentence))
    cues = [(topic, found) for topic in TOPICS for found in topic.cue.finditer(text)]
    taken: set[Topic] = set()
    for figure in _figures(text, dollar):
        quantity, before = figure.quantity, text[: figure.start]
        if topics.SUPPOSED.search(before):
            return
        if topics.DENIED.search(before) or topics.PER_AREA.match(text, figure.end):
            continue
        if quantity.kind is Kind.NUMBER and not (bare and _could_be_money(figure, text)):
            continue
        fitting = [(t, cue) for t, cue in cues if t.unit == _UNITS[quantity.kind]]
        if (owner := _owner(figure, fitting, text)) and owner[0] not in taken:
            topic, cue = owner
            taken.add(topic)
            lead = text[max(min(cue.start(), figure.start) - 20, 0) : figure.start]
            period = _period(figure, lead, text) if topic.recurs else None
            yield topic, _amount(quantity, period, quantity.currency or currency_in(lead, dollar))


def _figures(text: str, dollar: str) -> list[_Figure]:
    tokens = tokenise(text)
    dates = list(_dates(tokens))
    others = [
        each
        for each in find_quantities(tokens, Setting(dollar=dollar))
        if each.kind in _UNITS and each.kind is not Kind.DATE and each.per != 0 and not each.unsure
        if not any(day.start <= each.start < day.stop for day in dates)
    ]
    return [
        _Figure(each, tokens.places[each.start][0], tokens.places[each.stop - 1][1])
        for each in sorted([*dates, *others], key=lambda each: each.start)
    ]


def _dates(tokens: Text) -> Iterator[Quantity]:
    """Only those given in full, past or future, as the ordinals of their days."""
    index = 0
    while index < len(tokens.words):
        found = period_at(tokens, index, date.min, southern=False)
        if found and found.last.year in _YEARS and not found.unsure:
            if str(found.last.day) in re.findall(r"[1-9]\d*", tokens.typed(index, found.stop)):
                day = found.last.toordinal()
                yield Quantity(Kind.DATE, day, day, index, found.stop)
            index = found.stop
        else:
            index += 1


def _could_be_money(figure: _Figure, text: str) -> bool:
    typed = text[figure.start : figure.end]
    after_a_cue = text[: figure.start].rstrip().endswith((":", "is", "was"))
    is_year = typed.isdecimal() and int(typed) in _YEARS and (int(typed) % 50 or not after_a_cue)
    return figure.quantity.low >= _SMALLEST_BARE_SUM and not is_year


def _owner(
    figure: _Figure, cues: list[tuple[Topic, re.Match[str]]], text: str
) -> tuple[Topic, re.Match[str]] | None:
    """A cue straight after the figure ("$2,500 in rent"), or else the last one before it."""
    for topic, cue in cues:
        if cue.start() >= figure.end and _LEADS_TO_CUE.fullmatch(text, figure.end, cue.start()):
            return topic, cue
    earlier = [(topic, cue) for topic, cue in cues if cue.end() <= figure.start]
    if not earlier:
        return None
    topic, cue = max(earlier, key=lambda pair: pair[1].end())
    between = text[cue.end() : figure.start]
    if len(between) > _REACH or topics.SOMETHING_ELSE.search(between):
        return None
    return topic, cue


def _period(figure: _Figure, lead: str, text: str) -> float | None:
    """In "annual rent of $38,400, paid monthly" the word that comes first is the period."""
    for part in (text[figure.start : figure.end], lead):
        named = [(found.end(), m) for m, p in topics.PERIODS.items() for found in p.finditer(part)]
        if named:
            return max(named)[1]
    return figure.quantity.per


def _amount(quantity: Quantity, period: float | None, currency: str | None) -> Amount:
    unit = _UNITS[quantity.kind]
    scale = quantity.unit if unit == "months" else 1
    return Amount(
        low=abs(quantity.low) * scale,
        high=abs(quantity.high) * scale,
        unit=unit,
        currency=currency if unit == "money" else None,
        per_months=period if unit == "money" else None,
    )


def _written(amount: Amount) -> str:
    match amount.unit:
        case "money":
            period = _PERIOD_NAMES.get(round(amount.per_months or 0, 2), "")
            return f"{_exactly(amount)} {period}".strip()
        case "months" if amount.low == amount.high and amount.low % 12 == 0:
            return words.counted(round(amount.low / 12), "year")
        case "months":
            return words.months(amount)
        case "percent":
            return f"{words.between(amount)}%"
        case "day":
            day = date.fromordinal(round(amount.high))
            return f"{day.day} {day:%B %Y}"


def _exactly(amount: Amount) -> str:
    """As a document would write it. An estimate may be "$300k", but a fact keeps its cents."""
    sign = words.money(0, amount.currency).removesuffix("0")
    ends = dict.fromkeys(f"{end:,.2f}".removesuffix(".00") for end in (amount.low, amount.high))
    return sign + "–".join(ends)
