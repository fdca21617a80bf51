"""The deck builder by keys, and its preview."""

import pytest
from pptx import Presentation

from oracle_tui.domain.actions import SetLimit
from oracle_tui.domain.deck import actions
from oracle_tui.domain.deck.records import PURPOSES
from oracle_tui.domain.deck.slides import Slide
from oracle_tui.drawing.look import Look
from oracle_tui.drawing.slide import preview
from oracle_tui.store.settings import Settings
from tests.deck.building import text_of
from tests.ui.driving import driving


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
async def test_from_the_audience_to_a_file(home, tmp_path, monkeypatch, size):
    monkeypatch.chdir(tmp_path)
    async with driving(Settings(home=home), size) as user:
        await user.draw_map()
        await user.press("S", "e")
        await user.send("the board")
        await user.press("down", "enter")
        assert "Is this what the deck should argue?" in user.text
        await user.press("e", "ctrl+u")
        await user.send("[bold]Say yes[/]")
        assert "[bold]Say yes[/]" in user.text
        await user.press("enter", "down", "down", "x", "J", "enter")
        assert user.session.deck.outline[:4] == ("cover", "summary", "ruled_out", "options")
        assert "Request for approval for the board" in user.text
        await user.press("5", "right", "right", "v")
        assert "◉ Bar chart" in user.text
        await user.press("f", "enter", "enter")
    [saved] = tmp_path.glob("*.pptx")
    pages = Presentation(saved).slides
    assert "[bold]Say yes[/]" in text_of(pages[0])
    assert any(shape.has_chart for shape in pages[3].shapes)


async def test_a_change_made_elsewhere_is_announced_explained_and_refreshed(home):
    async with driving(Settings(home=home)) as user:
        await user.draw_map()
        await user.find(user.desk.board.ranked()[0].label)
        await user.press("p", "S", "f", "escape")
        user.bench.work.do(SetLimit("budget", "$9k"))
        await user.settle()
        assert "slides are stale. S opens the deck" in user.text
        await user.press("S", "down")
        assert "Stale: Budget went from $15k to $9k." in user.text
        await user.press("r")
        assert "Refreshed" in user.text
        assert not user.bench.panes.deck.stale


async def test_a_refused_edit_gives_the_text_back(home):
    async with driving(Settings(home=home)) as user:
        await user.draw_map()
        await user.press("S", "enter", "e")
        await user.send("word " * 60)
        assert "room for 240" in user.text
        assert user.bench.question.composer.text.endswith("word " * 60)


@pytest.mark.parametrize("purpose", PURPOSES)
async def test_every_visual_of_every_slide_previews_within_its_width(user, purpose):
    await user.build(purpose)
    await user.do(actions.AddSlide("cover", None, "題" * 100 + "\n\x1b[31m" + "x" * 200))
    for slide in user.slides:
        for kind in slide.choices:
            edit = slide.edit.model_copy(update={"visual": kind})
            shown = Slide(slide.id, slide.heading, slide.draft, edit)
            for width in (20, 44, 76):
                lines = preview(shown, slide.heading, width, Look())
                assert {line.cell_len for line in lines} == {width}
                assert not any("\x1b" in line.plain for line in lines)
