"""Finding, listing, renaming and deleting sessions."""

import shutil
from contextlib import closing
from datetime import UTC, datetime

import pytest

from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.domain.events import Started
from oracle_tui.store.recorder import Recorder
from oracle_tui.store.sessions import (
    delete_session,
    find_session,
    list_sessions,
    read_any,
    rename_session,
)
from tests.store.stored import PROBLEM, adding, full_disk, step, store


def test_there_are_no_sessions_before_the_first(sessions):
    assert list_sessions(sessions) == []


def test_the_latest_is_listed_first(sessions, folder):
    with closing(Recorder.create(sessions)) as older:
        older.write([step(1, Started(problem="Sell up?", at=datetime(2020, 1, 1, tzinfo=UTC)))])
    (sessions / "stray").mkdir()
    assert [(s.id, s.problem, s.phase, s.step) for s in list_sessions(sessions)] == [
        (folder.name, PROBLEM, "exploration", 4),
        (older.history.id, "Sell up?", "interrogation", 1),
    ]


def test_a_stale_snapshot_is_not_believed(sessions, folder):
    with closing(Recorder.open(folder)) as recorder:
        recorder.write([adding(5)])
        assert list_sessions(sessions)[0].step == 5


@pytest.mark.parametrize("bad", [b"", b"[]", b'{"id": 1', b"\xff"])
def test_a_bad_snapshot_makes_no_difference_to_the_list(sessions, folder, bad):
    listed = list_sessions(sessions)
    (folder / "snapshot.json").write_bytes(bad)
    assert list_sessions(sessions) == listed


def test_a_copied_folder_is_a_session_of_its_own(sessions, folder):
    shutil.copytree(folder, sessions / "copy")
    assert {summary.id for summary in list_sessions(sessions)} == {folder.name, "copy"}


def test_a_damaged_session_is_listed_and_can_be_deleted(sessions, folder, journal):
    journal.write_bytes(b"?")
    assert [summary.phase for summary in list_sessions(sessions)] == ["damaged"]
    delete_session(folder)
    assert not folder.exists()


@pytest.fixture
def several(sessions):
    for name in ("ab", "abc1", "abd2"):
        store(sessions, name)
    return sessions


@pytest.mark.parametrize(("name", "found"), [("abc", "abc1"), ("ABD", "abd2"), ("ab", "ab")])
def test_a_unique_prefix_or_a_whole_id_finds_a_session(several, name, found):
    assert find_session(several, name).name == found


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("a", "Several.*ab, abc1, abd2"),
        ("x", "no session"),
        ("", "no session"),
        ("*", "no session"),
    ],
)
def test_any_other_name_is_refused(several, name, message):
    with pytest.raises(InputError, match=message):
        find_session(several, name)


def test_a_session_is_read_by_id_folder_or_file_and_nothing_is_written(sessions, folder, journal):
    (folder / "lock").unlink(missing_ok=True)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    for name in (folder.name[:4], folder, journal, folder / "snapshot.json"):
        history = read_any(sessions, str(name)).history
        assert history.state(history.head()).problem == PROBLEM
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize(
    "name", ["absent.jsonl", "no/such", "x" * 5_000, "~no-such-user", ""], ids=len
)
def test_what_is_no_session_gets_a_message(sessions, name):
    with pytest.raises(InputError, match="There is no session"):
        read_any(sessions, name)


def test_renaming_adds_no_step(sessions, folder):
    rename_session(folder, " The\ncafé ")
    assert [(s.title, s.step) for s in list_sessions(sessions)] == [("The café", 4)]


def test_a_name_that_is_blank_or_not_saved_is_an_error(folder):
    with pytest.raises(InputError, match="needs a name"):
        rename_session(folder, " ")
    with full_disk(), pytest.raises(OracleError, match="Not saved"):
        rename_session(folder, "The café")


def test_deleting_removes_only_that_session(several):
    delete_session(several / "ab")
    assert sorted(path.name for path in several.iterdir()) == ["abc1", "abd2"]


def test_a_session_that_is_open_elsewhere_is_neither_renamed_nor_deleted(folder, journal):
    before = journal.read_bytes()
    with closing(Recorder.open(folder)):
        with pytest.raises(OracleError, match="open in another"):
            rename_session(folder, "Mine")
        with pytest.raises(OracleError, match="open in another"):
            delete_session(folder)
    assert journal.read_bytes() == before
