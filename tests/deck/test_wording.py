"""A model rewords slides, through the real SDK, and can add nothing to them."""

import pytest

from oracle_tui.domain.actions import SetLimit
from oracle_tui.domain.deck import actions
from tests.deck.building import notes_of


def plainly(facts):
    return {
        "title": f"Plainly, {facts['title']}",
        "points": [point["text"] for point in facts["points"]],
    }


@pytest.fixture
async def helped(user, adviser, advised):
    adviser.replies["SlideWording"] = plainly
    await user.runner.use(advised)
    return user


def asked(adviser):
    return [facts["slide"] for _, facts in adviser.asked]


async def test_each_slide_is_worded_once_when_it_comes_up(helped, adviser):
    await helped.do(actions.OpenDeck())
    assert not adviser.asked
    await helped.approve(4)
    await helped.do(actions.GoToStage("thesis"), actions.GoToStage("content"), actions.OpenDeck())
    assert asked(adviser) == ["Thesis", "The aim"]
    assert helped.slide("aim").title.startswith("Plainly")
    assert helped.slide("cover").points[0].text.startswith("Plainly")
    assert not helped.stale


async def test_a_refresh_pays_only_for_the_stale_slides_that_the_user_did_not_write(
    helped, adviser
):
    await helped.build()
    assert not helped.stale
    assert "Worded by" in notes_of(helped.export()[0].slides[1])
    await helped.do(actions.WriteSlide("aim", "Mine"), SetLimit("budget", "$9k"))
    adviser.asked.clear()
    await helped.do(actions.RefreshDeck())
    assert asked(adviser) == ["Thesis", "Cash", "Odds", "The ask"]
    assert not helped.stale


@pytest.mark.parametrize(
    "spoil",
    [
        lambda title: f"{title}, up 37%",
        lambda title: f"{title}, see https://example.com",
        lambda title: f"{title}, according to Gartner",
        lambda title: "It will all be fine",
        lambda title: "",
    ],
)
async def test_wording_that_adds_or_drops_something_leaves_codes_words(helped, adviser, spoil):
    adviser.replies["SlideWording"] = lambda facts: {"title": spoil(facts["title"]), "points": []}
    await helped.do(actions.OpenDeck())
    drafted = helped.slide("thesis").title
    await helped.approve()
    thesis = helped.slide("thesis")
    assert (thesis.title, thesis.draft.worded_by) == (drafted, None)
    assert thesis.draft.failure

    adviser.replies["SlideWording"] = plainly
    await helped.do(actions.RefreshDeck())
    assert helped.slide("thesis").title == f"Plainly, {drafted}"


async def test_a_model_is_not_shown_the_gaps_and_cannot_fill_them(helped, adviser):
    await helped.build()
    assert len(helped.slide("customers").gaps) == 3
    assert "Market size" not in str(adviser.asked)
