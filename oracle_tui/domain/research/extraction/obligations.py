"""The rows of the matrix: sentences that oblige, the items of their lists, and rated table rows."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

from oracle_tui.domain.research.extraction.force import binds_buyer, force_of, says_must
from oracle_tui.domain.research.extraction.lines import Line, any_of, sentences_of
from oracle_tui.domain.research.extraction.lists import List, nested
from oracle_tui.domain.research.results import Requirement

_RATING = (
    r"(?P<must>Mandatory|Essential|Required|Must(?:[- ][Hh]ave)?|Pass ?/ ?[Ff]ail|MUST)"
    r"|Desirable|Optional|Preferred|(?:Should|Could|Nice[- ]to)(?:[- ][Hh]ave)?|SHOULD"
)
_RATED_CELL = re.compile(rf"(?:{_RATING})$", re.IGNORECASE)
_RATED_LINE = re.compile(rf"(?:\S+ ){{2}}(?<![Nn]ot )[(\[]?(?:{_RATING})[)\]]?\.?$")
"""A PDF gives a table's row as a plain line."""
_INITIAL = re.compile(r"(?:^| )[(\[]?(?:(?P<must>[ME])|[DOSC])[)\]]?$")
_RATED_BY_INITIAL = any_of(r"mandatory|essential|priority|MoSCoW|[ME] ?/ ?[DO]")
_COLUMN_OF_DUTIES = any_of(r"requirements?|(?:compliance|mandatory|eligibility) criteri\w+")
_QUALIFYING = any_of(
    r"eligib\w+|who can apply|(?:pre-?)qualif\w+|pass ?/ ?fail|mandatory \w+|compliance criteria",
    r"minimum (?:requirements?|qualifications?|responsiveness|standards)",
)
_CREDENTIAL = any_of(
    r"(?:shall|must|required to) (?:hold|have|be|possess|carry|maintain|provide proof)\b.{0,90}?"
    r"\b(?:licen[cs]e[ds]?|certifi(?:ed|cation)|accredit\w+|registered|insurance|turnover|years)"
)
_SAYS_NOTHING = re.compile(
    r"\b(?:shall|must|should|will|to|minimum)(?:\W+(?:not|also|be|do|have|ensure|provide|include"
    r"|contain|submit|address|meet|responsible|for|that|all|each|of|the|following|as|at|a|minimum"
    r"|least|follows|supply|deliver|perform))*\W*$",
    re.IGNORECASE,
)
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){4,}\d+$|^(?:Sec(?:tion)?|Exhibit|Appendix)\.? \d|^http\S+$")
_FOOTNOTE_MARKS = "*†‡ "
_FEWEST_WORDS = 3

_Found = tuple[str, bool]
"""The words, and whether they bind."""


def find_obligations(lines: Sequence[Line]) -> Iterator[Requirement]:
    ids = (f"R{number}" for number in count(1))
    # Whether a list has any items is known only once the lines after its lead-in are read.
    for line, within, opened in list(nested(lines)):
        find = _in_row if line.is_row else _in_prose
        for text, mandatory in () if line.is_table_head else find(line, within):
            if not (opened and _only_introduces(text, opened)):
                yield _requirement(next(ids), line, text, mandatory, within)


def _in_prose(line: Line, within: List | None) -> Iterator[_Found]:
    if _CONTENTS_ENTRY.search(line.text) and not says_must(line.text):
        return
    rated = _RATED_LINE.search(line.text) or _by_initial(line.text, line.section)
    if rated and not line.is_heading:
        yield line.text, bool(rated["must"])
        return
    sentences = line.sentences
    if within and len(sentences[0].split()) <= _FEWEST_WORDS and len(sentences) > 1:
        sentences = [" ".join(sentences[:2]), *sentences[2:]]  # The first is only a title.
    for number, sentence in enumerate(sentences):
        force = force_of(sentence)
        if force is None and within and number == 0:
            yield sentence, within.mandatory
        elif force is not None and not _is_a_title(line, sentence):
            yield sentence, force


def _in_row(line: Line, within: List | None) -> Iterator[_Found]:
    """A cell is quoted alone if it can be understood alone."""
    sentences = [each for _, text in line.cells for each in sentences_of(text)]
    obliging = {each: force for each in sentences if (force := force_of(each)) is not None}
    ratings = (_RATED_CELL.match(text) or _by_initial(text, head) for head, text in line.cells)
    duties = [text for head, text in line.cells if _COLUMN_OF_DUTIES.search(head) and " " in text]
    fullest = max(duties or (text for _, text in line.cells), key=len)
    if rated := next(filter(None, ratings), None):
        found = {fullest: bool(rated["must"])}
    elif obliging or not (within or duties):
        found = obliging
    else:
        found = {fullest if duties else line.text: within.mandatory if within else True}
    if all(text in duties or _can_stand_alone(text) for text in found):
        yield from found.items()
    else:
        yield line.text, any(found.values())


def _can_stand_alone(text: str) -> bool:
    return len(text.split()) > _FEWEST_WORDS and not text[0].islower()


def _by_initial(text: str, heading: str) -> re.Match[str] | None:
    return _INITIAL.search(text) if _RATED_BY_INITIAL.search(heading) else None


def _is_a_title(line: Line, sentence: str) -> bool:
    """Such as "What you must send"."""
    few = len(sentence.split()) < _FEWEST_WORDS + line.is_label and not line.style
    few = few and not says_must(sentence)
    return few or sentence.endswith("?") or (line.is_heading and sentence[-1] not in ".:")


def _only_introduces(text: str, opened: List) -> bool:
    """Such as "The contractor shall:". Its items carry it, and it asks nothing by itself."""
    if not (opened.items and opened.lead_in.endswith(text)):
        return False
    if force_of(text) is None:
        return text.endswith(":") or opened.opener.is_label
    return bool(_SAYS_NOTHING.search(text))


def _requirement(
    id_: str, line: Line, text: str, mandatory: bool, within: List | None
) -> Requirement:
    passage, lead_in = line.cite(text).passage, within.lead_in if within else ""
    is_buyers = binds_buyer(text) or (force_of(text) is None and binds_buyer(lead_in))
    qualifies = _QUALIFYING.search(f"{line.section} {lead_in}") or _CREDENTIAL.search(
        f"{lead_in} {text}"
    )
    return Requirement(
        id=id_,
        text=text.strip(_FOOTNOTE_MARKS) or text,
        source=passage.source,
        location=passage.location,
        section=line.section,
        passage=passage.id,
        lead_in=lead_in,
        mandatory=mandatory,
        binds_buyer=is_buyers,
        qualifying=bool(qualifies) and mandatory and not (is_buyers or text.endswith(":")),
    )
