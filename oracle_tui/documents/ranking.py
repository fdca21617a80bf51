"""Which passages answer a question, and whether any does."""

import heapq
import math
from collections import defaultdict
from dataclasses import dataclass
from typing import Protocol

from oracle_tui.documents.questions import KINDS_OF_DOCUMENT, alike, asked

RELEVANT = 0.5
_ALIKE_WORTH = 0.7
_PAIR_WORTH = 0.3
_HEADING_WORTH = 0.4
_ABSENT_WORTH = 1.2
_SHORTEST_STEM = 5
_SHORTLIST = 100


class Corpus(Protocol):
    """Passages by their rows in the index, asked for with FTS5 expressions."""

    rows: set[int]

    def holders(self, expression: str) -> set[int]: ...
    def scores(self, expression: str, among: set[int]) -> dict[int, float]: ...


@dataclass(frozen=True)
class Match:
    row: int
    score: float
    coverage: float


@dataclass(frozen=True)
class _Probe:
    expression: str
    weight: float


def rank(question: str, corpus: Corpus, most: int) -> list[Match]:
    """Weighs each term here: FTS5's own weight is nil for one in half of a short document."""
    terms, pairs = asked(question)
    covered: dict[int, float] = defaultdict(float)
    weights: dict[str, float] = {}
    probes: list[list[_Probe]] = []
    for term in terms:
        exact = corpus.holders(f'"{term}"')
        others = " OR ".join(_near(term, found=bool(exact)))
        near = corpus.holders(others) if others else set()
        excused = term in KINDS_OF_DOCUMENT and not (exact or near)
        weight = weights[term] = 0 if excused else _rarity(len(exact | near), len(corpus.rows))
        for row in exact | near:
            covered[row] += weight if row in exact else weight * _ALIKE_WORTH
        probes.append([_Probe(f'"{term}"', weight)])
        if near:
            probes[-1].append(_Probe(others, weight * _ALIKE_WORTH))
        either = " OR ".join(probe.expression for probe in probes[-1])
        probes.append([_Probe(f"heading: ({either})", weight * _HEADING_WORTH)])
    probes += [[_Probe(f'"{a} {b}"', _PAIR_WORTH * min(weights[a], weights[b]))] for a, b in pairs]

    # BM25 is the slow part, so only the passages that hold most of the question get a score.
    least = min(heapq.nlargest(max(_SHORTLIST, most), covered.values()), default=0)
    scores = _scored(corpus, probes, {row for row, share in covered.items() if share >= least})
    whole = sum(weights.values())
    matches = [Match(row, score, min(covered[row] / whole, 1)) for row, score in scores.items()]
    return sorted(matches, key=lambda m: (m.coverage < RELEVANT, -m.score, m.row))[:most]


def _near(term: str, *, found: bool) -> list[str]:
    others = [f'"{word}"' for word in alike(term)]
    if not found and term.isalpha() and len(term) >= _SHORTEST_STEM:
        # The stemmer knows only English. This finds other endings, and compounds.
        others.append(f'"{term[: max(_SHORTEST_STEM, len(term) - 2)]}"*')
    return others


def _rarity(holders: int, passages: int) -> float:
    """A term that no passage has is the best sign that the documents do not say."""
    if not holders:
        return _ABSENT_WORTH * _rarity(1, passages)
    return math.log(1 + (passages - holders + 0.5) / (holders + 0.5))


def _scored(corpus: Corpus, probes: list[list[_Probe]], among: set[int]) -> dict[int, float]:
    totals = dict.fromkeys(among, 0.0)
    for alternatives in probes:
        gains: dict[int, float] = defaultdict(float)
        for probe in alternatives:
            scores = corpus.scores(probe.expression, among)
            best = max(scores.values(), default=1)
            for row, score in scores.items():
                gains[row] = max(gains[row], probe.weight * (0.2 + 0.8 * score / best))
        for row, gain in gains.items():
            totals[row] += gain
    return totals
