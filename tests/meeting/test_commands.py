"""`oracle meet` and `oracle decide`."""

import json
from datetime import date

import pytest
from click.testing import CliRunner

from oracle_tui.cli import oracle
from tests.meeting.staging import BRIEFS, BROKEN, PAGE, QUOTE, SOUND, point, turn


def call(*args, status=0):
    result = CliRunner().invoke(oracle, args)
    assert result.exit_code == status, result.output
    return result


@pytest.fixture
def session():
    return json.loads(call("run", str(BRIEFS / "own-options.toml"), "--json").stdout)["id"]


def test_the_snapshot_holds_the_meeting(session, script, claude, tavily, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", claude.key)
    monkeypatch.setenv("ORACLE_BASE_URL", claude.url)
    monkeypatch.setenv("TAVILY_API_KEY", tavily.key)
    monkeypatch.setenv("ORACLE_SEARCH_URL", tavily.url)
    script.critic("Sales", lambda f: turn(point(evidence=[(f["passages"][0]["id"], QUOTE)])))
    snapshot = json.loads(call("meet", session, SOUND, "--json").stdout)
    [meeting] = snapshot["meetings"]
    assert all({"speaker", "text", "emotion"} <= line.keys() for line in meeting["transcript"])
    expected = {
        "speaker": "sales",
        "category": "market",
        "severity": 6,
        "argument": "Clients leave.",
        "evidence": [{"source": PAGE["url"], "quote": QUOTE}],
    }
    assert expected.items() <= meeting["critiques"][0].items()
    assert (meeting["verdict"], meeting["advice"]) == ("go", "Whom would you ask first?")
    assert len(snapshot["searches"]) == 3


def test_a_person_gets_the_transcript_the_verdict_and_the_roof(session):
    printed = call("meet", session, BROKEN, "--ascii").stdout
    assert printed.isascii()
    for part in ("checklist review", "[computed]", "NO GO", "Weights", "on the roof"):
        assert part in printed
    assert "10/10 Finance: Cash" in call("show", session, BROKEN).stdout


def test_the_list_marks_a_review_when_it_is_due(session):
    call("meet", session)
    call("decide", session, "Go", "ahead", "--review", "2 weeks")
    assert "review due" not in call("list").stdout
    assert "Go ahead" in call("decide", session, "Go ahead", "--review", str(date.today())).stdout
    assert "review due" in call("list").stdout
    assert json.loads(call("list", "--json").stdout)[0]["review_due"] is True


def test_bad_calls_say_what_is_wrong(session):
    assert "no node" in call("meet", session, "zebra", status=2).stderr
    assert "`oracle meet`" in call("decide", session, "Go", status=2).stderr
    call("meet", session)
    assert "not a date" in call("decide", session, "Go", "--review", "soon", status=2).stderr
