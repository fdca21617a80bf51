import pytest

from oracle_tui.documents import Library


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "session")


@pytest.fixture
def save(tmp_path):
    def save(name, data):
        path = tmp_path / "files" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    return save


@pytest.fixture
def attach(library, save):
    def attach(name, data):
        added = library.add([save(name, data)])
        assert added.failures == ()
        return added.documents[0]

    return attach


@pytest.fixture
def lines(library, attach):
    def lines(name, data):
        passages = library.passages(attach(name, data).id)
        return [line for passage in passages for line in passage.text.split("\n")]

    return lines
