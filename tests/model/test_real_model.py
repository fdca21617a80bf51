"""A whole session on a real model. Its advice is useless; what is tested is that it is used."""

from pathlib import Path

import pytest

from oracle_tui.domain.actions import Confirm, Expand, Reply, Start, WhatIf
from oracle_tui.domain.board import Board
from oracle_tui.domain.meeting.actions import Meet
from oracle_tui.services.models import embedded
from oracle_tui.store.briefs import read_brief
from oracle_tui.store.debug_log import start_debug_log, stop_debug_log
from oracle_tui.store.recorder import Recorder, read_session
from oracle_tui.store.settings import load_settings
from oracle_tui.workflows.runner import Runner

BRIEF = read_brief(Path(__file__).parents[1] / "briefs" / "priya.toml")
CONTEXT = 4096


@pytest.fixture(params=["embedded", "openai"])
async def runner(request, gguf, home, monkeypatch):
    servers = []
    monkeypatch.setenv("ORACLE_PROVIDER", request.param)
    monkeypatch.setenv("ORACLE_MODEL", str(gguf))
    if request.param == "openai":
        servers.append(embedded.serve(gguf, CONTEXT, "made-up"))
        monkeypatch.setenv("ORACLE_BASE_URL", servers[0].listening_address)
        monkeypatch.setenv("ORACLE_API_KEY", "made-up")
    settings, log = load_settings(), start_debug_log(home)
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


async def test_the_models_own_replies_carry_a_session(runner, gguf):
    recorder, history = runner.recorder, runner.recorder.history

    asked = await interview(runner)
    assert [question.origin for question in asked] == ["model"] * len(asked)
    assert len(asked) >= 4

    await runner.perform(Confirm(recorder.session.approval.id))
    assert recorder.session.stand_ins == {}
    assert recorder.session.proposer == gguf.stem
    assert 12 <= len(recorder.session.nodes) <= 15

    option = Board(recorder.session).options[0]
    await runner.perform(Expand(option.id))
    assert recorder.session.stand_ins == {}
    assert 3 <= len(Board(recorder.session).children(option.id)) <= 5

    await runner.perform(WhatIf("risk_tolerance", "High. I can afford to lose it all."))
    assert recorder.session.stand_ins == {}
    assert (len(history.branches), recorder.session.outdated) == (2, None)

    await runner.perform(Meet(option.id))
    meeting = recorder.session.meeting
    assert meeting.verdict
    assert [remark.failure for remark in meeting.transcript if remark.failure] == []
    spoke = {remark.speaker for remark in meeting.transcript if remark.origin == "model"}
    assert spoke >= {"employee", *(critic.id for critic in meeting.critics)}

    assert {node.origin for node in recorder.session.nodes.values()} == {"model"}
    assert {"question", "outline", "options", "revise"} <= {spent.task for spent in history.spent}
    assert all(spent.cost is None and spent.usage.tokens <= CONTEXT for spent in history.spent)
    stored = read_session(runner.settings.sessions / history.id).history
    assert stored.state(stored.head()) == recorder.session
