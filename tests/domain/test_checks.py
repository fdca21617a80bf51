"""Deadline, hours, risk and refusals, and how checks add up to a status."""

import pytest

from oracle_tui.domain.checks import check_option
from oracle_tui.domain.nodes import Judgement
from tests.domain.figures import NO_GAMBLING, NO_LOAN, check, earner, option, span, status, terms

OBJECTION = Judgement(constraint="c1", reason="It sells to casinos.")


@pytest.mark.parametrize(
    ("means", "expected"), [("ready", "fits"), ("first_income", "conflict"), ("goal", "conflict")]
)
def test_a_deadline_is_held_against_what_it_means(means, expected):
    shop = earner(months_to_ready=2, months_to_income=8)
    assert status(shop, terms(deadline_months=span(6, means=means))) == expected


def test_a_goals_deadline_needs_only_first_income():
    shop = earner(months_to_income=5, months_to_full_income=24)
    assert status(shop, terms(deadline_months=span(6, means="goal"))) == "fits"


def test_what_earns_nothing_need_only_be_ready():
    assert status(option(months_to_ready=(4, 7)), terms(deadline_months=6)) == "tight"


@pytest.mark.parametrize(
    ("means", "ready", "income", "expected"),
    [
        ("ready", None, 5, "fits"),
        ("ready", None, 9, "unchecked"),
        ("first_income", 9, None, "conflict"),
        ("first_income", 5, None, "unchecked"),
        ("first_income", None, None, "unchecked"),
    ],
)
def test_readiness_and_first_income_bound_each_other(means, ready, income, expected):
    shop = earner(months_to_ready=ready, months_to_income=income)
    assert status(shop, terms(deadline_months=span(6, means=means))) == expected


@pytest.mark.parametrize(
    ("hours", "expected"),
    [(20, "fits"), ((15, 25), "tight"), (21, "conflict"), (None, "unchecked")],
)
def test_hours(hours, expected):
    assert status(option(hours_per_week=hours), terms(hours_per_week=20)) == expected


@pytest.mark.parametrize(
    ("tolerance", "expected"),
    [
        ("low", ["fits", "tight", "conflict", "unchecked"]),
        ("medium", ["fits", "fits", "tight", "unchecked"]),
        ("high", ["fits", "fits", "fits", "fits"]),
    ],
)
def test_one_level_of_risk_too_many_is_tight_and_two_are_a_conflict(tolerance, expected):
    options = [option(risk=level) for level in ("low", "medium", "high", None)]
    assert [status(each, terms(risk=tolerance)) for each in options] == expected


@pytest.mark.parametrize(
    ("needs", "expected"),
    [(["hires", "loan"], "conflict"), (["hires"], "fits"), ([], "fits"), (None, "unchecked")],
)
def test_a_refusal_is_held_against_needs(needs, expected):
    assert status(option(needs=needs), terms(refusals=[NO_LOAN])) == expected


def test_a_refusal_that_code_cannot_check_waits_for_a_judgement():
    theirs = terms(refusals=[NO_GAMBLING])
    assert status(option(needs=[]), theirs) == "unchecked"
    assert status(option(judged=["c1"]), theirs) == "fits"
    judged = check("refusal", option(judgements=[OBJECTION]), theirs)
    assert (judged.status, judged.kind, judged.note) == ("conflict", "judged", OBJECTION.reason)
    assert judged.constraint.refusal == NO_GAMBLING


def test_a_model_cannot_judge_figures_or_a_constraint_that_is_gone():
    assert status(option(judgements=[OBJECTION]), terms(budget=100)) == "fits"
    assert check("refusal", option(judgements=[OBJECTION]), terms()) is None


def test_breaking_a_shaper_is_only_tight():
    assert status(option(upfront_cost=900), terms(budget=100, as_type="shaper")) == "tight"
    assert status(option(judgements=[OBJECTION]), terms(covers=["market"])) == "tight"


def test_an_income_goal_is_not_checked_on_one_option():
    assert status(earner(monthly_income=10), terms(budget=100, income_goal=8_000)) == "fits"


def test_an_option_shows_its_worst_check():
    theirs = terms(budget=100, hours_per_week=20, risk="low")
    assert status(option(hours_per_week=10, risk="low"), theirs) == "fits"
    assert status(option(risk="low"), theirs) == "unchecked"
    assert status(option(risk="medium"), theirs) == "tight"
    assert status(option(upfront_cost=900, risk="medium"), theirs) == "conflict"


def test_an_open_shaper_does_not_keep_an_option_from_fitting():
    assert status(option(), terms(budget=100, hours_per_week=20, as_type="shaper")) == "fits"


def test_with_no_limits_nothing_is_said_to_fit():
    assert status(earner(), terms()) == "unchecked"


@pytest.mark.parametrize("limit", ["budget", "deadline_months", "hours_per_week", "risk"])
def test_an_unclear_limit_keeps_its_check_open_and_asks(limit):
    shop, theirs = earner(hours_per_week=1, risk="low"), terms(unclear=[limit])
    assert status(shop, theirs) == "unchecked"
    assert f"What is your {limit}?" in [each.note for each in check_option(shop, theirs)]


@pytest.mark.parametrize(("holds", "expected"), [(True, "fits"), (False, "conflict")])
def test_the_user_settles_an_open_check(holds, expected):
    theirs = terms(hours_per_week=20)
    key = check("hours", option(), theirs).key
    settled = check("hours", option(settled={key: holds}), theirs)
    assert (settled.status, settled.kind) == (expected, "settled")


def test_the_user_overrules_a_judgement_but_not_arithmetic():
    judged = option(judgements=[OBJECTION], settled={"refusal:c1": True})
    assert status(judged, terms(refusals=[NO_GAMBLING])) == "fits"
    counted = option(hours_per_week=40, settled={"hours:c1": True})
    assert status(counted, terms(hours_per_week=20)) == "conflict"
