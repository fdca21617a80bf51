"""Sums that are stated as a budget or a most, and which of them caps a bid."""

import re
from collections.abc import Iterator, Sequence

from oracle_tui.domain.reading import dollar_meant
from oracle_tui.domain.reading.quantities import Setting, find_quantities
from oracle_tui.domain.reading.quantity import Kind
from oracle_tui.domain.reading.tokens import tokenise
from oracle_tui.domain.research.extraction.lines import Line, any_of
from oracle_tui.domain.research.results import Sum
from oracle_tui.domain.values import Money

_MAY_HOLD_MONEY = re.compile(
    r"[$£€₹¥₦]|\b(?:[A-Z]{3}|Rs\.?|R) ?\d|\d[km]? ?[A-Z]{3}\b"
    r"|(?i:\b(?:dollars|euros?|pounds|rupees|francs|lakhs?|crores?)\b)"
)
_CAP = any_of(
    r"exceed\w*|(?:no|not|not be) (?:more|higher|greater) than|max(?:imum)?|ceiling|cap(?:ped)?",
    r"up to|at most|limit(?:ed)?|NTE|or less|not-to-exceed",
    r"(?:not|n['’]t) go (?:above|over|beyond)|upper limit|tops",
)
_REFUSED_ABOVE = any_of(
    r"(?:above|over|more than|in excess of) .*(?:reject|disqualif|exclud|non-?(?:resp|compl))\w*",
    r"(?:above|over|more than|in excess of) .*not be (?:considered|accepted|evaluated|funded)",
)
_BUDGET = any_of(
    r"budget(?:ed|s)?|(?:contract|estimated|total|project) (?:value|amount)|value of (?:the|this)",
    r"allocated|allotted|appropriated|earmarked|set aside|available|to spend|funding|envelope",
    r"(?:grant|award)s? (?:of|size|range|amount)|(?:ask|apply) for|may request",
    r"(?:estimated|anticipated|expected) cost|funds in the amount|(?:looking|plan\w*) to invest",
)
_TITLED_BUDGET = any_of(r"budget|money|funding|contract value|^fees?$")
_OF_THE_BID = any_of(
    r"(?:budget|pric|cost|fee|contract|bid|proposal|tender|offer|quot|award|grant|request)\w*",
    r"(?:fund|project|appl|compensation|value|pay|spend|total)\w*",
)
_OF_THIS_JOB = any_of(
    r"(?:this|the|whole) (?:project|contract|work|job|RFP|engagement)|total (?:price|cost|fee)s?"
)
_OF_SOMETHING_ELSE = any_of(
    r"insur\w+|liabilit\w+|indemn\w+|coverage|claims?|occurrence|bonds?|deposit|turnover|income",
    r"revenues?|damages|penalt\w+|credits?|preferences?|examples?|thresholds?|gifts?|endowment",
    r"last year|previous\w*|awarded over|since \d{4}|change orders?|in this case",
)
_OF_THE_BUYER = any_of(r"(?:annual|operating|yearly|\w+['’]s) (?:\w+ )?budgets?")
_A_PART = any_of(
    r"travel|expenses|indirect|overheads?|contingency|(?:phase|lot|stage|year) (?:\d|one|two)"
)
_OFTEN_A_PART = any_of(r"equipment|hosting|maintenance|licen[cs]\w+")
_A_RATE = re.compile(r"(?:/|\bper|\ban?) ?(?:hour|hr|day|night|mile|head|person|unit|user)\b")
_A_FLOOR = re.compile(r"\b(?:at least|minimum|min|no less than|floor)\b\D{0,25}$", re.IGNORECASE)
_FOR_EACH = any_of(
    r"(?:per|each|any one|single|individual) (?:\w+ )?(?:project|grant|award|appl|propos|org)\w*",
    r"(?:grants|awards) (?:of|will|range|are)|request|(?:apply|ask) for|each\W*$",
)
_A_POOL = any_of(
    r"pool|pot|in total|total (?:of|fund\w*|program\w*)|across|in (?:grants|awards)",
    r"(?:this|the) (?:call|round|fund)",
)
_HELD = any_of(
    r"we(?: have|['’]ve got| can (?:afford|pay|spend|offer))|(?:grants|awards) are",
    r"(?:a|the|fixed|total) fee (?:of|is)",
)
_NEXT_CLAUSE = re.compile(r"[,;(]| (?:and|with|of|including|inclusive|excluding|to) ")
_INCLUDING = re.compile(r"\b(?:including|inclusive of)\b[^,)]*[,)]", re.IGNORECASE)
_SMALLEST = 100
_CONVINCING = 2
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
    ceiling = ranked[-1][1] if ranked and ranked[-1][0] >= _CONVINCING else None
    return [found for _, found in best.values()], ceiling


def _sums_in(line: Line, label: str, setting: Setting) -> Iterator[tuple[float, Sum]]:
    for number, sentence in enumerate(line.sentences):
        if " = " in sentence or not _MAY_HOLD_MONEY.search(sentence):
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
    near = _INCLUDING.sub("", f"{before} {after}")
    own = bool(_OF_THIS_JOB.search(near))
    elsewhere = _OF_THE_BUYER.search(near) or _OF_SOMETHING_ELSE.search(section)
    if _OF_SOMETHING_ELSE.search(near) or _A_FLOOR.search(before) or (elsewhere and not own):
        return 0
    capped = bool(_CAP.search(near) or _REFUSED_ABOVE.search(onward))
    budgeted, each = bool(_BUDGET.search(near)), bool(_FOR_EACH.search(near))
    if not (budgeted or (capped and _OF_THE_BID.search(f"{near} {section}"))):
        is_held = _TITLED_BUDGET.search(section) and _HELD.search(before)
        return _CONVINCING if is_held else 0
    if _A_PART.search(near):
        return 1
    if _OFTEN_A_PART.search(near):
        return _CONVINCING if budgeted or "total" in near.lower() else 1
    if _A_POOL.search(near) and not _FOR_EACH.search(f"{before} {after.partition(' in ')[0]}"):
        return _CONVINCING
    return _CONVINCING + capped + (1 + budgeted + own) / 2 + 1.5 * each
