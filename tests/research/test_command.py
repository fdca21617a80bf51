"""`oracle research`, unattended and at a terminal."""

import pytest
from click.testing import _NamedTextIOWrapper

from tests.cli.calling import BRIEFS, call, snapshot
from tests.research.agents import asks
from tests.research.marking import STYLES
from tests.research.studying import TENDERS


@pytest.fixture
def session(home):
    id_ = snapshot("run", BRIEFS / "priya.toml")["id"]
    snapshot("attach", id_, TENDERS / "library.md")
    return id_


@pytest.fixture
def with_model(session, claude, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", claude.key)
    monkeypatch.setenv("ORACLE_BASE_URL", claude.url)
    monkeypatch.setenv("ORACLE_SEARCH", "off")
    return session


def test_with_no_model_it_prints_the_matrix_and_says_what_needs_one(session):
    shown = " ".join(call("research", session, "--yes").stdout.split())
    for part in ("$60,000", "4 April 2031", "3, adding up to 100%", "WCAG 2.2", "need a model"):
        assert part in shown
    row = snapshot("show", session)["requirements"][0]
    assert (row["text"], row["source"], row["location"]) == (
        "The total price must not exceed $60,000.",
        "library.md",
        "2. Budget",
    )


def test_with_no_terminal_it_stops_at_the_gate_and_says_how_to_go_on(with_model, agents):
    for _ in range(2):
        result = call("research", with_model)
        assert result.exit_code == 0
        assert f"oracle research {with_model} --yes" in result.stderr
    assert agents.titles().count("Appraisal") == 1
    (research,) = snapshot("research", with_model, "--yes")["research"]
    assert (research["gate"], research["positioning"]["decision"]) == (None, "Bid")


def test_yes_obeys_the_cap(with_model, monkeypatch):
    monkeypatch.setenv("ORACLE_MAX_COST", "0.07")
    result = call("research", with_model, "--yes")
    assert (result.exit_code, "cap" in result.stderr) == (1, True)
    assert not snapshot("show", with_model)["research"][0]["finished"]


def test_a_failed_last_call_fails_the_command_and_keeps_the_rest(with_model, agents):
    agents.replies["Position"] = lambda facts: "?"
    result = call("research", with_model, "--yes")
    assert (result.exit_code, "Lean template" in result.stdout) == (1, True)
    del agents.replies["Position"]
    calls = len(agents.asked)
    assert call("research", with_model, "--yes").exit_code == 0
    assert agents.titles()[calls:] == ["Position"]


def test_at_a_terminal_every_gate_is_asked(with_model, agents, monkeypatch):
    monkeypatch.setattr(_NamedTextIOWrapper, "isatty", lambda self: True)
    agents.changing("Findings", **asks("hosting"))
    typed = [
        *("agents", "nobody", "agents", "general, solution", "inside", "They fear lock-in", "go"),
        *("decline", "strike", "1", "go", "try", "1", "try", "2", "merge"),
    ]
    result = call("research", with_model, stdin="\n".join(typed) + "\n")
    assert 'no agent "nobody"' in result.stderr
    (research,) = snapshot("show", with_model)["research"]
    assert (research["agents"], research["inside"]) == (
        ["general", "solution"],
        ["They fear lock-in"],
    )
    assert (research["deep_dives"], research["findings"][0]["review"]) == (0, "struck")
    assert research["chosen"] == research["approaches"][1]["node"]


def test_a_file_is_attached_and_researched_once(session):
    for _ in range(2):
        made = snapshot("research", session, STYLES / "canada-rfp.md", "--yes")
    assert [each["subject"] for each in made["research"]] == ["canada-rfp.md"]
    shown = call("research", session, "canada-rfp.md").stdout
    assert shown.index("The Contractor must not:") < shown.index("Store salt uncovered.")


def test_an_unknown_subject_is_bad_input(session):
    assert call("research", session, "no such thing").exit_code == 2
    result = call("research", session, "tender.pdf")
    assert (result.exit_code, "Attached so far: library.md" in result.stderr) == (2, True)
