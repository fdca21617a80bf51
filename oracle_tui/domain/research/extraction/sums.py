"""Sums that are stated as a budget or a most, and which of them caps a bid."""

import re
from collections.abc import Iterator, Sequence

from oracle_tui.domain.reading import dollar_meant
from oracle_tui.domain.reading.quantities import Setting, find_quantities
from oracle_tui.domain.reading.quantity import Kind
from oracle_tui.domain.reading.tokens import tokenise
from oracle_tui.domain.research.extraction.lines import Line
from oracle_tui.domain.research.results import Sum
from oracle_tui.domain.values import Money

_MAY_HOLD_MONEY = re.compile(
    r"[$£€₹¥₦]|\b(?:[A-Z]{3}|Rs\.?|R) ?\d|\d[km]? ?[A-Z]{3}\b"
    r"|(?i:\b(?:dollars|euros?|pounds|rupees|francs|lakhs?|crores?)\b)"
)
_CAP = re.compile(
    r"\b(?:exceed\w*|(?:no|not|not be) (?:more|higher|greater) than|max(?:imum)?|ceiling|cap(?:ped)?"
    r"|up to|at most|limit(?:ed)?|NTE|or less)\b",
    re.IGNORECASE,
)
_REFUSED_ABOVE = re.compile(
    r"\b(?:above|over|more than|in excess of)\b.*\b(?:reject|disqualif|exclu|non-?(?:resp|compl)"
    r"|not be (?:consider|accept|evaluat|fund))",
    re.IGNORECASE,
)
_BUDGET = re.compile(
    r"\b(?:budget(?:ed|s)?|(?:contract|estimated|total|project) (?:value|amount)|value of (?:the|this)"
    r"|allocated|set aside|available|to spend|funding|grants? (?:of|size|range)|awards? (?:of|size))",
    re.IGNORECASE,
)
_OF_THE_BID = re.compile(
    r"\b(?:budget|pric|cost|fee|contract|bid|proposal|tender|offer|quot|award|grant|request|fund"
    r"|project|apply|applic|compensation|value|pay|spend|total)",
    re.IGNORECASE,
)
_OF_SOMETHING_ELSE = re.compile(
    r"\b(?:insur|liabilit|indemn|cover(?:age)?\b|claim|occurrence|bond|security deposit|turnover"
    r"|revenue|income|damages|penalt|credits?\b|preference|example|threshold|gift|endowment"
    r"|(?:annual|operating|yearly) (?:\w+ )?budgets?|last year|previous|awarded over|since \d{4})",
    re.IGNORECASE,
)
_A_PART = re.compile(
    r"\b(?:travel|expenses|equipment|indirect|overheads?|hosting|maintenance|contingency|licen[cs]"
    r"|(?:phase|lot|stage|year) (?:\d|one|two))",
    re.IGNORECASE,
)
_A_RATE = re.compile(r" ?(?:/|per|an?) ?(?:hour|hr|day|night|mile|head|person|unit|user)\b", re.I)
_A_FLOOR = re.compile(r"\b(?:at least|minimum|min|no less than|floor)\b\D{0,25}$", re.IGNORECASE)
_FOR_EACH = re.compile(
    r"\b(?:(?:per|each|any one|single|individual) (?:\w+ )?(?:project|grant|award|appl|propos|org)"
    r"|(?:grants|awards) (?:of|will|range|are)|(?:request|apply for)\b|each\W*$)",
    re.IGNORECASE,
)
_A_POOL = re.compile(
    r"\b(?:pool|pot|in total|total (?:of|fund\w*|program\w*)|across|(?:this|the) (?:call|round|fund))\b",
    re.IGNORECASE,
)
_NEXT_CLAUSE = re.compile(r"[,;]| (?:and|with|of which|including|inclusive|excluding) ")
_SMALLEST = 100
_REACH_BEFORE, _REACH_AFTER = 140, 45


def find_sums(lines: Sequence[Line], dollar: str) -> tuple[list[Sum], Sum | None]:
    """In reading order, a mention for each amount; and the ceiling."""
    priced = (line.text for line in lines if _MAY_HOLD_MONEY.search(line.text))
    setting = Setting(dollar=dollar_meant(priced) or dollar)
    best: dict[float, tuple[float, Sum]] = {}
    for number, line in enumerate(lines):
        above = lines[number - 1] if number else line
        label = above.text if above.is_label or above.text.endswith(":") else ""
        for worth, found in _sums_in(line, label, setting):
            if worth > best.get(found.amount.high, (0, None))[0]:
                best[found.amount.high] = worth, found
    ranked = sorted(best.values(), key=lambda each: (each[0], each[1].amount.high))
    ceiling = ranked[-1][1] if ranked and ranked[-1][0] >= 2 else None
    return [found for _, found in best.values()], ceiling


def _sums_in(line: Line, label: str, setting: Setting) -> Iterator[tuple[float, Sum]]:
    for number, sentence in enumerate(line.sentences):
        if not _MAY_HOLD_MONEY.search(sentence):
            continue
        text = tokenise(sentence)
        sums = [q for q in find_quantities(text, setting) if q.kind is Kind.MONEY and q.currency]
        spans = [(text.places[q.start][0], text.places[q.stop - 1][1]) for q in sums]
        for at, (quantity, (start, end)) in enumerate(zip(sums, spans, strict=True)):
            if (
                quantity.unsure
                or quantity.high < _SMALLEST
                or _A_RATE.search(sentence, start, end + 12)
            ):
                continue
            before = sentence[spans[at - 1][1] if at else 0 : start][-_REACH_BEFORE:]
            if len(before.split()) < 3 and not at:
                before = f"{label} {before}"
            after = sentence[end : spans[at + 1][0] if at + 1 < len(spans) else None]
            after = _NEXT_CLAUSE.split(after)[0][:_REACH_AFTER]
            onward = " ".join(line.sentences[number : number + 2])
            worth = _worth(before, after, onward, line.section)
            amount = Money(low=quantity.low, high=quantity.high, currency=quantity.currency)
            yield worth, Sum(amount=amount, citation=line.cite(sentence))


def _worth(before: str, after: str, onward: str, section: str) -> float:
    """How plainly it caps one bid. A limit on a part of it, or on all grants together, is less."""
    near = f"{before} {after}"
    if _OF_SOMETHING_ELSE.search(f"{near} {section}") or _A_FLOOR.search(before):
        return 0
    capped = bool(_CAP.search(near) or _REFUSED_ABOVE.search(onward))
    budgeted = bool(_BUDGET.search(near))
    if not (budgeted or (capped and _OF_THE_BID.search(f"{near} {section}"))):
        return 0
    if _A_PART.search(before) or _A_PART.search(" ".join(after.split()[:3])):
        return 1
    pooled = _A_POOL.search(near) and not _FOR_EACH.search(near)
    return 2 if pooled else 2.5 + capped + budgeted / 2 + 1.5 * bool(_FOR_EACH.search(near))
