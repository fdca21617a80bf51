"""The guided workflow: approving, editing, jumping back, leaving and resuming."""

from itertools import groupby

import pytest

from oracle_tui.domain.actions import Undo
from oracle_tui.domain.deck import actions
from oracle_tui.domain.deck.records import STAGES, Place
from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.store.settings import Settings
from tests.deck.building import building


async def test_approving_walks_every_stage_and_every_slide(user):
    await user.do(actions.OpenDeck())
    walked = []
    while not user.deck.finished:
        walked.append(user.deck.place)
        await user.approve()
    assert tuple(stage for stage, _ in groupby(place.stage for place in walked)) == STAGES
    assert {p.slide for p in walked if p.stage == "content"} == set(user.deck.outline)
    pictured = [slide.id for slide in user.slides if slide.draft.visuals]
    assert [p.slide for p in walked if p.stage == "visuals"] == pictured
    assert not user.stale


async def test_a_yes_to_something_that_has_changed_since_is_refused(user):
    await user.do(actions.OpenDeck())
    await user.approve()
    seen = user.deck.approval
    await user.do(actions.WriteSlide("thesis", "Another claim"))
    with pytest.raises(OracleError, match="changed since"):
        await user.do(actions.ApproveDeck(seen))
    assert user.deck.place.stage == "thesis"


async def test_after_a_jump_back_one_yes_returns_to_the_review(user):
    await user.build()
    await user.do(actions.GoToStage("content", "cash"))
    assert user.deck.place == Place(stage="content", slide="cash")
    await user.approve()
    assert user.deck.place.stage == "review"


async def test_another_process_resumes_at_the_same_approval(home):
    settings = Settings(home=home)
    async with building(settings) as first:
        await first.draw_map()
        await first.do(actions.OpenDeck())
        await first.approve(4)
        await first.do(actions.WriteSlide("aim", "Mine\nWhy: because"))
        folder, left = first.folder, first.deck
    async with building(settings, folder) as second:
        await second.do(actions.OpenDeck())
        assert second.deck == left
        await second.approve()
        assert second.deck.place.slide == "customers"
        assert second.slide("aim").text == "Mine\nWhy: because"


async def test_an_edited_thesis_reaches_a_cover_that_is_not_yet_approved(user):
    await user.do(actions.OpenDeck(), actions.SetAudience("pitch", "the bank"))
    await user.do(actions.WriteSlide("thesis", "Design pays."))
    assert user.slide("cover").points[0].text == "Design pays."
    assert user.slide("cover").draft.footnote == "Pitch for the bank"
    assert not user.stale


async def test_the_outline_can_be_added_to_reordered_cut_and_undone(user):
    await user.do(actions.OpenDeck(), actions.AddSlide("cover", None, "Team\n- Ann\n- Bo"))
    await user.do(actions.AddSlide("aim", "ruled_out"), actions.MoveSlide("aim", -1))
    assert [slide.heading for slide in user.slides[:4]] == ["Cover", "The aim", "", "Ruled out"]
    assert [point.text for point in user.slides[2].points] == ["Ann", "Bo"]
    before = user.slides
    await user.do(actions.RemoveSlide("odds"))
    assert "Odds" not in user.slide("summary").text
    await user.do(Undo())
    assert user.slides == before


async def test_own_slides_and_edits_outlast_a_change_of_audience(user):
    await user.do(actions.OpenDeck(), actions.AddSlide("cover", None, "Team"))
    await user.do(actions.WriteSlide("risks", "Little can go wrong"))
    await user.do(actions.SetAudience("approval"))
    assert {"Team", "Little can go wrong"} <= {slide.title for slide in user.slides}
    assert not user.stale


async def test_writing_over_a_gap_closes_it_and_no_text_restores_the_draft(user):
    await user.build()
    draft = user.slide("ask").text
    kept = [line for line in draft.splitlines() if not line.startswith("Missing")]
    await user.do(actions.WriteSlide("ask", "\n".join([*kept, "Terms: a loan at 5%"])))
    assert not user.slide("ask").gaps
    await user.do(actions.WriteSlide("ask", ""))
    assert user.slide("ask").text == draft


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (actions.WriteSlide("aim", "x" * 141), "room for 140"),
        (actions.WriteSlide("aim", "Title" + "\npoint" * 7), "room for 6 points"),
        (actions.WriteSlide("aim", "Title\n" + "x" * 241), "Point 1 is over"),
        (actions.WriteSlide("cover", "Title" + ("\n" + "x" * 130) * 2), "cover has room"),
        (actions.WriteSlide("nothing", "Title"), "no slide"),
        (actions.AddSlide("aim", None, " \n "), "needs a title"),
        (actions.AddSlide("aim", "cash"), "already"),
        (actions.AddSlide("aim", "financials"), "not for this audience"),
        (actions.ChooseVisual("aim", "lines"), "no figures"),
        (actions.RemoveSlide("cover"), "cover stays"),
        (actions.MoveSlide("aim", -1), "cover stays"),
        (actions.MoveSlide("summary", 1), "last already"),
        (actions.GoToStage("visuals", "cover"), "no chart"),
        (actions.SetAudience("pitch", "x" * 81), "80 characters"),
        (actions.RefreshDeck(), "No slide is stale"),
    ],
)
async def test_what_cannot_be_done_is_explained_and_changes_nothing(user, action, message):
    await user.build()
    before = user.session
    with pytest.raises(InputError, match=message):
        await user.do(action)
    assert user.session == before


async def test_a_deck_needs_a_map(blank):
    await blank.interview()
    with pytest.raises(InputError, match="no map"):
        await blank.do(actions.OpenDeck())
