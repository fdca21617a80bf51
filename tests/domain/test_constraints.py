"""From what was read to typed constraints."""

from oracle_tui.domain.constraints import headline, limits_of, supersede, without
from oracle_tui.domain.limits import Strength
from tests.domain.figures import NO_GAMBLING, NO_LOAN, constraints, limits, span

NETWORK = Strength(text="past colleagues", needs=("network",))


def test_each_kind_of_constraint_has_its_default_type_and_dimension():
    stated = {"budget": 9, "income_goal": 9, "deadline_months": 9, "hours_per_week": 9}
    found = constraints(**stated, risk="low", refusals=[NO_LOAN], strengths=[NETWORK])
    assert [(c.id, c.dimension, c.type) for c in found] == [
        ("c1", "resources", "eliminator"),
        ("c2", "timeline", "shaper"),
        ("c3", "timeline", "eliminator"),
        ("c4", "founder_context", "eliminator"),
        ("c5", "risk_tolerance", "eliminator"),
        ("c6", "resources", "eliminator"),
        ("c7", "founder_context", "anchor"),
    ]


def test_limits_that_feed_the_cash_check_are_one_constraint():
    [cash] = constraints(budget=15_000, runway_months=3, cash_floor=1_000)
    assert cash.describe() == ["Budget 15k", "Cash to keep 1k", "Runway 3 months"]


def test_a_dimension_covered_in_words_alone_is_a_shaper():
    market, cash = constraints(budget=9, covers=["resources", "market"])
    assert (market.dimension, market.type, market.describe()) == ("market", "shaper", ["An answer"])
    assert cash.limits == limits(budget=9)


def test_doubts_and_refusals_are_described():
    found = constraints(unclear=["budget"], refusals=[NO_LOAN, NO_GAMBLING])
    assert [c.describe() for c in found] == [["Budget unclear"], ["No loan"], [NO_GAMBLING.text]]


def test_only_words_are_left_to_a_models_judgement():
    found = constraints(budget=9, unclear=["risk"], refusals=[NO_GAMBLING], strengths=[NETWORK])
    assert [c.judgeable for c in found] == [False, False, True, False]


def test_the_newest_statement_of_a_limit_holds_and_the_rest_stays():
    old = constraints(budget=15_000, runway_months=3, risk="low", refusals=[NO_LOAN])
    merged = supersede(old, constraints(budget=20_000, risk="high"))
    assert limits_of(merged) == limits(budget=20_000, runway_months=3, risk="high")
    assert merged[0].limits == limits(runway_months=3)
    assert merged[1].refusal == NO_LOAN


def test_a_figure_ends_a_doubt_and_a_doubt_unsets_a_figure():
    figure, doubt = constraints(budget=9), constraints(unclear=["budget"])
    assert supersede(doubt, figure) == figure
    assert supersede(figure, doubt) == doubt


def test_a_limit_takes_the_words_that_a_model_pointed_to_with_it():
    [cash] = constraints(budget=9, credit=5)
    cash = cash.model_copy(update={"pointed": {"budget": "nine", "credit": "five"}})
    assert without(cash, {"budget"}).pointed == {"credit": "five"}
    assert without(cash, {"budget", "credit"}) is None


def test_a_headline_is_the_first_limits_or_else_the_first_words():
    found = constraints(budget=span(15_000, currency="USD"), runway_months=3, risk="low")
    assert headline(found, "") == "$15k, 3 mo"
    assert headline([], "Small restaurants in my city") == "Small restaurants…"
