"""What a memorandum takes from the seller's own words, and what it keeps back."""

import pytest

from oracle_tui.domain.chat.actions import StateFact
from oracle_tui.domain.deck.business import for_sale
from tests.cli.calling import BRIEFS, call, snapshot
from tests.deck.building import SELLER, everything_in


@pytest.mark.parametrize(
    ("problem", "called"),
    [
        ("I want to sell my dental laboratory in Ohio", "dental laboratory"),
        ("Time to sell our vineyard and retire.", "vineyard"),
        ("Should I sell the family print shop?", "family print shop"),
        ("We need a buyer for our two-van courier firm by June", "two-van courier firm"),
        ("We may sell up.", ""),
        ("Should I sell my house and retire?", None),
        ("I want to sell my shop's leftover stock", None),
        ("I want to sell my business plans to founders", None),
        ("How do I sell our software to hotels?", None),
    ],
)
def test_what_is_for_sale(problem, called):
    assert for_sale(problem) == called


async def test_the_figures_in_the_answers_need_no_chat_to_reach_a_slide(blank):
    context = "We opened in 2009 and have nine employees. The lease runs until June 2031."
    await blank.draw_map(**SELLER | {"founder_context": context})
    shown = everything_in(blank.export()[0])
    for said in ("Profit is 17% of revenue", "It has nine employees", "runs to June 2031", "2009"):
        assert said in shown


async def test_a_correction_outranks_the_answer(blank):
    await blank.draw_map(**SELLER)
    await blank.do(StateFact("business", "asking price", "£199,000"))
    shown = everything_in(blank.export()[0])
    assert ("£199,000" in shown, "£220,000" in shown) == (True, False)


@pytest.mark.parametrize(
    "confided",
    [
        "The lowest sale price is £151,000.",
        "I'd accept a sale price of £151,000.",
        "I need a sale price of £151,000 to clear my debts.",
        "My rent is £151 a month.",
    ],
)
async def test_what_the_seller_confided_reaches_no_buyer(blank, confided):
    await blank.draw_map(**SELLER | {"founder_context": confided})
    assert "£151" not in everything_in(blank.export()[0])


def test_a_memorandum_warns_of_no_plan_or_meeting(home, tmp_path):
    id_ = snapshot("run", BRIEFS / "priya.toml")["id"]
    said = call("export", id_, "-o", tmp_path / "sale.pptx", "--deck", "memorandum").stderr
    first, *warnings = said.splitlines()
    assert first.startswith("Wrote ")
    assert warnings
    assert not [each for each in warnings if "plan" in each or "meeting" in each]
