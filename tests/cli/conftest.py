import pytest

from tests.cli.calling import BRIEFS, snapshot


@pytest.fixture
def designer():
    """The snapshot of a session with a map."""
    return snapshot("run", BRIEFS / "priya.toml")
