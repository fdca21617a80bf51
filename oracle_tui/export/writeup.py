"""All that a session has to say about its decision, in no format. Every export draws on it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.evidence import Citation, sentences
from oracle_tui.domain.history import History
from oracle_tui.domain.meeting.basis import staleness
from oracle_tui.domain.meeting.records import Meeting
from oracle_tui.domain.planning.results import Chance
from oracle_tui.domain.recommendation import Recommendation, recommend
from oracle_tui.domain.requests.listing import request_list
from oracle_tui.domain.requests.records import Request
from oracle_tui.domain.research import basis
from oracle_tui.domain.research.records import Research
from oracle_tui.domain.session import Session
from oracle_tui.export import advice, record
from oracle_tui.export.actions import next_actions
from oracle_tui.export.advice import Headline, Point
from oracle_tui.export.record import RuledOut, StatedLimit
from oracle_tui.export.voice import impersonal

_LONGEST_TITLE = 70
_STAND_INS = {
    "meeting": "the last one looked into",
    "named": "the likeliest of the options named",
    "code": "the best plan that fits",
}


@dataclass(frozen=True)
class Writeup:
    """Each part is worked out when it is first asked for."""

    history: History
    session: Session
    branch: str
    day: date = field(default_factory=date.today)

    @classmethod
    def of(cls, history: History, branch: str | None = None) -> "Writeup":
        branch = branch or history.current
        return cls(history, history.state(history.head(branch)), branch)

    @cached_property
    def board(self) -> Board:
        return Board(self.session)

    @property
    def title(self) -> str:
        """A map that had no better name for its root calls it "Your …", which is no title."""
        title = words.one_line(self.history.title_of(self.session))
        if title.startswith("Your ") and not self.history.title:
            title = words.shorten(next(sentences(self.session.problem), ""), _LONGEST_TITLE)
        return title.rstrip(".。") or "Untitled decision"

    @cached_property
    def recommendation(self) -> Recommendation | None:
        return recommend(self.board)

    @cached_property
    def headline(self) -> Headline:
        return advice.headline(self.board, self.recommendation)

    @property
    def chances(self) -> list[Chance]:
        return advice.chances(self.recommendation)

    @property
    def conditions(self) -> list[Point]:
        return advice.stipulations(self.board, self.recommendation)

    @cached_property
    def actions(self) -> list[Point]:
        return next_actions(self.board, self.recommendation, self.requests)

    @cached_property
    def requests(self) -> list[Request]:
        return request_list(self.board, self.recommendation)

    @property
    def limits(self) -> list[StatedLimit]:
        return record.limits(self.session)

    @cached_property
    def ruled_out(self) -> list[RuledOut]:
        return record.ruled_out(self.board)

    @property
    def meeting(self) -> Meeting | None:
        """The review of what is recommended, or else the latest of anything."""
        if self.recommendation and self.recommendation.meeting:
            return self.recommendation.meeting
        return next((m for m in reversed(self.session.meetings) if m.verdict), None)

    @property
    def research(self) -> list[Research]:
        """The latest on each subject."""
        held = self.session.research
        return list({(r.subject.nodes, r.subject.documents): r for r in held}.values())

    @cached_property
    def sources(self) -> list[Citation]:
        parts = self.recommendation.report.parts if self.recommendation else ()
        return record.sources(self.session, [p.node for p in parts], self.meeting, self.research)

    def number(self, citation: Citation) -> int:
        return self.sources.index(citation) + 1

    @cached_property
    def stale(self) -> list[str]:
        """What no longer holds. A reader must be told, not only the author."""
        return list(self._stale())

    @cached_property
    def missing(self) -> list[str]:
        """What a reader may expect and will not find."""
        return list(self._missing())

    @property
    def map_warnings(self) -> list[str]:
        """The part of both that bears on the map alone."""
        return [*self._stale_map(), *self._missing_from_map()]

    def _stale_map(self) -> Iterator[str]:
        if self.session.outdated is not None:
            yield "The map is stale: it has not caught up with a changed answer."

    def _missing_from_map(self) -> Iterator[str]:
        if not self.board.options:
            yield "No options have been mapped yet."
        elif self.session.orders:
            yield "The map is unfinished."
        yield from (f"Unanswered: {q}" for q in self.board.terms.open_questions(self.board.options))

    def _stale(self) -> Iterator[str]:
        yield from self._stale_map()
        if self.meeting and (reasons := staleness(self.meeting, self.board)):
            yield f"The review's verdict is stale: {'; '.join(reasons)}."
        for research in self.research:
            if reasons := basis.staleness(research, self.board):
                why = impersonal("; ".join(reasons))
                yield f"The research on {research.subject.title} is stale: {why}."

    def _missing(self) -> Iterator[str]:
        session, plan = self.session, self.recommendation
        yield from self._missing_from_map()
        if plan and plan.chosen_by != "user":
            which = _STAND_INS[plan.chosen_by]
            yield f"No plan is picked, so this is about “{plan.subject.title}”, {which}."
        if session.meeting and not session.meeting.verdict:
            yield "A meeting is unfinished, and is left out."
        elif plan and not plan.meeting:
            yield "No meeting has reviewed this plan."
        yield from (f"Missing for the odds: {gap}" for gap in (plan.odds.missing if plan else ()))
        for research in self.research:
            if not research.finished or research.failures:
                yield f"The research on {research.subject.title} is incomplete."
        if session.waiting:
            yield f"Left out until approved: {words.counted(len(session.waiting), 'change')}."
