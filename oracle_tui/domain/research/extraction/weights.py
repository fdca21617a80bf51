"""Each name that a line gives a percentage or points, in prose, a list or a table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from oracle_tui.domain.research.extraction.lines import Line

Unit = Literal["percent", "points"]
_Found = tuple[str, float, Unit, str]
"""A name, its weight, the unit, and the words that say so."""

_NUMBER = r"(?<![\d.,$£€])(?P<value>\d,\d{3}|\d{1,3}(?:\.\d{1,2}|,\d{1,2}(?= ?%))?)"
_POINTS = r"(?:points?|pts?|marks?)\b(?! (?:per|for each) )"
_UNIT = rf"(?: possible| total)? ?(?P<unit>%|per ?cent\b|{_POINTS})"
_WEIGHT = re.compile(rf"(?:\b0 ?(?:[-–]|to) ?)?{_NUMBER}\)?{_UNIT}", re.IGNORECASE)
_BARE = re.compile(rf"(?:0 ?[-–] ?)?{_NUMBER}$")
_ENDS_A_ROW = re.compile(rf"(?:^| ){_NUMBER}(?:{_UNIT})?$", re.IGNORECASE)
_DESCRIBED = re.compile(r"\b(?:description|details|guid(?:e|ance))\b", re.IGNORECASE)
_DESCRIPTION = re.compile(r"(?<=\w) (?=(?:[A-Z][a-z]*|\d+) (?!and |& |of [A-Z])[a-z])")
_OUT_OF = re.compile(r"(\D{3,80}?) (?:\(?weight(?:ing)?:? |/ ?)(\d{1,3})\)?$", re.IGNORECASE)
_RATIO = re.compile(r"(?<![\d:/])(\d\d) ?[:/] ?(\d\d)(?![\d:/])")
_SIDE = re.compile(r"\b(?:quality|technical|price|cost|financial|commercial)\b", re.IGNORECASE)
_PASS_MARK = re.compile(r"\b(?:min|threshold|pass)", re.IGNORECASE)
_COLUMN = re.compile(r"\b(?:weight\w*|points|pts|marks|score|percent\w*|share)\b|%", re.IGNORECASE)
_NAME_FOLLOWS = re.compile(
    r"\)? *(?:of the (?:\w+ ){1,3}?)?(?:(?:will be|is|are) (?:\w+ed|given) |go(?:es)? )?"
    r"(?P<link>(?:for|on|to)\b|[:–—-])? *(?P<name>[^\W\d][^,;:.()]*?)"
    r"(?= and (?:the remaining )?\d|[,;:.(]| [–—-] | ?$)"
)
_BEFORE_A_NAME = re.compile(
    r".*(?:[;,] |: (?=\w.*\w)|\b(?:on|against|are|criteria|between|namely) (?=[a-z]))(?:and )?"
    r"|^[)\s]*(?:of the \w+(?: \w+)? )?(?:and|with|while|/) ",
)
_LEADS_TO_A_WEIGHT = (
    r"up to|max(?:imum)?|a|of|weight(?:ed|ing)?|at|worth|is|are|will|shall|be|for|accounts?|counts?"
    r"|carr(?:y|ies)|has|makes? up|represents?|the remaining|scored out|[\w-]+ (?:per ?cent|points)"
    r"|five|ten|fifteen|(?:twen|thir|for|fif|six|seven)ty"
)
_AFTER_A_NAME = re.compile(rf"(?:[\s(\[:=,.–—-]|\b(?:{_LEADS_TO_A_WEIGHT})\b)+$", re.IGNORECASE)
_NUMBERING = re.compile(
    r"^(?:(?:Sec(?:tion)?|Factor|Criteri(?:on|a)|Part)\.? \w{1,2}(?:\.\d+)*|[A-Z]?\d+(?:\.\d+)*)"
    r"[ .:)–—-]+|^(?:[Tt]he|and|\(?[A-Za-z][.)]|[IVX]+\.) "
)
_NOT_A_NAME = re.compile(
    r"^(?:(?:sub-?|grand |overall |maximum )?total\b(?! cost| price)|overall$|maximum"
    r"|excellent|very |(?:good|fair|poor|"
    r"(?:un)?acceptable|(?:un)?satisfactory|weak|outstanding|adequate)$)"
    r"|\b(?:at least|minimum|threshold|less than|more than|out|receives?|must|score[sd]?)$|#\d| x$",
    re.IGNORECASE,
)
_MOST_WORDS = 16
_LONGEST_ROW = 8
"""In lines."""


@dataclass(frozen=True)
class Weight:
    name: str
    value: float
    unit: Unit
    line: Line
    number: int
    """Its line's."""
    quote: str


def find_weights(lines: Sequence[Line]) -> Iterator[Weight]:
    """A PDF gives a table as plain lines: under a table's head, a row runs up to its weight."""
    column: Unit | None = None
    described = False
    row: list[str] = []
    for number, line in enumerate(lines):
        row.append(line.text)
        if line.is_row:
            found = list(_in_row(line, column))
        else:
            found = list(_in_plain_row(row, column, described) if column else ())
            found = found or list(_in_prose(line)) or list(_without_a_unit(line))
        head = _table_head(line)
        if not found and (head or line.is_heading or len(row) > _LONGEST_ROW):
            column, row, described = head, [], bool(_DESCRIBED.search(line.text))
        row = [] if found else row
        for name, value, unit, quote in found:
            name = _tidy(name) or _label_above(lines, number)
            if value and _is_a_name(name):
                yield Weight(name[0].upper() + name[1:], value, unit, line, number, quote)


def _in_row(line: Line, column: Unit | None) -> Iterator[_Found]:
    cells = line.cells
    names = [text for _, text in cells if re.search(r"[^\W\d]{3}", _WEIGHT.sub("", text))]
    if not names:
        return
    weights: list[_Found] = []
    for heading, text in cells:
        if _PASS_MARK.search(heading):
            continue
        if weight := _WEIGHT.search(text) if len(text) < 25 else None:
            weights.append((names[0], _value(weight), _unit(weight["unit"]), line.text))
        elif (bare := _BARE.match(text)) and (_COLUMN.search(heading) or (column and not heading)):
            value, unit = _value(bare), _unit(heading) if heading or not column else column
            is_share = value < 1
            weights.append((names[0], value * 100 if is_share else value, unit, line.text))
    if in_percent := [each for each in weights if each[2] == "percent"] or weights:
        yield in_percent[-1]
    elif weight := _WEIGHT.search(names[0]):
        yield names[0][: weight.start()], _value(weight), _unit(weight["unit"]), line.text


def _in_plain_row(row: Sequence[str], column: Unit, described: bool) -> Iterator[_Found]:
    """The name is the first cell, which ends where a description begins with a capital."""
    if not (end := _ENDS_A_ROW.search(row[-1])):
        return
    before = row[-1][: end.start()]
    if before and not (described or before.endswith(".")):
        if not end["unit"] and not _WEIGHT.search(before):
            yield before, _value(end), column, row[-1]
        return
    if text := _NUMBERING.sub("", " ".join([*row[:-1], before])).strip():
        name = _DESCRIPTION.split(text)[0] if described or text.endswith(".") else text
        yield name, _value(end), _unit(end["unit"]) if end["unit"] else column, row[-1]


def _in_prose(line: Line) -> Iterator[_Found]:
    for sentence in line.sentences:
        weights = list(_WEIGHT.finditer(sentence))
        leads = bool(weights) and _name_comes_after(sentence, weights[0])
        for at, weight in enumerate(weights):
            before = sentence[weights[at - 1].end() if at else 0 : weight.start()]
            after = _NAME_FOLLOWS.match(sentence, weight.end())
            if leads and after:
                name = after["name"]
            elif at or len(weights) > 1 or len(_tidy(before).split()) > _MOST_WORDS:
                name = _BEFORE_A_NAME.sub("", _AFTER_A_NAME.sub("", before))
            else:
                name = before
            if not _tidy(name) and (at or sentence != line.sentences[0]):
                name = "" if at else line.sentences[0]
            if name or not at:
                yield name, _value(weight), _unit(weight["unit"]), sentence


def _without_a_unit(line: Line) -> Iterator[_Found]:
    """As in "Quality (weight: 60)", "Quality /60" or "a quality to price ratio of 60:40"."""
    if out_of := _OUT_OF.match(line.text):
        yield out_of[1], float(out_of[2]), "points", line.text
    for sentence in line.sentences:
        ratio, sides = _RATIO.search(sentence), _SIDE.findall(sentence)
        if ratio and len(sides) == 2 and int(ratio[1]) + int(ratio[2]) == 100:
            for side, share in zip(sides, ratio.groups(), strict=True):
                yield side, float(share), "percent", sentence


def _name_comes_after(sentence: str, first: re.Match[str]) -> bool:
    """As in "60% for quality and 40% for price", or "30 points: Experience"."""
    before, after = sentence[: first.start()], _NAME_FOLLOWS.match(sentence, first.end())
    if not after or (before.endswith("(") and before.strip(" (")):
        return False
    if not _tidy(before):
        return True
    several = len(_WEIGHT.findall(sentence)) > 1
    in_a_series = several and not after["name"].startswith(("of ", "and"))
    return after["link"] in ("for", "on", "to") or (in_a_series and not after["link"])


def _label_above(lines: Sequence[Line], number: int) -> str:
    """For "Weighting: 30%" on a line of its own."""
    labels = (line for line in reversed(lines[max(number - 4, 0) : number]) if line.is_label)
    return next((_tidy(line.text) for line in labels if not _WEIGHT.search(line.text)), "")


def _table_head(line: Line) -> Unit | None:
    """The unit of the weights under it. A PDF may run it on from the sentence before."""
    text = line.sentences[-1]
    short = 1 < len(text.split()) < 9 and not re.search(r"\d|\.$", text)
    return _unit(text) if short and _COLUMN.search(text) else None


def _tidy(name: str) -> str:
    name = _NUMBERING.sub("", _AFTER_A_NAME.sub("", name.strip(" )]")))
    return re.split(r": | [–—] |\. ", name)[0].strip(" ,.*")


def _is_a_name(name: str) -> bool:
    return name[:1].isalpha() and len(name.split()) <= _MOST_WORDS and not _NOT_A_NAME.search(name)


def _value(match: re.Match[str]) -> float:
    return float(re.sub(r",(?=\d{3})", "", match["value"]).replace(",", "."))


def _unit(text: str) -> Unit:
    counted = re.search(r"point|pt|mark|score", text, re.IGNORECASE)
    return "points" if counted and "%" not in text else "percent"
