"""The first half of a what-if: one answer changes and the rest stay. No model is involved."""

from collections.abc import Iterator, Sequence

from oracle_tui.domain import words
from oracle_tui.domain.actions import WhatIf
from oracle_tui.domain.constraints import Answer, Constraint, Question, limits_of, supersede
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import (
    Answered,
    AnswerWithdrawn,
    ConstraintsSet,
    Event,
    MapOutdated,
)
from oracle_tui.domain.history import History
from oracle_tui.domain.limits import Reading
from oracle_tui.domain.reading import as_fact, read_answer
from oracle_tui.domain.session import Session
from oracle_tui.domain.steps import Change
from oracle_tui.playbook.prices import currency_code
from oracle_tui.workflows.interview.amending import read_unprompted
from oracle_tui.workflows.interview.answers import next_number, priced, retracted, typed, understand
from oracle_tui.workflows.interview.follow_ups import followed_up, read_follow_up
from oracle_tui.workflows.interview.question import playbook_question
from oracle_tui.workflows.locale import Locale


def fork(history: History, head: int | None, action: WhatIf, locale: Locale) -> Change:
    """Pure, so that the app can preview it on every key."""
    session, text = history.state(head), typed(action.text)
    if session.phase != "exploration":
        raise InputError("A what-if needs a finished map.")
    if not text:
        raise InputError("Type the new answer.", 'To leave it open, type "skip".')
    old = _answer(session, action)
    if old and words.one_line(old.text).casefold() == words.one_line(text).casefold():
        return Change("fork", "same answer", [])
    question, reading = _read(session, action, old, text, locale)
    if not any(reading.limits.stated()) and (fact := as_fact(text)) != text:
        supposed = _read(session, action, old, fact, locale)
        question, reading = supposed if any(supposed[1].limits.stated()) else (question, reading)
    number = old.number if old else next_number(session)
    follow_ups = {a.number for a in session.answers if a.question.about == number}

    answer = Answer(number=number, question=question, text=text, skipped=reading.declined)
    found: list[Constraint] = []
    currency = None
    if question.follow_up == "currency" and not reading.declined:
        currency = currency_code(text)
    elif not reading.declined:
        answer, found = understand(reading, number, question, text, history.ids("c"))
    replaced = [c for c in session.constraints if c.answer == number]
    others = retracted(history, head, {number, *follow_ups})
    events: list[Event] = [
        *(AnswerWithdrawn(number=each) for each in sorted(follow_ups)),
        Answered(answer=answer),
        ConstraintsSet(constraints=supersede(others, list(_inheriting(found, replaced)))),
        MapOutdated(
            constraints=session.constraints if session.outdated is None else session.outdated
        ),
    ]
    return Change("fork", _name(session, answer, found), priced(session, events, locale, currency))


def _answer(session: Session, action: WhatIf) -> Answer | None:
    if not isinstance(action.answer, int):
        asked = (a for a in session.answers if not a.question.follow_up)
        return next((a for a in asked if a.dimension == action.answer), None)
    if found := next((a for a in session.answers if a.number == action.answer), None):
        return found
    known = ", ".join(f"{answer.number} ({answer.dimension})" for answer in session.answers)
    raise InputError(f"There is no answer {action.answer}.", f"Choose from {known}.")


def _read(
    session: Session, action: WhatIf, old: Answer | None, text: str, locale: Locale
) -> tuple[Question, Reading]:
    if old:
        question = old.question
    elif isinstance(action.answer, str):
        question = playbook_question(session, action.answer)
    else:
        dimension, reading = read_unprompted(session, text, locale)
        return Question(text="What else must hold?", dimension=dimension), reading
    dollar = locale.dollar(session, text)
    reading = read_answer(text, question.dimension, today=locale.today, dollar=dollar)
    if question.follow_up and question.follow_up != "currency" and not reading.declined:
        first = followed_up(session, question)
        reading = read_follow_up(question.follow_up, text, first, reading, locale.today, dollar)
    return question, reading


def _inheriting(
    found: Sequence[Constraint], replaced: Sequence[Constraint]
) -> Iterator[Constraint]:
    """What is said again keeps its id, so that judgements on it stand. A limit keeps its type."""
    for new in found:
        names = {name for name, _ in new.limits.stated()}
        if names:
            old = next((c for c in replaced if names & dict(c.limits.stated()).keys()), None)
            same = old is not None and old.limits == new.limits
        else:
            old = next((c for c in replaced if _same_words(c, new)), None)
            same = old is not None
        inherited = {"type": old.type, "id": old.id if same else new.id} if old else {}
        yield new.model_copy(update=inherited)


def _same_words(one: Constraint, other: Constraint) -> bool:
    parts = ("text", "limits", "refusal", "strength", "doubt")
    return all(getattr(one, part) == getattr(other, part) for part in parts)


def _name(session: Session, answer: Answer, found: Sequence[Constraint]) -> str:
    """After what changed: "high risk", "$50k", "no bank loan"."""
    if answer.skipped:
        return f"{words.DIMENSION_TITLES[answer.dimension].lower()} left open"
    before = limits_of(session.constraints)
    limits = [
        words.brief_limit(name, limit)
        for name, limit in limits_of(found).stated()
        if limit != getattr(before, name)
    ]
    said = {constraint.text for constraint in session.constraints}
    phrases = [c.text for c in found if (c.refusal or c.strength) and c.text not in said]
    return ", ".join(limits[:2]) or words.shorten(next(iter(phrases), answer.text), 32)
