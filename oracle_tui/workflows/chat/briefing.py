"""A session in the parts that a model may be told. Each is worked out once, when first needed."""

from functools import cached_property

from pydantic import JsonValue

from oracle_tui.domain.board import Board
from oracle_tui.domain.chat.memory import contradictions, standing
from oracle_tui.domain.chat.records import Fact
from oracle_tui.domain.chat.wording import contradiction_line, difference, document_line
from oracle_tui.domain.explain import explain
from oracle_tui.domain.meeting.basis import staleness
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.planning.odds import odds
from oracle_tui.domain.planning.plan import check_plan
from oracle_tui.workflows.situation import idea_facts, situation_facts
from oracle_tui.workflows.task import Facts

_MOST_OPTIONS, _MOST_MEETINGS = 40, 3


class Briefing:
    def __init__(self, board: Board) -> None:
        self.board, self.session = board, board.session

    @cached_property
    def situation(self) -> Facts:
        """The problem, the answers and the limits."""
        return situation_facts(self.session, with_documents=False)

    @cached_property
    def areas(self) -> list[JsonValue]:
        return [{"id": n.id, "label": n.label} for n in self.board.walk() if n.kind != "option"]

    @cached_property
    def options(self) -> list[JsonValue]:
        """Those of the plan first, then the best."""
        picked = {pick.node for pick in self.session.plan}
        ranked = sorted(self.board.ranked(), key=lambda node: node.id not in picked)
        return [self._option(node) for node in ranked[:_MOST_OPTIONS]]

    @cached_property
    def plan(self) -> JsonValue:
        picks = self.session.plan
        if not picks or (report := check_plan(self.board, picks)) is None:
            return None
        chances = simulated.chances if (simulated := odds(self.board, picks)) else ()
        return {
            "picks": [f"{part.node.label}, from month {part.start}" for part in report.parts],
            "checks": [f"{check.status}: {told.sentence}" for check, told in report.checks],
            "odds": [f"{claim}: {value:.0%}" for claim, value in chances if value is not None],
        }

    @cached_property
    def meetings(self) -> list[JsonValue]:
        return [
            {
                "about": meeting.subject.title,
                "verdict": meeting.verdict.result if meeting.verdict else "not reached",
                "open_objections": [s.critique.argument for s in meeting.standings if s.open],
                "advice": meeting.debrief.direction if meeting.debrief else None,
                "stale_because": list(staleness(meeting, self.board)),
            }
            for meeting in self.session.meetings[::-1][:_MOST_MEETINGS]
        ]

    @cached_property
    def facts(self) -> list[Fact]:
        return standing(self.session)

    @property
    def documents(self) -> list[JsonValue]:
        return [document_line(document) for document in self.session.documents]

    @cached_property
    def contradictions(self) -> list[JsonValue]:
        return [contradiction_line(each) for each in contradictions(self.session)]

    @property
    def proposals(self) -> list[JsonValue]:
        return [
            f"{each.outcome or 'waiting'}: {difference(each.change, self.board)}"
            for each in self.session.proposals[-5:]
        ]

    @property
    def unknowns(self) -> list[JsonValue]:
        skipped = (f"Nothing was said about {name}." for name in sorted(self.session.skipped))
        return [*self.board.terms.open_questions(self.board.options), *skipped]

    def _option(self, node: Node) -> Facts:
        board = self.board
        problems: JsonValue = [
            explain(check, board.estimates(node), board.terms).sentence
            for check in board.checks(node)
            if check.status in ("conflict", "tight")
        ]
        figures = {
            name: each for name, each in idea_facts(node, board).items() if name != "summary"
        }
        return {"id": node.id, "status": board.status(node), **figures, "problems": problems}
