from oracle_tui.store.settings import Settings
from tests.ui.driving import driving


async def test_from_a_problem_to_a_checked_map_with_the_playbook(home):
    async with driving(Settings(home=home)) as user:
        await user.draw_map()
        assert 12 <= len(user.session.nodes) <= 15
        assert "ruled out" in user.text
