"""Which kind of decision a problem is."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from oracle_tui.playbook.library import GENERAL, kind_ids, load_profile
from oracle_tui.playbook.words import Match, Role, Wording

_DECISIVE, _SIGNAL, _HINT_PHRASE, _HINT = 2.5, 1.0, 0.4, 0.25
_ENOUGH = 0.6
_ENOUGH_FOR_A_VENTURE = 0.38
_TIE_BREAK = 0.15

# What the user sets out to do says more than who they are, were, or sell to.
_IN_PROBLEM: dict[Role, float] = {
    "aim": 1.2,
    "plain": 1.0,
    "detail": 0.6,
    "self": 0.55,
    "past": 0.3,
    "customers": 0.2,
}
# An answer mostly names customers and means. Only the user's own trade is worth much there.
_IN_ANSWERS: dict[Role, float] = {"self": 0.55, "past": 0.4, "aim": 0.3, "plain": 0.1}
_OWN_WORK: set[Role] = {"aim", "plain"}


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
    # "I want to work for myself" leaves the kind to who they are. "Should I move?" does not.
    if is_venture(problem):
        best = max(stated, key=lambda kind: stated[kind] + implied[kind])
        if stated[best] + implied[best] >= _ENOUGH_FOR_A_VENTURE:
            return best
    return GENERAL


def is_venture(problem: Wording) -> bool:
    return bool(problem.find(load_profile(GENERAL).signals))


def _scores(wording: Wording, weights: Mapping[Role, float]) -> dict[str, float]:
    kinds = [kind for kind in kind_ids() if kind != GENERAL]
    found = [clue for kind in kinds for clue in _clues(kind, wording)]
    clues = [clue for clue in found if not _absorbed(clue, found)]
    worth: dict[str, dict[int, float]] = {kind: {} for kind in kinds}
    for clue in clues:
        value = clue.strength * weights.get(clue.match.role, 0) * _emphasis(clue, clues)
        by_last_word = worth[clue.kind]
        by_last_word[clue.match.end] = max(value, by_last_word.get(clue.match.end, 0))
    return {kind: _total(list(values.values())) for kind, values in worth.items()}


def _clues(kind: str, wording: Wording) -> Iterator[_Clue]:
    profile = load_profile(kind)
    signals = [*profile.signals]
    for rival, phrases in profile.cedes.items():
        if not any(match.role in _OWN_WORK for match in wording.find(load_profile(rival).signals)):
            signals += phrases
    clues = [
        *(_Clue(kind, match, _DECISIVE) for match in wording.find(profile.decisive)),
        *(_Clue(kind, match, _SIGNAL) for match in wording.find(signals)),
        *(
            _Clue(kind, match, _HINT_PHRASE if match.length > 1 else _HINT)
            for match in wording.find(profile.hints)
        ),
    ]
    false_leads = wording.find(profile.misleading)
    return (clue for clue in clues if not any(map(clue.match.overlaps, false_leads)))


def _absorbed(clue: _Clue, others: Sequence[_Clue]) -> bool:
    """The "bar" of "nail bar" is no clue of its own. A phrase with a gap absorbs only its ends."""
    return any(
        clue.match.edges(other.match) and other.strength >= clue.strength for other in others
    )


def _emphasis(clue: _Clue, others: Sequence[_Clue]) -> float:
    """A "dog walking app" is an app. Between equals, what is said first is the subject."""
    qualifies_another = any(
        other.match.start == clue.match.end and other.strength >= clue.strength >= _SIGNAL
        for other in others
        if other.kind != clue.kind
    )
    return (0.5 if qualifies_another else 1) + 0.01 / (1 + clue.match.start)


def _total(values: list[float]) -> float:
    """Each further clue adds less, so that a list of products cannot outvote the venture's form."""
    return sum(value * 0.5**rank for rank, value in enumerate(sorted(values, reverse=True)))
