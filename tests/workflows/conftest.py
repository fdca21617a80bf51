import pytest

from oracle_tui.store.settings import Settings
from tests.workflows.sitting import sitting


@pytest.fixture
async def alone(home):
    """With the playbook."""
    async with sitting(Settings(home=home)) as made:
        yield made


@pytest.fixture
async def helped(advised):
    """With the scripted adviser."""
    async with sitting(advised) as made:
        yield made
