"""A session as those who propose see it: facts for a model, a situation for the playbook."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from pydantic import JsonValue

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.chat.memory import standing
from oracle_tui.domain.chat.wording import fact_line
from oracle_tui.domain.checks import Status, check_option, status_of
from oracle_tui.domain.constraints import Answer, Constraint
from oracle_tui.domain.estimates import Estimates
from oracle_tui.domain.nodes import Idea
from oracle_tui.domain.session import Session
from oracle_tui.domain.terms import Terms
from oracle_tui.playbook.retrieval import Playbook, Situation
from oracle_tui.workflows.task import Facts

_MOST_FACTS, _MOST_EXCERPTS = 30, 9


def playbook_for(session: Session) -> Playbook:
    terms = Terms.of(session.constraints, session.prices)
    strengths = (c.strength for c in session.constraints if c.strength and c.type == "anchor")
    return Playbook(
        Situation(
            problem=session.problem,
            answers=tuple(answer.text for answer in session.answers if not answer.skipped),
            strengths=frozenset(need for strength in strengths for need in strength.needs),
            risk=terms.limits.risk.level if terms.limits.risk else None,
            skipped=session.skipped,
            status=_status_under(terms),
        )
    )


def playbook_before(session: Session, before: Sequence[Constraint]) -> Playbook:
    """As it was ahead of a what-if. Only the old constraints hold a changed answer's words."""
    now = session.constraints
    changed = {c.answer for c in (*before, *now) if not (c in before and c in now)}
    answers = tuple(
        _as_read(answer, before) if answer.number in changed else answer
        for answer in session.answers
    )
    return playbook_for(
        session.model_copy(update={"constraints": tuple(before), "answers": answers})
    )


def _as_read(answer: Answer, constraints: Sequence[Constraint]) -> Answer:
    text = "\n".join(c.text for c in constraints if c.answer == answer.number)
    return answer.model_copy(update={"text": text, "skipped": not text})


def _status_under(terms: Terms) -> Callable[[Estimates], Status]:
    blank = Idea(label="", dimension="resources", category="strategic", origin="playbook")
    return lambda figures: status_of(
        check_option(blank.model_copy(update={"estimates": figures}), terms)
    )


def model_currency(session: Session) -> str:
    return session.prices.currency or "USD"


def situation_facts(session: Session, with_documents: bool = True) -> Facts:
    facts: Facts = {
        "problem": session.problem,
        "answers": [
            {"question": answer.question.text, "answer": answer.text}
            for answer in session.answers
            if not answer.skipped
        ],
        "limits": [
            phrase for c in session.constraints if any(c.limits.stated()) for phrase in c.describe()
        ],
        "constraints_in_words": [
            {"id": c.id, "type": c.type, "text": c.text} for c in session.constraints if c.judgeable
        ],
        "currency": model_currency(session),
        "place": session.prices.place,
    }
    return facts | (document_facts(session) if with_documents else {})


def document_facts(session: Session) -> Facts:
    """The little of the user's documents and of chat that every task is told."""
    excerpts = (excerpt for each in reversed(session.documents) for excerpt in each.excerpts)
    facts: Facts = {
        "known_facts": [fact_line(fact) for fact in standing(session)[-_MOST_FACTS:]],
        "document_excerpts": [
            {"source": each.source, "location": each.location, "text": each.text}
            for each in islice(excerpts, _MOST_EXCERPTS)
        ],
    }
    return {name: part for name, part in facts.items() if part}


def idea_facts(idea: Idea, board: Board) -> Facts:
    estimates = board.terms.prices.localise(idea.estimates)
    figures: Facts = {name: words.estimate(name, value) for name, value in estimates.given()}
    tags = {"summary": idea.summary, "group": idea.group, "customers": idea.customers}
    return {"label": idea.label, **{key: tag for key, tag in tags.items() if tag}, **figures}


def labels(ideas: Iterable[Idea]) -> JsonValue:
    return [idea.label for idea in ideas]
