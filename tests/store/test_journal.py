"""Whole, torn, damaged and newer journals."""

import json
from contextlib import closing

import pytest

from oracle_tui.domain.errors import InputError
from oracle_tui.domain.steps import FORMAT, Header, Switched, Titled
from oracle_tui.store.journal import encode, read_journal
from oracle_tui.store.recorder import Recorder
from tests.store.stored import PROBLEM, adding, first_steps, mark_as_newer, step


def replace_line(journal, number, row):
    rows = journal.read_bytes().split(b"\n")
    rows[number - 1] = row
    journal.write_bytes(b"\n".join(rows))


def append(journal, data):
    journal.write_bytes(journal.read_bytes() + data)


def test_a_journal_is_a_header_and_then_a_step_a_line_in_utf8(journal):
    header, *steps = map(json.loads, journal.read_text(encoding="utf-8").splitlines())
    assert (header["format"], header["id"]) == (1, journal.parent.name)
    assert [(s["step"], s["parent"]) for s in steps] == [(1, None), (2, 1), (3, 2), (4, 3)]
    assert PROBLEM.encode() in journal.read_bytes()


def test_steps_and_records_read_back_as_they_were(tmp_path):
    steps, path = first_steps(), tmp_path / "shared.jsonl"
    path.write_bytes(encode([Header(format=FORMAT, id="x"), *steps, Titled(title="a\u2028b")]))
    contents = read_journal(path)
    assert list(contents.history.steps.values()) == steps
    assert (contents.history.title, contents.warnings) == ("a\u2028b", ())


def test_an_editors_bom_line_endings_and_blank_lines_do_no_harm(journal):
    journal.write_bytes(b"\xef\xbb\xbf\r\n" + journal.read_bytes().replace(b"\n", b"\r\n\r\n"))
    contents = read_journal(journal)
    assert (len(contents.history.steps), contents.warnings) == (4, ())


def test_a_write_cut_at_any_byte_loses_only_its_own_step(journal):
    whole, last = journal.read_bytes(), encode([step(5)])
    for cut in range(1, len(last) - 1):
        journal.write_bytes(whole + last[:cut])
        assert read_journal(journal).history.head() == 4


def test_work_goes_on_after_a_torn_line_which_is_kept_but_no_longer_warned_of(journal):
    append(journal, encode([adding(5)])[:40])
    before = journal.read_bytes()
    with closing(Recorder.open(journal.parent)) as recorder:
        assert "1 line of the journal could not be read (6)" in recorder.warnings[0]
        recorder.write([adding(5)])
    contents = read_journal(journal)
    assert (contents.history.head(), contents.warnings) == (5, ())
    assert journal.read_bytes().startswith(before)


def test_a_last_line_that_lacks_only_its_newline_is_kept(journal):
    journal.write_bytes(journal.read_bytes().rstrip())
    with closing(Recorder.open(journal.parent)) as recorder:
        recorder.write([adding(5)])
    assert list(read_journal(journal).history.steps) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    "row",
    [b"\x00" * 90, b"\xff\xfe", b'{"type":"step","st', b'{"type":"step"}', b"[]", b"[" * 100_000],
    ids=["zeros", "not text", "cut", "incomplete", "not an object", "deep"],
)
def test_the_steps_after_a_damaged_line_still_open(journal, row):
    replace_line(journal, 3, row)
    contents = read_journal(journal)
    assert [s.step for s in contents.history.lineage(4)] == [1, 3, 4]
    assert list(contents.history.state(4).nodes) == ["root", "n1"]
    assert contents.warnings == ("1 line of the journal could not be read (3). The rest is shown.",)


def test_a_step_that_is_gone_without_trace_is_reported(journal):
    replace_line(journal, 3, b"")
    contents = read_journal(journal)
    assert contents.warnings == ("The journal lacks step 2. The rest is shown.",)


def test_a_damaged_header_loses_no_step(journal):
    replace_line(journal, 1, b"???")
    contents = read_journal(journal)
    assert (contents.history.id, len(contents.history.steps)) == (journal.parent.name, 4)
    assert "(1)" in contents.warnings[0]


def test_a_repeated_step_does_not_replace_the_first(journal):
    append(journal, encode([step(2)]))
    contents = read_journal(journal)
    assert contents.history.state(contents.history.head()).constraints
    assert "(6)" in contents.warnings[0]


def test_a_record_about_a_lost_branch_is_passed_over(journal):
    append(journal, encode([Switched(branch="b1")]))
    assert read_journal(journal).history.head() == 4


def test_a_long_list_of_damaged_lines_is_cut_short(journal):
    append(journal, b"?\n" * 9)
    [warning] = read_journal(journal).warnings
    assert warning.startswith("9 lines of the journal could not be read (6, 7, 8, 9, 10, …)")


def test_what_is_known_of_a_newer_format_opens(journal):
    mark_as_newer(journal.parent)
    append(journal, b'{"type":"hologram"}\n')
    contents = read_journal(journal)
    assert (contents.newer, contents.history.head()) == (True, 4)
    assert "format 2" in contents.warnings[0]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not an ORACLE journal"),
        (b'{"name": "something else"}\n', "not an ORACLE journal"),
        (b'{"format": 1, "id": "x"}\n', "no step in it can be read"),
        (b'{"format": 2, "id": "x"}\n{"type": "hologram"}\n', "A newer ORACLE wrote"),
    ],
)
def test_a_journal_without_a_readable_step_is_refused(journal, data, message):
    journal.write_bytes(data)
    with pytest.raises(InputError, match=message):
        read_journal(journal)


def test_a_missing_journal_is_named(tmp_path):
    with pytest.raises(InputError, match=r"absent\.jsonl cannot be read"):
        read_journal(tmp_path / "absent.jsonl")
