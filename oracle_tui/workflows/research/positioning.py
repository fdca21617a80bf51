"""Positioning: win themes, differences, risks, and whether to go ahead."""

from dataclasses import dataclass

from oracle_tui.domain.events import Event
from oracle_tui.domain.research.events import Reported
from oracle_tui.domain.research.records import Report
from oracle_tui.domain.research.results import Positioning
from oracle_tui.domain.research.scoring import obstacles
from oracle_tui.workflows.research import study
from oracle_tui.workflows.research.agent import AgentTask, Claimed, Reply, perform
from oracle_tui.workflows.research.evaluating import analysis_facts, approach_facts
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.task import Facts, InvalidReplyError, Line


class Position(Reply):
    win_themes: list[Claimed]
    differences: list[Claimed]
    risks: list[Claimed]
    reasons: list[Line]
    go_ahead: bool


@dataclass(kw_only=True)
class TakePosition(AgentTask[Position]):
    name = "research_positioning"
    reply = Position
    max_tokens = 5_000

    obstacles: list[str]

    def own_facts(self) -> Facts:
        trial = self.research.trial
        worked = trial.model_dump(mode="json", exclude={"forecast"}) if trial else None
        return {
            **analysis_facts(self.research),
            **approach_facts(self.research, self.board),
            "the_approach_worked_through": worked,
            "computed_obstacles": list(self.obstacles),
        }

    def accept(self, reply: Position) -> Position:
        if not self.lines(reply.reasons):
            raise InvalidReplyError("give at least one reason, in your own words")
        return reply

    def events(self, reply: Position, report: Report, run: Run) -> list[Event]:
        positioning = Positioning(
            go=reply.go_ahead,
            reasons=self.reasons(reply.reasons),
            win_themes=self.claims(reply.win_themes),
            differences=self.claims(reply.differences),
            risks=self.claims(reply.risks),
        )
        return [Reported(research=self.research.id, report=report, positioning=positioning)]


async def position(run: Run) -> None:
    research, board = study.current(run), run.board
    against = list(obstacles(research, board, run.locale.today))
    await perform(
        run, TakePosition(research, board, "positioning", "positioning", obstacles=against)
    )
