"""The orchestrator: what kind of job this is, and how to research it."""

import json
from dataclasses import dataclass

from pydantic import BaseModel

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.evidence import vouched
from oracle_tui.domain.research import gates
from oracle_tui.domain.research.events import Assessed
from oracle_tui.domain.research.records import (
    AGENTS,
    NEEDS_A_MODEL,
    Agent,
    Assessment,
    Complexity,
    Depth,
    Research,
)
from oracle_tui.domain.research.results import Reading
from oracle_tui.domain.research.scoring import in_full, written
from oracle_tui.workflows.research import sources, study
from oracle_tui.workflows.research.agent import briefing, passage_facts
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.task import Choice, Facts, InvalidReplyError, Line, Task

_LOOKS_FOR = "purpose background scope of work objectives requirements budget schedule"
_MOST_THAT_MATTER = 5


class Appraisal(BaseModel):
    industry: Line
    complexity: Choice[Complexity]
    deadline: Line
    budget: Line
    what_matters: list[Line]
    approach: Line
    agents: list[Choice[Agent]]
    depth: Choice[Depth]


@dataclass
class Assess(Task[Appraisal, Assessment]):
    name = "research_assess"
    reply = Appraisal
    max_tokens = 3_000
    draft_key = "approach"
    optional = ("passages", "findings")

    research: Research
    board: Board
    excerpts: sources.Excerpts

    def __post_init__(self) -> None:
        self.job, self.doing = "research/orchestrator", "Assessing"

    def facts(self) -> Facts:
        research = self.research
        return briefing(research, self.board) | {
            "requirements_found": len(research.requirements),
            "passages": passage_facts(self.excerpts.passages),
            "revise_as_the_user_asks": research.revising,
            "harder_than_assessed": [r.harder for r in gates.asking_to_reassess(research)],
        }

    def accept(self, reply: Appraisal) -> Assessment:
        """A deadline or a ceiling that code has read is not the model's to restate."""
        known, read = json.dumps(self.facts(), ensure_ascii=False), self.without_model()
        if not (approach := vouched(reply.approach, known)) or not reply.agents:
            raise InvalidReplyError("give an approach, in your own words, and at least one agent")
        matters = filter(None, (vouched(each, known) for each in reply.what_matters))
        wanted = {*reply.agents, *["requirements"] * bool(self.research.subject.documents)}
        return Assessment(
            industry=words.shorten(vouched(reply.industry, known), 80),
            complexity=reply.complexity,
            deadline=read.deadline or words.shorten(reply.deadline, 120),
            budget=read.budget or words.shorten(reply.budget, 120),
            matters=tuple(words.shorten(each, 200) for each in matters)[:_MOST_THAT_MATTER],
            approach=words.shorten(approach, 700),
            agents=tuple(agent for agent in AGENTS if agent in wanted),
            depth=reply.depth,
            note=self.excerpts.note,
        )

    def without_model(self) -> Assessment:
        reading = self.research.reading or Reading()
        deadline, ceiling = reading.deadline, reading.ceiling
        heaviest = sorted(reading.criteria, key=lambda criterion: -criterion.weight)[:3]
        return Assessment(
            deadline=written(deadline.day) if deadline else "",
            budget=in_full(ceiling.amount, ceiling.amount.currency) if ceiling else "",
            matters=tuple(f"{each.name} ({words.number(each.weight)}%)" for each in heaviest),
            failure=NEEDS_A_MODEL,
        )


async def assess(run: Run) -> None:
    """The first assessment, a revision that the user asked for, or one that an agent did."""
    research = study.current(run)
    excerpts = await sources.excerpts(run, f"{research.subject.title} {_LOOKS_FOR}")
    done, _ = await run.ask(Assess(research, run.board, excerpts))
    assessment = done.result
    if done.failure:
        kept = research.assessment if research.assessment and research.revising else assessment
        assessment = kept.model_copy(update={"failure": done.failure})
    study.record(run, "assessment", Assessed(research=research.id, assessment=assessment))
