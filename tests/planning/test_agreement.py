"""The odds of a plan never tell another story than its checks."""

import json
from random import Random

import pytest

from oracle_tui.domain.planning.odds import odds
from oracle_tui.domain.planning.plan import check_plan
from oracle_tui.domain.planning.summary import plan_json
from tests.planning.boards import PEOPLE, board_of, due, option, picks

# Every random option is of low risk, so three of them fail in at most 15% of runs.
UNLESS_ONE_FAILS = 0.85


def random_option(id, random):
    def span(least, most):
        low = round(random.uniform(least, most), 1)
        return low, round(low * random.uniform(1, 2.2), 1)

    first = span(0.5, 5)
    full = first[0] + random.randint(0, 4), first[1] + random.randint(4, 9)
    steady = {"months_to_full_income": full, "monthly_income": span(500, 7_000)}
    income = random.choice([steady] * 4 + [{"one_off_income": span(2_000, 30_000)}, {}, {}])
    return option(
        id,
        upfront_cost=span(0, 8_000),
        monthly_cost=span(0, 1_500),
        months_to_ready=span(0, 3),
        months_to_income=first if income else None,
        customers=random.choice([None, None, "same"]),
        **income,
    )


def random_plan(seed):
    random = Random(seed)
    nodes = [random_option(f"o{n}", random) for n in range(random.randint(1, 3))]
    for_a_period = {"low": 20_000, "high": 20_000, "period_months": random.choice([6, 24])}
    renewing = {"low": 3_000, "high": 3_000, "period_months": 1, "renews": True}
    budget = random.choice([random.randint(2, 60) * 1_000] * 6 + [for_a_period, renewing])
    meaning = random.choice(["goal", "ready", "first_income"])
    sometimes = {
        "monthly_costs": (0.7, random.randint(5, 40) * 100),
        "credit": (0.2, 15_000),
        "cash_floor": (0.2, 1_500),
        "income_goal": (0.5, random.randint(10, 60) * 100),
        "deadline_months": (0.7, due(random.randint(2, 18), meaning)),
    }
    limits = {name: limit for name, (share, limit) in sometimes.items() if random.random() < share}
    starts = {node.id: random.choice([0, 0, 0, 2, 6]) for node in nodes}
    return board_of(*nodes, budget=budget, **limits), picks(**starts)


def assert_agree(board, plan, when_it_fits):
    checks = {check.name: check for check, _ in check_plan(board, plan).checks}
    result = odds(board, plan, quick=True)
    for name in ("cash", "goal", "deadline"):
        check, chance = checks.get(name), getattr(result, name)
        if check is None or chance is None:
            continue
        short = name == "goal" and check.need.high < check.have.low
        if check.status == "conflict" or short:
            assert chance <= 0.05, name
        elif check.status == "fits" and not (name == "cash" and "runway" in checks):
            assert chance >= when_it_fits, name


@pytest.mark.parametrize("batch", range(5))
def test_on_random_plans(batch):
    for seed in range(batch * 100, batch * 100 + 100):
        assert_agree(*random_plan(seed), UNLESS_ONE_FAILS)


@pytest.mark.parametrize("person", PEOPLE)
def test_on_realistic_options(person):
    board = person()
    for node in board.options:
        earns_at_all = {"low": 0.95, "medium": 0.8, "high": 0.6}[node.estimates.risk.level]
        assert_agree(board, picks(node.id), earns_at_all)
        json.dumps(plan_json(board, picks(node.id)), allow_nan=False)
