"""Random keys, clicks, pastes and resizes, without waiting for the work that they start."""

import random

import pytest
from textual import events

from oracle_tui.store.recorder import read_session
from oracle_tui.store.settings import Settings
from oracle_tui.ui.keys import Keymap
from tests.loopback.claude import ClaudeServer
from tests.survival.hostile import TEXTS, Troll
from tests.ui.driving import driving

SEEDS = range(4)
SOAK_ROUNDS, EVENTS_A_ROUND = 20, 250
COMMON = ["enter"] * 14 + ["escape"] * 10 + ["down", "right", "tab"] * 6 + ["backspace", "1", "2"]
PASTES = [*TEXTS, "$40k", "high", "6 months", "notes.txt", "~/", "0"]
LEAVING = ("ctrl+q", "ctrl+n", "ctrl+o")


def every_key():
    commands = [c for c in Keymap({}).commands if c.section != "Set-up"]
    return sorted({key for command in commands for key in command.keys} - {*LEAVING})


async def fidget(user, chance, keys):
    app, roll = user.app, chance.random()
    if roll < 0.80:
        key = chance.choice(keys)
        app.post_message(events.Key(key, " " if key == "space" else key if len(key) == 1 else None))
    elif roll < 0.88:
        app.post_message(events.Paste(chance.choice(PASTES)))
    elif roll < 0.97:
        x, y = chance.randrange(app.size.width), chance.randrange(app.size.height)
        wheel = chance.choice([events.MouseScrollDown, events.MouseScrollUp])
        for kind in (wheel,) if roll > 0.95 else (events.MouseDown, events.MouseUp):
            app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
    else:
        await user.pilot.resize_terminal(chance.randint(20, 300), chance.randint(6, 80))
    if chance.random() < 0.7:
        await user.pilot.pause(0)


@pytest.mark.parametrize("seed", SEEDS)
async def test_nothing_crashes_and_the_session_opens(seed, home, soak, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("webbrowser.open", lambda *_, **__: True)
    (tmp_path / "notes.txt").write_text("The rent is $3,200 a month.\n\n" + "\n\n".join(TEXTS))
    for round_ in range(SOAK_ROUNDS if soak else 1):
        chance = random.Random(f"{seed}.{round_}")
        with ClaudeServer(Troll(chance.random()), tokens_per_second=4000) as server:
            model = {"provider": "anthropic", "anthropic_key": server.key, "base_url": server.url}
            settings = Settings(home=home, search="off", **(model if seed % 2 else {}))
            async with driving(settings, (120, 40), ascii=seed > 1, prefetch=True) as user:
                await (user.send("Open a bakery") if round_ % 5 == 4 else user.draw_map())
                keys = [*every_key(), *COMMON]
                for _ in range(EVENTS_A_ROUND):
                    await fidget(user, chance, keys)
                    assert not any("\x1b" in line for line in user.lines), "\n".join(user.lines)
                history = user.desk.history
        assert user.app.failure is None
        reopened = read_session(settings.sessions / history.id)
        assert (reopened.warnings, reopened.history.steps) == ((), history.steps)
