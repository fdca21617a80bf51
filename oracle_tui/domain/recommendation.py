"""What a session recommends: about which options, and on whose word."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from oracle_tui.domain.board import Board
from oracle_tui.domain.meeting.basis import staleness
from oracle_tui.domain.meeting.findings import subject_of
from oracle_tui.domain.meeting.records import Condition, Meeting, Result, Subject
from oracle_tui.domain.meeting.verdict import EVEN_ODDS
from oracle_tui.domain.planning.odds import Odds, odds
from oracle_tui.domain.planning.parts import parts_of
from oracle_tui.domain.planning.plan import PlanReport, check_plan
from oracle_tui.domain.planning.suggest import suggest
from oracle_tui.domain.research import basis as research_basis
from oracle_tui.domain.research.records import Research
from oracle_tui.domain.research.scoring import obstacles
from oracle_tui.domain.session import Pick

ChosenBy = Literal["user", "meeting", "code"]
"""A meeting also stands for research: both take up an option without picking it."""


@dataclass(frozen=True)
class Recommendation:
    picks: tuple[Pick, ...]
    chosen_by: ChosenBy
    report: PlanReport
    odds: Odds
    subject: Subject
    """What arithmetic says of the picks now."""
    meeting: Meeting | None
    """The latest that reached a verdict on just these options."""
    stale: tuple[str, ...]
    """Why that verdict may no longer hold."""
    research: Research | None
    """The latest on these options, or that one of them came from, while it holds."""
    obstacles: tuple[str, ...]
    """What arithmetic holds against that research's subject."""

    @property
    def long_odds(self) -> bool:
        return self.subject.odds is not None and self.subject.odds < EVEN_ODDS

    @property
    def result(self) -> Result:
        """The worst of what the checks say, and a verdict and research that still hold."""
        verdict = self.meeting.verdict.result if self.meeting and self.meeting.verdict else None
        said = {None if self.stale else verdict}
        if self.report.status == "conflict" or "no_go" in said or self.advised_against:
            return "no_go"
        doubts = (self.report.status != "fits", self.long_odds, "go_if" in said, self.obstacles)
        return "go_if" if any(doubts) else "go"

    @property
    def advised_against(self) -> bool:
        return bool(
            self.research and self.research.positioning and not self.research.positioning.go
        )

    @property
    def critics_conditions(self) -> list[Condition]:
        """Less those that code raised, which `subject` has afresh."""
        verdict = self.meeting.verdict if self.meeting else None
        return [c for c in verdict.conditions if c.origin != "code"] if verdict else []


def recommend(board: Board) -> Recommendation | None:
    """On the plan; else on what was last reviewed; else on the best plan that fits, if any does."""
    picks, chosen_by = _choose(board)
    report, chances = check_plan(board, picks), odds(board, picks)
    if report is None or chances is None:
        return None
    nodes = {part.node.id for part in report.parts}
    meeting = next((m for m in _decided(board) if set(m.subject.nodes) == nodes), None)
    stale = tuple(staleness(meeting, board)) if meeting else ()
    subject = subject_of(board, picks, is_plan=True)
    research = _research_on(board, nodes)
    against = tuple(obstacles(research, board, date.today())) if research else ()
    return Recommendation(
        picks, chosen_by, report, chances, subject, meeting, stale, research, against
    )


def _research_on(board: Board, nodes: set[str]) -> Research | None:
    for research in reversed(board.session.research):
        carries_out = any(approach.node in nodes for approach in research.approaches)
        if carries_out or set(research.subject.nodes) == nodes:
            return None if research_basis.staleness(research, board) else research
    return None


def _choose(board: Board) -> tuple[tuple[Pick, ...], ChosenBy]:
    if parts_of(board, board.session.plan):
        return board.session.plan, "user"
    reviewed = [meeting.subject.nodes for meeting in _decided(board)]
    reviewed += [(r.chosen,) if r.chosen else r.subject.nodes for r in board.session.research[::-1]]
    for nodes in reviewed:
        picks = tuple(Pick(node=node) for node in nodes)
        if picks and len(parts_of(board, picks)) == len(picks):
            return picks, "meeting"
    return next((found.plan for found in suggest(board, 1)), ()), "code"


def _decided(board: Board) -> list[Meeting]:
    return [meeting for meeting in reversed(board.session.meetings) if meeting.verdict]
