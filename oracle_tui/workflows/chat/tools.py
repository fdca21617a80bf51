"""What the supervisor may call. None of these can change a limit, the map or the plan."""

from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from oracle_tui.domain.board import Board
from oracle_tui.domain.chat.records import SPECIALISTS, Report
from oracle_tui.domain.chat.wording import place
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.estimates import ESTIMATE_NAMES, Basis
from oracle_tui.domain.limits import LIMIT_NAMES
from oracle_tui.domain.proposals import (
    NewEstimate,
    NewFork,
    NewLimit,
    NewOption,
    NewRequest,
    ProposedChange,
)
from oracle_tui.domain.values import DIMENSIONS
from oracle_tui.services.models.interface import Tool
from oracle_tui.workflows.chat.vetting import Sources
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.search.consent import may_search
from oracle_tui.workflows.task import Choice, Facts, Line, prompt_file


class Question(BaseModel):
    question: Line = Field(min_length=1, max_length=2_000)


class Research(Question):
    keywords: Line = ""
    web_query: Line = ""


class Remember(BaseModel):
    subject: Line
    relation: Line
    value: Line
    quote: Line


class Propose(BaseModel):
    kind: Choice[Literal["limit", "option", "estimate", "fork", "request"]]
    name: Choice[str] = ""
    node: Line = ""
    value: Line
    reason: Line = ""
    sources: list[int] = []

    def change(self, board: Board, basis: Basis) -> ProposedChange:
        names = {"limit": LIMIT_NAMES, "estimate": ESTIMATE_NAMES, "fork": DIMENSIONS}
        if self.kind not in ("limit", "request") and board.root is None:
            raise InputError("There is no map yet.")
        try:
            match self.kind:
                case "limit":
                    return NewLimit.model_validate({"name": self.name, "text": self.value})
                case "option":
                    parent = board.find(self.node) if self.node else next(board.walk())
                    return NewOption(parent=parent.id, text=self.value)
                case "estimate":
                    about = {"node": board.find(self.node).id, "name": self.name, "basis": basis}
                    return NewEstimate.model_validate(about | {"text": self.value})
                case "fork":
                    about_what = {"dimension": self.name or None, "text": self.value}
                    return NewFork.model_validate(about_what)
                case "request":
                    return NewRequest(text=self.value)
        except ValidationError:
            raise InputError(f"name must be one of {', '.join(names[self.kind])}.") from None


_ARGUMENTS: dict[str, type[BaseModel]] = dict.fromkeys(SPECIALISTS, Question) | {
    "document-researcher": Research,
    "remember": Remember,
    "propose-change": Propose,
}


def offered(run: Run) -> tuple[Tool, ...]:
    sections = (part.partition("\n") for part in prompt_file("chat_tools").split("## ")[1:])
    can_research = run.session.documents or may_search(run.settings)
    return tuple(
        Tool(name, " ".join(description.split()), _ARGUMENTS[name])
        for name, _, description in sections
        if can_research or name != "document-researcher"
    )


def report_facts(report: Report, sources: Sources) -> Facts:
    return {
        "specialist": report.specialist,
        "answer": report.answer,
        "sources": [
            {"number": sources.number(each), "place": place(each), "quote": each.quote}
            for each in report.sources
        ],
        "confidence": report.confidence,
        "follow_up_questions": list(report.follow_ups),
        "failure": report.failure or None,
    }
