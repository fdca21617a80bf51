"""A whole session on a real model. Its advice is useless; what is tested is that it is used."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from oracle_tui.domain.actions import Confirm, Expand, Reply, Retry, Start, WhatIf
from oracle_tui.domain.board import Board
from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.meeting.actions import Meet
from oracle_tui.domain.meeting.records import EMPLOYEE
from oracle_tui.services.models import embedded
from oracle_tui.store.briefs import read_brief
from oracle_tui.store.debug_log import start_debug_log, stop_debug_log
from oracle_tui.store.recorder import Recorder, read_session
from oracle_tui.store.settings import load_settings
from oracle_tui.workflows.meeting.cast import cast
from oracle_tui.workflows.runner import Runner

BRIEF = read_brief(Path(__file__).parents[1] / "briefs" / "priya.toml")
CONTEXT = 4096
MOST_RETRIES = 3
ONE_CRITIC = tuple({"id": critic.id, "absent": True} for critic in cast([])[1:])
"""The others would take minutes, on the same prompt."""


@pytest.fixture(params=["embedded", "openai"])
async def runner(request, gguf, home, monkeypatch):
    servers = []
    monkeypatch.setenv("ORACLE_PROVIDER", request.param)
    monkeypatch.setenv("ORACLE_MODEL", str(gguf))
    if request.param == "openai":
        servers.append(embedded.serve(gguf, CONTEXT, "made-up"))
        monkeypatch.setenv("ORACLE_BASE_URL", servers[0].listening_address)
        monkeypatch.setenv("ORACLE_API_KEY", "made-up")
    settings, log = replace(load_settings(), critics=ONE_CRITIC), start_debug_log(home)
    runner = Runner(Recorder.create(settings.sessions), settings)
    yield runner
    await runner.close()
    runner.recorder.close()
    servers.clear()
    stop_debug_log()
    print(log.read_text())


async def interview(runner):
    await runner.perform(Start(BRIEF.problem))
    asked = []
    while question := runner.recorder.session.question:
        asked.append(question)
        await runner.perform(Reply(BRIEF.answers[question.dimension]))
    return asked


async def insist(runner, action):
    """So small a model sometimes only repeats the map. A user would then ask it again."""
    await runner.perform(action)
    for _ in range(MOST_RETRIES):
        if runner.recorder.session.stand_ins:
            with suppress(OracleError):
                await runner.perform(Retry())
    assert runner.recorder.session.stand_ins == {}


async def parts_left_to_the_playbook(runner):
    """A part may slip in all its tries, so a second option gets a meeting if one did."""
    silent = {EMPLOYEE, cast([])[0].id}
    for option in Board(runner.recorder.session).options[:2]:
        if silent:
            await runner.perform(Meet(option.id))
            transcript = runner.recorder.session.meeting.transcript
            silent -= {remark.speaker for remark in transcript if remark.origin == "model"}
    return silent


async def test_the_models_own_replies_carry_a_session(runner, gguf):
    recorder, history = runner.recorder, runner.recorder.history

    asked = await interview(runner)
    assert [question.origin for question in asked] == ["model"] * len(asked)
    assert len(asked) >= 3

    await insist(runner, Confirm(recorder.session.approval.id))
    assert recorder.session.proposer == gguf.stem
    assert 12 <= len(recorder.session.nodes) <= 15

    option = Board(recorder.session).options[0]
    await insist(runner, Expand(option.id))
    assert 3 <= len(Board(recorder.session).children(option.id)) <= 5

    before = history.current
    await insist(runner, WhatIf("risk_tolerance", "High. I can afford to lose it all."))
    assert (history.current != before, recorder.session.outdated) == (True, None)
    assert {node.origin for node in recorder.session.nodes.values()} == {"model"}

    assert await parts_left_to_the_playbook(runner) == set()
    assert recorder.session.meeting.verdict

    tasks = {spent.task for spent in history.spent}
    assert tasks >= {"question", "outline", "options", "revise", "canvas", "critic"}
    assert all(spent.cost is None and spent.usage.tokens <= CONTEXT for spent in history.spent)
    stored = read_session(runner.settings.sessions / history.id).history
    assert stored.state(stored.head()) == recorder.session
