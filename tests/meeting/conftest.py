import pytest

from oracle_tui.store.settings import Settings
from oracle_tui.workflows.runner import Runner
from tests.loopback.claude import ClaudeServer
from tests.loopback.tavily import TavilyServer
from tests.meeting.staging import PAGE, Script, mapped


@pytest.fixture
async def recorder(home):
    recorder = await mapped(home)
    yield recorder
    recorder.close()


@pytest.fixture
def script():
    return Script()


@pytest.fixture
def claude(script):
    with ClaudeServer(script) as server:
        yield server


@pytest.fixture
def tavily():
    with TavilyServer(lambda query: [PAGE]) as server:
        yield server


@pytest.fixture
async def runner_with(home, recorder, claude, tavily):
    """Makes runners on the one session, with or without the loopback model and search."""
    made = []

    def make(model=False, web=False, **more):
        chosen = {"search_url": tavily.url}
        if model:
            chosen |= {"provider": "anthropic", "anthropic_key": claude.key, "base_url": claude.url}
        if web:
            chosen |= {"tavily_key": tavily.key}
        made.append(Runner(recorder, Settings(home=home, **chosen | more)))
        return made[-1]

    yield make
    for runner in made:
        await runner.close()
