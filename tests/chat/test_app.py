"""Chat by keys, in the real app."""

import threading
from dataclasses import replace

import pytest

from oracle_tui.store.profile import load_profile
from oracle_tui.store.recorder import Recorder
from oracle_tui.ui.flows.documents import paths_in
from tests.chat.samples import LEASE, RENT, consulting, finding, proposing
from tests.loopback.claude import Held
from tests.ui.driving import driving


async def opened(owner, size=(80, 24), **changes):
    await owner.close()
    settings = replace(owner.runner.settings, **changes)
    return driving(settings, size, recorder=Recorder.open(owner.folder))


async def test_a_dropped_file_is_attached_asked_about_and_opened_at_its_passage(owner):
    path = owner.save("my lease.md", LEASE + "\n\n[bold]not markup[/bold] \x1b[2J")
    async with await opened(owner) as user:
        await user.paste(str(path).replace(" ", "\\ "))
        await user.settle()
        assert "Attached my lease.md" in user.text
        assert "but you said $2,500" in user.text
        await user.press("c")
        await user.send("Is there a personal guarantee?")
        assert "[1] my lease.md, 8. Guaranty" in user.text
        await user.press("escape", "s", "1")
        assert "[bold]not markup[/bold]" in user.text


async def test_the_pane_shows_who_works_each_source_and_the_answer_as_it_streams(owner, cast):
    await owner.attach("lease.md", LEASE)
    reading, answering = threading.Event(), threading.Event()
    cast.parts["Research"] = lambda facts: Held(finding(facts, RENT), reading)
    answer = Held("The lease asks for more than you expected to pay.", answering, after_chars=24)
    cast.turns = [consulting("document-researcher"), answer]
    async with await opened(owner, (160, 48)) as user:
        await user.press("c")
        await user.send("Rent?", wait=False)
        await user.until(lambda: "document-researcher is reading" in user.text)
        reading.set()
        await user.until(lambda: "The lease asks" in user.text)
        assert "Three Thousand Two Hundred" in user.text
        assert "expected to pay" not in user.text
        answering.set()
        await user.until(lambda: "You might ask" in user.text)


async def test_escape_cancels_an_answer_and_it_can_be_tried_again(owner, cast):
    cast.turns = [held := Held("Never finished.", threading.Event()), "Yes, open it."]
    async with await opened(owner) as user:
        await user.press("c")
        await user.send("Should I?", wait=False)
        await user.until(held.reached.is_set)
        await user.press("escape", "escape")
        assert "Not answered" in user.text
        await user.press("ctrl+r")
        assert "Yes, open it." in user.text


@pytest.mark.parametrize(
    ("keys", "budget"),
    [("y", 80_000), ("n", 60_000), ("e backspace backspace 5 0 0 0 enter", 85_000)],
)
async def test_a_change_that_waited_through_a_restart_is_decided_by_key(owner, cast, keys, budget):
    cast.turns = [proposing(kind="limit", name="budget", value="$80k"), "It waits."]
    await owner.ask("I found more money")
    async with await opened(owner) as user:
        assert "waits for your approval" in user.text
        await user.press("c")
        assert "Budget: $60k → $80k" in user.text
        await user.press(*keys.split())
        assert user.desk.board.terms.limits.budget.low == budget
        assert user.session.waiting == []
        assert ("Rejected. Budget" if keys == "n" else "Approved. Budget") in user.text


async def test_a_fact_is_corrected_and_the_old_one_stays_in_view(owner):
    await owner.ask("Hello")
    async with await opened(owner) as user:
        await user.press("F", "e", "down", "down", *"3100", "enter")
        assert "premises · rent · 3100" in user.text
        assert "$2,500 a month you, answer 1 · superseded by 3100" in user.text


async def test_the_profile_is_saved_only_on_request_and_then_confirmed(owner, home):
    async with await opened(owner) as user:
        await user.press("ctrl+p", *"profile", "enter")
        assert load_profile(home).answers == {}
        await user.press("enter")
        assert set(load_profile(home).answers) == {"resources", "risk_tolerance", "founder_context"}
    async with driving(owner.runner.settings) as user:
        await user.send("Should I start a food truck?")
        assert "from your profile: “I have $60k saved." in user.text
        await user.press("enter")
        assert user.desk.board.terms.limits.budget.low == 60_000


def test_paths_are_read_as_terminals_paste_them(tmp_path):
    one, two = tmp_path / "Rosa's lease.md", tmp_path / "b c.csv"
    one.touch(), two.touch()
    assert paths_in(f"{one}\n{two}") == [one, two]
    assert paths_in(f"\"{one}\" '{two}' ") == [one, two]
    assert paths_in(two.as_uri()) == [two]


async def test_a_click_on_a_source_opens_it(owner):
    await owner.attach("lease.md", LEASE)
    await owner.ask("Who fixes the roof?")
    async with await opened(owner) as user:
        await user.press("c", "escape")
        row = max(at for at, line in enumerate(user.lines) if "[1] lease.md" in line)
        await user.pilot.click(offset=(8, row))
        await user.until(lambda: "─ lease.md, 5. Repairs ─" in user.text)
