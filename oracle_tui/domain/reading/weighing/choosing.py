"""For each limit, the one likely candidate or else a question."""

from collections.abc import Sequence
from math import exp

from oracle_tui.domain.limits import LIMIT_NAMES, Limit, LimitName
from oracle_tui.domain.reading.parsing import Answer
from oracle_tui.domain.reading.rules import Findings, limit_of
from oracle_tui.domain.reading.weighing.candidates import Candidate, candidates, same
from oracle_tui.domain.reading.weighing.features import steps_of

# These were chosen on training/held_out.jsonl.
_CONFIDENCE = 0.85
_TEMPERATURE = 1.4
"""The network is surer of itself than it should be, by this factor on its scores."""
_RULES_READ_IT, _RULES_DID_NOT = 1.5, 0.8
"""The head start, in log odds, of a value that the rules read, and of their silence or doubt."""
_SHORT = 8
"""In up to this many words the rules seldom err, and their head start is doubled."""


def weigh(answer: Answer, rules: Findings) -> Findings:
    from oracle_tui.domain.reading.weighing.network import scores_of  # numpy is slow to import

    scores = scores_of(steps_of(answer))
    trust = 2 if len(answer.text.words) <= _SHORT else 1
    limits: dict[LimitName, Limit] = {}
    unclear: list[LimitName] = []
    claims = {}
    for place, name in enumerate(LIMIT_NAMES):
        rivals = candidates(name, answer, rules)
        ruled = rules.verdict(name)
        head_start = trust * (_RULES_DID_NOT if isinstance(ruled, str) else _RULES_READ_IT)
        log_odds = [
            _score(each, scores, place) / _TEMPERATURE + head_start * same(each.verdict, ruled)
            for each in rivals
        ]
        chosen = _choose(rivals, log_odds)
        if chosen is None or chosen.verdict == "unclear":
            unclear.append(name)
        elif not isinstance(chosen.verdict, str):
            agreed = same(chosen.verdict, ruled)
            limits[name] = rules.limits[name] if agreed else chosen.verdict
            if claim := rules.claims.get(name) if agreed else chosen.claim:
                claims[name] = claim
    # What a deadline means depends on the other limits, so the values are finished last.
    limits |= {name: limit_of(claim, answer, claims) for name, claim in claims.items()}
    unclear.sort(key=lambda name: name not in rules.unclear)  # only the first two are followed up
    return Findings(limits, tuple(unclear), claims)


def _score(candidate: Candidate, scores: list[list[list[float]]], place: int) -> float:
    return sum(scores[row][place][way] for row, way in candidate.rests_on)


def _choose(rivals: Sequence[Candidate], log_odds: Sequence[float]) -> Candidate | None:
    """The likeliest, if it is likely enough. Candidates with the same value pool their odds."""
    top = max(log_odds)
    best = rivals[log_odds.index(top)]
    odds = [(rival.verdict, exp(each - top)) for rival, each in zip(rivals, log_odds, strict=True)]
    pooled = sum(each for verdict, each in odds if same(verdict, best.verdict))
    return best if pooled >= _CONFIDENCE * sum(each for _, each in odds) else None
