"""A sitting, with the things that tests of research do again and again."""

from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path

from oracle_tui.domain.chat.actions import Attach
from oracle_tui.domain.research.actions import Investigate, PassGate, Steer
from oracle_tui.domain.research.gates import MOVES
from tests.workflows.sitting import Sitting, sitting

TENDERS = Path(__file__).parent / "tenders"


@dataclass
class Study(Sitting):
    stack: AsyncExitStack

    @property
    def research(self):
        return self.session.research[-1]

    @property
    def gate(self):
        return self.research.gate and self.research.gate.kind

    @property
    def changes(self):
        return [proposal.change for proposal in self.session.waiting]

    def approach(self, label):
        return next(each.node for each in self.research.approaches if each.label == label)

    def row(self, part):
        return next(row for row in self.research.requirements if part in row.text)

    async def attach(self, name):
        await self.do(Attach((TENDERS / name,)))

    async def begin(self, subject=None, **steering):
        await self.do(Investigate(subject))
        await self.steer(**steering)

    async def steer(self, **changes):
        await self.do(Steer(self.research.steering.model_copy(update=changes)))

    async def answer(self, move=None, text=""):
        await self.do(PassGate(self.research.gate.id, move or MOVES[self.gate][0], text))

    async def until(self, kind=None):
        """Takes the defaults up to that gate, or to the end. Returns the gates that it passed."""
        passed = []
        while self.gate not in (kind, None):
            passed.append(self.gate)
            await self.answer()
        assert self.gate == kind
        return passed

    async def restart(self, settings=None):
        """As another process would find it: from the journal alone."""
        folder, settings = self.folder, settings or self.runner.settings
        await self.runner.close()
        self.recorder.close()
        fresh = await self.stack.enter_async_context(sitting(settings, folder))
        self.recorder, self.runner = fresh.recorder, fresh.runner
