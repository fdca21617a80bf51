"""The two calls that are not the product's: the baseline, and the judge."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from oracle_tui.domain.board import Board
from oracle_tui.domain.meeting.records import Meeting, Result
from oracle_tui.drawing.look import Look
from oracle_tui.drawing.meeting import transcript
from oracle_tui.workflows.situation import idea_facts, situation_facts
from oracle_tui.workflows.task import Choice, Facts, ReplyT, Task

Score = Annotated[int, Field(ge=1, le=5)]


class Opinion(BaseModel):
    advice: str
    verdict: Choice[Result]


class Rating(BaseModel):
    comment: str
    realism: Score
    conflict: Score


@dataclass
class _Measure(Task[ReplyT, ReplyT | None]):
    max_tokens = 2_000
    job = doing = "eval"

    board: Board
    meeting: Meeting

    @property
    def prompt(self) -> str:
        return Path(__file__).with_name(f"{self.name}.md").read_text(encoding="utf-8")

    def accept(self, reply: ReplyT) -> ReplyT:
        return reply

    def without_model(self) -> None:
        return None


class Baseline(_Measure[Opinion]):
    """What asking a chatbot gives: the user's words and figures, with no check made for it."""

    name = "baseline"
    reply = Opinion

    def facts(self) -> Facts:
        said = situation_facts(self.board.session)
        option = self.board.nodes[self.meeting.subject.nodes[0]]
        return {key: said[key] for key in ("problem", "answers")} | {
            "plan": idea_facts(option, self.board)
        }


class Judge(_Measure[Rating]):
    """It is not told whether the plan is good."""

    name = "judge"
    reply = Rating
    optional = ("transcript",)

    def facts(self) -> Facts:
        lines = transcript(self.meeting, 1_000, Look())
        return {
            "plan": f"{self.board.session.problem} {self.meeting.subject.title}",
            "transcript": [line.plain.strip() for line in lines if line],
        }
