import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oracle_tui.domain.nodes import Idea
from oracle_tui.playbook.retrieval import Playbook
from tests.playbook.people import FirstMap, baker, designer, person, support_lead
from tests.playbook.test_classify import PROBLEMS

SHAPES = [(5, 9), (6, 8), (7, 7)]


@pytest.fixture(params=PROBLEMS)
def anyone(request):
    """A typical person with each kind of problem. A company has no living costs."""
    problem = PROBLEMS[request.param][0]
    if Playbook(person(problem)).own_venture:
        return person(problem, cash=20_000, hours=25)
    return person(problem, cash=60_000, spending=0)


def labels(ideas):
    return [idea.label for idea in ideas]


def outside(label, origin="model"):
    return Idea(label=label, dimension="market", category="strategic", origin=origin)


def statuses(situation, ideas):
    return [situation.status(idea.estimates) for idea in ideas]


def test_the_designers_map():
    situation = designer()
    first = FirstMap(situation, areas=7, options=7)
    assert [area.entry.split("/")[1] for area in first.areas] == [
        *("clients", "packaging", "pricing", "network", "runway", "portfolio", "grow")
    ]
    status = dict(zip(labels(first.options), statuses(situation, first.options), strict=True))
    assert status["Build a product"] == status["Hire and become an agency"] == "conflict"
    assert status["Sell monthly retainers"] == status["Ask past colleagues for work"] == "fits"


def test_a_baker_gets_a_bakers_map():
    options = labels(FirstMap(baker()).options)
    assert "Weekly bread subscription" in options
    assert not set(options) & set(labels(FirstMap(designer()).options))


def test_moves_for_one_trade_are_kept_from_others():
    for problem in ("I make hot sauce", "I used to be a baker and want to open a wine bar"):
        grounding = Playbook(person(problem, "People who like bread")).grounding(99)
        assert "Weekly bread subscription" not in labels(grounding)


def test_a_move_that_the_problem_names_is_shown_even_if_ruled_out():
    first = FirstMap(person("I make tacos and want a food truck", cash=2_000))
    assert "Buy a food truck" in labels(first.options)


def test_a_private_decision_gets_no_sales_advice():
    first = FirstMap(person("Should I divorce?"))
    assert not any(first.by_area[3:])


@pytest.mark.parametrize(("areas", "options"), SHAPES)
def test_a_first_map_is_full_varied_and_mostly_open(anyone, areas, options):
    first = FirstMap(anyone, areas, options)
    assert 5 <= len(first.areas) <= areas
    assert len(first.options) == options
    assert len(set(labels(first.ideas))) == len(first.ideas)
    assert max(map(len, first.by_area)) <= 3
    assert statuses(anyone, first.options).count("conflict") <= options // 2


def test_the_area_of_bold_moves_is_never_cut():
    assert FirstMap(designer(), areas=5).areas[-1].entry == "freelancing/grow"


def test_every_node_of_a_first_map_expands_without_repeats(anyone):
    first = FirstMap(anyone)
    on_map = list(first.ideas)
    for area, options in zip(first.areas, first.by_area, strict=True):
        for path in ([area], *([area, option] for option in options)):
            children = first.playbook.children([first.root, *path], on_map)
            assert 3 <= len(children) <= 5, path[-1].label
            on_map += children
    assert len(set(labels(on_map))) == len(on_map)


def test_a_move_expands_into_steps_then_safeguards_then_nothing():
    first = FirstMap(baker())
    path = [first.root, first.areas[0], first.by_area[0][0]]
    steps = first.playbook.children(path, first.ideas)
    assert steps[0].entry == f"{path[-1].entry}/0"
    assert steps[0].estimates.monthly_cost.high == 0
    assert not steps[0].estimates.earns

    safeguards = first.playbook.children(path, [*first.ideas, *steps])
    assert safeguards[0].summary == path[-1].cheapest_test
    assert len(safeguards) == 1 + len(path[-1].pitfalls)

    assert first.playbook.children(path, [*first.ideas, *steps, *safeguards]) == []
    assert first.playbook.children([*path, steps[0]], []) == []
    assert first.playbook.children([*path, safeguards[0]], []) == []


def test_the_root_expands_into_unused_areas_then_general_ones():
    first = FirstMap(designer(), areas=5)
    kinds = [
        area.entry.split("/")[0] for area in first.playbook.children([first.root], first.ideas)
    ]
    assert kinds == ["freelancing"] * 2 + ["general"] * 3


def test_a_company_is_not_given_a_founders_moves():
    first = FirstMap(support_lead())
    assert not first.playbook.own_venture
    assert first.playbook.children([first.root], first.ideas) == []


def test_nodes_from_a_model_or_the_user_are_matched_by_their_words():
    playbook = Playbook(baker())
    root, mine = playbook.root(), outside("Your alternatives", "user")

    def first_child(*path):
        return next((child.entry for child in playbook.children([root, *path], [])), None)

    assert first_child(outside("Pricing strategy")).startswith("food/margin/")
    assert first_child(mine).startswith("food/sell/")
    assert first_child(mine, outside("Get a food truck", "user")) == "food/sell/food-truck/0"
    assert first_child(outside("Astrology")).startswith("food/")
    assert first_child(mine, outside("Sing to the dough", "user")).startswith("steps/")


def test_unknown_areas_still_get_the_full_count():
    areas = [outside("Astrology"), outside("Numerology")]
    assert sum(map(len, Playbook(baker()).first_options(areas, 8, []))) == 8


def test_first_options_repeat_nothing_on_the_map():
    first = FirstMap(support_lead())
    own = outside("Buy one", "user").model_copy(update={"entry": "sourcing/route/buy"})
    options = first.playbook.first_options(first.areas, 8, [own])
    assert own.entry not in [option.entry for each in options for option in each]


def test_an_entry_of_another_kind_still_expands():
    first = FirstMap(baker())
    path = [first.root, first.areas[0], first.by_area[0][0]]
    assert Playbook(designer()).children(path, [])


def test_a_move_carries_its_figures_in_dollars():
    truck = Playbook(baker()).closest("get a food truck")
    assert truck.group == "food/main-site"
    assert truck.estimates.upfront_cost.currency == "USD"
    assert {estimate.basis for _, estimate in truck.estimates.given()} == {"playbook"}
    assert truck.pitfalls


def test_a_move_is_kept_from_a_trade_that_it_does_not_suit():
    def labels(problem):
        return {idea.label for idea in Playbook(person(problem)).grounding(99)}

    assert "Take day work from other firms" in labels("I want to start a cleaning business")
    assert "Take day work from other firms" not in labels("I want to open a daycare")


def owner():
    return person("How should I grow my bakery?")


@pytest.mark.parametrize(
    ("situation", "label", "move"),
    [
        (support_lead(), "Buy one", "buy"),
        (support_lead(), "Build an internal triage tool", "build"),
        (support_lead(), "outsource first-line support", "outsource"),
        (support_lead(), "Outsource it offshore", "outsource-offshore"),
        (support_lead(), "Carry on as now", None),
        (support_lead(), "Do not buy anything", None),
        (baker(), "open a cafe", "own-premises"),
        (baker(), "Bread subscription", "bread-subscription"),
        (baker(), "Rent a kitchen", "shared-kitchen"),
        (baker(), "No food truck", None),
        (baker(), "Open a bank account", None),
        (baker(), "bread", None),
        (baker(), "", None),
        (person("I sell tamales. A kiosk or a cart?"), "lease a kiosk", "kiosk"),
        (person("I sell tamales. A kiosk or a cart?"), "buy a cart", "street-cart"),
        (person("I sell coffee. A kiosk or a cart?"), "buy a cart", "coffee-cart"),
        (designer(), "Start an agency", "agency"),
        (designer(), "Take over three clients", None),
        (designer(), "Niche payroll service", None),
        (designer(), "Buy a franchise", "new-outlet"),
        (designer(), "Take a bank loan", "borrow"),
        (owner(), "Open a second shop", "second-site"),
        (owner(), "Franchise it", "franchise"),
        (owner(), "Sell the business", "sell"),
        (owner(), "Hire a manager", "manager"),
        (owner(), "Hire an apprentice", "apprentice"),
        (owner(), "Buy a competitor's recipes", None),
        (person("Should we bid for the parks contract?"), "Bid", "prime"),
        (person("Should we bid for the parks contract?"), "Don't bid", "no-bid"),
        (person("Should we bid for the parks contract?"), "Bid with a partner", "team-up"),
    ],
)
def test_closest(situation, label, move):
    found = Playbook(situation).closest(label)
    assert (found and found.entry.split("/")[2]) == move


def what_if(before, after):
    first = FirstMap(before, areas=7, options=7)
    opened = Playbook(after).opened(Playbook(before), first.areas, first.ideas)
    assert len(opened) <= 4
    for index, idea in opened:
        assert idea.entry.startswith(f"{first.areas[index].entry}/")
        assert idea not in first.ideas
    return [idea for _, idea in opened]


def test_the_same_answers_open_nothing(anyone):
    assert what_if(anyone, anyone) == []
    assert what_if(designer(), designer()) == []


def test_more_appetite_for_risk_brings_bolder_moves():
    opened = what_if(designer(), designer(risk="high"))
    assert any(idea.estimates.risk.level == "high" for idea in opened)


def test_more_money_opens_what_was_ruled_out():
    before, after = designer(), designer(cash=150_000)
    opened = what_if(before, after)
    assert "conflict" in statuses(before, opened)
    assert "conflict" not in statuses(after, opened)


def test_less_money_brings_moves_that_still_fit():
    after = designer(cash=1_000)
    opened = what_if(designer(), after)
    assert opened
    assert "conflict" not in statuses(after, opened)


def test_a_new_strength_brings_moves_that_use_it():
    before = person("I want to go freelance")
    opened = what_if(before, replace(before, strengths=frozenset({"network"})))
    assert any("network" in idea.estimates.needs.items for idea in opened)


def test_grounding_holds_both_the_safe_and_the_bold():
    situation = designer()
    moves = Playbook(situation).grounding(10)
    assert len(moves) == 10
    assert {"fits", "conflict"} <= set(statuses(situation, moves))


def test_serving_one_kind_parses_no_other():
    code = (
        "from oracle_tui.playbook import library, retrieval as r;"
        "r.Playbook(r.Situation('A bakery', (), frozenset(), None, frozenset(), lambda e: 'fits'));"
        "assert library.load_kind.cache_info().currsize == 1"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@settings(max_examples=50, deadline=None)
@given(st.text() | st.lists(st.sampled_from(" ".join(PROBLEMS["food"]).split())).map(" ".join))
def test_any_text_gets_a_map(text):
    first = FirstMap(person(text, text))
    assert 0 < len(first.root.label) <= 34
    assert len(first.options) == 8
    first.playbook.closest(text)
