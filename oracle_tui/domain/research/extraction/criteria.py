"""Which of a document's weights are its evaluation criteria: a run of them that makes a whole."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from math import isclose

from oracle_tui.domain import words
from oracle_tui.domain.research.extraction.lines import Line, any_of
from oracle_tui.domain.research.extraction.weights import Weight, find_weights
from oracle_tui.domain.research.results import Criterion

_ABOUT_SCORING = any_of(
    r"(?:evaluat|criteri|scor|weight|assess|judg|select)\w*|marks|points|basis (?:of|for) award",
    r"rated|rating|ranked|reviewers|review process|awarded on|decision will",
    r"we(?: will|['’]ll)? (?:choose|decide|pick|compare)|marked|marking",
)
_ABOUT_SOMETHING_ELSE = any_of(
    r"(?:payment|invoic|instal?ment|deposit|milestone|discount|example)\w*|paid|payable|uptime",
    r"on (?:sign|complet|accept|deliver)\w+|upon",
)
_TOTAL = re.compile(
    r"\b(?:total|out of|maximum of)\b\D{0,70}(\d[\d,]*)|(\d[\d,]*) \w+ in total", re.I
)
_CONTEXT_LINES = 5
_WIDEST_GAP = 60
"""Lines between two criteria, where each has a section that describes it."""
_MOST, _MOST_STARTS = 30, 60

Run = list[Weight]


def find_criteria(lines: Sequence[Line]) -> tuple[list[Criterion], list[str]]:
    """The criteria, and a warning if they do not make a whole."""
    totals = {100.0, *_stated_totals(lines)}
    groups = _groups(list(find_weights(lines)))
    runs = [run for group in groups for run in _runs(group, totals, lines)]
    runs = [run for run in runs if not _is_about_something_else(run)]
    if not runs:
        return [], []
    best = max(runs, key=lambda run: _merit(run, totals))
    whole, in_points = _sum(best), best[0].unit == "points"
    if len(best) == 1 and (in_points or not _ABOUT_SCORING.search(best[0].quote)):
        return [], []
    criteria = [
        Criterion(
            name=each.name,
            weight=100 * each.value / whole if in_points else each.value,
            points=each.value if in_points else None,
            citation=each.line.cite(each.quote),
        )
        for each in best
    ]
    adds_up = in_points or _is_whole(best, totals)
    return criteria, [] if adds_up else [f"The stated weights add up to {words.number(whole)}%."]


def _stated_totals(lines: Sequence[Line]) -> Iterator[float]:
    for line in lines:
        if (line.is_row or line.is_label or _ABOUT_SCORING.search(line.text)) and (
            total := _TOTAL.search(line.text)
        ):
            yield float((total[1] or total[2]).replace(",", ""))


def _groups(weights: Sequence[Weight]) -> Iterator[Run]:
    """Weights that are set out alike, and then all that share a unit, cut at each wide gap."""
    alike: defaultdict[object, Run] = defaultdict(list)
    for each in weights:
        line = each.line
        kin = (line.passage.source, each.unit)
        alike[(*kin, line.is_heading, line.is_row, line.style, line.depth)].append(each)
        alike[kin].append(each)
    for group in alike.values():
        start = 0
        for at in range(1, len(group) + 1):
            if at == len(group) or group[at].number - group[at - 1].number > _WIDEST_GAP:
                yield group[start:at]
                start = at


def _runs(group: Run, totals: set[float], lines: Sequence[Line]) -> Iterator[Run]:
    """Each stretch that makes a whole, and each that stands close together, in case none does."""
    starts = (at for at, first in enumerate(group) if _is_about_scoring(first, lines))
    for start in islice(starts, _MOST_STARTS):
        if not start or group[start].number - group[start - 1].number > _CONTEXT_LINES:
            yield _once_each(group[start : start + _MOST])
        for stop in range(start + 2, min(start + _MOST, len(group)) + 1):
            run = group[start:stop]
            forms = (run, _once_each(run), _flattened(run))
            yield from (form for form in forms if _is_whole(form, totals))


def _once_each(run: Run) -> Run:
    firsts: dict[tuple[str, float], Weight] = {}
    for each in run:
        firsts.setdefault((each.name.casefold(), each.value), each)
    return list(firsts.values())


def _flattened(run: Run) -> Run:
    """A criterion gives way to the parts that follow it, unless they are shares of it alone."""
    flat, at = [], 0
    while at < len(run):
        head, rest = run[at], run[at + 1 :]
        sums = list(accumulate(each.value for each in rest))
        level = (n for n, each in enumerate(rest) if each.line.depth <= head.line.depth)
        nested = rest[: next(level, len(rest))]
        if head.value not in sums[1:]:
            flat.append(head)
            at += len(nested) if isclose(_sum(nested), 100) else 0
        at += 1
    return flat


def _is_about_something_else(run: Run) -> bool:
    return 2 * sum(bool(_ABOUT_SOMETHING_ELSE.search(each.quote)) for each in run) > len(run)


def _is_about_scoring(first: Weight, lines: Sequence[Line]) -> bool:
    """What is said nearest above it decides."""
    above = [line.text for line in lines[max(first.number - _CONTEXT_LINES, 0) : first.number + 1]]
    for text in (*reversed(above), first.line.section):
        if _ABOUT_SCORING.search(text):
            return True
        if text != first.line.text and _ABOUT_SOMETHING_ELSE.search(text):
            return False
    return False


def _merit(run: Run, totals: set[float]) -> tuple[bool, bool, bool, int, int]:
    """A whole, of one piece, set out alike, outside the table of contents, and in most detail."""
    distinct = len({words.gist(each.name) for each in run}) == len(run)
    in_contents = "contents" in run[0].line.section.lower() or any(
        each.line.text.startswith("Sec") and not each.line.is_heading for each in run
    )
    whole = _is_whole(run, totals) or (run[0].unit == "points" and _sum(run) % 50 == 0)
    return whole and len(run) > 1, distinct, not in_contents, len(run), -run[0].number


def _is_whole(run: Run, totals: set[float]) -> bool:
    wholes = totals if run and run[0].unit == "points" else {100}
    return any(isclose(_sum(run), whole, abs_tol=0.11) for whole in wholes)


def _sum(run: Run) -> float:
    return sum(each.value for each in run)
