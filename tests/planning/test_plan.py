import pytest

from oracle_tui.domain.errors import InputError
from oracle_tui.domain.planning.plan import check_plan, with_pick
from oracle_tui.domain.session import Pick
from tests.planning.boards import board_of, bookkeeper, due, earner, everything, option, picks


def checked(name, board, plan=None):
    report = check_plan(board, plan or everything(board))
    return next((pair for pair in report.checks if pair[0].name == name), (None, None))


def income(board):
    return check_plan(board, everything(board)).totals.monthly_income


def test_picking_again_moves_the_start():
    board = board_of(earner("a"), earner("b"))
    assert with_pick(board, picks("a", "b"), Pick(node="a", start_month=3)) == picks("a", "b", a=3)


@pytest.mark.parametrize(
    ("node", "start"), [("nope", 0), ("root", 0), ("old", 0), ("a", -1), ("a", 49)]
)
def test_bad_picks_are_refused(node, start):
    board = board_of(earner("a"), earner("old", retired="You have no van now."))
    with pytest.raises(InputError):
        with_pick(board, (), Pick(node=node, start_month=start))


def test_rivals_and_their_children_exclude_each_other():
    board = board_of(option("buy", group="g"), option("build", group="g"), option("spec", "build"))
    for rival in ("build", "spec"):
        with pytest.raises(InputError, match="exclude each other"):
            with_pick(board, picks("buy"), Pick(node=rival))
    assert with_pick(board, picks("build"), Pick(node="spec")) == picks("build", "spec")


def test_dismissed_picks_drop_out():
    assert check_plan(board_of(earner("a", dismissed=True)), picks("a")) is None


@pytest.mark.parametrize(
    ("node", "status", "need"),
    [
        ("clients", "fits", (4_100, 8_200)),
        ("payroll", "tight", (17_000, 27_000)),
        ("franchise", "conflict", (32_000, 37_000)),
    ],
)
def test_a_plan_of_one_has_the_cash_check_of_its_option(node, status, need):
    check, _ = checked("cash", bookkeeper(), picks(node))
    assert (check.status, check.need) == (status, need)


def test_costs_add_up_and_spending_counts_once():
    both = (earner(id, upfront_cost=4_000, monthly_cost=100, months_to_income=2) for id in "ab")
    board = board_of(*both, budget=10_000, monthly_costs=1_000)
    check, explanation = checked("cash", board)
    assert board.tally == {"fits": 2}
    assert (check.status, check.need) == ("conflict", (10_400, 10_400))
    assert explanation.working == ("by month 2: $8k up front + $400 running + $2k spending",)


def test_a_later_start_is_paid_for_by_earlier_income():
    board = board_of(earner("a"), earner("b", upfront_cost=6_000), budget=2_000)
    assert checked("cash", board, picks("a", b=4))[0].need == (3_000, 3_000)
    assert checked("cash", board, picks("a", b=5))[0].status == "fits"


@pytest.mark.parametrize(("earned", "status"), [(3_000, "fits"), (100, "conflict")])
def test_income_pays_for_an_option_that_never_earns(earned, status):
    kitchen = option("kitchen", monthly_cost=1_000)
    board = board_of(earner("a", monthly_income=earned), kitchen, budget=5_000)
    assert checked("cash", board)[0].status == status


def test_a_missing_cost_leaves_the_sum_open_unless_it_is_already_too_much():
    for upfront, status in ((1_000, "unchecked"), (9_000, "conflict")):
        nodes = earner("a", upfront_cost=upfront), earner("b", upfront_cost=None)
        assert checked("cash", board_of(*nodes, budget=5_000))[0].status == status


def test_too_little_income_to_live_on_makes_a_plan_tight():
    board = board_of(earner("a"), budget=10_000, monthly_costs=3_000)
    check, explanation = checked("runway", board)
    assert board.tally == {"fits": 1}
    assert check_plan(board, picks("a")).status == check.status == "tight"
    assert explanation.summary == "the cash is gone by month 5"  # 3,000 + 3.5 × 2,000


def test_hours_add_up_only_while_options_overlap():
    setup = option("setup", hours_per_week=20, months_to_ready=2)
    board = board_of(setup, earner("a", hours_per_week=20), hours_per_week=30)
    assert checked("hours", board, picks("setup", a=1))[0].need == (40, 40)
    assert checked("hours", board, picks("setup", a=2))[0].status == "fits"


def test_first_income_takes_the_first_option_and_being_ready_takes_all():
    nodes = earner("a", months_to_ready=1), earner("b", months_to_ready=1)
    for means, status in (("first_income", "fits"), ("ready", "conflict")):
        board = board_of(*nodes, deadline_months=due(3, means))
        assert checked("deadline", board, picks("a", b=4))[0].status == status


def test_income_from_the_same_customers_counts_once():
    same = earner("a", customers="x"), earner("b", customers="x", monthly_income=3_000)
    board = board_of(*same, earner("c"))
    assert income(board) == (4_000, 4_000)
    assert "counted once" in check_plan(board, everything(board)).notes[0]


@pytest.mark.parametrize(("parent", "total"), [(5_000, 5_000), (1_500, 2_000)])
def test_a_parent_counts_or_its_children_do(parent, total):
    nodes = earner("p", monthly_income=parent), earner("a", parent="p"), earner("b", parent="p")
    assert income(board_of(*nodes)) == (total, total)


def test_the_goal_is_held_against_income_less_running_costs():
    nodes = earner("a", monthly_cost=200), earner("b")
    for goal, status in ((1_800, "fits"), (1_801, "tight")):
        assert checked("goal", board_of(*nodes, income_goal=goal))[0].status == status


def test_a_goal_that_is_reached_too_late_is_tight():
    slow = earner("a", monthly_income=3_000, months_to_income=2, months_to_full_income=10)
    board = board_of(slow, income_goal=2_500, deadline_months=due(6, "goal"))
    check, explanation = checked("goal", board)
    assert check.status == "tight"
    assert explanation.working[-1] == "$2k a month by month 6"
