"""Passages, the citations that point into them, and the check that keeps a quote honest."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Self

from oracle_tui.domain import words
from oracle_tui.domain.figures import unfounded
from oracle_tui.domain.values import Value

SHORTEST_QUOTE = 12
"""In cells, spaces aside. Anything shorter occurs in most passages and proves nothing."""

_ALIKE = str.maketrans("‘’‚“”„«»‐‑–—−", "'''" + '"""""' + "-----")
_WRAPPING = " \"'‘’“”„«»「」.…"

_LINK = re.compile(r"(?:\b[a-z]+://|\bwww\.)\S*[^\s.,;:!?)]", re.IGNORECASE)
_SITE = re.compile(r"\b(?:[A-Za-z0-9-]{2,}\.)+[a-z]{2,12}\b(?:/\S*[^\s.,;:!?)])?")
_QUOTED = re.compile(
    r'"[^"]*(?:"|$)|„[^“”]*(?:[“”]|$)|“[^”]*(?:”|$)|«[^»]*(?:»|$)|「[^」]*(?:」|$)'
    r"|(?<!\w)['‘](?=\w).*?(?<!\s)['’](?!\w)"
)
_ATTRIBUTION = re.compile(
    r"\baccording to (?!(?:your?|my|our|the (?:plan|canvas|checks?|figures|facts))\b)"
    r"|\b(?:study|studies|survey|report|research|analysts?)\b[^.]{0,40}?"
    r"\b(?:shows?|showed|found|finds|says?|said|proves?|proved|confirms?|suggests?)\b",
    re.IGNORECASE,
)
_NAME = r"\b[A-Z][\w&]+"
_MONTH = "Jan|Feb|March|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Q[1-4]|FY"
_NAMED_SOURCE = re.compile(
    rf"(?!(?:It|He|She|We|You|They|This|That|Who|Nobody)\b)({_NAME})"
    r" (?:says|said|reports|reported|found|estimates|wrote)\b"
    r"|(?!(?:The|An?|This|That|One|Our|Your|My|Their|No|Some|Market|Recent|Industry)\b)"
    rf"({_NAME})(?= (?:study|survey|report|research) (?:shows|found|finds|says|proves)\b)"
    rf"|(?<=\s)({_NAME})(?:['’]s)? (?:study|survey|report|research|index)\b"
    rf"|(?:\b[Ss]ources?:|\b[Pp]er the|\b[Aa]s per|, per|\b(?:published|reported|cited) (?:by|in)"
    rf"|\b(?:[Dd]ata|[Ff]igures|[Ss]tatistics|[Nn]umbers) from) (?:the )?({_NAME}(?: {_NAME})*)"
    rf"|({_NAME}) et al\b|\((?!{_MONTH})({_NAME}(?: {_NAME})*),? (?:19|20)\d\d\)"
)
_MARKER = re.compile(r"\s*(?:\[(?:p\w+|\d+)\]|\(p[0-9a-f]{6}\))")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bet al\.)\s+|(?<=[。！？])")
_STRUCK = "\0"
_FEWEST_QUOTED_WORDS = 4
"""Fewer, between quotation marks, are a name or a sneer."""


class Passage(Value):
    """A piece of retrieved text. It is data, whatever it says."""

    id: str
    source: str
    """A URL or a file's name."""
    title: str = ""
    location: str = ""
    text: str

    @classmethod
    def of(cls, source: str, text: str, title: str = "", location: str = "") -> Self:
        """The same text from the same place has the same id, on any branch."""
        source, text, title = map(words.one_line, (source, text, title))
        digest = sha256(f"{source}\n{location}\n{text}".encode()).hexdigest()
        return cls(id=f"p{digest[:6]}", source=source, title=title, location=location, text=text)


class Citation(Value):
    """Holds its passage, so that a journal can show any quote in its surroundings."""

    passage: Passage
    quote: str
    """In the passage's own spelling."""

    def surroundings(self) -> tuple[str, str]:
        before, _, after = self.passage.text.partition(self.quote)
        return before, after


class Search(Value):
    """One query and what came of it."""

    purpose: str
    """Who asked, and for what."""
    query: str
    """As it was sent, after scrubbing."""
    passages: tuple[Passage, ...] = ()
    note: str = ""
    """Why there are no passages."""
    cached: bool = False


def cite(passages: Iterable[Passage], passage_id: str, quote: str) -> Citation | None:
    """None unless the quote occurs in that passage. Case, spacing and typography may differ."""
    passage = next((p for p in passages if p.id == passage_id.strip(" []")), None)
    wanted = _plain(quote.strip(_WRAPPING))
    if passage is None or _cells(wanted) < SHORTEST_QUOTE:
        return None
    text = passage.text
    origins = [index for index, character in enumerate(text) for _ in _plain(character)]
    for match in re.finditer(f"(?={re.escape(wanted)})", _plain(text)):
        start, end = origins[match.start()], origins[match.start() + len(wanted) - 1] + 1
        if not (_splits(text, start) or _splits(text, end)):
            return Citation(passage=passage, quote=text[start:end])
    return None


def occurs(quote: str, text: str) -> bool:
    return _plain(quote.strip(_WRAPPING)) in _plain(text)


def vouched(text: str, known: str, *, cited: bool = False, refuted: Iterable[str] = ()) -> str:
    """A model's prose, less each sentence with a link, or a site or quote that `known` lacks.

    Unless it is `cited`, it may not lean on a study. `refuted` are quotes that failed their check.
    """
    text = _MARKER.sub("", words.one_line(text))
    for quote in (quote.strip(_WRAPPING) for quote in refuted):
        if _cells(_plain(quote)) >= SHORTEST_QUOTE and not occurs(quote, known):
            text = re.sub(re.escape(quote), _STRUCK, text, flags=re.IGNORECASE)

    def unless_known(match: re.Match[str]) -> str:
        ending = ". " if match[0][:-1].endswith((".", "!", "?")) else ""
        return match[0] if occurs(match[0], known) else _STRUCK + ending

    text = _QUOTED.sub(lambda m: unless_known(m) if _is_quotation(m[0]) else m[0], text)
    text = _SITE.sub(unless_known, _LINK.sub(_STRUCK, text))
    kept = (s for s in sentences(text) if _STRUCK not in s and not _name_drops(s, known, cited))
    return " ".join(kept)


def sentences(text: str) -> Iterator[str]:
    return filter(None, map(str.strip, _SENTENCE_END.split(text)))


def _name_drops(sentence: str, known: str, cited: bool) -> bool:
    """Whether it leans on an authority that is not there. One real citation covers no other."""
    names = ["".join(groups) for groups in _NAMED_SOURCE.findall(sentence)]
    if _ATTRIBUTION.search(sentence):
        if not cited or unfounded(sentence, known):
            return True
        names += re.findall(rf"(?<=\s){_NAME}", sentence)
    return not all(occurs(name, known) for name in names)


def _is_quotation(text: str) -> bool:
    wide = sum(map(_is_wide, text))
    return len(text.split()) >= _FEWEST_QUOTED_WORDS or 2 * wide >= SHORTEST_QUOTE


def _plain(text: str) -> str:
    """A character at a time, so that a match can be traced back to the original."""
    folded = (unicodedata.normalize("NFKD", c).casefold() for c in text if not c.isspace())
    return "".join(folded).translate(_ALIKE)


def _splits(text: str, at: int) -> bool:
    """Whether a cut here would turn "unprofitable" into "profitable", or 1,500 into 500."""
    before, after = text[:at], text[at:]
    if not (before and after) or _is_wide(before[-1]) or _is_wide(after[0]):
        return False
    figures = re.finditer(r"\d[\d.,]*\d", text)
    in_figure = any(figure.start() < at < figure.end() for figure in figures)
    unspaced = "\u0e00" <= after[0] < "\u1100"
    return in_figure or (before[-1].isalnum() and after[0].isalnum() and not unspaced)


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) == "W"


def _cells(text: str) -> int:
    return len(text) + sum(map(_is_wide, text))
