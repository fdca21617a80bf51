"""The next question of the interview."""

from dataclasses import dataclass

from pydantic import BaseModel

from oracle_tui.domain import words
from oracle_tui.domain.chat.memory import standing
from oracle_tui.domain.constraints import Question
from oracle_tui.domain.session import Session
from oracle_tui.domain.values import Dimension
from oracle_tui.workflows.situation import playbook_for, situation_facts
from oracle_tui.workflows.task import Bounds, Choice, Facts, InvalidReplyError, Line, Task, one_of

_LONGEST = 220
_MOST_REMINDERS = 3
_QUESTION_MARKS = "?？؟"


class NextQuestion(BaseModel):
    question: Line
    dimension: Choice[Dimension]


@dataclass
class AskQuestion(Task[NextQuestion, Question]):
    name = job = "question"
    doing = "Thinking of the next question"
    draft_key = "question"
    reply = NextQuestion
    max_tokens = 1_000

    session: Session

    def facts(self) -> Facts:
        return situation_facts(self.session) | {"open_dimensions": list(self.session.unasked)}

    def bounds(self) -> Bounds:
        one = rf'^[^"\\\n{_QUESTION_MARKS}]{{1,{_LONGEST - 1}}}[{_QUESTION_MARKS}]$'
        return {"question": {"pattern": one}, "dimension": one_of(self.session.unasked)}

    def accept(self, reply: NextQuestion) -> Question:
        if reply.dimension not in self.session.unasked:
            raise InvalidReplyError(f"dimension must be one of {', '.join(self.session.unasked)}")
        if not 0 < len(reply.question) <= _LONGEST:
            raise InvalidReplyError(f"question must have 1 to {_LONGEST} characters")
        if sum(map(reply.question.count, _QUESTION_MARKS)) > 1:
            raise InvalidReplyError("ask one question only")
        return Question(text=reply.question, dimension=reply.dimension, origin="model")

    def without_model(self) -> Question:
        question = playbook_question(self.session, self.session.unasked[0])
        return question.model_copy(update={"text": question.text + self._reminder(question)})

    def _reminder(self, question: Question) -> str:
        """A model is told what the documents say. Without one, the user is."""
        units = {"resources": ("money",), "timeline": ("months", "day")}.get(question.dimension, ())
        bearing = {
            fact.key: f"{fact.relation} {fact.value}"
            for fact in reversed(standing(self.session))
            if fact.document and fact.amount and fact.amount.unit in units
        }
        shown = list(bearing.values())[::-1][:_MOST_REMINDERS]
        return f" Your documents give {words.listed(shown)}." if shown else ""


def playbook_question(session: Session, dimension: Dimension) -> Question:
    return Question(text=playbook_for(session).question(dimension), dimension=dimension)
