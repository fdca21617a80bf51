"""Saving steps: in order, in private, by one writer, and on a disk that may refuse."""

import os
import stat
import subprocess
import sys
from contextlib import closing

import pytest

from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.domain.steps import Viewed
from oracle_tui.store.files import replace_file, write_through
from oracle_tui.store.recorder import Recorder, read_session
from tests.store.stored import adding, first_steps, full_disk, mark_as_newer, store


@pytest.fixture
def recorder(folder):
    with closing(Recorder.open(folder)) as recorder:
        yield recorder


def saved(folder):
    contents = read_session(folder)
    assert contents.warnings == ()
    return list(contents.history.steps)


def test_nothing_touches_the_disk_until_the_first_step(sessions):
    with closing(Recorder.create(sessions)) as recorder:
        recorder.write([Viewed(cursor="n1")])
        recorder.save()
        assert not sessions.parent.exists()
        recorder.write(first_steps())
    assert read_session(sessions / recorder.history.id).history.viewed.cursor == "n1"


def test_a_step_is_synced_then_folded_then_announced(recorder, folder, monkeypatch):
    seen = []
    monkeypatch.setattr(os, "fsync", lambda _: seen.append((saved(folder)[-1], head())))
    head = recorder.history.head
    recorder.on_change = lambda: seen.append(head())
    recorder.write([adding(5)])
    assert seen == [(5, 4), 5]


def test_a_session_reopens_as_it_was(recorder, folder):
    recorder.write([adding(5)])
    assert read_session(folder).history.state(5) == recorder.session


@pytest.mark.skipif(os.name != "posix", reason="Windows has no permission bits")
def test_only_the_owner_can_read_anything(home, sessions):
    umask = os.umask(0)
    try:
        store(sessions)
    finally:
        os.umask(umask)
    modes = {(p.is_dir(), stat.S_IMODE(p.stat().st_mode)) for p in (home, *home.rglob("*"))}
    assert modes == {(True, 0o700), (False, 0o600)}


def test_work_goes_on_in_memory_and_is_saved_with_the_next_step(recorder, folder):
    with full_disk():
        recorder.write([adding(5)])
        recorder.write([adding(6)])
        recorder.save()
    assert recorder.trouble == "Not saved: No space left on device."
    assert "n6" in recorder.session.nodes
    recorder.write([adding(7)])
    assert (recorder.trouble, saved(folder)) == ("", [1, 2, 3, 4, 5, 6, 7])


@pytest.mark.parametrize("moment", [Recorder.save, Recorder.close])
def test_idling_or_leaving_catches_up_too(recorder, folder, moment):
    with full_disk():
        recorder.write([adding(5)])
    moment(recorder)
    assert (recorder.trouble, saved(folder)[-1]) == ("", 5)


def test_a_home_that_cannot_be_made_at_first_gets_the_whole_session_later(home, sessions):
    home.write_text("a file in the way")
    with closing(Recorder.create(sessions)) as recorder:
        recorder.write(first_steps())
        assert recorder.trouble.startswith("Not saved")
        home.unlink()
    assert saved(sessions / recorder.history.id) == [1, 2, 3, 4]


def test_a_journal_that_something_else_changed_is_left_alone(recorder, journal):
    changed = journal.read_bytes() + b"a note\n"
    journal.write_bytes(changed)
    recorder.write([adding(5)])
    assert "changed or removed" in recorder.trouble
    assert journal.read_bytes() == changed


def test_a_removed_journal_does_not_come_back_as_a_damaged_one(recorder, journal):
    with full_disk():
        recorder.write([adding(5)])
    journal.unlink()
    recorder.save()
    assert "changed or removed" in recorder.trouble
    assert not journal.exists()


def test_a_shortened_journal_is_not_padded_after_a_refused_write(recorder, journal):
    with full_disk():
        recorder.write([adding(5)])
    journal.write_bytes(b"short\n")
    recorder.save()
    assert journal.read_bytes() == b"short\n"


def test_a_second_writer_is_told_and_may_read(recorder, folder):
    with closing(Recorder.open(folder)) as second:
        assert second.session == recorder.session
        with pytest.raises(OracleError, match="open in another ORACLE"):
            second.write([adding(5)])
    recorder.close()
    with closing(Recorder.open(folder)) as third:
        assert third.read_only == ""


def test_a_writer_that_is_killed_leaves_no_lock(folder):
    holding = (
        "import sys, pathlib; from oracle_tui.store.recorder import Recorder;"
        "held = Recorder.open(pathlib.Path(sys.argv[1])); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", holding, folder], **pipes) as other:
        other.stdout.readline()
        assert Recorder.open(folder).read_only
        other.kill()
    with closing(Recorder.open(folder)) as recorder:
        assert recorder.read_only == ""


def test_a_newer_format_is_never_written_to(folder):
    mark_as_newer(folder)
    before = {path: path.read_bytes() for path in folder.glob("*.json*")}
    with closing(Recorder.open(folder)) as recorder, pytest.raises(OracleError, match="newer"):
        recorder.write([adding(5)])
    assert {path: path.read_bytes() for path in folder.glob("*.json*")} == before


def test_a_failed_opening_keeps_no_lock(folder, journal):
    whole = journal.read_bytes()
    journal.write_bytes(b"?")
    with pytest.raises(InputError) as still_held:
        Recorder.open(folder)
    journal.write_bytes(whole)
    with closing(Recorder.open(folder)) as recorder:
        assert recorder.read_only == "", still_held


def test_opening_a_session_that_is_gone_makes_no_folder(sessions):
    with pytest.raises(InputError):
        Recorder.open(sessions / "gone")
    assert not sessions.exists()


def test_a_file_is_replaced_whole_or_not_at_all(tmp_path):
    path = tmp_path / "snapshot.json"
    replace_file(path, b"old")
    with full_disk(), pytest.raises(OSError, match="No space"):
        replace_file(path, b"newer")
    assert {p.name: p.read_bytes() for p in tmp_path.iterdir()} == {"snapshot.json": b"old"}


def test_a_short_write_is_continued(tmp_path):
    with (tmp_path / "file").open("wb", buffering=0) as file:

        class Trickle:
            fileno = file.fileno

            def write(self, data):
                return file.write(data[:2])

        write_through(Trickle(), b"abcde")
    assert (tmp_path / "file").read_bytes() == b"abcde"
