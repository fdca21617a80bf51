from itertools import combinations

import pytest

from oracle_tui.domain.planning.suggest import suggest
from tests.planning.boards import PEOPLE, board_of, bookkeeper, earner, option, support_lead


def suggested(board):
    return [{pick.node for pick in each.plan} for each in suggest(board)]


def test_the_plan_that_fits_comes_before_the_tight_one_and_a_conflict_never():
    assert suggested(bookkeeper()) == [{"clients"}, {"payroll"}]


def test_options_are_combined_to_reach_the_goal_and_no_further():
    nodes = earner("a", monthly_income=2_000), earner("b"), option("idle")
    assert suggested(board_of(*nodes, budget=1_000, income_goal=3_000))[0] == {"a", "b"}
    assert suggested(board_of(*nodes, budget=1_000, income_goal=2_000))[0] == {"a"}


@pytest.mark.parametrize("bond", [{"group": "g"}, {"customers": "x"}, {"hours_per_week": (10, 30)}])
def test_rivals_shared_income_and_too_many_hours_are_not_combined(bond):
    nodes = earner("a", **bond), earner("b", **bond)
    board = board_of(*nodes, budget=1_000, income_goal=2_000, hours_per_week=30)
    assert [len(plan) for plan in suggested(board)] == [1, 1]


def test_none_fits():
    assert suggest(board_of(budget=1_000)) == []
    assert suggest(board_of(earner("a", upfront_cost=5_000), budget=1_000)) == []


def test_a_plan_that_meets_the_limits_but_runs_out_later_is_never_said_to_fit():
    [only] = suggest(board_of(earner("a"), budget=10_000, monthly_costs=3_000))
    assert (only.report.status, only.odds.cash) == ("tight", 0)


def test_a_plan_that_will_probably_run_out_is_a_last_resort():
    shaky = earner("shaky", monthly_income=(0, 3_000), group="g")
    sound = earner("sound", monthly_income=4_000, group="g")
    limits = {"budget": 10_000, "monthly_costs": 3_000}
    assert suggested(board_of(shaky, **limits)) == [{"shaky"}]
    assert suggested(board_of(shaky, sound, **limits)) == [{"sound"}]


def test_a_choice_between_rivals_is_answered_with_one_of_them():
    board = support_lead()
    assert all(any(board.nodes[id].group for id in plan) for plan in suggested(board))


@pytest.mark.parametrize("person", PEOPLE)
def test_realistic_boards_get_a_few_distinct_plans_without_conflicts(person):
    suggestions = suggest(person())
    assert 1 <= len({each.plan for each in suggestions}) == len(suggestions) <= 3
    for each in suggestions:
        assert each.report.status in ("fits", "tight")
        assert each.odds.cash > 0
        assert not any(a.excludes(b) for a, b in combinations(each.report.parts, 2))
