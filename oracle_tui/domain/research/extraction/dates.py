"""Every date in a document, and which of them is the deadline for submissions."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from oracle_tui.domain.research.extraction.lines import CELL, Line, any_of
from oracle_tui.domain.research.results import KeyDate

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|(?-i:May|MAY)|june?|july?|aug(?:ust)?"
    r"|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"(?<![\d.:,])(?P<day>[0-3]?\d)(?: ?(?:st|nd|rd|th))?"
_UNTIL = r"(?: ?(?:[-–]|to|and) ?[0-3]?\d(?:st|nd|rd|th)?\b(?![:.]\d| ?[ap]m))?"
_YEAR = r"(?:(?:, ?|[ -])(?P<year>(?:19|20)\d\d)\b)?"
_DAY_FIRST = re.compile(rf"{_DAY}{_UNTIL}(?: day)?(?: of)?[ -](?P<month>{_MONTH}){_YEAR}", re.I)
_MONTH_FIRST = re.compile(rf"\b(?P<month>{_MONTH}) {_DAY}\b(?!:){_UNTIL}{_YEAR}", re.I)
_ISO = re.compile(r"\b(?P<year>20\d\d)[-/](?P<month>[01]?\d)[-/](?P<day>[0-3]?\d)(?!\d)")
_NUMERIC = re.compile(
    r"(?<![\d./-])(?P<one>[0-3]?\d)(?P<by>[/.-])(?P<two>[0-3]?\d)(?P=by)"
    r"(?P<year>20\d\d|(?<=/)\d\d)(?![\d/-])"
)

_SUBMISSION = (
    r"proposals?|tenders?|bids?|applications?|responses?|submissions?|submittals?|quot(?:e|ation)s?"
    r"|offers?|entries|pitch(?:es)?|RF[PQT]|ITT|solicitation|call|apply|reply|respond"
    r"|statements? of qualifications?|SOQs?"
)
_A_QUESTION = r"questions?|quer(?:y|ies)|clarifications?|[ie]nquir(?:y|ies)|addend\w+|protests?"
_SOMETHING_ELSE = (
    rf"{_A_QUESTION}|inten(?:t|tion)|interest|webinar|conference|meeting|visit|interviews?"
    r"|presentations?|award(?:ed)?|reports?|launch|invoices?|regist\w+|notifi\w+|decisions?"
    rf"|pre-\w+|answers?|deliver\w+(?! of (?:{_SUBMISSION}))"
    rf"|(?:work|projects?)(?! (?:prop|appl)|.* (?:submit|send) (?:\w+ )?(?:{_SUBMISSION}))"
    r"|evaluation|review|comple\w+(?! \w*(?:appl|prop|tender|bid))|issue[d]?|release[d]?|opening"
)
_TOPIC = re.compile(rf"\b(?:(?P<other>{_SOMETHING_ELSE})|{_SUBMISSION})\b", re.IGNORECASE)
_OTHER_NEXT = re.compile(
    rf" (?:{_SOMETHING_ELSE}|(?:to|for|of) (?:\w+ )?"
    rf"(?:{_A_QUESTION}|inten\w+|interest|reports?|invoices?))\b",
    re.IGNORECASE,
)
"""As in "proposal review" and "responses to questions", but not "proposals for this review"."""
_FAILING_THAT = any_of(r"expressions? of interest|EOIs?|concept notes?|bid opening")
"""In a call that gives no other, one of these is the deadline."""
_DUE = any_of(
    r"due|deadline|clos(?:es?|ing)|recei(?:ved|pt)|submi(?:t|tted|ssions?)|return(?:ed)?|send|sent",
    r"reach|arrive|(?:no|not) later than|time limit|last (?:date|day)|accepted until|until$|by$",
    r"lodge(?:d|ment)?|delivered|uploaded|e-?mailed|postmarked|before$",
)
_DEADLINE = re.compile(r"\b(?:deadline|closing (?:date|time)|due date|closes)\b", re.IGNORECASE)
_MOVED = re.compile(
    r"\b(?:extended|postponed|(?:changed|moved|amended|revised) (?:from|to)|now due"
    r"|(?:new|revised) (?:\w+ )?(?:deadline|due|closing))\b",
    re.IGNORECASE,
)
_SUPERSEDED = re.compile(
    r"\b(?:from|was|previous(?:ly)?|original(?:ly)?|instead of)\b[^,;]*$", re.I
)
_STARTS = re.compile(
    r"\b(?:opens?|opened|valid|issued|published|dated)\b(?!.*\b(?:clos|due))", re.I
)
_ISSUED = re.compile(r"^(?:date:?$|(?:date of )?issued?\b|(?:release|issue) date|published)", re.I)
_PREAMBLE = re.compile(r"^(?:To|In|For|If|After|Following|As|Once) [^,]*, ")
_ASIDE = re.compile(r"[,;] (?:and|with|after which) ")
_RANGE = re.compile(r"to|through|until|and|[-–]")
_CONVINCING = 2


@dataclass(frozen=True)
class _Mention:
    line: Line
    sentence: str
    match: re.Match[str]
    clause: str
    """The words that say what the date is for."""
    above: str
    """The line before, which says so when the date stands alone."""


def find_dates(
    lines: Sequence[Line], today: date
) -> tuple[list[KeyDate], KeyDate | None, list[str]]:
    """In order of time, a mention for each day; the deadline; and what had to be guessed."""
    mentions = list(_mentions(lines))
    day_first, sure = _order(mentions, lines)
    days = zip(mentions, _days(mentions, day_first, today), strict=True)
    dated = sorted(((m, day) for m, day in days if day), key=lambda pair: -_as_deadline(pair[0]))
    best = {day: mention for mention, day in reversed(dated)}
    found = {day: KeyDate(day=day, citation=m.line.cite(m.sentence)) for day, m in best.items()}
    listed = sorted(found.values(), key=lambda each: each.day)
    votes = Counter(day for mention, day in dated if _as_deadline(mention) >= _CONVINCING)
    if not votes:
        return listed, None, []
    deadline = max(votes, key=lambda day: (_as_deadline(best[day]), votes[day]))
    doubts = list(_doubts(best[deadline].match, sure))
    rivals = (day for day in votes if _as_deadline(best[day]) == _as_deadline(best[deadline]))
    if others := [best[day].match[0] for day in rivals if day != deadline]:
        doubts.append(f"The deadline is also given as {others[0]}: check which applies.")
    return listed, found[deadline], doubts


def _mentions(lines: Sequence[Line]) -> Iterator[_Mention]:
    for number, line in enumerate(lines):
        above = lines[number - 1].text if number else ""
        if _dates_in(above) and not above.endswith(":"):
            above = ""  # It speaks of its own date.
        for sentence in line.sentences:
            matches = _dates_in(sentence)
            for match, clause in zip(matches, _clauses(sentence, matches), strict=True):
                yield _Mention(line, sentence, match, _PREAMBLE.sub("", clause), above)


def _clauses(sentence: str, matches: Sequence[re.Match[str]]) -> list[str]:
    """The words before each date; those after it, where dates come first."""
    edges = [0, *(edge for match in matches for edge in match.span()), len(sentence)]
    gaps = [sentence[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True)]
    if len(matches) == 1:
        whole = CELL in sentence or not _TOPIC.search(gaps[0])
        return [f"{gaps[0]} {_ASIDE.split(gaps[1])[0]}".strip() if whole else gaps[0]]
    if not gaps[0]:
        return gaps[1:]
    pairs = zip(["", *(gap.removesuffix("from") for gap in gaps)], gaps[:-1], strict=False)
    return [f"{last} until" if _RANGE.fullmatch(gap) else gap for last, gap in pairs]


def _dates_in(sentence: str) -> list[re.Match[str]]:
    """Where two readings overlap, as in "Phase 2 March 3, 2031", the longer is right."""
    found = (
        m for form in (_ISO, _NUMERIC, _DAY_FIRST, _MONTH_FIRST) for m in form.finditer(sentence)
    )
    kept: list[re.Match[str]] = []
    for match in sorted(found, key=lambda match: -len(match[0])):
        if all(match.end() <= other.start() or other.end() <= match.start() for other in kept):
            kept.append(match)
    return sorted(kept, key=re.Match.start)


def _order(mentions: Sequence[_Mention], lines: Sequence[Line]) -> tuple[bool, bool]:
    """Whether 03/04 means 3 April in this document, and whether another date proves it."""
    matches = [mention.match for mention in mentions]
    for match in (match for match in matches if match.re is _NUMERIC):
        if max(int(match["one"]), int(match["two"])) > 12:
            return int(match["one"]) > 12, True
    forms = Counter(match.re for match in matches)
    if forms[_DAY_FIRST] != forms[_MONTH_FIRST]:
        return forms[_DAY_FIRST] > forms[_MONTH_FIRST], False
    return any(re.search(r"[£€₹]|\b(?:VAT|GST|[Tt]ender)", line.text) for line in lines), False


def _days(mentions: Sequence[_Mention], day_first: bool, today: date) -> Iterator[date | None]:
    """A date with no year follows the day of issue, or has the commonest year, or follows today."""
    stated = [_day(m.match, m.match["year"], day_first) for m in mentions]
    dated = [(mention, day) for mention, day in zip(mentions, stated, strict=True) if day]
    issued = next((day for mention, day in dated if _ISSUED.search(mention.clause)), None)
    years = Counter(day.year for _, day in dated)
    usual = max(years, key=lambda year: (years[year], -abs(year - today.year)), default=None)
    since = issued or (date(usual, 1, 1) if usual else today)
    for mention, day in zip(mentions, stated, strict=True):
        year = since.year + (_month_and_day(mention.match, day_first) < (since.month, since.day))
        yield day if mention.match["year"] else _day(mention.match, str(year), day_first)


def _day(match: re.Match[str], year: str | None, day_first: bool) -> date | None:
    with suppress(ValueError):
        if year:
            return date(int(year) + 2000 * (len(year) == 2), *_month_and_day(match, day_first))
    return None


def _month_and_day(match: re.Match[str], day_first: bool) -> tuple[int, int]:
    if match.re is _NUMERIC:
        one, two = int(match["one"]), int(match["two"])
        swapped = one > 12 or (two <= 12 and (day_first or match["by"] == "."))
        return (two, one) if swapped else (one, two)
    month = match["month"]
    number = int(month) if month.isdigit() else _MONTHS.index(month[:3].lower()) + 1
    return number, int(match["day"])


def _as_deadline(mention: _Mention) -> float:
    """How plainly it says that submissions are due then."""
    clause = f"{mention.above} {mention.clause}" if _stands_alone(mention) else mention.clause
    if _STARTS.search(clause) or (_SUPERSEDED.search(clause) and _MOVED.search(mention.sentence)):
        return 0
    if _FAILING_THAT.search(clause) and (_DUE.search(clause) or "open" in clause.lower()):
        return _CONVINCING
    says_enough = clause.endswith(":") or _DEADLINE.search(clause)
    sentence = "" if says_enough else _PREAMBLE.sub("", mention.sentence)
    contexts = (clause, sentence, mention.line.section)
    nearness, topic = next(
        ((n, found) for n, text in enumerate(contexts) if (found := _TOPIC.search(text))), (3, None)
    )
    is_other = topic and (topic["other"] or _OTHER_NEXT.match(topic.string, topic.end()))
    if is_other and nearness < 2:
        return 0
    moved = bool(_MOVED.search(mention.sentence))
    due = _DUE.search(clause) or (moved and _DUE.search(mention.sentence))
    if topic and not is_other and due:
        return (4, 3.5, 2)[nearness] + 2 * moved
    return _CONVINCING + 3 * moved - bool(is_other) if _DEADLINE.search(clause) else 0


def _stands_alone(mention: _Mention) -> bool:
    said = _TOPIC.search(mention.sentence) or _DUE.search(mention.sentence)
    return not (said or mention.line.is_row) and len(mention.line.text.split()) < 12


def _doubts(match: re.Match[str], sure_of_order: bool) -> Iterator[str]:
    if not match["year"]:
        yield f"The deadline, “{match[0]}”, is written without a year: check it."
    elif match.re is _NUMERIC and not sure_of_order and match["one"] != match["two"]:
        yield f"The deadline, “{match[0]}”, could be read day first or month first: check it."
