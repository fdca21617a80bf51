"""What every agent is told, what it may ask for, and how its claims are checked."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, TypeVar

from pydantic import BaseModel, JsonValue

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.events import Event
from oracle_tui.domain.evidence import Citation, Passage, cite, vouched
from oracle_tui.domain.figures import unfounded
from oracle_tui.domain.research import gates
from oracle_tui.domain.research.basis import revision
from oracle_tui.domain.research.events import Reported
from oracle_tui.domain.research.records import AGENT_TITLES, NEEDS_A_MODEL, Agent, Report, Research
from oracle_tui.domain.research.results import Claim, Finding, Reading
from oracle_tui.domain.research.scoring import in_full
from oracle_tui.workflows.research import study
from oracle_tui.workflows.research.sources import Excerpts
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.situation import idea_facts, situation_facts
from oracle_tui.workflows.task import Facts, Line, Task

_LONGEST_TEXT, _LONGEST_AREA = 500, 100
_MOST_AREAS = 3
_UNCHECKED = "(The figures are the model's own.)"
_NOTHING = re.compile(
    r"\W*(?:(?:no|none|nothing|n/?a|null|false)(?: needed| required)?|not applicable)?\W*$"
    r"|no[,.] |(?:it is |it's )?(?:not|no) (?:\w+ )?harder",
    re.IGNORECASE,
)
"""How a model fills a field that it should leave empty. Taken at its word, it costs a round."""
_SMALL_COUNT = 12
"""Up to this, a figure is more often a count of the model's own than a fact."""


class Quote(BaseModel):
    passage: Line
    quote: Line


class Claimed(BaseModel):
    text: Line
    evidence: list[Quote]


class Asking(BaseModel):
    """Every agent's reply ends with this."""

    deep_dive: list[Line]
    harder_than_assessed: Line


class Reply(BaseModel):
    asks: Asking


_ReplyT = TypeVar("_ReplyT", bound=Reply)


@dataclass
class AgentTask(Task[_ReplyT, _ReplyT | None]):
    """`accept` only rejects. `events` runs after the wait, on the session as it then is."""

    appendices: ClassVar[tuple[str, ...]] = ("research_agent",)
    draft_key = "text"
    optional: ClassVar[tuple[str, ...]] = ("passages", "findings")

    research: Research
    board: Board
    agent: Agent
    work: str
    """The job that its report is filed under."""
    excerpts: Excerpts = field(default_factory=Excerpts)

    def __post_init__(self) -> None:
        self.job, self.doing = f"research/{self.work}", AGENT_TITLES[self.agent]

    def own_facts(self) -> Facts:
        return {}

    def events(self, reply: _ReplyT, report: Report, run: Run) -> list[Event]:
        return [Reported(research=self.research.id, report=report)]

    def facts(self) -> Facts:
        return briefing(self.research, self.board) | {
            "passages": passage_facts(self.excerpts.passages),
            "deep_dives_left": gates.deep_dives_left(self.research),
            **self.own_facts(),
        }

    def accept(self, reply: _ReplyT) -> _ReplyT:
        return reply

    def without_model(self) -> None:
        return None

    def drafts(self, so_far: str) -> tuple[str, ...]:
        """No quote or link shows before its check."""
        return tuple(filter(None, (vouched(draft, "") for draft in super().drafts(so_far))))

    @cached_property
    def known(self) -> str:
        return json.dumps(self.facts(), ensure_ascii=False)

    def prose(self, text: str) -> str:
        return words.shorten(vouched(text, self.known), _LONGEST_TEXT)

    def lines(self, texts: Iterable[str]) -> tuple[str, ...]:
        return tuple(filter(None, map(self.prose, texts)))

    def reasons(self, texts: Iterable[str]) -> tuple[str, ...]:
        """A reason carries no evidence, so it says when a figure in it came from nowhere."""
        return tuple(
            f"{text} {_UNCHECKED}" if unfounded(text, self.known, above=_SMALL_COUNT) else text
            for text in self.lines(texts)
        )

    def cited(self, quote: Quote) -> Citation | None:
        quoted = (each.passage for finding in self.research.standing for each in finding.evidence)
        citation = cite((*self.excerpts.passages, *quoted), quote.passage, quote.quote)
        return citation and self.excerpts.placed(citation)

    def claim(self, claimed: Claimed) -> Claim:
        """A quote that fails its check is dropped, and so is one that lacks the claim's figures."""
        checked = [(quote, self.cited(quote)) for quote in claimed.evidence]
        evidence = tuple(citation for _, citation in checked if citation)
        refuted = [quote.quote for quote, citation in checked if not citation]
        backing = " ".join(citation.passage.text for citation in evidence)
        own = json.dumps(situation_facts(self.board.session), ensure_ascii=False)
        if unfounded(claimed.text, f"{backing} {own}", above=_SMALL_COUNT):
            evidence = ()
        text = vouched(claimed.text, self.known, cited=bool(evidence), refuted=refuted)
        return Claim(text=words.shorten(text, _LONGEST_TEXT), evidence=evidence)

    def claims(self, claimed: Iterable[Claimed]) -> tuple[Claim, ...]:
        return tuple(claim for claim in map(self.claim, claimed) if claim.text)


async def perform(run: Run, task: AgentTask[_ReplyT], seen: bool = True) -> None:
    """Journals the result, or the failure, as soon as it comes."""
    done, _ = await run.ask(task)
    research, reply = task.research, done.result
    report = Report(job=task.work, agent=task.agent, note=task.excerpts.note)
    if reply is None:
        report = report.model_copy(update={"failure": done.failure or NEEDS_A_MODEL, "note": ""})
        events: list[Event] = [Reported(research=research.id, report=report)]
    else:
        named = task.lines(area for area in reply.asks.deep_dive if not _NOTHING.match(area))
        areas = [words.shorten(area, _LONGEST_AREA) for area in named]
        harder = reply.asks.harder_than_assessed
        asked = {
            "areas": tuple(areas[:_MOST_AREAS]),
            "harder": "" if _NOTHING.match(harder) else task.prose(harder),
            "rests_on": tuple(map(revision, research.standing)),
        }
        events = task.events(reply, report.model_copy(update=asked), run)
    study.record(run, AGENT_TITLES[task.agent].lower(), *events, seen=seen and bool(reply))


def briefing(research: Research, board: Board) -> Facts:
    subject, assessment = research.subject, research.assessment
    options = filter(None, map(board.nodes.get, subject.nodes))
    told = {"industry", "complexity", "deadline", "budget", "matters", "approach"}
    return situation_facts(board.session) | {
        "subject": {
            "kind": subject.kind,
            "title": subject.title,
            "options": [{"id": node.id, **idea_facts(node, board)} for node in options],
            **_reading_facts(research.reading or Reading()),
        },
        "assessment": assessment.model_dump(mode="json", include=told) if assessment else None,
        "focus_areas": list(research.steering.focus),
        "inside_knowledge_from_the_user": list(research.steering.inside),
        "findings": [_finding_facts(finding) for finding in _best_first(research.standing)],
    }


def passage_facts(passages: Iterable[Passage]) -> JsonValue:
    return [{"id": p.id, "source": p.source, "text": p.text} for p in passages]


def _reading_facts(reading: Reading) -> Facts:
    deadline, ceiling = reading.deadline, reading.ceiling
    facts: Facts = {
        "deadline": deadline.day.isoformat() if deadline else None,
        "ceiling": in_full(ceiling.amount, ceiling.amount.currency) if ceiling else None,
        "criteria": [f"{each.name}: {words.number(each.weight)}%" for each in reading.criteria],
    }
    return {name: value for name, value in facts.items() if value}


def _finding_facts(finding: Finding) -> Facts:
    evidence = () if finding.basis == "user" else finding.evidence
    return {
        "text": finding.wording,
        "basis": f"{finding.review} by the user" if finding.review else finding.basis,
        "evidence": [{"passage": each.passage.id, "quote": each.quote} for each in evidence],
    }


def _best_first(findings: Iterable[Finding]) -> list[Finding]:
    """A small context sheds the end of the list."""
    return sorted(findings, key=lambda finding: (not finding.review, not finding.evidence))
