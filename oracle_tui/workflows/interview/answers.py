"""What a typed problem or answer does to a session. No model is involved."""

from collections.abc import Iterator, Sequence

from oracle_tui.domain import words
from oracle_tui.domain.actions import Start
from oracle_tui.domain.constraints import (
    LONGEST_ANSWER,
    PROBLEM,
    Answer,
    Constraint,
    Question,
    constraints_from,
    headline,
    supersede,
)
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import (
    Answered,
    AnswerWithdrawn,
    Asked,
    ConstraintsSet,
    Event,
    PricesSet,
    Started,
    fold,
)
from oracle_tui.domain.history import History
from oracle_tui.domain.limits import Reading
from oracle_tui.domain.reading import dollar_meant, figures_in, read_answer, read_problem
from oracle_tui.domain.session import Session
from oracle_tui.domain.steps import Change
from oracle_tui.domain.values import Money, Span
from oracle_tui.playbook.prices import currency_code
from oracle_tui.workflows.interview.follow_ups import followed_up, read_follow_up
from oracle_tui.workflows.interview.question import playbook_question
from oracle_tui.workflows.interview.saved import is_no, is_yes
from oracle_tui.workflows.locale import Locale


def start(session: Session, action: Start, ids: Iterator[str], locale: Locale) -> Change:
    if not (problem := typed(action.problem)):
        raise InputError("Describe the decision first.")
    reading = read_problem(problem, today=locale.today, dollar=locale.dollar(session, problem))
    constraints = constraints_from(reading, problem, "founder_context", PROBLEM, ids)
    events: list[Event] = [
        Started(problem=problem, covers=reading.covers, own_options=action.own_options),
        ConstraintsSet(constraints=tuple(constraints)),
    ]
    return Change("problem", "problem", priced(session, events, locale))


def reply(
    session: Session, question: Question, text: str, ids: Iterator[str], locale: Locale
) -> Change:
    text = typed(text)
    if saved := question.saved:
        question = playbook_question(session, question.dimension)
        if is_no(text):
            return Change("answer", "question", [Asked(question=question)])
        text = typed(saved) if is_yes(text) else text
    dollar = locale.dollar(session, text)
    reading = read_answer(text, question.dimension, today=locale.today, dollar=dollar)
    number, skipped = next_number(session), reading.declined or not text
    if skipped:
        answer = Answer(number=number, question=question, text=text, skipped=True)
        return Change("answer", "skipped", [Answered(answer=answer)])
    if question.follow_up == "currency":
        code = currency_code(text)
        events: list[Event] = [Answered(answer=Answer(number=number, question=question, text=text))]
        return Change("answer", code, priced(session, events, locale, code))
    if question.follow_up:
        first = followed_up(session, question)
        reading = read_follow_up(question.follow_up, text, first, reading, locale.today, dollar)
    answer, found = understand(reading, number, question, text, ids)
    earlier = _in_dollars(session.constraints, locale.dollar(session), dollar)
    events = [Answered(answer=answer), ConstraintsSet(constraints=supersede(earlier, found))]
    return Change("answer", headline(found, text), priced(session, events, locale))


def go_back(history: History, head: int | None, locale: Locale) -> Change:
    """Withdraw the last answer and put its question again; with none, withdraw the problem."""
    session = history.state(head)
    if session.confirmed or not session.problem:
        raise InputError("There is no question to go back to.")
    if not session.answers:
        cleared: list[Event] = [Started(problem=""), ConstraintsSet(constraints=())]
        return Change("undo", "back", [*cleared, Asked(question=None)])
    last = session.answers[-1]
    events: list[Event] = [
        AnswerWithdrawn(number=last.number),
        ConstraintsSet(constraints=retracted(history, head, {last.number})),
        Asked(question=last.question),
    ]
    if last.question.follow_up == "currency":
        events.append(PricesSet(prices=session.prices.model_copy(update={"chosen": False})))
    return Change("undo", "back", priced(session, events, locale))


def understand(
    reading: Reading, number: int, question: Question, text: str, ids: Iterator[str]
) -> tuple[Answer, list[Constraint]]:
    covers = reading.covers
    if not (question.follow_up or covers):
        covers = (question.dimension,)
    covering = reading.model_copy(update={"covers": covers})
    answer = Answer(
        number=number,
        question=question,
        text=text,
        covers=covers,
        reread=bool(question.follow_up) or not _has_spare_figures(text, reading),
    )
    return answer, constraints_from(covering, text, question.dimension, number, ids)


def retracted(history: History, head: int | None, numbers: set[int]) -> tuple[Constraint, ...]:
    """The constraints as they would be without some answers, with what those had replaced."""
    current = history.state(head).constraints
    displaced: dict[str, Constraint] = {}
    for step in history.back_from(head):
        if any(isinstance(e, Answered) and e.answer.number in numbers for e in step.events):
            after = {c.id: _holds(c) for c in history.state(step.step).constraints}
            for before in history.state(step.parent).constraints:
                if before.answer not in numbers and after.get(before.id) != _holds(before):
                    displaced[before.id] = before
    standing = {PROBLEM, None, *(answer.number for answer in history.state(head).answers)}
    restored = [c for c in displaced.values() if c.answer in standing]
    kept = [c for c in current if c.answer not in numbers and c.id not in displaced]
    return tuple(sorted(supersede(restored, kept), key=lambda c: int(c.id[1:])))


def priced(
    session: Session, events: Sequence[Event], locale: Locale, currency: str | None = None
) -> list[Event]:
    """The events, and with them any change of currency or place that they imply."""
    after = fold(session, events)
    prices = locale.prices(after, currency)
    return [*events, *([PricesSet(prices=prices)] if prices != after.prices else [])]


def next_number(session: Session) -> int:
    return max((answer.number for answer in session.answers), default=0) + 1


def typed(text: str) -> str:
    if len(text := words.literal(text).strip()) > LONGEST_ANSWER:
        raise InputError(f"That is over {LONGEST_ANSWER:,} characters.", "Shorten it.")
    return text


def _holds(constraint: Constraint) -> list[str]:
    return [name for name, _ in constraint.limits.stated()]


def _has_spare_figures(text: str, reading: Reading) -> bool:
    spans = [limit for _, limit in reading.limits.stated() if isinstance(limit, Span)]
    used = sum(len({span.low, span.high}) for span in spans)
    return len(figures_in(text) - {1}) > used + len(reading.doubts)


def _in_dollars(constraints: Sequence[Constraint], was: str, now: str) -> Iterator[Constraint]:
    """A later answer can tell which dollar the bare `$` of an earlier one was."""
    for constraint in constraints:
        limits = constraint.limits
        if was != now and not dollar_meant([constraint.text]):
            for name, limit in limits.stated():
                if isinstance(limit, Money) and limit.currency == was:
                    limits = limits.put(name, limit.model_copy(update={"currency": now}))
        yield constraint.model_copy(update={"limits": limits})
