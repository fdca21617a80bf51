"""Answers, and the typed constraints that they yield."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, get_args

from oracle_tui.domain import words
from oracle_tui.domain.limits import (
    LIMIT_DIMENSIONS,
    Doubt,
    LimitName,
    Limits,
    Reading,
    Refusal,
    Strength,
)
from oracle_tui.domain.values import Dimension, Money, Value

ConstraintType = Literal["eliminator", "shaper", "anchor"]
CONSTRAINT_TYPES: tuple[ConstraintType, ...] = get_args(ConstraintType)

LONGEST_ANSWER = 4_000
PROBLEM = 0
"""The answer number of constraints that were stated in the problem itself."""

# Limits that feed one check belong to one constraint, and so share its type.
_FAMILIES: tuple[tuple[LimitName, ...], ...] = (
    ("budget", "credit", "cash_floor", "runway_months", "monthly_costs", "other_income"),
    ("income_goal",),
    ("deadline_months",),
    ("hours_per_week",),
    ("risk",),
)


class Question(Value):
    text: str
    dimension: Dimension
    follow_up: LimitName | Literal["currency"] | None = None
    """The figure that a follow-up asks for."""
    about: int | None = None
    """The number of the answer that it follows up."""
    origin: Literal["model", "playbook"] = "playbook"
    saved: str = ""
    """The answer in the user's profile, which a yes confirms."""


class Answer(Value):
    number: int
    question: Question
    text: str
    skipped: bool = False
    covers: tuple[Dimension, ...] = ()
    reread: bool = True
    """False while a model has yet to look for what code missed."""

    @property
    def dimension(self) -> Dimension:
        return self.question.dimension


class Constraint(Value):
    id: str
    dimension: Dimension
    type: ConstraintType
    text: str
    answer: int | None = None
    """The number of the answer that it comes from; None if the user set it directly."""
    limits: Limits = Limits()
    refusal: Refusal | None = None
    strength: Strength | None = None
    doubt: Doubt | None = None
    pointed: dict[LimitName, str] = {}  # noqa: RUF012 - pydantic copies defaults
    """For each limit that a model added, the words of the answer that it pointed to."""
    edited: bool = False
    """The user changed its figures after they were read."""
    bears_on: tuple[str, ...] = ()
    """The only options that it is checked on, such as the approaches to one tender."""
    ceiling: Money | None = None
    """The most that a buyer will pay, which caps an option's one-off income."""

    @property
    def judgeable(self) -> bool:
        """Arithmetic rules on figures; only words are left to a model's judgement."""
        return self.type != "anchor" and not self.doubt and not any(self.limits.stated())

    def describe(self) -> list[str]:
        """What was understood, a phrase for each part."""
        if self.doubt:
            return [f"{words.LIMIT_TITLES[self.doubt.limit]} unclear"]
        stated = [f"{words.LIMIT_TITLES[n]} {words.limit(n, v)}" for n, v in self.limits.stated()]
        if self.refusal and self.refusal.needs:
            return [f"No {words.needs(self.refusal.needs)}"]
        return stated or [words.one_line(self.text)]


def constraints_from(
    reading: Reading, text: str, dimension: Dimension, answer: int | None, ids: Iterator[str]
) -> list[Constraint]:
    """Sort what was read into constraints of the default types."""

    def constraint(of: Dimension, type_: ConstraintType, said: str, **parts: object) -> Constraint:
        fields = {"id": next(ids), "dimension": of, "type": type_, "text": said, "answer": answer}
        return Constraint.model_validate(fields | parts)

    found = []
    for family in _FAMILIES:
        if stated := {name: limit for name, limit in reading.limits.stated() if name in family}:
            of, type_ = LIMIT_DIMENSIONS[family[0]], default_type(family[0])
            found.append(constraint(of, type_, text, limits=stated))
    found += [
        constraint(LIMIT_DIMENSIONS[doubt.limit], default_type(doubt.limit), text, doubt=doubt)
        for doubt in reading.doubts
    ]
    found += [constraint(dimension, "eliminator", r.text, refusal=r) for r in reading.refusals]
    found += [
        constraint("founder_context", "anchor", s.text, strength=s) for s in reading.strengths
    ]
    silent = [d for d in reading.covers if all(c.dimension != d for c in found)]
    return [constraint(d, "shaper", text) for d in silent] + found


def default_type(name: LimitName) -> ConstraintType:
    return "shaper" if name == "income_goal" else "eliminator"


def supersede(old: Iterable[Constraint], new: Sequence[Constraint]) -> tuple[Constraint, ...]:
    """Add constraints so that each limit, and each doubt about one, is held by the newest."""
    restated = {name for c in new for name, _ in c.limits.stated()}
    restated |= {c.doubt.limit for c in new if c.doubt}
    return (*(rest for c in old if (rest := without(c, restated))), *new)


def without(constraint: Constraint, names: set[LimitName]) -> Constraint | None:
    """The constraint less some limits, or None if they were all that it held."""
    if constraint.doubt and constraint.doubt.limit in names:
        return None
    stated = dict(constraint.limits.stated())
    if not names & stated.keys():
        return constraint
    kept = {name: limit for name, limit in stated.items() if name not in names}
    pointed = {name: quote for name, quote in constraint.pointed.items() if name in kept}
    update = {"limits": Limits.model_validate(kept), "pointed": pointed}
    return constraint.model_copy(update=update) if kept else None


def limits_of(constraints: Iterable[Constraint]) -> Limits:
    return Limits.model_validate({n: v for c in constraints for n, v in c.limits.stated()})


def headline(constraints: Sequence[Constraint], text: str) -> str:
    """An answer in a few words: its first limits, or else its beginning."""
    stated = [words.brief_limit(name, limit) for name, limit in limits_of(constraints).stated()]
    return ", ".join(stated[:2]) or words.shorten(text, 18)
