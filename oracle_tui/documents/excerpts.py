"""The words of a passage that come closest to answering a question."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from oracle_tui.documents.model import Hit, Passage
from oracle_tui.documents.questions import alike, answer_shape, asked
from oracle_tui.documents.terms import UNSPACED, fold, terms

SHORTEST, LONGEST = 160, 520

_BREAK = re.compile(r"\n|(?<![A-Z]\.)(?<!\d\.)(?<=[.!?])[ ]+(?=[^a-z\d])|(?<=[。！？])")
_ENDING = re.compile(r"(?<=\w{3})(?:ations?|ments?|ings?|ions?|ed|es|ly|al|e|s|y)$")
_ALIKE_WORTH, _HEADING_WORTH = 0.8, 0.7
_SHAPE_WORTH, _RANK_WORTH = 0.35, 0.5
_AS_GOOD = 0.65
"""A hit that scores less than this share of the best one is no longer called relevant."""


@dataclass(frozen=True)
class Excerpt:
    passage: Passage
    quote: str
    relevant: bool


def best_excerpts(question: str, hits: Sequence[Hit]) -> list[Excerpt]:
    """Reorders hits: one sentence that holds the question beats its words spread over a page."""
    wanted = _wanted(question)
    sentences = [list(_sentences(hit.passage)) for hit in hits]
    weights = _weights(wanted, [each for group in sentences for each in group])
    shape = answer_shape(question)

    def worth(sentence: _Sentence, above: set[str]) -> float:
        share = sum(
            weight * max(sentence.holds(stem, wanted[stem]), _HEADING_WORTH * (stem in above))
            for stem, weight in weights.items()
        )
        fits = share and shape and shape.search(sentence.text)
        return 0 if sentence.is_heading else share * (1 + _SHAPE_WORTH * bool(fits))

    ranked = []
    for rank, (hit, own) in enumerate(zip(hits, sentences, strict=True)):
        place = hit.passage.place
        above = _stems(f"{place.heading} {place.sheet} {hit.passage.lead_in}")
        worths = [worth(sentence, above) for sentence in own]
        quote = _around(hit.passage.text, own, worths)
        ranked.append((hit, quote, max(worths) + _RANK_WORTH / (rank + 2)))
    ranked.sort(key=lambda each: (not each[0].relevant, -each[2]))
    return [
        Excerpt(hit.passage, quote, hit.relevant and score >= _AS_GOOD * ranked[0][2])
        for hit, quote, score in ranked
    ]


def words_shared(question: str, text: str) -> int:
    """In an unspaced script, grammar leaves stray terms, so a pair of characters counts twice."""
    stems = _stems(text)
    held = (stem for stem, others in _wanted(question).items() if stems & {stem, *others})
    return sum(2 if len(stem) > 1 and UNSPACED.match(stem) else 1 for stem in held)


def _wanted(question: str) -> dict[str, set[str]]:
    return {_stem(term): set(map(_stem, alike(term))) for term in asked(question)[0]}


@dataclass(frozen=True)
class _Sentence:
    text: str
    start: int
    stems: set[str]
    is_heading: bool

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def holds(self, stem: str, others: set[str]) -> float:
        return 1 if stem in self.stems else _ALIKE_WORTH * bool(others & self.stems)


def _sentences(passage: Passage) -> Iterator[_Sentence]:
    text, start = passage.text, 0
    for end, after in [*(found.span() for found in _BREAK.finditer(text)), (len(text), 0)]:
        if (piece := text[start:end]).strip():
            yield _Sentence(piece, start, _stems(piece), piece in passage.headings)
        start = after


def _weights(wanted: dict[str, set[str]], sentences: list[_Sentence]) -> dict[str, float]:
    """They add up to one. A term that many of the sentences share tells them apart less."""
    counts = Counter(t for s in sentences for t, others in wanted.items() if s.holds(t, others))
    rarity = {term: (1 + counts[term]) ** -0.3 for term in wanted}
    return {term: value / sum(rarity.values()) for term, value in rarity.items()}


def _around(text: str, sentences: list[_Sentence], worths: list[float]) -> str:
    """The best sentence, and what follows while that is short, a list, or as good."""
    at = worths.index(max(worths))
    first, end = sentences[at], sentences[at].end
    is_row, opens_list = " | " in first.text, first.text.endswith(":")
    for sentence, worth in zip(sentences[at + 1 :], worths[at + 1 :], strict=True):
        short = end - first.start < SHORTEST and not is_row
        if sentence.end - first.start > LONGEST or not (short or opens_list or worth == worths[at]):
            break
        end = sentence.end
    return text[first.start : end].strip()


def _stems(text: str) -> set[str]:
    folded = fold(text)
    return {*map(_stem, terms(folded)), *UNSPACED.findall(folded)}


@lru_cache(maxsize=20_000)
def _stem(term: str) -> str:
    """Rough, since it only chooses among the sentences of passages that the index has found."""
    return _ENDING.sub("", term)[:6]
