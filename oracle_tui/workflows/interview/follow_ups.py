"""The few extra questions, each for a figure that the checks cannot do without."""

from collections.abc import Iterator
from datetime import date

from oracle_tui.domain.constraints import Question
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.limits import LimitName, Limits, Reading
from oracle_tui.domain.reading import read_reply
from oracle_tui.domain.session import Session
from oracle_tui.domain.terms import Terms
from oracle_tui.workflows.situation import playbook_for

MOST_FOLLOW_UPS = 2
_TAKE_A_BARE_FIGURE: set[LimitName] = {"budget", "runway_months", "deadline_months"}


def follow_up(session: Session) -> Question | None:
    asked = [answer.question.follow_up for answer in session.answers if answer.question.follow_up]
    if len(asked) >= MOST_FOLLOW_UPS:
        return None
    return next((q for q in _wanted(session) if q.follow_up not in asked), None)


def read_follow_up(
    name: LimitName, text: str, earlier: str, said: Reading, today: date, dollar: str
) -> Reading:
    """A bare figure answers the question. One that says what it is ("I earn 2k") is taken so."""
    stated = {each for each, _ in said.limits.stated()}
    explained = not said.doubts and bool(stated - _TAKE_A_BARE_FIGURE)
    if explained and name in stated:
        return said
    try:
        limit = read_reply(name, text, earlier, today=today, dollar=dollar)
    except InputError:
        if explained:
            return said
        raise
    return Reading(limits=Limits().put(name, limit))


def followed_up(session: Session, question: Question) -> str:
    """The answer that was unclear, if the question is about one."""
    return next((each.text for each in session.answers if each.number == question.about), "")


def _wanted(session: Session) -> Iterator[Question]:
    for constraint in session.constraints:
        if doubt := constraint.doubt:
            yield Question(
                text=doubt.question,
                dimension=constraint.dimension,
                follow_up=doubt.limit,
                about=constraint.answer,
            )
    terms = Terms.of(session.constraints, session.prices)
    budget = terms.limits.budget
    answered = any(a.dimension == "resources" and not a.skipped for a in session.answers)
    if answered and not terms.sources.keys() & {"budget", "credit", "runway_months"}:
        text = "How much money could you put into this, as one figure?"
        yield Question(text=text, dimension="resources", follow_up="budget")
    if budget and not session.prices.currency:
        text = session.prices.question_for(None)
        yield Question(text=text, dimension="resources", follow_up="currency")
    lives_on_it = budget and not budget.period_months and not session.unasked
    stated = terms.sources.keys() & {"monthly_costs", "runway_months"}
    if lives_on_it and not stated and playbook_for(session).own_venture:
        text = "How much of that money will you need to live on each month?"
        yield Question(text=text, dimension="resources", follow_up="monthly_costs")
