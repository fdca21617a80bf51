"""The cash check, and the terms that it rests on."""

from datetime import date
from itertools import count
from pathlib import Path

import pytest

from oracle_tui.domain.checks import REPAYMENT, borrowing
from oracle_tui.domain.constraints import constraints_from
from oracle_tui.domain.reading import read_answer
from oracle_tui.domain.terms import Terms
from oracle_tui.store.briefs import read_brief
from tests.domain.figures import DOLLARS, agency, check, earner, option, span, status, terms


def test_the_agency_needs_50k_at_best_and_95k_at_worst():
    cash = check("cash", agency(), terms(budget=15_000, runway_months=3))
    assert (cash.need, cash.have) == ((50_000, 95_000), (15_000, 15_000))
    assert (cash.status, cash.kind, cash.constraint.id) == ("conflict", "computed", "c1")


def test_the_bookkeepers_options_have_the_statuses_noted_in_the_brief():
    brief = read_brief(Path(__file__).parent.parent / "briefs" / "own-options.toml")
    ids, found = (f"c{n}" for n in count(1)), []
    for dimension, text in brief.answers.items():
        reading = read_answer(text, dimension, today=date(2030, 1, 1))
        found += constraints_from(reading, text, dimension, None, ids)
    theirs = Terms.of(found, DOLLARS)
    assert [(status(o, theirs), check("cash", o, theirs).need) for o in brief.options] == [
        ("fits", (4_100, 8_200)),
        ("tight", (17_000, 27_000)),
        ("conflict", (32_000, 37_000)),
    ]


@pytest.mark.parametrize(
    ("budget", "expected"),
    [
        (49_999, "conflict"),
        (50_000, "tight"),
        (94_999, "tight"),
        (95_000, "fits"),
        ((40_000, 50_000), "tight"),
        ((90_000, 99_000), "tight"),
    ],
)
def test_the_ends_of_the_ranges_decide(budget, expected):
    assert status(agency(), terms(budget=budget, monthly_costs=5_000)) == expected


def test_rounding_does_not_break_an_exact_fit():
    assert status(earner(months_to_income=7), terms(budget=29_000, runway_months=7)) == "fits"


@pytest.mark.parametrize(
    ("stated", "spending"),
    [
        ({"monthly_costs": 2_400, "other_income": 1_500}, (900, 900)),
        ({"monthly_costs": (2_000, 3_000), "other_income": (500, 2_500)}, (0, 2_500)),
        ({"monthly_costs": 1_000, "budget": 15_000, "runway_months": 3}, (1_000, 1_000)),
        ({"budget": 15_000, "runway_months": (3, 5)}, (3_000, 5_000)),
        ({"budget": 15_000, "runway_months": 0}, (0, 0)),
        ({"budget": 15_000, "other_income": 500}, (0, 0)),
    ],
)
def test_net_spending(stated, spending):
    assert terms(**stated).spending == spending


@pytest.mark.parametrize(
    ("stated", "cash"),
    [
        ({"budget": 10_000, "credit": 5_000, "cash_floor": 3_000}, (12_000, 12_000)),
        ({"budget": (8_000, 9_000), "cash_floor": (1_000, 2_000)}, (6_000, 8_000)),
        ({"budget": 1_000, "cash_floor": 3_000}, (0, 0)),
        ({"credit": 5_000}, (5_000, 5_000)),
        ({"runway_months": 6}, None),
    ],
)
def test_cash_is_budget_and_credit_less_the_floor(stated, cash):
    assert terms(**stated).cash == cash


@pytest.mark.parametrize(
    ("stated", "months"),
    [
        ({"budget": span(9_000, period_months=6), "deadline_months": 3}, 6),
        ({"budget": 9_000, "deadline_months": 3}, 3),
        ({"budget": 9_000}, 12),
    ],
)
def test_what_earns_nothing_is_paid_for_over_the_period_else_the_deadline_else_a_year(
    stated, months
):
    tool = option(upfront_cost=1_000, monthly_cost=100)
    assert check("cash", tool, terms(monthly_costs=5_000, **stated)).need.low == 1000 + 100 * months


def test_borrowing_adds_its_repayment():
    van, theirs = earner(upfront_cost=15_000, months_to_income=6), terms(budget=10_000, credit=9000)
    loan = borrowing(van.estimates, theirs).high
    assert pytest.approx(212.47, abs=0.01) == 10_000 * REPAYMENT
    assert loan == pytest.approx(5_000 + 6 * loan * REPAYMENT)
    assert check("cash", van, theirs).need.high == pytest.approx(10_000 + loan)
    assert status(van, theirs) == "fits"
    assert status(van, terms(budget=10_000, credit=5_000)) == "conflict"


def test_credit_that_is_not_drawn_costs_nothing():
    cash = check("cash", earner(upfront_cost=4_000), terms(budget=10_000, credit=5_000))
    assert cash.need == (4_000, 4_000)


def test_a_monthly_budget_pays_running_costs_as_they_come():
    theirs = terms(budget=span(500, period_months=1, renews=True))
    assert status(earner(upfront_cost=400, monthly_cost=500, months_to_income=9), theirs) == "fits"
    assert status(earner(monthly_cost=600, months_to_income=9), theirs) == "conflict"
    assert status(earner(upfront_cost=900, months_to_income=9), theirs) == "conflict"


def test_a_yearly_budget_is_not_counted_twice():
    theirs = terms(budget=span(12_000, period_months=12, renews=True))
    assert status(earner(monthly_cost=2_000, months_to_income=6), theirs) == "fits"
    assert status(earner(monthly_cost=2_000, months_to_income=7), theirs) == "conflict"


@pytest.mark.parametrize("name", ["upfront_cost", "monthly_cost", "months_to_income"])
def test_a_missing_figure_leaves_the_check_open(name):
    cash = check("cash", earner(**{name: None}), terms(budget=9_000, monthly_costs=100))
    assert (cash.status, cash.missing) == ("unchecked", (name,))


def test_the_wait_for_income_is_not_needed_when_waiting_costs_nothing():
    assert status(earner(upfront_cost=500, months_to_income=None), terms(budget=900)) == "fits"


def test_a_conflict_stands_although_a_cost_is_missing():
    assert status(earner(upfront_cost=9_000, monthly_cost=None), terms(budget=900)) == "conflict"


def test_without_a_budget_the_need_only_informs():
    cash = check("cash", agency(), terms())
    assert (cash.status, cash.constraint, cash.need) == ("unchecked", None, (30_000, 60_000))
    assert status(agency(risk="low"), terms(risk="low")) == "fits"


@pytest.mark.parametrize(
    ("unclear", "cost", "expected"),
    [
        ("cash_floor", 500, "unchecked"),
        ("cash_floor", 5_000, "conflict"),
        ("credit", 5_000, "unchecked"),
        ("monthly_costs", 500, "unchecked"),
    ],
)
def test_an_unclear_limit_keeps_open_what_it_could_change(unclear, cost, expected):
    cash = check("cash", earner(upfront_cost=cost), terms(budget=1_000, unclear=[unclear]))
    assert (cash.status, cash.note) == (expected, f"What is your {unclear}?")


@pytest.mark.parametrize("unclear", ["monthly_costs", "other_income", "runway_months"])
def test_unclear_spending_does_not_bear_on_what_earns_nothing(unclear):
    theirs = terms(budget=1_000, unclear=[unclear])
    assert status(option(upfront_cost=500), theirs) == "fits"
    assert status(option(upfront_cost=5_000), theirs) == "conflict"


@pytest.mark.parametrize(("months", "expected"), [(3, "fits"), ((2, 4), "tight"), (4, "conflict")])
def test_with_only_a_runway_first_income_is_held_against_it(months, expected):
    assert status(earner(months_to_income=months), terms(runway_months=3)) == expected


def test_a_runway_is_no_check_of_its_own_beside_a_budget_or_for_what_earns_nothing():
    assert check("runway", agency(), terms(budget=15_000, runway_months=3)) is None
    assert check("runway", option(), terms(runway_months=3)) is None
