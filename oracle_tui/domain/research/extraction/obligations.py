"""Sentences that oblige someone, and the items of the lists that they introduce."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from oracle_tui.domain.research.extraction.lines import Line, Style, any_of
from oracle_tui.domain.research.results import Requirement

_BIDDER = (
    r"(?:sub-?)?(?:contractor|offeror|vendor|supplier|bidder|tenderer|proposer|proponent|applicant"
    r"|respondent|consultant|provider|grantee|recipient|awardee|(?:selected|successful) \w+|you)s?"
)
_BINDING = any_of(
    r"shall|must(?:n['’]t)?",
    r"(?:is|are|(?<!may )(?<!not )(?<!might )be) (?:(?!not)\w+ )?(?:required|obliged|obligated) to",
)
_ALSO_BINDING = any_of(
    r"(?:is|are|will be) (?:\w+ly |also )?(?:required|mandatory|essential|compulsory|prohibited)",
    r"(?:is|are|will) not (?:be )?(?:permitted|allowed|accept(?:ed|able)|considered|eligible)",
    r"will be (?:rejected|disqualified|excluded|ineligible|(?:considered|deemed) non-?\w+)",
    r"may only|(?:may not|cannot) (?:exceed|subcontract|assign|include|be used)",
    rf"{_BIDDER} (?:will(?! (?:not )?(?:receive|get|find|be (?!responsible|expected)))|may not)",
    rf"{_BIDDER} (?:agrees?|warrants?|certif(?:y|ies)|(?:is|are) responsible|(?:is|are) to)",
    r"(?<!not )(?<!n't )(?<!the )(?<!no )(?<!a )(?:needs?|has|have) to",
    rf"it is (?:the {_BIDDER}['’]s?|your) (?:sole )?responsibility",
    r"we (?:require|need)|requires(?:,| that)|at a minimum, provide",
)
_ADVISED = any_of(
    r"(?<=[\w)] )should",
    r"(?:is|are) (?:\w+ly )?(?:expected to|encouraged|preferred|desirable)",
    r"we (?:\w+ly )?(?:prefer|expect|would like)|nice to have|ideally",
)
_CONDITION = re.compile(r"\b(?:if|when|where|unless|whether|as|no|that|which)\b[^,;]*$", re.I)
_MANDATORY_LABEL = any_of(
    r"mandatory|essential|must[- ]haves?|required|requirements|eligibility|who can apply",
    r"minimum \w+|deliverables|scope of (?:work|services)|what we need",
)
_OPTIONAL_LABEL = any_of(r"desirable|preferred|optional|(?:nice[- ]to|should|could)[- ]haves?")
_NEITHER_LABEL = any_of(r"not|out of scope|contents|may|examples?|we will|current\w*")
_PRIORITY = (
    r"(?:(?P<must>Mandatory|Essential|Required|Must(?:[- ][Hh]ave)?|Pass ?/ ?[Ff]ail|MUST|M)"
    r"|Desirable|Optional|Preferred|(?:Should|Could|Nice[- ]to)(?:[- ][Hh]ave)?|SHOULD|D)"
)
_RATED_CELL = re.compile(rf"(?:^|\| |: ){_PRIORITY}(?: \||$)", re.IGNORECASE)
_RATED_LINE = re.compile(rf"(?:\S+ ){{2}}[(\[]?(?![MD]$){_PRIORITY}[)\]]?\.?$")
"""A PDF gives a table's row as a plain line."""
_QUALIFYING = any_of(
    r"eligib\w+|who can apply|(?:pre-?)qualif\w+|pass ?/ ?fail|mandatory \w+",
    r"minimum (?:requirements?|qualifications?|responsiveness|standards)",
)
_CREDENTIAL = any_of(
    r"(?:shall|must|required to) (?:hold|have|be|possess|carry|maintain|provide proof)\b.{0,60}?"
    r"\b(?:licen[cs]e[ds]?|certifi(?:ed|cation)|accredit\w+|registered|insurance|years)"
)
_BUYER_IS_SUBJECT = re.compile(
    r"(?:^|, )(?:the )?(?:\w+ )?(?:state|county|city|council|authority|department|government|client"
    r"|buyer|customer|purchaser|foundation|funder|university|district|committee|panel|commissioner"
    r"|(?:procurement|contracting) officer)(?: of \w+)? (?:shall|must|is required)",
    re.IGNORECASE,
)
_INTRODUCES = re.compile(r"[:：—–-]$|\b(?:shall|must|to|include)$|\b(?:follow(?:ing|s)|below)\b")
_ENDS_IN_A_MODAL = re.compile(r"\b(?:shall|must|will|should|to)(?: not)?:?$", re.IGNORECASE)
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){4,}\d+$|^(?:Sec(?:tion)?|Exhibit|Appendix)\.? \d|^http\S+$")
_FEWEST_WORDS = 3


@dataclass
class _List:
    """A list that is open, and what its items inherit."""

    lead_in: str
    mandatory: bool
    opener: Line
    style: Style | None = None
    """That of its first item."""

    def takes(self, line: Line) -> bool:
        if line.is_heading or line.passage.source != self.opener.passage.source:
            return False
        if line.is_row:
            return not self.opener.is_label and not self.style
        if not line.style:
            return not (self.style or self.opener.is_label) and self._takes_unmarked(line)
        if line.depth > self.opener.depth or self.opener.is_heading:
            return True
        is_sibling = line.style == self.opener.style and line.style != "bullet"
        return not is_sibling and (line.style != "clause" or self.style in (None, "clause"))

    def _takes_unmarked(self, line: Line) -> bool:
        """Some files lose their bullets. A fragment is then an item, and a sentence is not."""
        if not self.lead_in.endswith(":") or line.text.endswith(":") or "address" in self.lead_in:
            return False
        is_fragment = line.text[0].islower() or not line.text.endswith(".")
        completes = _ENDS_IN_A_MODAL.search(self.lead_in) and not line.text.startswith("The ")
        return bool(completes) or (is_fragment and len(line.text.split()) > _FEWEST_WORDS)


def find_obligations(lines: Sequence[Line]) -> Iterator[Requirement]:
    ids = (f"R{number}" for number in count(1))
    open_lists: list[_List] = []
    for line in lines:
        while open_lists and not open_lists[-1].takes(line):
            open_lists.pop()
        within = open_lists[-1] if open_lists else None
        if within and within.style is None:
            within.style = line.style
        for text, mandatory in _obligations(line, within):
            yield _requirement(next(ids), line, text, mandatory, within.lead_in if within else "")
        if opened := _list_opened_by(line):
            open_lists.append(opened)


def force_of(sentence: str) -> bool | None:
    """True if it binds, False if it advises, None if it does neither."""
    if _BINDING.search(sentence):
        return True
    if _ADVISED.search(sentence):
        return False
    binding = _ALSO_BINDING.finditer(sentence)
    return any(not _CONDITION.search(sentence[: each.start()]) for each in binding) or None


def _obligations(line: Line, within: _List | None) -> Iterator[tuple[str, bool]]:
    if _is_a_pointer(line.text):
        return
    rated = (_RATED_CELL if line.is_row else _RATED_LINE).search(line.text)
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


def _is_a_pointer(text: str) -> bool:
    """An entry in the table of contents, or a bare link."""
    return bool(_CONTENTS_ENTRY.search(text) and not _BINDING.search(text))


def _is_a_title(line: Line, sentence: str) -> bool:
    """Such as "What you must send"."""
    few = len(sentence.split()) < _FEWEST_WORDS + line.is_label and not line.style
    few = few and not _BINDING.search(sentence)
    return few or sentence.endswith("?") or (line.is_heading and sentence[-1] not in ".:")


def _list_opened_by(line: Line) -> _List | None:
    """A list binds if its lead-in does, or if it stands under a title such as "Requirements"."""
    if line.is_row:
        return None
    for sentence in reversed(line.sentences[-2:]):
        if (force := force_of(sentence)) is not None and _INTRODUCES.search(sentence):
            return _List(sentence, force, line)
    last = line.sentences[-1]
    titles = (*[last] * line.is_label, *[line.section] * last.endswith(":"))
    if _NEITHER_LABEL.search(" ".join([last, *titles])):
        return None
    for title in titles:
        if _OPTIONAL_LABEL.search(title):
            return _List(last, False, line)
        if _MANDATORY_LABEL.search(title) or force_of(title):
            return _List(last, True, line)
    return None


def _requirement(id_: str, line: Line, text: str, mandatory: bool, lead_in: str) -> Requirement:
    passage = line.cite(text).passage
    obliging = text if force_of(text) is not None else lead_in
    binds_buyer = len(_BUYER_IS_SUBJECT.findall(obliging)) == len(_BINDING.findall(obliging)) > 0
    qualifies = _QUALIFYING.search(f"{line.section} {lead_in}") or _CREDENTIAL.search(text)
    return Requirement(
        id=id_,
        text=text,
        source=passage.source,
        location=passage.location,
        section=line.section,
        passage=passage.id,
        lead_in=lead_in,
        mandatory=mandatory,
        binds_buyer=binds_buyer,
        qualifying=bool(qualifies) and mandatory and not (binds_buyer or text.endswith(":")),
    )
