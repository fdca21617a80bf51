from oracle_tui.store.recorder import Recorder
from oracle_tui.store.sessions import examples, read_any
from oracle_tui.store.settings import Settings
from tests.ui.driving import driving

WIDE = (160, 48)


async def test_scrubbing_restores_the_panes_and_acting_there_branches(home):
    async with driving(Settings(home=home), WIDE) as user:
        await user.draw_map()
        await user.press("right", "right", "p")
        picked = user.lines[1:-8]
        await user.press("x", "[")
        assert "PAST" in user.text
        assert user.lines[1:-8] == picked
        await user.press("down", "x")
        assert "PAST" not in user.text
        assert len(user.desk.history.branches) == 2
        assert user.session.plan


async def test_the_timeline_takes_home_end_and_the_mouse(home):
    async with driving(Settings(home=home), WIDE) as user:
        await user.draw_map()
        await user.press("shift+tab", "home", "right")
        assert len(user.session.answers) == 1
        assert "░ Risk ░" in user.text
        await user.press("end")
        assert user.desk.at is None
        y, line = next((y, line) for y, line in enumerate(user.lines) if "─ low risk" in line)
        await user.pilot.click(offset=(line.index("low risk"), y))
        await user.settle()
        assert len(user.session.answers) == 3


async def test_a_what_if_previews_forks_and_compares(advised, adviser):
    async with driving(advised, WIDE) as user:
        await user.draw_map(timeline="first income within a year", risk_tolerance="high")
        calls = len(adviser.asked)
        await user.press("w", "1")
        await user.paste("$200k, I spend $5k a month")
        await user.settle()
        assert "PREVIEW" in user.text
        assert "✓ Scripted bet" in user.text
        assert len(adviser.asked) == calls
        await user.press("enter")
        assert adviser.titles()[calls:] == ["MapRevision"]
        await user.press("d", "enter")
        assert "Budget $15k $200k" in user.text
        assert "Opened" in user.text
        await user.press("escape", "b", "up", "enter")
        assert "✗ Scripted bet" in user.text


async def test_escape_drops_a_preview(home):
    async with driving(Settings(home=home)) as user:
        await user.draw_map()
        before = user.session
        await user.press("w", "3", *"high", "escape")
        assert user.session is before
        assert list(user.desk.history.branches) == ["main"]


async def test_a_suggested_plan_shows_its_odds_and_tipping_points_are_ranked(home):
    async with driving(Settings(home=home), WIDE) as user:
        await user.draw_map()
        await user.press("g", "enter")
        assert "cash lasts" in user.text
        await user.press("t")
        assert "Budget $15k →" in user.text


async def test_every_example_replays_to_its_end_and_writes_nothing(home):
    assert len(examples()) >= 2
    for name in examples():
        recorder = Recorder(read_any(home, name), None, "This is a replay.")
        async with driving(Settings(home=home), recorder=recorder, replay=True) as user:
            assert "Playing" in user.text
            await user.press("space")
            while user.bench.player.status.startswith("Paused"):
                await user.press("]")
            assert user.desk.step == recorder.history.last_step
            assert user.session.proposer in user.lines[0]
            await user.press("escape", "home", "right", "x")
            assert "This is a replay." in user.text
    assert not home.exists()
