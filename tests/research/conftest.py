from contextlib import AsyncExitStack

import pytest

from oracle_tui.store.settings import Settings
from tests.loopback.claude import ClaudeServer
from tests.loopback.tavily import TavilyServer
from tests.research.agents import PAGE, Agents
from tests.research.studying import Study
from tests.workflows.sitting import sitting


@pytest.fixture
def agents():
    return Agents()


@pytest.fixture
def claude(agents):
    with ClaudeServer(agents) as server:
        yield server


@pytest.fixture
def tavily():
    with TavilyServer(lambda query: [PAGE]) as server:
        yield server


@pytest.fixture
def online(home, claude, tavily):
    model = {"provider": "anthropic", "anthropic_key": claude.key, "base_url": claude.url}
    return Settings(home=home, search_url=tavily.url, tavily_key=tavily.key, **model)


@pytest.fixture
async def offline(home):
    """A map drawn by the playbook, with the library's tender attached."""
    async with AsyncExitStack() as stack:
        made = await stack.enter_async_context(sitting(Settings(home=home)))
        study = Study(made.recorder, made.runner, stack)
        await study.draw_map()
        await study.attach("library.md")
        yield study


@pytest.fixture
async def study(offline, online):
    """The same, with scripted agents and search from here on."""
    await offline.runner.use(online)
    return offline
