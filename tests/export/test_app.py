"""Exporting and keeping the request list, by keys."""

import pytest

from oracle_tui.store.settings import Settings
from tests.ui.driving import driving


@pytest.fixture
async def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "out").mkdir()
    monkeypatch.chdir(folder)
    return folder


async def test_o_writes_a_memo_warns_and_asks_before_overwriting(home, folder):
    async with driving(Settings(home=home)) as user:
        await user.draw_map()
        await user.press("o", "4", "enter")
        (file,) = folder.iterdir()
        assert "## Recommendation" in file.read_text()
        assert "No meeting has reviewed this plan." in user.text
        file.write_text("mine")
        await user.press("escape", "o", "4", "enter")
        assert "already exists" in user.text
        await user.press("enter")
        assert file.read_text() == "mine"
        await user.press("o", "4", "enter", "down", "enter")
        assert "## Recommendation" in file.read_text()


async def test_a_bad_name_keeps_the_form_open(home, folder):
    async with driving(Settings(home=home)) as user:
        await user.draw_map()
        await user.press("o", "enter", "ctrl+u")
        await user.send("nowhere/memo")
        assert "There is no folder nowhere." in user.text
        assert "nowhere/memo" in user.text


async def test_a_model_words_the_memo(advised, adviser, folder):
    adviser.replies["Opening"] = [{"question": "A designer may resign.", "reasoning": "It fits."}]
    async with driving(advised) as user:
        await user.draw_map()
        await user.press("o", "4", "enter")
        assert "A designer may resign." in next(folder.iterdir()).read_text()


async def test_the_request_list_is_kept_by_keys(home, folder):
    (folder / "survey.txt").write_text("The roof was renewed last year and is sound.")
    async with driving(Settings(home=home)) as user:
        await user.draw_map()
        await user.press("L", "u")
        assert "Nothing to undo on this list." in user.text
        await user.press("a")
        await user.send("Is the [b]roof[/b] sound?")
        await user.press("space", "p")
        assert "[…] Is the [b]roof[/b] sound?" in user.text
        assert "high · pending" in user.text
        await user.press("f")
        await user.send("survey.txt")
        assert "complete · survey.txt" in user.text
        await user.press("x")
        assert "roof" not in user.text
        await user.press("u", "t", "2")
        assert "Neighbouring traders" in user.text
        await user.press("o", "enter")
        assert next(folder.glob("*-requests.xlsx")).stat().st_size
