"""What a session recommends: about which options, and on whose word."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from oracle_tui.domain.board import Board
from oracle_tui.domain.meeting.basis import staleness
from oracle_tui.domain.meeting.findings import subject_of
from oracle_tui.domain.meeting.records import Condition, Meeting, Result, Subject
from oracle_tui.domain.meeting.verdict import EVEN_ODDS
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.planning.odds import Odds, odds
from oracle_tui.domain.planning.parts import parts_of
from oracle_tui.domain.planning.plan import PlanReport, check_plan
from oracle_tui.domain.planning.suggest import Suggestion, suggest
from oracle_tui.domain.requests.requirements import unconfirmed
from oracle_tui.domain.research import basis as research_basis
from oracle_tui.domain.research.records import Research
from oracle_tui.domain.research.results import Reading
from oracle_tui.domain.research.scoring import obstacles
from oracle_tui.domain.session import Pick, Session

ChosenBy = Literal["user", "meeting", "named", "code"]
"""A meeting also stands for research: both take up an option without picking it.

"named" is code's choice among the options that the user named, and "code" among them all.
"""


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
        research = self.research and (self.obstacles or unconfirmed(self.research))
        doubts = (self.report.status != "fits", self.long_odds, "go_if" in said, research)
        unprofitable = any(finding.grave for finding in self.subject.findings)
        return "go_if" if any(doubts) or unprofitable else "go"

    @property
    def is_bid(self) -> bool:
        return self.research is not None and self.research.subject.kind == "document"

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
    """On the plan, else on what was last reviewed, else on the best plan. None if none fits."""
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


def tender_of(session: Session) -> Research | None:
    """The latest research on an attached document that calls for bids. A lease does not."""
    attached = {document.id for document in session.documents}
    for research in reversed(session.research):
        subject, read = research.subject, research.reading or Reading()
        calls = read.deadline or read.ceiling or read.criteria or research.positioning
        if calls and subject.kind == "document" and attached.issuperset(subject.documents):
            return research
    return None


def named_options(board: Board) -> list[Node]:
    """Those that the user put forward. Carrying on as now is added beside them."""
    return [node for node in board.options if node.origin == "user" and node.entry != "carry-on"]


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
    if tender_of(board.session):
        # The question is whether to bid, which no other option on the map answers.
        return (), "code"
    best = next(iter(suggest(board, 1)), None)
    if named := _best_named(board, best):
        return named, "named"
    return best.plan if best else (), "code"


def _best_named(board: Board, best: Suggestion | None) -> tuple[Pick, ...]:
    """Someone who asks "A or B?" is told A or B, unless neither is likely to do."""
    named = named_options(board)
    if best and any(part.node in named for part in best.report.parts):
        return ()
    must_earn = best is not None and any(part.earns for part in best.report.parts)
    found = []
    for node in named:
        picks = (Pick(node=node.id),)
        report, chances = check_plan(board, picks), odds(board, picks, quick=True)
        serves = report and report.status != "conflict" and (node.estimates.earns or not must_earn)
        if serves and chances and (chances.overall or 0) >= EVEN_ODDS:
            found.append((chances.overall or 0, picks))
    return max(found, key=lambda each: each[0])[1] if found else ()


def _decided(board: Board) -> list[Meeting]:
    return [meeting for meeting in reversed(board.session.meetings) if meeting.verdict]
