"""For each limit, the one likely candidate or else a question."""

from collections.abc import Iterable, Sequence
from math import exp

from oracle_tui.domain.limits import LIMIT_NAMES, Limit, LimitName
from oracle_tui.domain.reading.claims import Asked
from oracle_tui.domain.reading.parsing import Answer
from oracle_tui.domain.reading.rules import Findings, limit_of
from oracle_tui.domain.reading.weighing.candidate import Candidate, Way
from oracle_tui.domain.reading.weighing.candidates import candidates, same
from oracle_tui.domain.reading.weighing.features import steps_of

Scores = list[list[list[float]]]

# These were chosen on the held-out answers in training/.
_CONFIDENCE = 0.93
_TEMPERATURE = 1.2
"""The network is surer of itself than it should be, by this factor on its scores."""
_RULES_READ_IT, _RULES_DID_NOT = 1.0, 0.3
"""The head start, in log odds, of a value that the rules read, and of their silence or doubt."""
_SHORT = 8
"""In up to this many words the rules seldom err, and their head start is doubled."""
_IN_WORDS: tuple[LimitName, ...] = ("budget", "risk")
"""The limits that are often given without a figure: "nothing saved", "cautious"."""
_HINTED_AT: dict[Asked, LimitName] = {
    "timeline": "deadline_months",
    "founder_context": "hours_per_week",
}
"""So are these, in reply to their own question: "by demo day", "all the time it needs"."""


def weigh(answer: Answer, rules: Findings) -> Findings:
    from oracle_tui.domain.reading.weighing.network import scores_of  # numpy is slow to import

    scores = scores_of(steps_of(answer))
    choices = {name: _likeliest(name, answer, rules, scores) for name in LIMIT_NAMES}
    limits: dict[LimitName, Limit] = {}
    unclear: list[LimitName] = []
    claims = {}
    for name, chosen in choices.items():
        if chosen is None or chosen.verdict == "unclear" or _counts_twice(chosen, choices.values()):
            unclear.append(name)
        elif not isinstance(chosen.verdict, str):
            agreed = same(chosen.verdict, rules.verdict(name))
            limits[name] = rules.limits[name] if agreed else chosen.verdict
            if claim := rules.claims.get(name) if agreed else chosen.claim:
                claims[name] = claim
    # What a deadline means depends on the other limits, so the values are finished last.
    limits |= {name: limit_of(claim, answer, claims) for name, claim in claims.items()}
    unclear.sort(key=lambda name: name not in rules.unclear)  # only the first two are followed up
    return Findings(limits, tuple(unclear), claims)


def _likeliest(
    name: LimitName, answer: Answer, rules: Findings, scores: Scores
) -> Candidate | None:
    rivals, ruled = candidates(name, answer, rules), rules.verdict(name)
    trust = 2 if len(answer.text.words) <= _SHORT else 1
    head_start = trust * (_RULES_DID_NOT if isinstance(ruled, str) else _RULES_READ_IT)
    log_odds = [
        _score(each, scores, name) / _TEMPERATURE + head_start * same(each.verdict, ruled)
        for each in rivals
    ]
    chosen = _choose(rivals, log_odds)
    needs_a_figure = name not in _IN_WORDS and name != _HINTED_AT.get(answer.asked)
    if chosen is None and ruled == "absent" and needs_a_figure and not answer.mentions:
        return next(each for each in rivals if each.verdict == "absent")  # nothing to be torn over
    return chosen


def _score(candidate: Candidate, scores: Scores, name: LimitName) -> float:
    place = LIMIT_NAMES.index(name)
    return sum(scores[row][place][way] for row, way in candidate.rests_on)


def _choose(rivals: Sequence[Candidate], log_odds: Sequence[float]) -> Candidate | None:
    """The likeliest, if it is likely enough. Candidates with the same value pool their odds."""
    top = max(log_odds)
    best = rivals[log_odds.index(top)]
    odds = [(rival.verdict, exp(each - top)) for rival, each in zip(rivals, log_odds, strict=True)]
    pooled = sum(each for verdict, each in odds if same(verdict, best.verdict))
    return best if pooled >= _CONFIDENCE * sum(each for _, each in odds) else None


def _counts_twice(chosen: Candidate, choices: Iterable[Candidate | None]) -> bool:
    """A sum that is kept as the cash floor, say, may not be taken off the budget as well."""
    kept = {row for each in choices if each for row, way in each.rests_on if way != Way.TAKEN_OFF}
    return any(way == Way.TAKEN_OFF and row in kept for row, way in chosen.rests_on)
