from dataclasses import replace

import pytest

from oracle_tui.domain.actions import Confirm, Start
from oracle_tui.domain.board import Board
from oracle_tui.domain.chat.actions import Ask, Attach
from oracle_tui.store.recorder import Recorder
from oracle_tui.store.settings import Settings
from oracle_tui.store.snapshot import snapshot
from oracle_tui.workflows.runner import Runner
from tests.chat.samples import Cast
from tests.loopback.claude import ClaudeServer

PROBLEM = "Should I open a bakery in the unit on Mill Street?"
ANSWERS = {
    "resources": "I have $60k saved. The rent is $2,500 a month.",
    "timeline": "I need income within 6 months",
    "risk_tolerance": "medium",
    "market": "commuters",
    "founder_context": "pastry chef, 50 hours a week",
}


class Owner:
    """Someone with a mapped session, who acts on it through the real runner."""

    def __init__(self, settings, files):
        self.files, self.progress = files, []
        self._open(Recorder.create(settings.sessions), settings)

    @property
    def session(self):
        return self.recorder.session

    @property
    def snapshot(self):
        history = self.recorder.history
        return snapshot(history, Board(self.session), history.head(), history.current)

    @property
    def folder(self):
        return self.runner.settings.sessions / self.recorder.history.id

    def save(self, name, data):
        path = self.files / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    async def do(self, action):
        await self.runner.perform(action)

    async def attach(self, name, data):
        await self.do(Attach((self.save(name, data),)))
        return self.session.chat.messages[-1]

    async def ask(self, question):
        await self.do(Ask(question))
        return self.session.chat.messages[-1]

    async def use(self, **changes):
        await self.runner.use(replace(self.runner.settings, **changes))

    async def restart(self):
        await self.close()
        self._open(Recorder.open(self.folder), self.runner.settings)

    async def close(self):
        await self.runner.close()
        self.recorder.close()

    def _open(self, recorder, settings):
        self.recorder, self.runner = recorder, Runner(recorder, settings)
        self.runner.on_progress = lambda branch, progress: self.progress.append(progress)


@pytest.fixture
async def new_owner(home, tmp_path):
    made = []

    async def make():
        made.append(owner := Owner(Settings(home=home), tmp_path / "files"))
        await owner.do(Start(PROBLEM, answers=ANSWERS))
        await owner.do(Confirm(owner.session.approval.id))
        return owner

    yield make
    for owner in made:
        await owner.close()


@pytest.fixture
async def owner(new_owner):
    return await new_owner()


@pytest.fixture
async def cast(owner):
    """Gives the owner a scripted model."""
    with ClaudeServer(cast := Cast()) as server:
        await owner.use(provider="anthropic", anthropic_key=server.key, base_url=server.url)
        yield cast
    assert not server.rejections
