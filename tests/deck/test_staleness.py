"""The dependency check: what goes stale, why, and what a refresh keeps."""

import pytest

from oracle_tui.domain.actions import Dismiss, Reword, SetLimit, SetPlan, Undo, WhatIf
from oracle_tui.domain.board import Board
from oracle_tui.domain.chat.actions import StateFact
from oracle_tui.domain.deck import actions
from oracle_tui.domain.deck.case import Case
from oracle_tui.domain.deck.editing import spare_topics
from oracle_tui.domain.deck.records import PURPOSES, Deck
from oracle_tui.domain.deck.staleness import stale
from oracle_tui.domain.deck.summary import deck_json
from oracle_tui.domain.evidence import Citation, Passage
from oracle_tui.domain.meeting.actions import Meet
from oracle_tui.domain.research.basis import rests_on
from oracle_tui.domain.research.records import Research, Subject
from oracle_tui.domain.research.results import Finding
from oracle_tui.export.deck.drafting import draft, outlined
from tests.deck.building import SELLER, notes_of, text_of

LIMITS = {
    "budget": "$9k",
    "credit": "$5k",
    "cash_floor": "$2k",
    "runway_months": "5 months",
    "monthly_costs": "$2k a month",
    "other_income": "$500 a month",
    "income_goal": "$9k a month",
    "deadline_months": "20 months",
    "hours_per_week": "5 hours a week",
    "risk": "high",
}
ESTIMATES = {
    "upfront_cost": "$1k-3k",
    "monthly_cost": "$700",
    "months_to_ready": "1-2",
    "months_to_income": "2-3",
    "months_to_full_income": "9-14",
    "monthly_income": "$5k-12k",
    "one_off_income": "$4k",
    "hours_per_week": "60",
    "risk": "medium",
    "needs": "loan",
}


async def test_a_limit_marks_its_direct_and_indirect_dependants_and_no_others(user):
    await user.build()
    await user.do(SetLimit("budget", "$9k"))
    stale = user.stale
    assert stale["cash"] == ["Budget went from $15k to $9k"]
    assert stale["cover"] == ["It rests on the thesis, which is stale"]
    assert "“Odds” and the slide “The ask”, which are stale" in stale["summary"][0]
    assert not {"customers", "offer", "economics", "risks"} & stale.keys()
    shown = {slide["id"]: slide["stale"] for slide in deck_json(user.board)["slides"]}
    assert shown["cash"] == stale["cash"]


async def test_an_estimate_marks_only_the_slides_that_use_it(user):
    await user.build()
    await user.estimate("hours_per_week", "12")
    assert "to 12 hours a week" in user.stale["odds"][0]
    assert not {"cash", "economics", "aim"} & user.stale.keys()


async def test_another_plan_is_told_as_that(user):
    await user.build()
    first, second = user.board.ranked()[:2]
    await user.pick(second)
    assert user.stale["cash"] == [f"The plan went from “{first.label}” to “{second.label}”"]


async def test_research_feeds_slides_and_takes_them_along_when_it_goes_stale(user):
    passage = Passage.of("https://example.com/rates", "Agencies here charge by the day.")
    cited = (Citation(passage=passage, quote="charge by the day"),)
    rivals = Finding(id="f1", agent="competition", round=1, text="Agencies", evidence=cited)
    guess = Finding(id="f2", agent="competition", round=1, text="Nobody else does it")
    subject = Subject(kind="plan", title="The plan", nodes=(user.picked.id,))
    research = Research(
        id="r1", subject=subject, rests_on=rests_on(user.board, subject), findings=(rivals, guess)
    )

    def case():
        return Case(Board(user.session.model_copy(update={"research": (research,)})))

    deck = outlined(case(), Deck(purpose="pitch"))
    drafts = draft(case(), deck, {}, ("thesis", *deck.outline))
    assert [p.text for p in drafts["customers"].points if p.lead == "Competitors"] == ["Agencies."]
    assert drafts["evidence"].sources == ("“charge by the day” (https://example.com/rates)",)
    await user.do(SetLimit("budget", "$9k"))
    assert stale(case(), deck, drafts)["evidence"] == ["The research went from current to stale"]


async def test_undoing_the_change_ends_the_staleness(user):
    await user.build()
    await user.do(SetLimit("budget", "$9k"), Undo())
    assert not user.stale


async def test_a_refresh_drafts_just_the_stale_slides(user):
    await user.build()
    await user.do(SetLimit("budget", "$9k"))
    stale, before = user.stale, user.session.drafts
    await user.do(actions.RefreshDeck())
    assert {i for i, new in user.session.drafts.items() if new is not before[i]} == stale.keys()
    assert "$9k" in user.slide("aim").title
    assert not user.stale


async def test_a_refresh_keeps_the_users_lines_and_renews_those_between_them(user):
    await user.build()
    _, at_month, _, includes = user.slide("cash").text.splitlines()
    mine = ["My own $15k will do", at_month, "Payback: soon enough", includes]
    await user.do(
        actions.WriteSlide("cash", "\n".join(mine)), actions.ChooseVisual("cash", "table")
    )
    await user.do(SetLimit("budget", "$9k"), actions.RefreshDeck())
    slide = user.slide("cash")
    now = slide.text.splitlines()
    assert (now[0], now[2], slide.kind) == (mine[0], mine[2], "table")
    assert now[1] != at_month
    assert now[3] == "Includes: Net spending of $3k a month."


async def test_a_figure_that_the_user_borrowed_is_flagged_until_they_look_again(user):
    await user.build()
    await user.do(actions.WriteSlide("aim", "We have $15k and 77 leads"))
    await user.do(SetLimit("budget", "$9k"), actions.RefreshDeck())
    assert user.slide("aim").outdated_figures == ["15k"]
    assert any("still says 15k" in warning for warning in user.export()[1])
    await user.do(actions.WriteSlide("aim", "We have $9k and 77 leads"))
    assert not user.slide("aim").outdated_figures


async def test_editing_a_slide_marks_the_approved_slides_that_repeat_it(user):
    await user.build()
    await user.do(actions.WriteSlide("odds", "It is a toss-up"))
    assert user.stale == {"summary": ["The slide “Odds” changed"]}
    await user.do(actions.RefreshDeck())
    assert "It is a toss-up." in user.slide("summary").text


async def test_a_stale_verdict_makes_the_slide_that_reports_it_stale(user):
    await user.do(Meet())
    await user.build()
    await user.do(SetLimit("hours_per_week", "35"))
    assert user.stale["risks"][0].endswith("to stale")
    await user.do(actions.RefreshDeck())
    assert "have changed since" in user.slide("risks").text


async def test_a_corrected_fact_marks_the_slides_that_rest_on_it(blank):
    await blank.draw_map(**SELLER)
    await blank.do(StateFact("business", "profit", "£68,000 a year"))
    await blank.build("memorandum")
    await blank.do(StateFact("business", "profit", "£55,000 a year"))
    assert "from £68,000 a year to £55,000 a year" in blank.stale["financials"][0]
    assert {"terms", "highlights", "cover"} <= blank.stale.keys()
    assert not {"premises", "people", "clientele"} & blank.stale.keys()


async def test_a_what_if_leaves_the_first_branchs_deck_as_it_was(user):
    await user.build()
    before = user.session
    await user.do(WhatIf("resources", "$50k saved, to last 10 months"))
    assert user.history.state(user.history.head("main")) == before


async def test_the_file_and_its_warnings_say_what_is_stale(user):
    await user.build()
    await user.do(SetLimit("budget", "$9k"))
    file, warnings = user.export()
    assert "Slide 2 (The aim) is stale: Budget went from $15k to $9k." in warnings
    assert "Out of date" in text_of(file.slides[1])
    assert "Budget went from $15k to $9k" in notes_of(file.slides[1])


@pytest.mark.parametrize("purpose", PURPOSES)
async def test_no_change_alters_a_slide_without_marking_it(user, purpose):
    """What a topic declares that it rests on must cover all that its writer reads."""
    await user.build(purpose)
    await user.do(*(actions.AddSlide("cover", topic) for topic in spare_topics(user.deck)))
    other = user.board.ranked()[1]
    changes = [
        *(lambda n=n, t=t: user.do(SetLimit(n, t)) for n, t in LIMITS.items()),
        *(lambda n=n, t=t: user.estimate(n, t) for n, t in ESTIMATES.items()),
        lambda: user.estimate("monthly_income", "$9k", other),
        lambda: user.do(Reword(None, "I will not take a loan")),
        lambda: user.do(StateFact("premises", "rent", "$900 a month")),
        lambda: user.do(Meet()),
        lambda: user.do(SetLimit("budget", "")),
        lambda: user.pick(other),
        lambda: user.do(Dismiss(other.id)),
        lambda: user.do(SetPlan(()), SetLimit("budget", "$1"), SetLimit("credit", "")),
        lambda: user.do(SetLimit("risk", "low")),
    ]
    for number, change in enumerate(changes):
        await change()
        held, stale = user.session.drafts, user.stale
        fresh = draft(Case(user.board), user.deck, held, ("thesis", *user.deck.outline))
        assert {i for i in fresh if fresh[i] != held[i]} <= stale.keys(), number
        if stale:
            await user.do(actions.RefreshDeck())
        assert not user.stale
