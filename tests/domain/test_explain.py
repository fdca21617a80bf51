"""Checks in words."""

import pytest

from oracle_tui.domain.explain import explain, share_of_goal
from oracle_tui.domain.nodes import Judgement
from tests.domain.figures import NO_GAMBLING, NO_LOAN, agency, check, earner, option, span, terms


def said(name, node, **stated):
    theirs = terms(**stated)
    return explain(check(name, node, theirs), node.estimates, theirs)


def test_the_agencys_arithmetic():
    assert said("cash", agency(), budget=15_000, runway_months=3).sentence == (
        "Cash: needs $50k–95k; you have $15k "
        "($30k–60k up front + 4–7 months × $5k spending; spending is $15k ÷ 3 months)"
    )


def test_every_part_of_cash_and_spending_is_shown():
    van = earner(upfront_cost=9_000, monthly_cost=100, months_to_income=2)
    stated = {"budget": 8_000, "credit": 5_000, "cash_floor": 1_000}
    assert said("cash", van, monthly_costs=2_400, other_income=1_500, **stated).working == (
        "$9k up front + 2 months × ($900 spending + $100 running + $89 repayment)",
        "borrows $4,178 at an assumed 10% over 60 months",
        "cash is $8k budget + $5k credit − $1k kept",
        "spending is $2,400 − $1,500",
    )


def test_spending_is_left_out_for_what_earns_nothing():
    tool = option(upfront_cost=1_000, monthly_cost=100)
    working = said("cash", tool, budget=15_000, runway_months=3).working
    assert working == ("$1k up front + 12 months × $100 running",)


def test_a_monthly_budget_is_set_against_running_costs():
    budget = span(500, period_months=1, renews=True)
    [working] = said("cash", earner(monthly_cost=600), budget=budget).working
    assert working.endswith("1 month × ($600 running − $500 new budget)")


@pytest.mark.parametrize(
    ("name", "node", "stated", "summary"),
    [
        ("cash", option(upfront_cost=900), {}, "needs $900; you gave no budget"),
        ("cash", option(), {"unclear": ["budget"]}, "needs $0; your limit is unclear"),
        ("cash", agency(monthly_cost=None), {"budget": 9}, "needs at least $30k–60k; you have $9"),
        ("runway", agency(), {"runway_months": 3}, "earns after 4–7 months; you have 3 months"),
        (
            "hours",
            option(hours_per_week=9),
            {"hours_per_week": 5},
            "takes 9 hours a week; you have 5",
        ),
        ("risk", option(risk="high"), {"risk": "low"}, "is high; you accept low"),
        (
            "refusal",
            option(needs=["loan"]),
            {"refusals": [NO_LOAN]},
            "needs loan, which you ruled out",
        ),
        ("refusal", option(needs=[]), {"refusals": [NO_LOAN]}, "needs no loan"),
        ("refusal", option(), {"refusals": [NO_LOAN]}, "may need loan"),
        ("refusal", option(), {"refusals": [NO_GAMBLING]}, "code cannot tell"),
    ],
)
def test_summaries(name, node, stated, summary):
    assert said(name, node, **stated).summary == summary


@pytest.mark.parametrize(
    ("means", "ready", "income", "need"),
    [
        ("ready", 2, 4, "ready in 2 months"),
        ("goal", 2, 4, "earns after 4 months"),
        ("ready", None, 4, "earns after 4 months"),
        ("ready", None, 0, "earns after 0 months"),
        ("goal", 9, None, "ready in 9 months"),
        ("goal", 2, None, "not known"),
    ],
)
def test_a_deadline_names_the_figure_that_decided(means, ready, income, need):
    shop = earner(months_to_ready=ready, months_to_income=income)
    assert said("deadline", shop, deadline_months=span(6, means=means)).need == need


def test_an_open_check_says_what_it_lacks_and_a_settled_one_who_settled_it():
    assert said("hours", option(), hours_per_week=5).working == ("no estimate for hours",)
    assert said("risk", option(), unclear=["risk"]).working == ("What is your risk?",)
    settled = option(settled={"hours:c1": False})
    assert said("hours", settled, hours_per_week=5).working == ("you said that it does not hold",)


def test_a_judgement_is_shown_as_one():
    casino = option(judgements=[Judgement(constraint="c1", reason="It sells to casinos.")])
    assert (
        said("refusal", casino, refusals=[NO_GAMBLING]).sentence == "Judged: It sells to casinos."
    )


def test_an_option_shows_its_share_of_the_income_goal_after_running_costs():
    goal = terms(income_goal=8_000)
    shop = earner(monthly_income=(3_000, 5_000), monthly_cost=1_000)
    assert share_of_goal(shop.estimates, goal) == (0.25, 0.5)
    assert share_of_goal(earner(monthly_cost=2_000).estimates, goal) == (0, 0)


def test_there_is_no_share_without_a_goal_an_income_or_a_rate():
    foreign = earner(monthly_income=span(900, currency="KES"))
    assert share_of_goal(earner().estimates, terms(income_goal=0)) is None
    assert share_of_goal(option().estimates, terms(income_goal=8_000)) is None
    assert share_of_goal(foreign.estimates, terms(income_goal=8_000)) is None
