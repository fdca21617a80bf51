"""Evaluation prediction, and the same marking of one approach on its own branch."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.events import Event
from oracle_tui.domain.figures import figures_in
from oracle_tui.domain.research.agenda import TRIAL
from oracle_tui.domain.research.events import Reported
from oracle_tui.domain.research.records import Report, Research
from oracle_tui.domain.research.results import Criterion, Forecast, Mark, Trial
from oracle_tui.domain.research.scoring import compliance, likely_score
from oracle_tui.domain.values import Span
from oracle_tui.workflows.research import sources, study
from oracle_tui.workflows.research.agent import AgentTask, Quote, Reply, perform
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.situation import idea_facts
from oracle_tui.workflows.task import Facts, InvalidReplyError, Line

Percent = Annotated[float, Field(ge=0, le=100)]
_MOST_GAPS, _MOST_INFERRED = 25, 6


class Marked(BaseModel):
    criterion: Line
    reason: Line
    low: Percent
    high: Percent


class Unlisted(Marked):
    weight: Percent
    evidence: list[Quote]


class Prediction(Reply):
    marks: list[Marked]
    other_criteria: list[Unlisted]


class Workout(Reply):
    steps: list[Line]
    strengths: list[Line]
    weaknesses: list[Line]
    marks: list[Marked]


@dataclass
class Predict(AgentTask[Prediction]):
    name = "research_evaluation"
    reply = Prediction
    max_tokens = 5_000

    def own_facts(self) -> Facts:
        return analysis_facts(self.research) | _criteria_facts(_stated(self.research))

    def accept(self, reply: Prediction) -> Prediction:
        if not (reply.other_criteria or any(m.share for m in self._marks(reply))):
            raise InvalidReplyError("mark the criteria by their ids, or give other_criteria")
        return reply

    def events(self, reply: Prediction, report: Report, run: Run) -> list[Event]:
        """Stated weights are code's. A model adds one only by a quote that holds the figure."""
        stated = self._marks(reply)
        listed = {words.gist(mark.criterion.name) for mark in stated}
        distinct = {words.gist(each.criterion): each for each in reply.other_criteria}
        others = [
            self._other(each, may_be_stated=not stated)
            for name, each in distinct.items()
            if name not in listed and self.prose(each.criterion)
        ]
        inferred = [mark for mark in others if not mark.criterion.citation][:_MOST_INFERRED]
        quoted = [mark for mark in others if mark.criterion.citation]
        forecast = Forecast(stated=(*stated, *quoted), inferred=tuple(inferred))
        return [Reported(research=self.research.id, report=report, forecast=forecast)]

    def _marks(self, reply: Prediction) -> tuple[Mark, ...]:
        return _marked(self, _stated(self.research), reply.marks)

    def _other(self, other: Unlisted, may_be_stated: bool) -> Mark:
        cited = filter(None, map(self.cited, other.evidence))
        stating = (
            each for each in cited if may_be_stated and other.weight in figures_in(each.quote)
        )
        name = words.shorten(other.criterion, 80)
        criterion = Criterion(name=name, weight=other.weight, citation=next(stating, None))
        return Mark(criterion=criterion, share=_share(other), reason=self.prose(other.reason))


@dataclass
class WorkThrough(AgentTask[Workout]):
    name = "research_trial"
    reply = Workout
    max_tokens = 5_000

    def own_facts(self) -> Facts:
        criteria = _criteria_facts(self._criteria)
        return analysis_facts(self.research) | approach_facts(self.research, self.board) | criteria

    def events(self, reply: Workout, report: Report, run: Run) -> list[Event]:
        marks = _marked(self, self._criteria, reply.marks)
        trial = Trial(
            steps=self.lines(reply.steps),
            strengths=self.reasons(reply.strengths),
            weaknesses=self.reasons(reply.weaknesses),
            forecast=Forecast(
                stated=tuple(mark for mark in marks if mark.criterion.citation),
                inferred=tuple(mark for mark in marks if not mark.criterion.citation),
            ),
        )
        return [Reported(research=self.research.id, report=report, trial=trial)]

    @property
    def _criteria(self) -> Sequence[Criterion]:
        """The same for every approach, so that their scores can be compared."""
        if (forecast := self.research.forecast) is None:
            return _stated(self.research)
        return [mark.criterion for mark in forecast.stated or forecast.inferred]


async def predict(run: Run) -> None:
    read = await sources.excerpts(run, "evaluation criteria scoring award selection weight")
    await perform(run, Predict(study.current(run), run.board, "evaluation", "evaluation", read))


async def work_through(run: Run) -> None:
    await perform(run, WorkThrough(study.current(run), run.board, "solution", TRIAL))


def analysis_facts(research: Research) -> Facts:
    """What the analysts before this one have concluded."""
    open_rows = (r for r in research.requirements if r.status == "unknown" and r.qualifying)
    gaps = [row for row in research.requirements if row.status == "gap"]
    score = likely_score(research.forecast) if research.forecast else None
    signals = (claim for report in research.reports.values() for claim in report.signals)
    wants = research.decoding.wants if research.decoding else signals
    return {
        "mandatory_requirements": {str(name): n for name, n in compliance(research).items()},
        "gaps_and_open_conditions": [
            f"{row.status}: {words.shorten(row.wording, 240)}"
            for row in [*gaps, *open_rows][:_MOST_GAPS]
        ],
        "likely_score_out_of_100": words.between(score) if score else None,
        "the_buyer_seems_to_want": [claim.text for claim in wants],
    }


def approach_facts(research: Research, board: Board) -> Facts:
    approach = research.approach
    option = board.nodes.get(approach.node) if approach else None
    return {"approach": idea_facts(option, board) if option else None}


def _stated(research: Research) -> Sequence[Criterion]:
    return research.reading.criteria if research.reading else ()


def _criteria_facts(criteria: Sequence[Criterion]) -> Facts:
    return {
        "criteria": [
            {"id": f"e{number}", "name": each.name, "weight": round(each.weight, 1)}
            for number, each in enumerate(criteria, 1)
        ]
    }


def _marked(
    task: Predict | WorkThrough, criteria: Sequence[Criterion], marks: Sequence[Marked]
) -> tuple[Mark, ...]:
    given = {words.gist(mark.criterion): mark for mark in marks}

    def marked(number: int, criterion: Criterion) -> Mark:
        if (mark := given.get(f"e{number}") or given.get(words.gist(criterion.name))) is None:
            return Mark(criterion=criterion)
        return Mark(criterion=criterion, share=_share(mark), reason=task.prose(mark.reason))

    return tuple(marked(number, criterion) for number, criterion in enumerate(criteria, 1))


def _share(mark: Marked) -> Span:
    return Span(low=min(mark.low, mark.high), high=max(mark.low, mark.high))
