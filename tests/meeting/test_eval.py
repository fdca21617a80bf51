"""The eval's own workings. Scripted replies say nothing about any model's quality."""

import pytest
from click.testing import CliRunner

from evals.meeting import __main__ as entry
from evals.meeting.trial import PLANS
from tests.meeting.staging import point, turn


@pytest.fixture
def evaluate(claude, script, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", claude.key)
    monkeypatch.setenv("ORACLE_BASE_URL", claude.url)
    plans = [plan for plan in PLANS if plan.stem in ("signed-clients", "living-costs")]
    monkeypatch.setattr(entry, "PLANS", plans)
    script.critic("Sales", lambda facts: turn(point()))
    script.parts["Opinion"] = lambda facts: {"advice": "Follow your dream.", "verdict": "go"}

    def run(conflict, *args):
        script.parts["Rating"] = lambda facts: {"comment": "", "realism": 4, "conflict": conflict}
        return CliRunner().invoke(entry.main, args, catch_exceptions=False)

    return run


def test_it_scores_the_meeting_beside_one_call(evaluate, claude, script):
    result = evaluate(4, "--judge", "claude-haiku-5-5")
    assert result.exit_code == 0
    assert ": 2 of 2 right.\nOne call" in result.output and "1 of 2 right" in result.output
    judges = {request["model"] for request in claude.requests if request.schema_title == "Rating"}
    assert judges == {"claude-haiku-5-5"}
    assert "needs $" not in str(script.facts_for("Opinion"))


def test_a_meeting_that_is_too_nice_fails(evaluate):
    result = evaluate(2)
    assert (result.exit_code, result.output.count("too nice")) == (1, 1)


def test_without_a_model_it_runs_the_checklist_and_says_what_is_missing():
    result = CliRunner().invoke(entry.main, catch_exceptions=False)
    assert result.exit_code == 0
    assert "6 of 8 right" in result.output and "need one" in result.output
