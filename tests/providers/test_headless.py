"""The commands under each fault: exit status, stderr, JSON alone on stdout, and no key."""

import json

import pytest

from oracle_tui.services.models.catalog import DEFAULT_MODEL
from tests.loopback.claude import Stall, Status
from tests.providers.faults import (
    BRIEF,
    FOR_THE_USER,
    STOOD_IN_FOR,
    all_that_is_stored,
    command,
    snapshot,
)


def origins(shown):
    return {node["origin"] for node in shown["nodes"] if node["depth"]}


def test_a_key_alone_means_claude_and_the_cost_is_told(on_claude):
    result = command("run", BRIEF, "--json")
    assert origins(json.loads(result.stdout)) == {"model"}
    assert {request["model"] for request in on_claude.requests} == {DEFAULT_MODEL}
    assert result.stderr.startswith("Used $0.0")


@pytest.mark.parametrize("fault", STOOD_IN_FOR.values(), ids=STOOD_IN_FOR)
def test_the_playbook_finishes_the_run_and_says_why(on_claude, service, home, monkeypatch, fault):
    service.fault = fault.reply
    if isinstance(fault.reply, Stall):
        monkeypatch.setenv("ORACLE_GIVE_UP_AFTER", "1")
    result = command("run", BRIEF, "--json", "--debug")

    assert result.exit_code == 0
    assert origins(json.loads(result.stdout)) == {"playbook"}
    assert fault.said in result.stderr
    assert "Traceback" not in result.stderr
    assert on_claude.key not in result.output + all_that_is_stored(home)


@pytest.mark.parametrize("fault", FOR_THE_USER.values(), ids=FOR_THE_USER)
def test_what_the_user_must_cure_fails_the_run_and_keeps_the_answers(
    on_claude, service, home, fault
):
    service.fault = fault.reply
    result = command("run", BRIEF, "--json")

    assert (result.exit_code, result.stdout) == (1, "")
    assert fault.said in result.stderr
    assert "Traceback" not in result.stderr
    (kept,) = snapshot("list")
    assert kept["id"] in result.stderr
    assert snapshot("show", kept["id"])["limits"]["budget"]

    debugged = command("run", BRIEF, "--debug")
    assert (debugged.exit_code, "Traceback" in debugged.stderr) == (1, True)
    assert on_claude.key not in result.output + debugged.output + all_that_is_stored(home)


def test_a_retry_and_a_fallback_are_each_told_once(on_claude, service, monkeypatch):
    monkeypatch.setenv("ORACLE_FALLBACK_MODEL", "claude-haiku-5-5")
    service.fault, service.spared_model = Status(529), "claude-haiku-5-5"
    result = command("run", BRIEF, "--json")

    assert origins(json.loads(result.stdout)) == {"model"}
    assert result.stderr.count("Trying again") == 1
    assert result.stderr.count("claude-haiku-5-5, stood in") == 1


def test_the_cap_stops_a_command_before_the_call(on_claude, monkeypatch):
    shown = snapshot("run", BRIEF)
    on_claude.requests.clear()
    monkeypatch.setenv("ORACLE_MAX_COST", "0.01")
    result = command("expand", shown["id"], shown["nodes"][-1]["id"], "--json")

    assert (result.exit_code, result.stdout, on_claude.requests) == (1, "", [])
    assert "of its $0.01 cap" in result.stderr
    assert "ORACLE_MAX_COST" in result.stderr
    assert snapshot("show", shown["id"])["nodes"] == shown["nodes"]


def test_a_question_sent_again_after_a_stop_stands_once_in_the_chat(on_claude, monkeypatch):
    session = snapshot("run", BRIEF)["id"]
    monkeypatch.setenv("ORACLE_MAX_COST", "0.01")
    assert command("ask", session, "What first?").exit_code == 1
    messages = snapshot("ask", session, "What first?", "--provider", "playbook")["messages"]
    assert [message["role"] for message in messages] == ["user", "assistant"]


def test_a_model_with_no_price_shows_tokens_and_is_not_capped(on_local, monkeypatch):
    monkeypatch.setenv("ORACLE_MAX_COST", "0")
    result = command("run", BRIEF, "--json")

    assert origins(json.loads(result.stdout)) == {"model"}
    assert "tokens" in result.stderr
    assert "$" not in result.stderr


def test_debug_logs_every_call_with_its_timing_and_none_of_its_words(on_claude, service, home):
    snapshot("run", BRIEF)
    assert not (home / "debug.log").exists()

    on_claude.requests.clear()
    service.faults = [Status(529)]
    shown = snapshot("--debug", "run", BRIEF)
    log = (home / "debug.log").read_text()
    calls = [json.loads(line) for line in log.splitlines()]

    assert len(calls) == len(on_claude.requests)
    assert [call["outcome"] for call in calls[:2]] == ["model: Claude is overloaded.", "replied"]
    assert all(call["seconds"] >= call["first_text_after"] >= 0 for call in calls[1:])
    assert all(call["cost"] and call["usage"]["output_tokens"] for call in calls[1:])
    assert shown["problem"][:20] not in log
