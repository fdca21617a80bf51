"""Each name that a line gives a percentage or points, in prose, a list or a table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from oracle_tui.domain.research.extraction.lines import CELL, Line

Unit = Literal["percent", "points"]
_Found = tuple[str, float, Unit, str]
"""A name, its weight, the unit, and the words that say so."""

_NUMBER = r"(?<![\d.,$£€])(?P<value>\d{1,3}(?:\.\d{1,2})?|\d,\d{3})"
_UNIT = r" ?(?P<unit>%|per ?cent\b|(?:points?|pts?|marks?)\b)"
_WEIGHT = re.compile(rf"(?:\b0 ?(?:[-–]|to) ?)?{_NUMBER}\)?{_UNIT}", re.IGNORECASE)
_BARE = re.compile(rf"(?:0 ?[-–] ?)?{_NUMBER}$")
_ENDS_A_ROW = re.compile(rf"(?:^| ){_NUMBER}(?:{_UNIT})?$", re.IGNORECASE)
_DESCRIPTION = re.compile(r"(?<=\w) (?=[A-Z][a-z]* (?!and |& |of [A-Z])[a-z])")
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
    row: list[str] = []
    for number, line in enumerate(lines):
        row.append(line.text)
        if line.is_row:
            found = list(_in_row(line, column))
        else:
            found = list(_in_plain_row(row, column) if column else ()) or list(_in_prose(line))
        head = _table_head(line)
        if not found and (head or line.is_heading or len(row) > _LONGEST_ROW):
            column, row = head, []
        row = [] if found else row
        for name, value, unit, quote in found:
            name = _tidy(name) or _label_above(lines, number)
            if value and _is_a_name(name):
                yield Weight(name[0].upper() + name[1:], value, unit, line, number, quote)


def _in_row(line: Line, column: Unit | None) -> Iterator[_Found]:
    """A cell comes as "heading: value" where the table has a head."""
    cells = [
        cell.partition(": ")[::2] if ": " in cell else ("", cell) for cell in line.text.split(CELL)
    ]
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


def _in_plain_row(row: Sequence[str], column: Unit) -> Iterator[_Found]:
    """The name is the first cell, which ends where a description begins with a capital."""
    if not (end := _ENDS_A_ROW.search(row[-1])):
        return
    before = row[-1][: end.start()]
    if before and not before.endswith("."):
        if not end["unit"] and not _WEIGHT.search(before):
            yield before, _value(end), column, row[-1]
        return
    if text := _NUMBERING.sub("", " ".join([*row[:-1], before])).strip():
        name = _DESCRIPTION.split(text)[0] if text.endswith(".") else text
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
    return float(match["value"].replace(",", ""))


def _unit(text: str) -> Unit:
    counted = re.search(r"point|pt|mark|score", text, re.IGNORECASE)
    return "points" if counted and "%" not in text else "percent"
