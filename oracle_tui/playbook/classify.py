"""Which kind of decision a problem is."""

from collections.abc import Mapping
from dataclasses import dataclass

from oracle_tui.playbook.library import GENERAL, kind_ids, load_profile
from oracle_tui.playbook.words import Match, Role, Wording

_DECISIVE, _SIGNAL, _HINT = 2.5, 1.0, 0.25
_ENOUGH = 0.6
"""One signal, or three hints."""

# What the user sets out to do says more than who they are, were, or sell to.
_IN_PROBLEM: dict[Role, float] = {
    "aim": 1.2,
    "plain": 1.0,
    "self": 0.7,
    "past": 0.3,
    "customers": 0.2,
}
# An answer mostly names customers and means. Only the user's own trade is worth much there.
_IN_ANSWERS: dict[Role, float] = {"self": 0.7, "past": 0.4, "aim": 0.3, "plain": 0.1}
_TIE_BREAK = 0.15


@dataclass(frozen=True)
class _Clue:
    kind: str
    match: Match
    strength: float


def classify(problem: Wording, answers: Wording) -> str:
    """The id of the best kind, or `GENERAL` when the playbook does not cover the problem."""
    stated, implied = _scores(problem, _IN_PROBLEM), _scores(answers, _IN_ANSWERS)
    if likely := [kind for kind, score in stated.items() if score >= _ENOUGH]:
        return max(likely, key=lambda kind: stated[kind] + _TIE_BREAK * implied[kind])
    # "I want to work for myself" leaves the trade to the answers. "Should I move?" does not.
    if problem.find(load_profile(GENERAL).signals):
        best = max(stated, key=lambda kind: stated[kind] + implied[kind])
        if stated[best] + implied[best] >= _ENOUGH:
            return best
    return GENERAL


def _scores(wording: Wording, weights: Mapping[Role, float]) -> dict[str, float]:
    kinds = [kind for kind in kind_ids() if kind != GENERAL]
    clues = [clue for kind in kinds for clue in _clues(kind, wording)]
    worth: dict[str, dict[int, float]] = {kind: {} for kind in kinds}
    for clue in clues:
        # The "shop" of "coffee shop" is no clue of its own.
        if not any(clue.match.within(c.match) and c.strength >= clue.strength for c in clues):
            by_place, place = worth[clue.kind], clue.match.end
            value = clue.strength * weights.get(clue.match.role, 0)
            by_place[place] = max(value, by_place.get(place, 0))
    return {kind: _total(list(by_place.values())) for kind, by_place in worth.items()}


def _clues(kind: str, wording: Wording) -> list[_Clue]:
    profile = load_profile(kind)
    tiers = ((profile.decisive, _DECISIVE), (profile.signals, _SIGNAL), (profile.hints, _HINT))
    return [
        _Clue(kind, match, strength)
        for phrases, strength in tiers
        for match in wording.find(phrases)
    ]


def _total(values: list[float]) -> float:
    """Each further clue adds less, so that a list of products cannot outvote the venture's form."""
    return sum(value * 0.6**rank for rank, value in enumerate(sorted(values, reverse=True)))
