import pytest

from tests.store.stored import store


@pytest.fixture
def sessions(home):
    return home / "snapshots"


@pytest.fixture
def folder(sessions):
    return store(sessions)


@pytest.fixture
def journal(folder):
    return folder / "journal.jsonl"
