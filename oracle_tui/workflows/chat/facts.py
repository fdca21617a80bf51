"""Noting the facts in answers, chat and documents, and the user's corrections of them."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from oracle_tui.domain import words
from oracle_tui.domain.chat.actions import FactEdit, KeepFact, StateFact, StrikeFact
from oracle_tui.domain.chat.events import FactsNoted
from oracle_tui.domain.chat.memory import interview_texts, news, rivals, standing
from oracle_tui.domain.chat.records import USER, Fact
from oracle_tui.domain.chat.statements import amount_in, stated_in
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import Event
from oracle_tui.domain.evidence import Citation, Passage
from oracle_tui.domain.figures import unfounded
from oracle_tui.domain.session import Session
from oracle_tui.domain.steps import Change
from oracle_tui.workflows.locale import Locale
from oracle_tui.workflows.run import Run

LONGEST_PART = 200


def noting(run: Run, found: Iterable[Fact]) -> list[Event]:
    noted = news(run.session, found, run.history.ids("f"))
    return [FactsNoted(facts=noted)] if noted else []


def said_in_chat(text: str) -> Passage:
    return Passage.of(USER, text, location="chat")


def facts_in_answers(session: Session, locale: Locale) -> Iterator[Fact]:
    for place, text in interview_texts(session):
        for fact in stated_in(Passage.of(USER, text, location=place), locale.dollar(session)):
            yield fact.model_copy(update={"from_answer": True})


def fact_claimed(
    subject: str, relation: str, value: str, source: Citation, dollar: str, document: str | None
) -> Fact:
    """A model's reading of a checked quote. Where code finds the same figure, code names it."""
    if invented := unfounded(value, source.quote):
        raise InputError(f"The quote does not hold {', '.join(invented)}.")
    fact = _fact(subject, relation, value, source, dollar).model_copy(update={"document": document})
    for own in stated_in(source.passage, dollar, document):
        same_words = own.source.quote in source.quote or source.quote in own.source.quote
        if same_words and own.amount and fact.amount and own.amount.low == fact.amount.low:
            return own.model_copy(update={"source": source})
    return fact


def edit_fact(run: Run, action: FactEdit) -> Change:
    held = standing(run.session)
    match action:
        case StateFact():
            line = f"{action.subject} · {action.relation} · {action.value}"
            dollar = run.locale.dollar(run.session)
            new = _fact(action.subject, action.relation, action.value, _by_user(line), dollar)
            old = [_find(held, action.corrects)] if action.corrects else []
            new = new.model_copy(update={"site": old[0].site if old else ""})
            old += [fact for fact in held if rivals(fact, new) and fact not in old]
        case KeepFact():
            kept = _find(held, action.fact)
            old = [f for f in held if rivals(f, kept) and f.document != kept.document]
            new = _striking(kept)
        case StrikeFact():
            old = [_find(held, action.fact)]
            new = _striking(old[0])
        case _:
            assert_never(action)
    update = {"id": next(run.history.ids("f")), "replaces": tuple(fact.id for fact in old)}
    events = [FactsNoted(facts=(new.model_copy(update=update),))] if old or new.value else []
    return Change("facts", new.relation, events)


def _fact(subject: str, relation: str, value: str, source: Citation, dollar: str) -> Fact:
    subject, relation, value = parts = [words.one_line(part) for part in (subject, relation, value)]
    if not all(0 < len(part) <= LONGEST_PART for part in parts):
        raise InputError(f"Subject, relation and value each need 1 to {LONGEST_PART} characters.")
    amount = amount_in(value, dollar)
    return Fact(subject=subject, relation=relation, value=value, amount=amount, source=source)


def _striking(like: Fact) -> Fact:
    return Fact(subject=like.subject, relation=like.relation, value="", source=_by_user("struck"))


def _by_user(text: str) -> Citation:
    passage = Passage.of(USER, text, location="facts")
    return Citation(passage=passage, quote=passage.text)


def _find(held: list[Fact], id_: str) -> Fact:
    if found := next((fact for fact in held if fact.id == id_), None):
        return found
    raise InputError("That fact no longer stands.")
