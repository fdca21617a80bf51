"""What a researcher looks up. The user's inside knowledge is kept out twice over.

The model that writes the queries is not told it. What that model is told may come from agents that
were, so each word that only the inside knowledge could have supplied is taken out as well.
"""

import re
from dataclasses import dataclass

from pydantic import BaseModel

from oracle_tui.domain import words
from oracle_tui.domain.events import Searched
from oracle_tui.domain.evidence import Search
from oracle_tui.domain.progress import Progress
from oracle_tui.domain.research.agenda import job_of
from oracle_tui.domain.research.costs import QUERIES
from oracle_tui.domain.research.events import QueriesWritten
from oracle_tui.domain.research.records import AGENT_TITLES, Research
from oracle_tui.domain.research.results import Researcher
from oracle_tui.domain.session import Session
from oracle_tui.workflows.research import study
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.search.consent import may_search
from oracle_tui.workflows.search.searching import SEARCH_IS_OFF, search
from oracle_tui.workflows.task import Bounds, Facts, InvalidReplyError, Line, Task, count

_STEM = 4
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u9fff]+")


class Queries(BaseModel):
    queries: list[Line]


@dataclass
class WriteQueries(Task[Queries, tuple[str, ...]]):
    name = "research_queries"
    reply = Queries
    max_tokens = 1_500

    research: Research
    session: Session
    agent: Researcher
    round: int

    def __post_init__(self) -> None:
        self.job = f"research/{job_of(self.agent, self.round)}"
        self.doing = f"{AGENT_TITLES[self.agent]} is searching"
        self.wanted = QUERIES[self.research.steering.depth]

    def facts(self) -> Facts:
        research, assessment = self.research, self.research.assessment
        areas = research.rounds[self.round - 1].areas or research.steering.focus
        return {
            "you": self.agent,
            "idea": words.shorten(self.session.problem, 600),
            "subject": self._public(research.subject.title),
            "industry": self._public(assessment.industry if assessment else ""),
            "areas": [self._public(area) for area in areas],
            "place": self.session.prices.place,
            "wanted": self.wanted,
        }

    def bounds(self) -> Bounds:
        return {"queries": count(1, self.wanted)}

    def accept(self, reply: Queries) -> tuple[str, ...]:
        if not (queries := tuple(dict.fromkeys(filter(None, reply.queries)))):
            raise InvalidReplyError("give at least one query")
        return queries[: self.wanted]

    def without_model(self) -> tuple[str, ...]:
        return ()

    def _public(self, text: str) -> str:
        return without_inside_knowledge(text, self.session)


def without_inside_knowledge(text: str, session: Session) -> str:
    """A word stays if the user also used it in their problem or as a focus area."""
    steerings = [research.steering for research in session.research]
    private = _stems(" ".join(note for each in steerings for note in each.inside))
    private -= _stems(" ".join([session.problem, *(a for each in steerings for a in each.focus)]))
    return " ".join(word for word in text.split() if not _stems(word) & private)


async def look_up(run: Run, agent: Researcher, round_: int) -> tuple[list[Search], str]:
    """The searches, each journalled as it ends, and what went wrong with any of them."""
    research, job = study.current(run), job_of(agent, round_)
    if not (run.gateway.has_model and may_search(run.settings)):
        return [], SEARCH_IS_OFF
    task = WriteQueries(research, run.session, agent, round_)
    if (queries := research.queries.get(job)) is None:
        done, _ = await run.ask(task)
        if not (queries := done.result):
            return [], f"It could not search. {done.failure}"
        written = QueriesWritten(research=research.id, job=job, queries=queries)
        study.record(run, "queries", written, seen=False)
    found = [
        await _searched(run, task, query, f"{research.id}/{job}/{number}")
        for number, query in enumerate(queries, 1)
    ]
    return found, " ".join(dict.fromkeys(each.note for each in found if each.note))


async def _searched(run: Run, task: WriteQueries, query: str, purpose: str) -> Search:
    if kept := next((each for each in run.session.searches if each.purpose == purpose), None):
        return kept
    run.report(Progress(task.job, task.doing))
    try:
        found = await search(run, without_inside_knowledge(query, run.session), purpose)
    finally:
        run.report(Progress(task.job))
    study.record(run, "searched", Searched(search=found), seen=False)
    return found


def _stems(text: str) -> set[str]:
    """Scripts without spaces are compared by pairs of characters."""
    runs = _UNSPACED.findall(text)
    pairs = {run[at : at + 2] for run in runs for at in range(max(len(run) - 1, 1))}
    spaced = re.findall(r"[^\W_]+", _UNSPACED.sub(" ", text))
    return pairs | {words.gist(word).removesuffix("s")[:_STEM] for word in spaced}
