import pytest

from tests.cli.calling import call, node_named, snapshot

BOLD = "High — I'm willing to bet big and move fast"


def broken(session, label):
    """The limits that an option breaks."""
    names = {limit["constraint"]: name for name, limit in reversed(session["limits"].items())}
    return {names[each["constraint"]] for each in node_named(session, label)["conflicts"]}


def test_higher_risk_brings_bolder_options_and_clears_only_the_risk_conflicts(designer):
    forked = snapshot("fork", designer["id"], 3, BOLD)
    assert forked["branch"] == "high risk"
    for label in ("Build a product", "become an agency"):
        assert {"risk", "budget"} <= broken(designer, label)
        assert broken(forked, label) == broken(designer, label) - {"risk"}
    new = [n for n in forked["nodes"] if n["id"] not in {old["id"] for old in designer["nodes"]}]
    assert new
    assert all(node["estimates"]["risk"]["level"] != "low" for node in new)

    changes = snapshot("compare", designer["id"], "main", "high risk")
    assert [each["id"] for each in changes["added"]] == [node["id"] for node in new]
    assert changes["changed"]
    assert snapshot("show", designer["id"], "--branch", "main")["nodes"] == designer["nodes"]


def test_a_new_market_brings_the_moves_that_it_speaks_for(designer):
    forked = snapshot("fork", designer["id"], 4, "Teams that want training and workshops")
    assert node_named(forked, "team workshops")["id"] not in {n["id"] for n in designer["nodes"]}


def test_a_change_that_speaks_for_no_move_adds_none(designer):
    forked = snapshot("fork", designer["id"], 2, "I want to be at $8,100 a month within 6 months")
    assert [node["id"] for node in forked["nodes"]] == [node["id"] for node in designer["nodes"]]


def test_show_at_an_early_answer_checks_the_first_map_against_it_alone(designer):
    early = snapshot("show", designer["id"], "--at", 2)
    assert set(early["limits"]) == {"budget", "runway_months"}
    assert broken(early, "Build a product") == {"budget"}


def test_a_conflict_says_where_it_would_open(designer):
    assert "opens at $" in call("show", designer["id"], "agency").stdout


def test_pick_gives_a_plan_with_odds(designer):
    result = call("pick", designer["id"], "retainers", "past colleagues@2")
    assert "Odds over" in result.stdout
    assert "from month 2" in result.stdout
    assert "Payback" in call("compare", designer["id"], "retainers", "agency").stdout


def test_branches_are_renamed_switched_and_hidden(designer):
    snapshot("fork", designer["id"], "risk_tolerance", BOLD)
    snapshot("branch", designer["id"], "high", "--rename", "bold")
    snapshot("branch", designer["id"], "main")
    listed = snapshot("branch", designer["id"], "bold", "--hide")
    assert [(b["name"], b["current"], b["hidden"]) for b in listed] == [
        ("main", True, False),
        ("bold", False, True),
    ]


def files_under(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_shared_journal_replays_elsewhere_and_writes_nothing(designer, tmp_path, monkeypatch):
    shared = tmp_path / "shared.jsonl"
    assert call("export", designer["id"], "-o", shared).exit_code == 0
    monkeypatch.setenv("ORACLE_HOME", str(tmp_path / "elsewhere"))
    before = files_under(tmp_path)
    assert snapshot("replay", shared) == designer
    assert files_under(tmp_path) == before


@pytest.mark.parametrize("name", ["", "journal.jsonl", "snapshot.json"])
def test_replay_takes_a_folder_a_journal_or_a_snapshot(designer, home, name):
    played = snapshot("replay", home / "snapshots" / designer["id"] / name)
    assert played["nodes"] == designer["nodes"]


def test_a_damaged_journal_says_so_and_shows_the_rest(designer, home):
    journal = home / "snapshots" / designer["id"] / "journal.jsonl"
    lines = journal.read_bytes().splitlines(keepends=True)
    journal.write_bytes(b"".join([*lines[:4], b"{oops\n", *lines[5:]]))
    result = call("replay", journal)
    assert result.exit_code == 0
    assert "could not be read" in result.stderr
    assert "$15k" in result.stdout
