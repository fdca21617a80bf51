"""The set-up, the cap and the countdown, by keys."""

import pytest
from textual import events

from oracle_tui.services.models.catalog import DEFAULT_MODEL
from oracle_tui.store.settings import load_settings
from oracle_tui.ui.screens.setup import SetUp
from oracle_tui.workflows import call
from tests.loopback.claude import Stall, Status
from tests.loopback.hub import REPOSITORY, WEIGHTS
from tests.providers.faults import all_that_is_stored, settings
from tests.ui.driving import driving
from tests.workflows.sitting import PROBLEM


async def fill(user, *texts):
    """The fields below the one that has the focus."""
    for text in texts:
        await user.press("down")
        await user.paste(text)


async def until_shown(user, text):
    await user.until(lambda: text in user.text)


async def test_start_on_the_playbook_add_a_key_and_have_claude_redo_the_map(claude, ring, home):
    async with driving(settings()) as user:
        await user.draw_map()
        first = user.session
        await user.press("f2", "right")
        await fill(user, claude.key, claude.url)
        assert claude.key not in user.text
        await user.press("enter", wait=False)
        await until_shown(user, f"Have {DEFAULT_MODEL} redo the map as a branch?")
        await user.press("right", "enter", wait=False)
        await user.until(lambda: user.session.proposer == DEFAULT_MODEL)
        await user.settle()

        history = user.desk.history
        assert history.state(history.head("main")) == first
        assert {node.origin for node in user.desk.board.options} == {"model"}
        assert user.session.constraints == first.constraints
        assert f"{DEFAULT_MODEL} · $0.0" in user.lines[0]
        assert "of $2.00" in user.lines[0]

        await user.press("f3")
        assert "In all" in user.text

    assert (load_settings().provider, list(ring.kept.values())) == ("anthropic", [claude.key])
    assert claude.key not in all_that_is_stored(home)


async def test_from_the_first_screen_a_wrong_key_is_not_saved_and_a_right_one_is_used(claude, home):
    async with driving(settings()) as user:
        assert "F2 set-up" in user.text
        await user.paste(PROBLEM)
        await user.press("f2", "right")
        await fill(user, "wrong", claude.url)
        await user.press("enter")
        assert "did not accept the API key" in user.text
        assert "ANTHROPIC_API_KEY" not in user.text
        assert not home.exists()

        await user.press("up")
        await user.send(claude.key)
        assert "kept in the system keyring" in user.text
        await user.press("enter")
        assert user.session.question.origin == "model"


async def test_keys_typed_ahead_move_down_the_set_up_in_the_order_shown(on_claude):
    async with driving(settings()) as user:
        await user.press("f2")
        for key in ("right", "right", "right", "right", "down"):
            user.app.screen.press(events.Key(key, None))
        assert user.app.screen.focused.parent.id == "model"


async def test_a_session_stopped_by_its_key_goes_on_once_that_is_cured(on_claude):
    async with driving(settings(anthropic_key="revoked")) as user:
        await user.send(PROBLEM)
        assert "F2 opens the set-up" in user.text
        await user.press("f2")
        await fill(user, on_claude.key)
        await user.press("enter")
        assert user.session.question.origin == "model"


async def test_a_test_can_be_stopped_and_the_settings_saved_untested(on_claude, service):
    service.fault = Stall()
    async with driving(settings()) as user:
        await user.press("f2")
        await user.press("enter", wait=False)
        await user.until(lambda: on_claude.requests)
        await user.press("escape")
        assert "Nothing was saved" in user.text
        await user.press("ctrl+s")
        assert load_settings().sources["provider"] == "config file"


async def test_a_key_in_the_wrong_field_is_not_saved(claude, home):
    async with driving(settings()) as user:
        await user.press("f2", "right", "down")
        await fill(user, claude.url, claude.key)
        await user.press("ctrl+s")
        assert ("in the wrong field" in user.text, home.exists()) == (True, False)


async def test_one_servers_key_is_not_sent_to_another(local, ring):
    async with driving(settings()) as user:
        await user.press("f2", "left", "left")
        await fill(user, local.url, local.key)
        await user.press("enter")
        assert list(ring.kept.values()) == [local.key]

        local.key = ""
        await user.press("f2")
        await fill(user, f"{local.url}/v1")
        await user.press("enter")
        assert (local.requests[-1].headers["authorization"], ring.kept) == (None, {})


async def ask_for_the_hub_model(user):
    await user.press("f2", "left")
    await fill(user, REPOSITORY)
    await user.press("enter", wait=False)
    await until_shown(user, f"Download Tiny-Q4_K_M.gguf (4 MB) from {REPOSITORY}")


async def test_a_download_needs_a_yes_shows_its_progress_and_resumes(hub):
    async with driving(settings()) as user:
        await ask_for_the_hub_model(user)
        await user.press("enter")
        assert ("Nothing was downloaded" in user.text, hub.sent_from) == (True, [])

        hub.fault = "stall"
        await user.press("escape")
        await ask_for_the_hub_model(user)
        await user.press("right", "enter", wait=False)
        await until_shown(user, "2 MB of 4 MB")
        await user.press("escape", "escape")

        hub.fault = None
        await ask_for_the_hub_model(user)
        await user.press("right", wait=False)
        await user.press("enter")
        assert "cannot be loaded" in user.text

    (file,) = load_settings().models.glob("*/*")
    assert (file.read_bytes() == WEIGHTS, hub.sent_from[1] > 0) == (True, True)


@pytest.mark.parametrize(("fault", "said"), [("cut", "broke off"), ("damaged", "damaged")])
async def test_a_failed_download_leaves_the_app_usable(hub, fault, said):
    hub.fault = fault
    async with driving(settings()) as user:
        await ask_for_the_hub_model(user)
        await user.press("right", wait=False)
        await user.press("enter")
        assert (said in user.text, isinstance(user.app.screen, SetUp)) == (True, True)

        await user.press("escape")
        await user.send(PROBLEM)
        assert user.session.question.origin == "playbook"
    assert not list(load_settings().models.glob("*/*.gguf"))


async def test_the_cap_asks_and_only_a_deliberate_yes_goes_on(on_claude):
    async with driving(settings(max_cost=0.001)) as user:
        await user.send(PROBLEM, wait=False)
        await until_shown(user, "Go on, up to")
        await user.press("y", wait=False)
        await user.press("enter")
        assert (on_claude.requests, "What is done is kept" in user.text) == ([], True)

        await user.press("ctrl+r", wait=False)
        await until_shown(user, "Go on, up to")
        await user.press("right", wait=False)
        await user.press("enter")
        assert user.session.question.origin == "model"


async def test_the_countdown_is_visible_and_escape_ends_it(on_claude, service, monkeypatch):
    monkeypatch.setattr(call, "TICK", 600)
    async with driving(settings()) as user:
        await user.interview()
        options = service.adviser.Options
        limited = [Status(429, retry_after=20)]
        service.adviser.replies["Options"] = lambda f: (
            limited.pop() if limited else Stall(options(f))
        )
        await user.press("enter", wait=False)
        await until_shown(user, "rate limit was reached. Trying again in 20 s")
        await user.press("escape")
        assert "Trying again" not in user.text

        del service.adviser.replies["Options"]
        await user.press("ctrl+r")
        assert (user.session.phase, user.session.stand_ins) == ("exploration", {})
