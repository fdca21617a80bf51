"""All that an answer says: limits, doubts, refusals, strengths and the dimensions it covers."""

from dataclasses import replace
from datetime import date
from functools import cache

from oracle_tui.domain.limits import LIMIT_DIMENSIONS, Doubt, LimitName, Limits, Reading
from oracle_tui.domain.reading.clauses import Clause
from oracle_tui.domain.reading.parsing import Answer, parse
from oracle_tui.domain.reading.rules import Findings, by_rules, has_no_deadline
from oracle_tui.domain.reading.stances import find_refusals, find_strengths
from oracle_tui.domain.reading.vocabulary import grammar, needs
from oracle_tui.domain.reading.vocabulary.questions import QUESTIONS
from oracle_tui.domain.reading.weighing import same, weigh
from oracle_tui.domain.values import DIMENSIONS, Dimension

_SETTLING: tuple[LimitName, ...] = (
    "budget",
    "runway_months",
    "income_goal",
    "deadline_months",
    "risk",
)


def read_answer(text: str, dimension: Dimension, *, today: date, dollar: str = "USD") -> Reading:
    """All that a reply to the question about `dimension` says, and what it leaves unclear."""
    answer = parse(text, dimension, today, dollar)
    if _declines(answer):
        return Reading(declined=True)
    return _reading(answer, weigh(answer, by_rules(answer)))


def read_problem(text: str, *, today: date, dollar: str = "USD") -> Reading:
    """What the opening statement says outright. Nothing was asked, so nothing is doubted."""
    problem = parse(text, None, today, dollar)
    found = by_rules(problem)

    @cache
    def as_reply(dimension: Dimension) -> Findings:
        reply = parse(text, dimension, today, dollar)
        return weigh(reply, by_rules(reply))

    def stands(name: LimitName) -> bool:
        """Another figure may change it, so it must read the same in reply to its own question."""
        if name == "risk" or len(problem.mentions) < 2:
            return True
        return same(as_reply(LIMIT_DIMENSIONS[name]).verdict(name), found.limits[name])

    limits = {name: limit for name, limit in found.limits.items() if stands(name)}
    return _reading(problem, replace(found, limits=limits, unclear=()))


def warm_up() -> None:
    """Load what the first answer would otherwise wait for: numpy, the weights and the phrases."""
    read_answer("five thousand saved", "resources", today=date.min)


def _reading(answer: Answer, found: Findings) -> Reading:
    return Reading(
        limits=Limits().model_copy(update={str(n): limit for n, limit in found.limits.items()}),
        refusals=tuple(dict.fromkeys(find_refusals(answer.clauses, answer.asked))),
        strengths=tuple(dict.fromkeys(find_strengths(answer.clauses, answer.asked))),
        doubts=tuple(Doubt(limit=name, question=QUESTIONS[name]) for name in found.unclear),
        covers=_covers(answer, set(found.limits)),
    )


def _covers(answer: Answer, found: set[LimitName]) -> tuple[Dimension, ...]:
    covered = {answer.asked} | {LIMIT_DIMENSIONS[name] for name in found if name in _SETTLING}
    if has_no_deadline(answer):
        covered.add("timeline")
    for clause in answer.clauses if answer.asked else ():
        if needs.CUSTOMERS.within(clause.words) and not clause.quantities:
            covered.add("market")
        if needs.SELF_DESCRIPTION.within(clause.words) and _shows_background(clause):
            covered.add("founder_context")
    return tuple(dimension for dimension in DIMENSIONS if dimension in covered)


def _shows_background(clause: Clause) -> bool:
    met = {need for strength in find_strengths([clause], None) for need in strength.needs}
    return not met.isdisjoint({"trade_skill", "technical_skill", "network"})


def _declines(answer: Answer) -> bool:
    if not answer.clauses and any(word.isalpha() for word in answer.text.words):
        return answer.asked != "risk_tolerance"  # "maybe" earns a question
    said = (
        [word for word in each.words if word not in grammar.APOLOGIES] for each in answer.clauses
    )
    declines = all(not words or grammar.DECLINES.whole(words) for words in said)
    return declines and not (answer.mentions and answer.text.word(0) != "skip")
