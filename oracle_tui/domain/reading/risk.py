"""How much risk the user will take: by level, by score or by turn of phrase."""

from collections.abc import Iterator, Sequence
from itertools import takewhile, zip_longest

from oracle_tui.domain.reading.clauses import Clause
from oracle_tui.domain.reading.lexicon import Hit, Lexicon, Words
from oracle_tui.domain.reading.scores import scored_levels
from oracle_tui.domain.reading.tokens import Text
from oracle_tui.domain.reading.vocabulary import grammar, risk
from oracle_tui.domain.values import RiskLevel

_NEGATION_REACH = 4
_AFTER_A_LEVEL = risk.AFTER_A_LEVEL | risk.HAZARDS | grammar.EMPTY_WORDS
_Signal = tuple[RiskLevel, bool]
"""A level, and whether it is affirmed or denied."""


def risk_answered(text: Text, clauses: Sequence[Clause]) -> RiskLevel | None:
    """The level in a reply to the question about risk; None when it gives no single one."""
    if risk.UNDECIDED.within(text.words):
        return None
    clauses = _current(clauses)
    concludes = clauses and not {"so", "yes"}.isdisjoint(clauses[-1].opener + clauses[-1].words[:1])
    if concludes and (verdict := _named_alone(clauses[-1])):
        return verdict
    named = list(_signals(clauses, risk.LEVELS))
    if any(affirmed for _, affirmed in named):
        # "High some days, low on others": a level in passing yields only to one said outright.
        outright = any(_named_alone(each) or risk.FIRMLY.within(each.words) for each in clauses)
        return _level(list(_signals(clauses, risk.LEVELS, of_anything=not outright)))
    if scores := scored_levels(text):
        return scores.pop() if len(scores) == 1 else None
    signals = named + list(_signals(clauses, risk.IDIOMS))
    between = risk.BETWEEN.within(text.words) and (signals or "nor" in text.words)
    if between or (not signals and risk.HALVES.within(text.words)):
        return "medium"
    felt = {level for clause in clauses if (level := _attitude(clause))}
    if "high" in felt and _is_hedged(clauses):
        return "medium"
    if not any(affirmed for _, affirmed in signals):
        signals += [(level, True) for level in felt]
    return _level(signals) if signals else _lone_word(text, clauses)


def risk_mentioned(clauses: Sequence[Clause], *, about_customers: bool) -> RiskLevel | None:
    """A level that the user states of themselves while answering something else."""
    stating = [
        clause
        for clause in _current(clauses)
        if (risk.STATED_ELSEWHERE.within(clause.words) or risk.LEVEL_WITH_RISK.whole(clause.words))
        and not (about_customers and grammar.FIRST_PERSON.isdisjoint(clause.words[:3]))
    ]
    return _level(list(_signals(stating, risk.LEVELS)) or list(_signals(stating, risk.IDIOMS)))


def _current(clauses: Sequence[Clause]) -> list[Clause]:
    """Without what used to be so, what others think, and what was then corrected."""
    kept: list[Clause] = []
    last_word = max((at for at, clause in enumerate(clauses) if _speaks(clause)), default=0)
    for at, clause in enumerate(clauses):
        if clause.takes_back and at <= last_word:
            kept.clear()
        if not grammar.PAST.within(clause.words[:4]) and not risk.OTHERS.at(clause.words, 0):
            kept.append(clause)
    if any(_speaks(clause) for clause in kept):
        return kept
    return [clause for clause in clauses[:1] if not risk.OTHERS.at(clause.words, 0)] + kept


def _named_alone(clause: Clause) -> RiskLevel | None:
    """The verdict in "between low and high, so medium"."""
    words = [word for word in clause.words if word not in grammar.EMPTY_WORDS - grammar.NEGATORS]
    return risk.LEVELS.whole(words)


def _speaks(clause: Clause) -> bool:
    return any(risk.LEVELS.meanings(clause.words) + risk.IDIOMS.meanings(clause.words))


def _signals(
    clauses: Sequence[Clause], lexicon: Lexicon[RiskLevel | None], *, of_anything: bool = False
) -> Iterator[_Signal]:
    for clause, following in zip_longest(clauses, clauses[1:]):
        words, reached, held = clause.words, 0, True
        waved_off = clause.asks and following and risk.NO_THANKS.whole(following.words)
        for hit in lexicon.scan(words):
            if hit.start < reached:
                continue
            before = _governing(words, reached, hit.start)
            rejected = not risk.RATHER_THAN.isdisjoint(before[-2:])
            qualifies = lexicon is risk.LEVELS and _qualifies_other_thing(words, hit.stop)
            if hit.meaning is not None and not rejected and (of_anything or not qualifies):
                turned_down = waved_off or risk.TURNED_DOWN.whole(words[hit.stop :])
                level, holds = _signal(Hit(hit.meaning, hit.start, hit.stop), words, before)
                # In "not a huge risk taker", one denial covers two phrases.
                held = holds and not turned_down and (held or bool(before))
                yield level, held
            if words[hit.stop : hit.stop + 1] != ["or"]:  # "not high or low"
                reached = hit.stop


def _governing(words: Words, reached: int, start: int) -> Words:
    """The words since the last level in which a denial of the one at `start` may stand."""
    far = _NEGATION_REACH * 3
    distant = risk.DISTANT_DENIALS.within(words[max(reached, start - far) : start])
    reach = far if distant else _NEGATION_REACH * (2 if "or" in words[start - 2 : start] else 1)
    return words[max(reached, start - reach) : start]


def _qualifies_other_thing(words: Words, stop: int) -> bool:
    """ "A high mortgage" is not a level of risk."""
    return stop < len(words) and not (words[stop] in _AFTER_A_LEVEL or risk.LEVELS.at(words, stop))


def _signal(hit: Hit[RiskLevel], words: Words, before: Words) -> _Signal:
    if (grammar.NEGATORS | risk.REVERSERS).isdisjoint(before):
        return hit.meaning, True
    return ("high", True) if words[hit.start] in risk.FEARS else (hit.meaning, False)


def _level(signals: Sequence[_Signal]) -> RiskLevel | None:
    affirmed = {level for level, holds in signals if holds}
    denied = {level for level, holds in signals if not holds}
    if affirmed:
        return affirmed.pop() if len(affirmed) == 1 else None
    if denied == {"low", "high"}:
        return "medium"
    return "low" if denied == {"high"} else None


def _attitude(clause: Clause) -> RiskLevel | None:
    """How the user feels about losing, in any words: "happy to gamble", "failure would ruin us"."""
    words = list(takewhile(lambda word: word not in ("as", "provided"), clause.words))
    hazard = next((at for at, word in enumerate(words) if word in risk.HAZARDS), None)
    staked = clause.quantities or risk.AT_STAKE.intersection(words)
    if hazard is None or staked or clause.asks:
        return None
    # In "I like to know the risks", what is liked is the knowing.
    feelings = [
        hit.meaning
        for hit in risk.ATTITUDES.scan(words)
        if hit.meaning == "low" or risk.LINKS.issuperset(words[hit.stop : hazard][:8])
    ]
    if not feelings:
        return None
    welcomes = ("low" not in feelings) == grammar.NEGATORS.isdisjoint(words)
    return "low" if not welcomes else "high" if risk.IN_PART.isdisjoint(words) else "medium"


def _is_hedged(clauses: Sequence[Clause]) -> bool:
    """ "I'll take a chance, but not with everything"."""
    return any(
        risk.PROVISOS.within(clause.words)
        or ("but" in clause.opener and clause.words[0] in ("not", "nothing", "never", "only"))
        for clause in clauses
    )


def _lone_word(text: Text, clauses: Sequence[Clause]) -> RiskLevel | None:
    words = clauses[0].words if clauses else text.words
    if risk.NONE_ALONE.whole(words) or text.words in (("0",), ("zero",)):
        return "low"
    if risk.LOTS_ALONE.whole(words):
        return "high"
    return "medium" if risk.SOME_ALONE.whole(words) else None
