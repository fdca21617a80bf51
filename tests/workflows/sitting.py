"""A session and its runner, with the things that tests do to them again and again."""

from contextlib import asynccontextmanager
from dataclasses import dataclass

from oracle_tui.domain.actions import Confirm, Reply, Start
from oracle_tui.domain.board import Board
from oracle_tui.store.recorder import Recorder
from oracle_tui.workflows.runner import Runner

PROBLEM = "I want to leave my job and work as a freelance UX designer"
ANSWERS = {
    "resources": "$15k saved, which has to last 3 months",
    "timeline": "I need my first income within 4 months",
    "risk_tolerance": "low",
    "market": "B2B software companies",
    "founder_context": "8 years in UX and a strong network",
}


@dataclass
class Sitting:
    recorder: Recorder
    runner: Runner

    @property
    def history(self):
        return self.recorder.history

    @property
    def session(self):
        return self.recorder.session

    @property
    def board(self):
        return Board(self.session)

    @property
    def limits(self):
        return self.board.terms.limits

    @property
    def folder(self):
        return self.runner.settings.sessions / self.history.id

    async def do(self, *actions, past=None):
        for action in actions:
            await self.runner.perform(action, past)

    async def interview(self, problem=PROBLEM, options=(), **answers):
        await self.do(Start(problem, options))
        while question := self.session.question:
            await self.do(
                Reply("" if question.follow_up else (ANSWERS | answers)[question.dimension])
            )

    async def confirm(self):
        await self.do(Confirm(self.session.approval.id))

    async def draw_map(self, problem=PROBLEM, options=(), **answers):
        await self.interview(problem, options, **answers)
        await self.confirm()

    def option(self, status):
        return next(node for node in self.board.options if self.board.status(node) == status)


@asynccontextmanager
async def sitting(settings, folder=None):
    recorder = Recorder.open(folder) if folder else Recorder.create(settings.sessions)
    runner = Runner(recorder, settings)
    try:
        yield Sitting(recorder, runner)
    finally:
        await runner.close()
        recorder.close()
