"""The meeting in the real app, by keys."""

from threading import Event

import pytest

from oracle_tui.store.recorder import Recorder
from oracle_tui.store.settings import Settings
from oracle_tui.ui.panes import meeting as pane
from tests.loopback.claude import Held
from tests.meeting.staging import BROKEN, PAGE, QUOTE, SOUND, defence, held, point, speakers, turn
from tests.ui.driving import driving

WIDE = (160, 48)


@pytest.fixture(autouse=True)
def paced_by_hand(monkeypatch):
    monkeypatch.setattr(pane, "SECONDS_A_REMARK", 3600)


@pytest.fixture
def offline(home):
    return Settings(home=home, search="off")


@pytest.fixture
def online(runner_with):
    return runner_with(model=True, web=True, prefetch=False).settings


@pytest.fixture
def release(script):
    """Finance and Sales object, and the employee stops in mid-answer until this is set."""
    event, said = Event(), "We have years of practice. They know us well, and that counts."
    script.critic("Finance", lambda facts: turn(point("It is dear.")))
    script.critic("Sales", lambda facts: turn(point()))
    script.parts["Defence"] = lambda facts: Held(defence(facts, text=said), event, after_chars=100)
    return event


async def test_a_checklist_review_unfolds_and_ends_on_the_roof(offline, recorder):
    async with driving(offline, recorder=recorder) as user:
        await user.find(BROKEN)
        await user.press("m")
        assert "checklist review" in user.text and "NO GO" not in user.text
        user.bench.panes.meeting.show_more()
        await user.settle()
        assert "10/10 Cash" in user.text
        await user.press("enter")
        assert "NO GO" in user.text and "On the roof" in user.text
        await user.press("a")
        assert user.bench.panes.front is user.bench.panes.map
        assert user.desk.board.nodes[user.desk.node.parent].label == BROKEN


async def test_deciding_forking_and_meeting_again(offline, recorder):
    async with driving(offline, recorder=recorder) as user:
        await user.press("m", "enter", "m", "enter", "d", "enter")
        assert "Say what you decided" in user.text
        await user.press(*"Go", "enter")
        assert [m.decision and m.decision.text for m in user.session.meetings] == [None, "Go"]
        await user.press("m")
        assert len(user.session.meetings) == 2 and "Decided on" in user.text
        await user.press("f", *"Vets", "enter")
        assert (user.desk.node.label, len(user.desk.history.branches)) == ("Vets", 2)


async def test_with_a_plan_it_asks_which_is_meant(offline, recorder):
    async with driving(offline, recorder=recorder) as user:
        await user.find(SOUND)
        await user.press("p", "m")
        assert "What goes into the meeting?" in user.text
        await user.press("enter")
        assert user.session.meeting.subject.is_plan


@pytest.mark.parametrize(("key", "searches"), [("enter", 0), ("2", 3)])
async def test_keyless_search_is_offered_once(home, recorder, tavily, key, searches):
    async with driving(Settings(home=home, search_url=tavily.url), recorder=recorder) as user:
        await user.press("m")
        assert "keyless" in user.text and not tavily.queries
        await user.press(key, "enter", "m")
        assert (len(user.session.meetings), len(tavily.queries)) == (2, searches)


async def test_a_key_opens_a_quote_with_its_surroundings_and_link(online, recorder, script):
    script.critic("Sales", lambda f: turn(point(evidence=[(f["passages"][0]["id"], QUOTE)])))
    async with driving(online, recorder=recorder) as user:
        await user.press("m", "e")
        assert f"{PAGE['url']} Margins are thin. ▸{QUOTE}◂" in user.text


async def test_the_defence_streams_and_a_note_can_be_slipped(online, recorder, script, release):
    async with driving(online, recorder=recorder) as user:
        await user.press("m", wait=False)
        await user.until(lambda: "(draft)" in user.text and "years of practice." in user.text)
        await user.press("n", wait=False)
        await user.until(lambda: user.session.meeting.paused)
        release.set()
        await user.send("Two have signed")
        assert "Note: Two have signed" in script.facts_for("Defence")[1]["facts"].values()
        assert user.session.meeting.stage == "roof"


async def test_escape_stops_the_meeting_and_space_goes_on(online, recorder, script, release):
    async with driving(online, recorder=recorder) as user:
        await user.press("m", wait=False)
        await user.until(lambda: "(draft)" in user.text)
        await user.press("escape")
        assert speakers(user.session.meeting) == ["employee", "finance"]
        assert "Space goes on" in user.text and "(draft)" not in user.text
        release.set()
        await user.press("space")
        assert (user.session.meeting.stage, len(script.facts_for("Pitch"))) == ("roof", 1)


async def test_scrubbing_goes_back_a_line_at_a_time_and_out_of_the_room(
    offline, recorder, runner_with
):
    await held(runner_with(), BROKEN)
    async with driving(offline, WIDE, recorder=recorder) as user:
        assert "On the roof" in user.text
        await user.press("[", "[")
        assert "NO GO" not in user.text and "Employee Finance Sales Compliance CPO" in user.text
        await user.press(*"[" * 8)
        assert not user.bench.panes.meeting.display
        await user.press("]")
        assert user.bench.panes.meeting.display


async def test_a_replay_opens_the_room_by_itself(offline, recorder, runner_with, home):
    await held(runner_with(), BROKEN)
    recorder.close()
    reel = Recorder.open(next(home.glob("snapshots/*/")))
    async with driving(offline, recorder=reel, replay=True) as user:
        while not user.session.meeting or not user.session.meeting.standings:
            await user.press("]")
        assert "10/10 Cash" in user.text


@pytest.mark.parametrize(
    ("size", "ascii", "pictured"),
    [(WIDE, False, True), (WIDE, True, False), ((80, 24), False, False)],
)
async def test_the_picture_gives_way_to_text(offline, recorder, size, ascii, pictured):
    async with driving(offline, size, ascii=ascii, recorder=recorder) as user:
        await user.press("m")
        assert ("CPO" in user.text) == pictured
        assert "Finance" in user.text and "Compliance" in user.text
