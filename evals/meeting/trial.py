"""One plan through the meeting, the baseline and the judge."""

from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from evals.meeting.tasks import Baseline, Judge, Opinion, Rating
from oracle_tui.domain.actions import Confirm, Start
from oracle_tui.domain.board import Board
from oracle_tui.domain.meeting.actions import Meet
from oracle_tui.domain.meeting.records import Result
from oracle_tui.domain.progress import Progress
from oracle_tui.domain.spending import Spend
from oracle_tui.domain.steps import Spent
from oracle_tui.domain.usage import Usage
from oracle_tui.store.briefs import read_brief
from oracle_tui.store.recorder import Recorder
from oracle_tui.store.settings import Settings
from oracle_tui.workflows.gateway import PLAYBOOK
from oracle_tui.workflows.runner import Runner

PLANS = sorted(Path(__file__).with_name("plans").glob("*/*.toml"))
PASS_MARK = 3


@dataclass(frozen=True)
class Trial:
    plan: Path
    proposer: str
    verdict: Result
    stand_ins: int
    """Lines that the checklist spoke because the model failed."""
    spend: Spend
    """Of the meeting alone."""
    baseline: Opinion | None
    rating: Rating | None

    @property
    def good(self) -> bool:
        return self.plan.parent.name == "good"

    @property
    def has_model(self) -> bool:
        return self.proposer != PLAYBOOK

    def is_right(self, verdict: Result) -> bool:
        return (verdict != "no_go") == self.good

    @property
    def faults(self) -> list[str]:
        """A good plan may be met mildly, so only the meeting on a bad one can be too nice."""
        faults = [] if self.is_right(self.verdict) else ["wrong verdict"]
        if self.rating is None:
            return [*faults, "not judged"] if self.has_model else faults
        if self.rating.realism < PASS_MARK:
            faults.append("unrealistic")
        if self.rating.conflict < PASS_MARK and not self.good:
            faults.append("too nice")
        return faults


@dataclass(frozen=True)
class _Ledger:
    """Puts the eval's own calls under the session's cap."""

    recorder: Recorder

    def report(self, progress: Progress) -> None:
        pass

    def spend(self, model: str, task: str, usage: Usage, cost: float | None) -> None:
        after = self.recorder.history.last_step
        self.recorder.write(
            [Spent(model=model, task=task, usage=usage, cost=cost, after_step=after)]
        )


async def try_plan(plan: Path, settings: Settings, judge: str | None, folder: Path) -> Trial:
    """The playbook draws the map, so that only the meeting differs from one model to the next."""
    brief = read_brief(plan)
    with closing(Recorder.create(folder)) as recorder:
        runner, ledger = Runner(recorder, Settings(home=folder)), _Ledger(recorder)
        try:
            await runner.perform(Start(brief.problem, brief.options, brief.answers))
            assert recorder.session.approval
            await runner.perform(Confirm(recorder.session.approval.id))
            await runner.use(settings)
            await runner.perform(Meet(brief.options[0].label))
            board, spend = Board(recorder.session), Spend.of(recorder.history.spent)
            meeting = board.session.meetings[-1]
            baseline = await runner.gateway.do(Baseline(board, meeting), ledger)
            await runner.use(replace(settings, model=judge or settings.model))
            rating = await runner.gateway.do(Judge(board, meeting), ledger)
        finally:
            await runner.close()
    assert meeting.verdict
    return Trial(
        plan=plan,
        proposer=meeting.proposer,
        verdict=meeting.verdict.result,
        stand_ins=sum(bool(remark.failure) for remark in meeting.transcript),
        spend=spend,
        baseline=baseline.result,
        rating=rating.result,
    )
