"""Tipping points and levers."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oracle_tui.domain.checks import check_option
from oracle_tui.domain.explain import explain
from oracle_tui.domain.nodes import Judgement
from oracle_tui.domain.tipping import levers, tipping_point
from tests.domain.figures import NO_LOAN, agency, board, check, earner, option, span, terms


def point(name, node, **stated):
    theirs = terms(**stated)
    return tipping_point(check(name, node, theirs), node, theirs)


def test_the_agency_opens_at_50k_because_spending_is_held_while_the_budget_moves():
    found = point("cash", agency(), budget=15_000, runway_months=3)
    assert (found.limit, found.opens, found.safe) == ("budget", 50_000, 95_000)
    assert found.text == "opens at $50k, safe at $95k"


def test_what_would_still_block_it_is_named():
    bold = agency(risk="high", needs=["loan"])
    found = point("cash", bold, budget=15_000, risk="low", refusals=[NO_LOAN])
    assert found.text.endswith("; still blocked by risk and “no bank loan”")


def test_the_cash_floor_comes_on_top_and_credit_comes_off():
    van = earner(upfront_cost=10_000, months_to_income=0)
    assert point("cash", van, budget=100, cash_floor=50_000).opens == 60_000
    assert point("cash", van, credit=4_000).opens == 6_000


@pytest.mark.parametrize(
    ("name", "stated", "text"),
    [
        ("deadline", {"deadline_months": 2}, "opens at 4 months, safe at 7 months"),
        ("runway", {"runway_months": 2}, "opens at 4 months, safe at 7 months"),
        ("runway", {"runway_months": 0, "budget": 99_000}, "opens at 4 months, safe at 7 months"),
        ("hours", {"hours_per_week": 9}, "opens at 12.5 hours a week, safe at 40 hours a week"),
        ("risk", {"risk": "low"}, "opens at medium risk, safe at high"),
        ("refusal", {"refusals": [NO_LOAN]}, "opens if you drop this refusal"),
    ],
)
def test_every_computed_conflict_has_one(name, stated, text):
    bold = agency(hours_per_week=(12.5, 40), risk="high", needs=["loan"])
    assert point(name, bold, **stated).text == text


def test_a_later_deadline_can_cost_more_than_there_is():
    tool = option(monthly_cost=1_000, months_to_ready=9)
    found = point("deadline", tool, budget=5_000, deadline_months=3)
    assert [blocker.name for blocker in found.blockers] == ["cash"]


def test_nothing_is_called_safe_while_an_estimate_is_missing():
    found = point("cash", agency(monthly_cost=None), budget=100)
    assert (found.text, found.safe) == ("opens at $30k", None)


def test_only_computed_conflicts_have_one():
    judged = option(judgements=[Judgement(constraint="c1", reason="It leads to debt.")])
    assert point("refusal", judged, refusals=[NO_LOAN]) is None
    assert point("cash", agency(), budget=40_000) is None
    assert point("hours", option(settled={"hours:c1": False}), hours_per_week=5) is None


def ranges(most):
    return st.lists(st.integers(0, most), min_size=2, max_size=2).map(sorted).map(tuple)


SUMS, TIMES = ranges(50_000), ranges(24)
ESTIMATES = dict.fromkeys(("upfront_cost", "monthly_cost", "monthly_income"), SUMS | st.none())
ESTIMATES |= dict.fromkeys(("months_to_ready", "months_to_income", "hours_per_week"), TIMES)
LIMITS = dict.fromkeys(("budget", "credit", "cash_floor", "monthly_costs", "other_income"), SUMS)
LIMITS |= dict.fromkeys(("runway_months", "deadline_months", "hours_per_week"), TIMES)


@settings(deadline=None)
@given(st.fixed_dictionaries({}, optional=ESTIMATES), st.fixed_dictionaries({}, optional=LIMITS))
def test_any_conflict_is_explained_and_opens_beyond_the_present_limit(estimates, stated):
    node, theirs = option(**estimates), terms(**stated)
    for each in check_option(node, theirs):
        assert explain(each, node.estimates, theirs).summary
        if found := tipping_point(each, node, theirs):
            assert stated.get(found.limit, (0, 0))[1] < found.opens <= (found.safe or found.opens)


@settings(deadline=None)
@given(cost=SUMS, months=TIMES, credit=st.integers(0, 20_000))
def test_a_tipping_point_is_the_least_budget_that_does_it(cost, months, credit):
    shop = earner(upfront_cost=cost, monthly_cost=30_000, months_to_income=(months[0] + 1, 25))

    def cash(budget):
        return check("cash", shop, terms(budget=budget, credit=credit)).status

    found = point("cash", shop, budget=0, credit=credit)
    assert cash(found.opens - 1) == "conflict" != cash(found.opens)
    assert cash(found.safe - 1) != "fits" == cash(found.safe)


def effects(of):
    return [(x.change, [n.id for n in x.opens], [n.id for n in x.secures]) for x in levers(of)]


def test_levers_are_ranked_by_what_they_open():
    options = [
        option("dear", upfront_cost=1_200, hours_per_week=5),
        option("near", upfront_cost=(900, 1_100), hours_per_week=5),
        option("long", hours_per_week=24),
        option("longer", hours_per_week=25),
        option("both", upfront_cost=1_200, hours_per_week=24),
    ]
    assert effects(board(*options, budget=1_000, hours_per_week=20)) == [
        ("Hours 20 hours a week → 25 hours a week", ["long", "longer"], []),
        ("Budget $1k → $1,250", ["dear"], ["near"]),
    ]


def test_a_larger_budget_does_not_raise_spending():
    found = effects(board(earner(months_to_income=3.5), budget=12_000, runway_months=3))
    assert found == [
        ("Budget $12k → $15k", ["n1"], []),
        ("Net spending $4k → $3k a month", ["n1"], []),
    ]


def test_risk_refusals_and_the_cash_floor_are_levers():
    options = [option("bold", risk="high", needs=[]), option("debt", risk="low", needs=["loan"])]
    assert effects(board(*options, cash_floor=4_000, risk="low", refusals=[NO_LOAN])) == [
        ("Risk low → medium", ["bold"], []),
        ("Drop “no bank loan”", ["debt"], []),
        ("Cash to keep $4k → $3k", [], []),
    ]


def test_a_limit_that_cannot_be_eased_is_no_lever():
    assert effects(board(option(), budget=0, credit=span(0), risk="high")) == []
