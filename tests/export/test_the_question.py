"""The first page answers what was asked: "A or B?" with A or B, and a tender with bid or not."""

import pytest

from oracle_tui.domain.actions import Confirm, SetLimit, Start
from oracle_tui.domain.board import Board
from oracle_tui.domain.chat.actions import Attach
from oracle_tui.domain.recommendation import recommend, tender_of
from oracle_tui.domain.research.actions import Investigate
from oracle_tui.export import advice
from oracle_tui.export.writeup import Writeup
from oracle_tui.store.briefs import read_brief
from tests.export.reading import MEMOS, exported, memo_text

CHEF = """
problem = "I am a pastry chef. How should I start a bakery?"
[answers]
resources = "$45,000 saved and I spend $2,200 a month"
timeline = "I need $2,500 a month within 12 months"
risk_tolerance = "Medium"
market = "Independent cafes"
founder_context = "Eleven years as a pastry chef. 50 hours a week. No investors."
[[options]]
label = "Shop on the high street"
upfront_cost = [55000, 80000]
[[options]]
label = "Shared kitchen"
upfront_cost = [6000, 11000]
monthly_cost = 1500
monthly_income = {income}
months_to_income = [1, 3]
"""


async def chef(sitting, folder, income):
    (file := folder / "chef.toml").write_text(CHEF.format(income=income))
    brief = read_brief(file)
    await sitting.do(Start(brief.problem, brief.options, brief.answers))
    await sitting.do(Confirm(sitting.session.approval.id))
    return Writeup.of(sitting.history)


def marked(sitting, status):
    """The board, with every requirement marked alike."""
    rows = tuple(r.model_copy(update={"status": status}) for r in sitting.research.requirements)
    research = sitting.research.model_copy(update={"requirements": rows})
    return Board(sitting.session.model_copy(update={"research": (research,)}))


@pytest.fixture
async def read_by_code(blank):
    await blank.draw_map()
    await blank.attach("library.md")
    await blank.do(Investigate())
    await blank.until()
    return blank


async def test_a_named_option_that_will_do_is_preferred_to_the_playbooks(blank, tmp_path):
    writeup = await chef(blank, tmp_path, [4500, 7000])
    assert writeup.headline.text == "Go ahead with “Shared kitchen”, on the conditions below."
    assert "“Shop on the high street” is ruled out" in " ".join(writeup.headline.reasons)
    assert [each.text for each in writeup.conditions] == [
        "Confirm that the plan keeps within the limits on hours, risk and “No investors”."
    ]
    assert "The author's options" in memo_text(blank)


async def test_named_options_that_will_not_do_are_still_accounted_for(blank, tmp_path):
    writeup = await chef(blank, tmp_path, [1600, 2000])
    assert writeup.recommendation.chosen_by == "code"
    reasons = " ".join(writeup.headline.reasons)
    assert "“Shop on the high street”" in reasons
    assert "“Shared kitchen”" in reasons


async def test_general_moves_are_called_that_on_the_first_page(blank):
    await blank.draw_map("Should I keep the old lighthouse?")
    assert "It is a general move" in Writeup.of(blank.history).headline.reasons[-1]


async def test_a_tender_read_without_a_model_is_the_subject(read_by_code):
    writeup = Writeup.of(read_by_code.history)
    assert writeup.headline.text == "Whether to bid on library.md is still open."
    assert (
        writeup.headline.reasons[0] == "Bids are due by 4 April 2031, and the ceiling is $60,000."
    )
    assert [each.text for each in writeup.conditions] == ["Qualify to bid."]
    assert len(writeup.actions) == 3
    assert not any("No plan is picked" in w for w in exported(read_by_code, "memo.md").warnings)


async def test_a_gap_in_the_matrix_means_no_bid(read_by_code):
    assert advice.headline(marked(read_by_code, "gap"), None).label == "No bid"


async def test_research_on_a_lease_is_not_taken_for_a_bid(planned, tmp_path):
    (lease := tmp_path / "lease.md").write_text("The tenant shall keep the premises in repair.")
    await planned.do(Attach((lease,)), Investigate("lease.md"))
    await planned.until()
    assert planned.research.requirements
    assert tender_of(planned.session) is None
    assert "bid" not in " ".join(Writeup.of(planned.history).headline.reasons)


async def test_a_bid_is_a_plain_go_only_once_the_bidder_qualifies(researched):
    now, qualified = researched.board, marked(researched, "met")
    assert [advice.headline(b, None).label for b in (now, qualified)] == ["Bid if", "Bid"]
    assert "Qualify to bid." in " ".join(advice.conditions(now, recommend(now)))
    assert "Qualify" not in " ".join(advice.conditions(qualified, recommend(qualified)))
    assert advice.OTHER_BIDDERS in Writeup.of(researched.history).headline.reasons


async def test_stale_advice_to_bid_does_not_count(researched):
    assert advice.headline(researched.board, None).label == "Bid if"
    await researched.do(SetLimit("budget", "$99,000"))
    assert advice.headline(researched.board, None).label == "Not decided"


@pytest.mark.parametrize("ending", MEMOS)
async def test_the_memo_holds_the_matrix(read_by_code, ending):
    compliance = memo_text(read_by_code, ending).partition("Compliance")[2]
    assert "are still to be confirmed" in compliance
    assert compliance.index("three years of work") < compliance.index("migrate every existing page")
