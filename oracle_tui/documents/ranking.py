"""Which passages answer a question, and whether any does."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from oracle_tui.documents.questions import alike, asked

Lookup = Callable[[str], dict[int, float]]
"""From an FTS5 expression to the BM25 score of each passage that it matches."""

RELEVANT = 0.5
_ALIKE_WORTH = 0.7
_PAIR_WORTH = 0.3
_SHORTEST_STEM = 5


@dataclass(frozen=True)
class Match:
    row: int
    score: float
    coverage: float


def rank(question: str, lookup: Lookup, passages: int) -> list[Match]:
    """Weighs each term here: FTS5's own weight is nil for one in half of a short document."""
    terms, pairs = asked(question)
    scores: dict[int, float] = defaultdict(float)
    covered: dict[int, float] = defaultdict(float)
    weights = {}
    for term in terms:
        exact = _relative(lookup(f'"{term}"'))
        others = [f'"{word}"' for word in alike(term)]
        if not exact and term.isalpha() and len(term) >= _SHORTEST_STEM:
            # The stemmer knows only English. This finds other endings, and compounds.
            others.append(f'"{term[: max(_SHORTEST_STEM, len(term) - 2)]}"*')
        near = _relative(lookup(" OR ".join(others))) if others else {}
        holders = len(exact) or len(near)
        weight = weights[term] = _rarity(holders, passages)
        near_weight = min(weight, _rarity(len(near), passages)) * _ALIKE_WORTH
        for row in exact.keys() | near.keys():
            covered[row] += weight * (1 if row in exact else _ALIKE_WORTH)
            scores[row] += max(weight * exact.get(row, 0), near_weight * near.get(row, 0))
    for first, second in pairs:
        for row, strength in _relative(lookup(f'"{first} {second}"')).items():
            scores[row] += _PAIR_WORTH * strength * min(weights[first], weights[second])
    whole = sum(weights.values())
    matches = [Match(row, scores[row], min(share / whole, 1)) for row, share in covered.items()]
    return sorted(matches, key=lambda m: (m.coverage < RELEVANT, -m.score, m.row))


def _rarity(holders: int, passages: int) -> float:
    """A term that no passage has counts as one that a single passage has."""
    holders = max(holders, 1)
    return math.log(1 + (passages - holders + 0.5) / (holders + 0.5))


def _relative(scores: dict[int, float]) -> dict[int, float]:
    best = max(scores.values(), default=1)
    return {row: 0.2 + 0.8 * score / best for row, score in scores.items()}
