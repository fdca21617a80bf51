from contextlib import AsyncExitStack

import pytest

from oracle_tui.domain.actions import Confirm, SetPlan, Start
from oracle_tui.domain.session import Pick
from oracle_tui.store.briefs import read_brief
from oracle_tui.store.settings import Settings
from tests.cli.calling import BRIEFS
from tests.loopback.claude import ClaudeServer
from tests.loopback.tavily import TavilyServer
from tests.research.agents import PAGE, Agents
from tests.research.studying import Study
from tests.workflows.sitting import sitting


@pytest.fixture
async def blank(home):
    async with AsyncExitStack() as stack:
        made = await stack.enter_async_context(sitting(Settings(home=home)))
        yield Study(made.recorder, made.runner, stack)


@pytest.fixture
async def bookkeeper(blank):
    """A map with the user's own figures: one option fits, one is tight, one is ruled out."""
    brief = read_brief(BRIEFS / "own-options.toml")
    await blank.do(Start(brief.problem, brief.options, brief.answers))
    await blank.do(Confirm(blank.session.approval.id))
    return blank


@pytest.fixture
async def planned(bookkeeper):
    """With the tight one picked."""
    await bookkeeper.do(SetPlan((Pick(node=bookkeeper.board.find("Niche payroll").id),)))
    return bookkeeper


@pytest.fixture
async def researched(blank, home):
    """A tender, taken through research by scripted agents."""
    await blank.draw_map()
    await blank.attach("library.md")
    with ClaudeServer(Agents()) as claude, TavilyServer(lambda query: [PAGE]) as tavily:
        model = {"provider": "anthropic", "anthropic_key": claude.key, "base_url": claude.url}
        search = {"search_url": tavily.url, "tavily_key": tavily.key}
        await blank.runner.use(Settings(home=home, **model, **search))
        await blank.begin()
        await blank.until()
        await blank.runner.use(Settings(home=home))
    return blank
