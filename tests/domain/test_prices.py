"""Currencies and price levels."""

import pytest

from oracle_tui.domain.prices import Prices
from tests.domain.figures import check, factor, option, span, status, terms

LISBON = Prices(currency="EUR", level=factor(0.6), rates={"EUR": factor(0.9), "GBP": factor(0.75)})


def costing(amount, currency, basis):
    return option(upfront_cost=span(amount, currency=currency, basis=basis))


@pytest.mark.parametrize(
    ("currency", "basis", "expected"),
    [
        ("USD", "playbook", 670),
        ("USD", "user", 1_110.6),
        ("GBP", "evidence", 1_480.8),
        ("EUR", "model", 1_234),
        (None, "user", 1_234),
    ],
)
def test_money_is_converted_and_only_the_playbooks_is_scaled_and_rounded(currency, basis, expected):
    cost = LISBON.localise(costing(1_234, currency, basis).estimates).upfront_cost
    assert (cost.low, cost.currency, cost.basis) == (pytest.approx(expected), "EUR", basis)


def test_checks_use_local_figures():
    stall = costing(10_000, "USD", "playbook")
    assert status(stall, terms(LISBON, budget=5_400)) == "fits"
    assert status(stall, terms(LISBON, budget=5_399)) == "conflict"


def test_a_limit_in_another_currency_is_converted_and_keeps_its_period():
    budget = terms(LISBON, budget=span(1_000, currency="GBP", period_months=6)).limits.budget
    assert (budget.low, budget.currency, budget.period_months) == (pytest.approx(1_200), "EUR", 6)


@pytest.mark.parametrize(
    ("prices", "question"),
    [
        (Prices(), "Which currency is your money in?"),
        (Prices(currency="NGN", level=factor(0.3)), "How many NGN does one US dollar buy?"),
        (Prices(currency="NGN", rates={"NGN": factor(1_500)}), "How do prices where you are"),
    ],
)
def test_an_unknown_rate_or_level_keeps_the_check_open_and_asks(prices, question):
    stall, theirs = costing(10_000, "USD", "playbook"), terms(prices, budget=5)
    cash = check("cash", stall, theirs)
    assert (cash.status, cash.need) == ("unchecked", None)
    assert cash.note.startswith(question)
    assert theirs.open_questions([stall, stall]) == [cash.note]


def test_a_limit_that_cannot_be_converted_is_asked_about():
    cash = check("cash", option(upfront_cost=5), terms(LISBON, budget=span(900, currency="KES")))
    assert (cash.status, cash.note) == ("unchecked", "How many KES does one US dollar buy?")


def test_free_needs_no_rate_and_neither_do_the_users_own_figures():
    theirs = terms(Prices(currency="NGN"), budget=span(900, currency="NGN"))
    assert status(costing(0, "USD", "playbook"), theirs) == "fits"
    assert status(costing(800, "NGN", "user"), theirs) == "fits"


def test_the_largest_figure_survives_conversion():
    prices = Prices(currency="VND", level=factor(1), rates={"VND": factor(25_000)})
    assert prices.localise(costing(1e15, "USD", "playbook").estimates).upfront_cost.high == 1e15


def test_a_users_figure_is_never_overwritten():
    own = option(upfront_cost=5, monthly_cost=span(1, basis="playbook")).estimates
    newer = option(upfront_cost=span(9, basis="model"), monthly_cost=span(2, basis="model"))
    merged = own.overlaid(newer.estimates)
    assert (merged.upfront_cost.low, merged.monthly_cost.low) == (5, 2)
