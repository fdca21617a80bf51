"""Cases whose answers can be worked out on paper."""

from math import asin, pi

import numpy as np
import pytest

from oracle_tui.domain.checks import REPAYMENT
from oracle_tui.domain.planning.assumptions import CORRELATION
from oracle_tui.domain.planning.draws import luck_of
from oracle_tui.domain.planning.odds import odds
from oracle_tui.domain.planning.parts import parts_of
from oracle_tui.domain.planning.scenario import Scenario
from oracle_tui.domain.planning.simulation import Simulation
from oracle_tui.domain.planning.summary import plan_json
from tests.planning.boards import board_of, designer, due, earner, everything, option, picks


def odds_of(*nodes, plan=None, **limits):
    board = board_of(*nodes, **limits)
    return odds(board, plan or everything(board))


def unrounded(aim, *nodes, **limits):
    board = board_of(*nodes, **limits)
    scenario = Scenario(parts_of(board, everything(board)), board.terms)
    return Simulation.of(scenario, 40_000).chance([aim])


@pytest.mark.parametrize(("budget", "chance"), [(999, 0), (1_250, 0.25), (1_700, 0.7), (2_000, 1)])
def test_a_range_is_uniform(budget, chance):
    assert odds_of(option("a", upfront_cost=(1_000, 2_000)), budget=budget).cash == chance


def test_a_limit_may_be_a_range_too():
    chance = unrounded("cash", option("a", upfront_cost=(0, 1_000)), budget=(500, 1_500))
    assert chance == pytest.approx(7 / 8, abs=0.01)


def test_chances_are_rounded_to_five_percent():
    assert odds_of(option("a", upfront_cost=(0, 1_000)), budget=630).cash == 0.65


def test_the_band_runs_from_the_tenth_percentile_to_the_ninetieth():
    band = odds_of(option("a", upfront_cost=(0, 1_000)), budget=1_000).band
    assert [series[0] for series in band] == pytest.approx([100, 500, 900], abs=1)


@pytest.mark.parametrize(
    ("risk", "chance"), [("low", 0.95), ("medium", 0.8), ("high", 0.6), (None, 0.8)]
)
def test_risk_is_a_chance_of_earning_nothing(risk, chance):
    result = odds_of(earner("a", risk=risk), income_goal=500)
    assert result.goal == chance
    assert any("No risk level" in line for line in result.assumed) == (risk is None)


def test_an_option_that_fails_is_paid_for_three_months_past_its_first_income():
    node = earner("a", monthly_cost=100, months_to_income=2, risk="high")
    assert odds_of(node, budget=1_000).band.p10[-1] == 500


def test_two_options_are_not_independent_coin_flips():
    """Two normals with correlation r both lie above zero with chance 1/4 + asin(r) / 2π."""
    nodes = (option(id, months_to_ready=(0, 10)) for id in "ab")
    board = board_of(*nodes)
    draws = Simulation.of(Scenario(parts_of(board, everything(board)), board.terms), 40_000).options
    both = np.mean((draws[0].ready < 5) & (draws[1].ready < 5))
    assert both == pytest.approx(1 / 4 + asin(CORRELATION) / (2 * pi), abs=0.01)


def test_risky_options_fail_together():
    nodes = (earner(id, risk="high") for id in "abc")
    all_fail = 1 - unrounded("deadline", *nodes, deadline_months=due(6, "first_income"))
    assert all_fail == pytest.approx(0.167, abs=0.01)  # 0.4³ = 0.064 if they were independent


@pytest.mark.parametrize("second", [{"customers": "x"}, {"parent": "a"}])
def test_a_second_way_to_the_same_income_adds_nothing(second):
    figures = {"monthly_income": (1_000, 3_000), "risk": "high"}
    first, limits = earner("a", customers="x", **figures), {"budget": 1_000, "income_goal": 2_000}
    alone, both = (
        odds_of(first, **limits),
        odds_of(first, earner("b", **figures, **second), **limits),
    )
    assert (both.goal, both.band) == (alone.goal, alone.band)


def test_income_ramps_from_a_third_to_full():
    node = earner("a", monthly_income=3_000, months_to_income=2, months_to_full_income=6)
    median = odds_of(node, budget=1_000).band.p50
    assert median[:8] == pytest.approx([1_000, 1_000, 1_000, 2_250, 4_000, 6_250, 9_000, 12_000])
    for goal, chance in ((2_000, 0.95), (2_001, 0)):
        assert odds_of(node, income_goal=goal, deadline_months=due(4, "goal")).goal == chance


def test_a_start_month_moves_costs_and_income():
    node = earner("a", upfront_cost=2_000)
    result = odds_of(node, plan=picks(a=3), budget=5_000, deadline_months=due(3.5, "first_income"))
    assert result.band.p50[:7] == pytest.approx([5_000, 5_000, 5_000, 3_000, 3_000, 4_000, 5_000])
    assert (result.deadline, result.payback_month) == (0, 6)


def test_cash_that_runs_out_between_two_months_has_not_lasted():
    node = earner("a", months_to_income=1.5, monthly_income=9_000)
    assert odds_of(node, budget=1_400, monthly_costs=1_000).cash == 0


def test_the_floor_is_not_for_spending():
    result = odds_of(earner("a"), budget=12_000, cash_floor=2_000, monthly_costs=3_000)
    assert (result.cash, result.floor, result.cash_ends_month) == (0, 2_000, 5)


def test_credit_is_repaid_once_drawn():
    node = earner("a", upfront_cost=6_000, months_to_income=3)
    median = odds_of(node, budget=1_000, credit=10_000).band.p50
    assert median[1] == pytest.approx(5_000 - 5_000 * REPAYMENT, abs=0.01)


def test_a_one_off_job_stops_costing_once_it_is_paid():
    job = option("a", monthly_cost=1_000, months_to_income=3, one_off_income=5_000)
    result = odds_of(job, budget=4_000)
    assert (result.band.p50[-1], result.payback_month) == (6_000, 4)


def test_without_income_the_odds_are_of_budget_and_deadline():
    tool = option("a", upfront_cost=(0, 10_000), monthly_cost=500, months_to_ready=(2, 6))
    result = odds_of(tool, budget=10_000, monthly_costs=9_000, deadline_months=due(4, "ready"))
    assert not result.income_at_stake
    assert result.chances == (("within budget", 0.8), ("ready by month 4", 0.5))
    assert (result.horizon, result.goal, result.payback_month) == (4, None, None)


def test_with_only_a_runway_the_odds_are_of_earning_in_time():
    result = odds_of(earner("a", months_to_income=(2, 6)), runway_months=3)
    assert result.chances == (("first income within your runway of 3 months", 0.25),)


def test_the_horizon_reaches_the_deadline_or_else_full_income():
    slow = earner("a", months_to_full_income=20)
    assert odds_of(slow, budget=1).horizon == 12
    assert odds_of(slow, income_goal=900, deadline_months=due(18, "goal")).horizon == 18
    assert odds_of(slow, income_goal=900).horizon == 20


def test_a_missing_estimate_gives_no_chance_and_says_why():
    result = odds_of(earner("a", upfront_cost=None), budget=1_000, income_goal=500)
    assert (result.cash, result.overall, result.band, result.goal) == (None, None, None, 0.95)
    assert result.missing == ("A has no estimate for up front",)


def test_the_odds_say_when_they_rest_on_hours_that_may_not_be_there():
    result = odds_of(earner("a", hours_per_week=40), budget=1_000, hours_per_week=30)
    assert "Only if you find 40 hours a week; you have 30" in result.assumed


def test_the_estimate_that_decides_comes_first():
    node = earner("a", upfront_cost=(0, 9_000), monthly_income=(1_000, 1_100))
    first, *rest = odds_of(node, budget=4_500).drivers
    assert (first.estimate, first.swing) == ("upfront_cost", 1)
    assert {driver.estimate for driver in rest} == {"monthly_income", "risk"}


def test_a_hopeless_goal_does_not_hide_what_decides_the_cash():
    node = earner("a", upfront_cost=(0, 2_000), monthly_income=(1_000, 5_000))
    assert odds_of(node, budget=1_000, income_goal=9_000).drivers[0].estimate == "upfront_cost"


def test_the_result_rests_on_neither_the_order_of_picks_nor_earlier_draws():
    board = designer()
    plan = everything(board)[:4]
    first = plan_json(board, plan)
    luck_of.cache_clear()
    np.random.seed(7)
    assert plan_json(designer(), plan[::-1]) == first


def test_an_empty_plan_has_the_same_json_keys():
    board = board_of(earner("a"), budget=1_000)
    assert odds(board, ()) is None
    assert plan_json(board, ()).keys() == plan_json(board, picks("a")).keys()
