"""SIGKILL at random moments, on a way through every workflow."""

import json
import multiprocessing
import random
import time
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from oracle_tui.domain.actions import Start
from oracle_tui.store.recorder import read_session
from oracle_tui.store.settings import Settings
from tests.loopback.claude import ClaudeServer
from tests.loopback.tavily import TavilyServer
from tests.research.agents import PAGE
from tests.survival.journey import Everyone, travel, travel_and_tell
from tests.workflows.sitting import PROBLEM, sitting

QUICK_KILLS, SOAK_KILLS = 8, 250
LONGEST_STRIDE = 16


@pytest.fixture
def settings(home):
    with ClaudeServer(Everyone()) as claude, TavilyServer(lambda query: [PAGE]) as tavily:
        model = {"provider": "anthropic", "anthropic_key": claude.key, "base_url": claude.url}
        yield Settings(home=home, search_url=tavily.url, tavily_key=tavily.key, **model)


async def begun(settings):
    async with sitting(settings) as user:
        await user.do(Start(PROBLEM))
    return user.folder


def run_until_killed(settings, folder, chance):
    """The last step that the process showed as done, and whether it came to the end first."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.survival.journey", "anthropic", "tavily"])
    heard, told = context.Pipe(duplex=False)
    process = context.Process(target=travel_and_tell, args=(settings, folder, told))
    process.start()
    told.close()
    shown = 0
    with suppress(EOFError):
        for _ in range(chance.randint(1, LONGEST_STRIDE)):
            shown = heard.recv()
        time.sleep(chance.random() ** 3 / 20)
        process.kill()
        while True:
            shown = heard.recv()
    process.join()
    assert process.exitcode in (0, -9)
    return shown, process.exitcode == 0


def lines_of(folder):
    return [json.loads(line) for line in (folder / "journal.jsonl").read_bytes().splitlines()[1:]]


def calls(lines):
    return Counter(line["task"] for line in lines if line["type"] == "spent")


def without_a_result(lines):
    """Calls whose replies were not recorded, and which may therefore recur.

    They are those paid for since the last step, and the supervisor's on a question still open.
    """
    last = max(index for index, line in enumerate(lines) if line["type"] == "step")
    supervising, is_open = [], False
    for line in lines:
        for said in (event for event in line.get("events", ()) if event["type"] == "said"):
            supervising, is_open = [], said["message"]["role"] == "user"
        if is_open and line.get("task") == "chat":
            supervising.append(line)
    return [*supervising, *lines[last:]]


@pytest.mark.parametrize("seed", [1, 2])
async def test_no_shown_step_is_lost_and_no_recorded_call_repeated(settings, soak, seed, tmp_path):
    await travel(settings, folder := await begun(settings))
    undisturbed, chance, kills = calls(lines_of(folder)), random.Random(seed), 0
    while kills < (SOAK_KILLS if soak else QUICK_KILLS):
        fresh = replace(settings, home=tmp_path / f"home-{kills}")
        folder, interrupted, ended = await begun(fresh), {}, False
        while not ended and (soak or kills < QUICK_KILLS):
            shown, ended = run_until_killed(fresh, folder, chance)
            kills += not ended
            reopened = read_session(folder)
            assert (reopened.history.last_step >= shown, reopened.warnings) == (True, ())
            interrupted |= {line.get("at"): line for line in without_a_result(lines_of(folder))}
        await travel(fresh, folder)
        assert not calls(lines_of(folder)) - undisturbed - calls(interrupted.values())
