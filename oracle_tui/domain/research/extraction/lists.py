"""Lists whose items oblige, because of their lead-in or of the title that they stand under."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from oracle_tui.domain.research.extraction.force import binds_buyer, force_of
from oracle_tui.domain.research.extraction.lines import Line, any_of

_MANDATORY_TITLE = any_of(
    r"mandatory|essential|must[- ]haves?|required|requirements|eligibility|who can apply",
    r"minimum \w+|deliverables|scope of (?:work|services)|what we need|pass ?/ ?fail",
    r"compliance criteria|conditions (?:for|of) participation|pre-?(?:qualification|conditions?)",
)
_OPTIONAL_TITLE = any_of(r"desirable|preferred|optional|(?:nice[- ]to|should|could)[- ]haves?")
_NEITHER_TITLE = any_of(r"not|out of scope|contents|may|examples?|we will|current\w*")
_TITLE_OF_A_CHECKLIST = any_of(
    r"mandatory|eligibility|minimum \w+|pass ?/ ?fail|requirements|pre-?(?:qualif|condition)\w+"
)
_INTRODUCES = re.compile(
    r"[:：—–-]$|\b(?:shall|must|to|include)$|\b(?:follow(?:ing|s)|below|(?:all|each) of these)\b"
)
_ENDS_IN_A_MODAL = re.compile(r"\b(?:shall|must|will|should|to)(?: not)?:?$", re.IGNORECASE)
_FIRST_MARKS = ("", "1", "a", "i")
_LONGEST_TITLE = 3
"""In words, of a line with no mark."""


@dataclass
class List:
    """What its items inherit."""

    lead_in: str
    """In a list within a list, that of the outer one comes first."""
    mandatory: bool
    opener: Line
    items: list[Line] = field(default_factory=list)

    def takes(self, line: Line) -> bool:
        opener = self.opener
        if line.passage.source != opener.passage.source:
            return False
        if line.is_row or line.in_plain_table:
            is_wanted = not self._is_titled or _TITLE_OF_A_CHECKLIST.search(opener.text)
            return bool(is_wanted) and not self._is_marked
        if line.is_heading:
            return False
        if not line.style:
            return not (self._is_marked or self._is_titled) and self._takes_unmarked(line)
        if line.depth > opener.depth or opener.is_heading:
            return True
        if line.style == opener.style == "clause":
            return line.mark.startswith(f"{opener.mark}.")
        if line.style == opener.style:
            # A PDF loses the indent of bullets within bullets.
            return line.style == "bullet" and opener.text.endswith(":")
        return not self._is_marked or self._goes_on_with(line)

    @property
    def _is_titled(self) -> bool:
        return self.opener.is_label and force_of(self.opener.text) is None

    @property
    def _is_marked(self) -> bool:
        return any(item.style for item in self.items)

    def _goes_on_with(self, line: Line) -> bool:
        """A new kind of mark begins an inner list at its first, and ends this one at any other."""
        kin = [item for item in self.items if item.style == line.style]
        if kin and line.style == "clause":
            return line.mark.startswith(kin[0].mark.rpartition(".")[0] + ".")
        return bool(kin) or line.mark in _FIRST_MARKS

    def _takes_unmarked(self, line: Line) -> bool:
        """Some files lose their bullets. A fragment is then an item, and a sentence is not."""
        if not self.lead_in.endswith(":") or line.text.endswith(":") or "address" in self.lead_in:
            return False
        if line.text.isupper():
            return False
        is_fragment = line.text[0].islower() or not line.text.endswith(".")
        completes = _ENDS_IN_A_MODAL.search(self.lead_in) and not line.text.startswith("The ")
        return bool(completes) or (is_fragment and len(line.text.split()) > _LONGEST_TITLE)


def nested(lines: Sequence[Line]) -> Iterator[tuple[Line, List | None, List | None]]:
    """Each line, the list that it is an item of, and the list that it opens."""
    open_lists: list[List] = []
    for line in lines:
        while open_lists and not open_lists[-1].takes(line):
            open_lists.pop()
        within = open_lists[-1] if open_lists else None
        if within:
            within.items.append(line)
        if opened := None if line.is_row or line.in_plain_table else _opened_by(line, within):
            open_lists.append(opened)
        yield line, within, opened


def _opened_by(line: Line, within: List | None) -> List | None:
    for sentence in reversed(line.sentences[-2:]):
        if (force := force_of(sentence)) is not None and _INTRODUCES.search(sentence):
            return List(sentence, force, line)
    last = line.sentences[-1]
    if within and last.endswith(":"):
        outer = "" if within.opener.is_heading else within.lead_in
        return List(f"{outer} {last}".strip(), within.mandatory, line)
    titles = (*[last] * line.is_label, *[line.section] * bool(_INTRODUCES.search(last)))
    if _NEITHER_TITLE.search(" ".join([last, *titles])) or binds_buyer(last):
        return None
    for title in titles:
        if _OPTIONAL_TITLE.search(title):
            return List(last, False, line)
        if _MANDATORY_TITLE.search(title) or force_of(title):
            return List(last, True, line)
    return None
