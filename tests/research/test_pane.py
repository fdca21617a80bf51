"""The Research pane, by keys."""

import pytest

from oracle_tui.store.recorder import Recorder
from tests.research.agents import asks, found
from tests.ui.driving import driving


@pytest.fixture
async def recorder(offline):
    offline.recorder.close()
    return Recorder.open(offline.folder)


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
async def test_steering_from_the_first_gate_to_an_approved_change(recorder, online, agents, size):
    marked_up = [found("[red]Staff[/] are few.")]
    agents.changing("Findings", findings=marked_up, **asks("hosting", harder="Old servers."))
    async with driving(online, size, recorder=recorder) as user:
        await user.press("r")
        assert "Research it this way? $" in user.text
        await user.press("s", "down", "enter", "down", "enter", "escape", "i")
        await user.send("They fear lock-in")
        await user.press("enter")
        assert [facts["you"] for facts in agents.facts_for("Findings")] == ["general"]
        assert "Complexity medium high" in user.text
        await user.press("enter")
        assert "Area hosting" in user.text
        await user.press("x", "f", "y", "escape")
        assert "[red]Staff[/] are few. inference confirmed by you" in user.text
        await user.press("enter", "t", "enter", "t", "enter")
        assert "Score 40–60 of 100 70–90 of 100" in user.text
        await user.press("enter")
        assert "The work fits the user's skills." in user.text
        await user.press("y")
        assert user.session.constraints[-1].text == "The price must not exceed $60,000"


async def test_with_no_model_the_user_marks_the_matrix(recorder, offline):
    async with driving(offline.runner.settings, recorder=recorder) as user:
        await user.press("r")
        assert "Ceiling $60,000" in user.text
        await user.press("q", "y", "down", "x", "escape", "enter")
        assert "need a model" in user.text
        assert "There is a gap on 1 mandatory requirement." in user.text
