"""The sources of one answer, and the checks on what a model writes from them."""

import re
from collections.abc import Iterable

from oracle_tui.domain import words
from oracle_tui.domain.evidence import Citation, sentences, vouched

_MARKER = re.compile(r" ?\[(\d{1,3}(?: ?, ?\d{1,3})*)\]")
_LATE_MARKERS = re.compile(r"([.!?。])((?: ?\[[\d, ]+\])+)")
_HELD_MARKER = re.compile("\ue000(\\d+)\ue001")
"""`vouched` takes markers out of a text, so they pass through it in disguise."""
_EMPHASIS = re.compile(r"\*\*|^#+ ", re.MULTILINE)
_UNFINISHED = re.compile(r"(?:[“„«「][^”“»」]*|(?<!\w)['‘]\w(?:[^'’]|['’]\w)*|\S*[/.:\[]\S+|\[)$")


class Sources:
    """Checked citations, numbered for the supervisor. It can cite these and nothing else."""

    def __init__(self) -> None:
        self.citations: list[Citation] = []

    def number(self, citation: Citation) -> int:
        if citation not in self.citations:
            self.citations.append(citation)
        return self.citations.index(citation) + 1

    def named(self, numbers: Iterable[int]) -> list[Citation]:
        return [self.citations[n - 1] for n in numbers if 0 < n <= len(self.citations)]


def vetted(text: str, known: str, sources: Sources) -> tuple[str, tuple[Citation, ...]]:
    """The text less what cannot be vouched for, and what it cites, numbered again from one."""
    cited = Sources()

    def hold(found: re.Match[str]) -> str:
        numbers = (int(each) for each in found[1].split(","))
        return "".join(f"\ue000{n}\ue001" for n in numbers if sources.named([n]))

    def release(found: re.Match[str]) -> str:
        return "".join(f" [{cited.number(each)}]" for each in sources.named([int(found[1])]))

    text = _LATE_MARKERS.sub(r"\2\1", _EMPHASIS.sub("", words.literal(text)))
    lines = [
        _HELD_MARKER.sub(release, vouched(line, known, cited=bool(sources.citations)))
        for line in _MARKER.sub(hold, text).split("\n")
    ]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip(), tuple(cited.citations)


def draft(so_far: str, known: str, sources: Sources) -> str:
    """What may be shown while it streams. A quotation or a link waits until it is whole."""
    if so_far.count('"') % 2:
        so_far = so_far.rpartition('"')[0]
    return vetted(_UNFINISHED.sub("", so_far), known, sources)[0]


def without_markers(text: str) -> str:
    return _MARKER.sub("", text)


def sentences_lost(written: str, kept: str) -> int:
    def count(text: str) -> int:
        lines = without_markers(text).split("\n")
        return sum(1 for line in lines for _ in sentences(line))

    return max(count(written) - count(kept), 0)
