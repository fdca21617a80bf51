"""The JSON of a session, as commands print it and as it is kept beside the journal."""

import json
from contextlib import closing

import pytest

from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import NodesPut
from oracle_tui.store.recorder import Recorder, read_session
from oracle_tui.store.snapshot import limits_json
from oracle_tui.store.snapshot_file import read_snapshot
from tests.domain.figures import limits, option, span
from tests.store.stored import PROBLEM, adding, full_disk, step


@pytest.fixture
def path(folder):
    return folder / "snapshot.json"


def load(path):
    return json.loads(path.read_bytes())


def test_it_has_the_documented_fields(path):
    expected = {
        "format": 1,
        "id": path.parent.name,
        "problem": PROBLEM,
        "phase": "exploration",
        "step": 4,
        "branch": "main",
        "limits": {
            "budget": {"low": 15_000, "high": 15_000, "currency": "USD", "constraint": "c1"},
            "runway_months": {"low": 3, "high": 3, "constraint": "c1"},
            "risk": {"level": "low", "constraint": "c2"},
        },
        "meetings": [],
        "requirements": [],
        "messages": [],
    }
    assert {key: load(path)[key] for key in expected} == expected
    assert load(path)["constraints"][0].keys() >= {"id", "dimension", "type", "text"}


def test_a_node_has_its_estimates_conflicts_and_tipping_points(path):
    node = load(path)["nodes"][1]
    assert (node["parent"], node["depth"], node["status"]) == ("root", 1, "conflict")
    assert node["estimates"]["upfront_cost"] == span((30_000, 60_000), currency="USD", basis="user")
    [conflict] = node["conflicts"]
    assert (conflict["constraint"], conflict["kind"]) == ("c1", "computed")
    assert "needs $50k–95k" in conflict["reason"]
    assert conflict["tipping_point"]["opens_at"] == 50_000


def test_a_currency_that_was_not_typed_is_null_and_a_zero_is_kept():
    assert limits_json(limits(budget=0)) == {"budget": {"low": 0, "high": 0, "currency": None}}


def test_a_dismissed_option_is_neither_shown_nor_asked_about(folder, path):
    foreign = option("n5", upfront_cost=span(5, currency="KES"), dismissed=True)
    with closing(Recorder.open(folder)) as recorder:
        recorder.write([step(5, NodesPut(nodes=(foreign,)))])
    assert (len(load(path)["nodes"]), load(path)["questions"]) == (2, [])


def test_it_is_refreshed_when_idle_and_not_at_each_step(folder, path):
    with closing(Recorder.open(folder)) as recorder:
        recorder.write([adding(5)])
        assert load(path)["step"] == 4
        recorder.save()
        assert load(path)["step"] == 5


@pytest.mark.parametrize("bad", [None, b"{", b'{"step": 1}'])
def test_a_missing_or_bad_one_is_rebuilt(folder, path, bad):
    good = load(path)
    path.unlink()
    if bad:
        path.write_bytes(bad)
    Recorder.open(folder).close()
    assert load(path) == good


def test_a_refused_snapshot_is_no_trouble_and_leaves_the_old_one(folder, path):
    with closing(Recorder.open(folder)) as recorder:
        recorder.write([adding(5)])
        with full_disk():
            recorder.save()
        assert (recorder.trouble, load(path)["step"]) == ("", 4)
    assert load(path)["step"] == 5


def test_a_lone_snapshot_shows_its_one_state(folder, path):
    contents = read_snapshot(path)
    assert list(contents.history.steps) == [4]
    assert contents.history.state(4) == read_session(folder).history.state(4)
    assert "holds one state" in contents.warnings[0]


def test_a_newer_snapshot_opens_with_a_warning(path):
    path.write_text(json.dumps(load(path) | {"format": 2, "holograms": []}))
    assert "format 2" in read_snapshot(path).warnings[1]


@pytest.mark.parametrize("bad", [b"", b"\xff", b'{"format": 1}'])
def test_an_unreadable_snapshot_points_to_the_journal(path, bad):
    path.write_bytes(bad)
    with pytest.raises(InputError, match=r"journal\.jsonl"):
        read_snapshot(path)
