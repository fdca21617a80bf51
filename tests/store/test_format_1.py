"""A journal of format 1 with every kind of line and event, which every later version must open.

Its model replies and search results are scripted. Never make it again: add another beside it.
"""

import json
import shutil
from pathlib import Path
from typing import get_args

import pytest

from oracle_tui.domain.events import Event
from oracle_tui.domain.steps import Line
from oracle_tui.store.journal import JOURNAL
from oracle_tui.store.recorder import read_session
from oracle_tui.store.settings import load_settings
from tests.cli.calling import call, snapshot

FIXTURE = Path(__file__).with_name("format-1.jsonl")


def stored_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()[1:]]


def type_names(annotated_union):
    return {each.model_fields["type"].default for each in get_args(get_args(annotated_union)[0])}


def holds(read, stored):
    """Whether every stored value is still there. Later versions may add fields."""
    if isinstance(stored, dict):
        return all(name in read and holds(read[name], value) for name, value in stored.items())
    if isinstance(stored, list):
        return len(read) == len(stored) and all(map(holds, read, stored))
    return read == stored


@pytest.fixture
def folder():
    folder = load_settings().sessions / "old"
    folder.mkdir(parents=True)
    shutil.copy(FIXTURE, folder / JOURNAL)
    return folder


def test_the_fixtures_use_every_kind_of_line_and_event():
    lines = [line for path in FIXTURE.parent.glob("format-*.jsonl") for line in stored_lines(path)]
    events = [event for line in lines for event in line.get("events", ())]
    assert {line["type"] for line in lines} == type_names(Line)
    assert {event["type"] for event in events} == type_names(Event)


def test_every_step_opens_whole(folder):
    contents = read_session(folder)
    history = contents.history
    assert contents.warnings == ()
    for line in stored_lines(FIXTURE):
        if line["type"] == "step":
            assert holds(history.steps[line["step"]].model_dump(mode="json"), line)
            assert history.state(line["step"]).problem

    session = history.state(history.head())
    assert history.title == "Every kind of line"
    assert [branch.hidden for branch in history.branches.values()] == [False, False, True]
    assert history.cap_raised.cap == 4
    assert session.meeting.decision.text == "Go ahead"
    assert session.research[-1].finished
    assert [document.name for document in session.documents] == ["rfp.md"]
    assert session.deck.outline
    assert session.requests
    assert session.memo


def test_it_can_be_exported_and_carried_on(folder, tmp_path):
    assert call("export", "old", "-o", tmp_path / "memo.md").exit_code == 0
    assert "Go ahead" in (tmp_path / "memo.md").read_text(encoding="utf-8")

    forked = snapshot("fork", "old", "resources", "$90k")
    assert forked["limits"]["budget"]["high"] == 90_000
    assert (folder / JOURNAL).read_bytes().startswith(FIXTURE.read_bytes())
