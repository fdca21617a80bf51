import pytest

from oracle_tui.store.settings import Settings
from tests.deck.building import building


@pytest.fixture
async def blank(home):
    async with building(Settings(home=home)) as made:
        yield made


@pytest.fixture
async def user(blank):
    """With a map from the playbook, and an option picked."""
    await blank.draw_map(
        timeline="I need $4k a month within 6 months",
        founder_context="8 years in UX and a strong network. 40 hours a week.",
    )
    await blank.pick()
    return blank
