"""Stops of every kind lose no finished work, and repeat no recorded call."""

import asyncio
import threading

import pytest

from oracle_tui.domain.actions import SetLimit
from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.research.actions import Investigate, MarkRequirement, ReviewFinding
from oracle_tui.domain.research.basis import staleness
from tests.research.agents import asks

NONSENSE = "This is not JSON."


def breaking(agents, title, when=lambda facts: True):
    agents.replies[title] = lambda f: NONSENSE if when(f) else getattr(agents, title)(f)


async def test_a_restart_at_every_gate_finds_that_gate(study, agents):
    agents.changing("Findings", **asks("hosting", harder="Old servers."))
    await study.begin()
    seen = []
    while gate := study.research.gate:
        calls = len(agents.asked)
        await study.restart()
        await study.do(Investigate())
        assert (study.research.gate, len(agents.asked)) == (gate, calls)
        seen.append(gate.kind)
        await study.answer("try" if gate.kind == "exploration" else None)
    assert seen == ["approach", "reassessment", "deep_dive", "findings", "exploration", "trial"]


async def test_a_kill_keeps_the_researchers_that_had_finished(study, agents, tavily):
    arrived, released, two_done = threading.Event(), threading.Event(), asyncio.Event()

    def slow(facts):
        if facts["you"] == "competition":
            arrived.set()
            released.wait()
        return agents.Findings(facts)

    agents.replies["Findings"] = slow
    await study.begin()
    study.recorder.on_change = lambda: len(study.research.reports) == 2 and two_done.set()
    work = asyncio.create_task(study.answer())
    try:
        async with asyncio.timeout(60):
            await two_done.wait()
            await asyncio.to_thread(arrived.wait, 60)
        work.cancel()
        await asyncio.gather(work, return_exceptions=True)
    finally:
        released.set()
    calls = len(agents.asked)
    await study.restart()
    await study.do(Investigate())
    assert [(title, facts["you"]) for title, facts in agents.asked[calls:]] == [
        ("Findings", "competition")
    ]
    assert len(study.session.searches) == 3


async def test_one_failed_researcher_does_not_sink_the_others(study, agents):
    breaking(agents, "Findings", lambda facts: facts["you"] == "industry")
    await study.begin()
    await study.until()
    assert [report.agent for report in study.research.failures] == ["industry"]
    assert {finding.agent for finding in study.research.findings} == {"general", "competition"}
    assert study.research.positioning


@pytest.mark.parametrize("title", ["Compliance", "Prediction", "Position"])
async def test_a_failed_call_is_all_that_is_repeated(study, agents, title):
    breaking(agents, title)
    await study.begin()
    await study.until()
    assert len(study.research.failures) == 1
    del agents.replies[title]
    calls = len(agents.asked)
    await study.restart()
    await study.do(Investigate())
    assert agents.titles()[calls:] == [title]
    assert study.research.finished
    assert not study.research.failures


async def test_approaches_that_come_on_a_retry_are_explored_and_positioned(study, agents):
    breaking(agents, "Decoded")
    await study.begin()
    assert "exploration" not in await study.until()
    del agents.replies["Decoded"]
    await study.do(Investigate())
    assert await study.until() == ["exploration"]
    assert agents.facts_for("Position")[-1]["approach"]["label"] == "Lean template"


async def test_a_failed_assessment_leaves_what_code_read(study, agents):
    breaking(agents, "Appraisal")
    await study.begin()
    assert study.research.assessment.failure
    assert study.research.assessment.budget == "$60,000"
    del agents.replies["Appraisal"]
    await study.do(Investigate())
    assert (study.gate, study.research.assessment.failure) == ("approach", "")


@pytest.mark.parametrize("gate", ["approach", "findings", "exploration"])
async def test_a_spent_cap_stops_the_work_and_a_raised_one_resumes_it(study, agents, online, gate):
    await study.begin()
    await study.until(gate)
    study.runner.budget.max_cost = spent = study.runner.budget.spent
    with pytest.raises(OracleError, match="cap"):
        await study.answer()
    assert study.runner.budget.spent == spent
    await study.restart(online)
    await study.do(Investigate())
    await study.until()
    assert len(agents.asked) == 11


async def test_finished_research_is_paid_for_again_only_once_it_is_stale(study, agents):
    await study.begin(inside=("They fear lock-in.",))
    await study.until()
    calls, step = len(agents.asked), study.history.last_step
    await study.do(Investigate())
    assert (len(agents.asked), study.history.last_step) == (calls, step)
    struck, row = study.research.findings[0], study.row("WCAG")
    await study.do(ReviewFinding(struck.id, "struck"), MarkRequirement(row.id, "met"))
    await study.do(SetLimit("budget", "$2k"))
    assert "Budget went from" in staleness(study.research, study.board)[0]
    await study.do(Investigate())
    assert (len(study.session.research), study.gate) == (2, "approach")
    assert study.research.steering.inside == ("They fear lock-in.",)
    await study.until()
    assert struck.text not in [finding.text for finding in study.research.standing]
    assert study.row("WCAG").status == "met"
