"""`oracle export` and `oracle requests`."""

import os

import pytest

from oracle_tui.export.formats import FORMATS
from tests.cli.calling import BRIEFS, call, snapshot
from tests.loopback.claude import ClaudeServer


@pytest.fixture
def session():
    return snapshot("run", BRIEFS / "own-options.toml")["id"]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.mark.parametrize("ending", [each.ending for each in FORMATS])
def test_every_format_is_written_and_none_overwrites_unasked(session, folder, ending):
    file = folder / f"out{ending.upper()}"
    file.write_text("mine")
    refused = call("export", session, "-o", file)
    assert (refused.exit_code, file.read_text()) == (2, "mine")
    assert "--force" in refused.stderr
    assert snapshot("export", session, "-o", file, "--force")["file"] == str(file)
    assert file.stat().st_size > 500
    assert list(folder.iterdir()) == [file]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["memo.rtf"], ".docx"),
        (["nowhere/memo.md"], "no folder"),
        (["memo.md", "--table", "options"], "--table"),
    ],
)
def test_a_bad_target_is_explained(session, folder, arguments, said):
    result = call("export", session, "-o", folder / arguments[0], *arguments[1:])
    assert (result.exit_code, list(folder.iterdir())) == (2, [])
    assert said in result.stderr


def test_a_journal_is_safe_even_from_force(session, home):
    journal = home / "snapshots" / session / "journal.jsonl"
    before = journal.read_bytes()
    assert call("export", session, "-o", journal, "--force").exit_code == 2
    assert journal.read_bytes() == before


def test_a_full_disk_leaves_the_old_file(session, folder, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    (file := folder / "memo.md").write_text("mine")
    monkeypatch.setattr(os, "fsync", full)
    result = call("export", session, "-o", file, "--force")
    assert (result.exit_code, file.read_text(), list(folder.iterdir())) == (1, "mine", [file])
    assert "No space left" in result.stderr


def test_a_pdf_without_typst_says_what_to_install(session, folder, monkeypatch):
    monkeypatch.setattr("oracle_tui.export.memo.pdf.find_spec", lambda name: None)
    result = call("export", session, "-o", folder / "memo.pdf")
    assert result.exit_code == 1
    assert 'pip install ".[pdf]"' in result.stderr


@pytest.mark.parametrize("key_is_right", [True, False])
def test_a_model_words_the_memo_and_cannot_stop_it(session, folder, monkeypatch, key_is_right):
    opening = {"question": "A bookkeeper may go it alone.", "reasoning": "It keeps to the limits."}
    with ClaudeServer(lambda request: opening) as server:
        monkeypatch.setenv("ANTHROPIC_API_KEY", server.key if key_is_right else "wrong")
        monkeypatch.setenv("ORACLE_BASE_URL", server.url)
        result = call("export", session, "-o", folder / "memo.md")
    first_page = (folder / "memo.md").read_text().partition("\n---\n")[0]
    assert result.exit_code == 0
    assert (opening["question"] in first_page) == key_is_right
    assert ("plain wording" in result.stderr) != key_is_right
    assert "No plan has been picked" in first_page


def test_requests_are_added_marked_and_listed(session):
    added = snapshot("requests", session, "--add", "The going rate", "--template", "lease")
    mine = next(each for each in added["requests"] if each["cause"] == "user")
    shown = call("requests", session, "--mark", mine["id"], "received").stdout
    assert f"{mine['id']} · medium · received" in shown
    assert "break dates" in shown
