import asyncio
from collections import Counter

import pytest

from oracle_tui.domain import words
from oracle_tui.domain.actions import AddOption, Dismiss, EditNode, Expand, Proceed, Retry, Undo
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.estimates import MoneyEstimate
from tests.loopback.adviser import option
from tests.loopback.claude import Stall
from tests.workflows.sitting import sitting

PROBLEMS = [
    "I want to open a small bakery in my town",
    "Should we build, buy or outsource our helpdesk software?",
    "Lease a van, buy one second hand, borrow my brother's or hire by the day?",
    "Which of my three novels should I finish first",
    "パン屋を開くべきか迷っています",
]


@pytest.fixture(params=["alone", "helped"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("problem", PROBLEMS)
async def test_a_map_has_one_root_five_to_seven_areas_and_at_most_fifteen_nodes(either, problem):
    await either.draw_map(problem)
    nodes = either.session.nodes.values()
    kinds = Counter(node.kind for node in nodes)
    assert 12 <= len(nodes) <= 15
    assert kinds["root"] == 1
    assert 5 <= kinds["area"] <= 7
    assert len({words.gist(node.label) for node in nodes}) == len(nodes)
    assert not either.session.stand_ins


async def test_named_alternatives_exclude_each_other_beside_carrying_on(either):
    await either.draw_map(PROBLEMS[1])
    rivals = either.board.rivals(either.board.find("Carry on as now"))
    first_words = [node.label.split()[0].lower() for node in rivals]
    assert first_words == ["build", "buy", "outsource"]
    assert all(node.estimates.upfront_cost for node in rivals)


async def test_an_expansion_adds_three_to_five_new_children(either):
    await either.draw_map()
    parent, before = either.option("fits"), {node.label for node in either.board.walk()}
    await either.do(Expand(parent.id))
    children = {node.label for node in either.board.children(parent.id)}
    assert 3 <= len(children) <= 5
    assert not children & before


async def test_the_model_is_given_the_path_and_the_limits(helped, adviser):
    await helped.draw_map()
    parent = helped.option("fits")
    await helped.do(Expand(parent.id))
    _, facts = adviser.asked[-1]
    assert facts["path"] == [node.label for node in helped.board.path(parent)[:-1]]
    assert any("$15k" in limit for limit in facts["limits"])


async def test_a_models_figures_are_checked_by_code(helped):
    await helped.draw_map()
    statuses = {node.label.split()[1]: helped.board.status(node) for node in helped.board.options}
    assert statuses == {"move": "fits", "bet": "conflict"}


async def test_repeats_are_sent_back_once_and_then_the_playbook_stands_in(helped, adviser):
    await helped.draw_map()
    area = helped.board.children(helped.board.root.id)[0]
    repeats = {"options": [option(node.label.upper()) for node in helped.board.options[:3]]}
    adviser.replies["Options"] = [repeats, repeats]
    await helped.do(Expand(area.id))
    assert adviser.replies["Options"] == []
    assert "playbook" in {node.origin for node in helped.board.children(area.id)}
    assert "stood in" in helped.session.notices()[0]
    await helped.do(Retry())
    assert {node.origin for node in helped.board.children(area.id)} == {"model"}
    assert not helped.session.stand_ins


async def test_a_cancelled_map_goes_on_without_asking_for_what_it_has(advised, adviser):
    usual = adviser.Options
    waiting = [Stall()]
    adviser.replies["Options"] = lambda facts: waiting.pop() if waiting else usual(facts)
    async with sitting(advised) as first:
        await first.interview()
        drawing = asyncio.create_task(first.confirm())
        first.recorder.on_change = lambda: len(first.session.orders) == 1 and drawing.cancel()
        await asyncio.wait([drawing])
    adviser.asked.clear()
    async with sitting(advised, first.folder) as second:
        await second.do(Proceed())
        assert adviser.titles() == ["Options"]
        assert len(second.session.nodes) == 15


async def test_checks_follow_an_edit_and_undo_takes_each_move_back(alone):
    await alone.draw_map()
    drawn, node = alone.session, alone.option("fits")
    dear = MoneyEstimate(low=90_000, high=90_000, currency="USD", basis="user")
    await alone.do(EditNode(node.id, "Dear now", {"upfront_cost": dear}))
    assert alone.board.status(alone.board.find("Dear now")) == "conflict"
    await alone.do(AddOption(node.parent, "My own idea"), Dismiss(node.id))
    assert node.id not in alone.board.nodes
    await alone.do(Undo(), Undo(), Undo())
    assert alone.session == drawn
    with pytest.raises(InputError, match="Nothing to undo"):
        await alone.do(Undo())


async def test_a_model_estimates_an_added_option_under_the_users_name(helped):
    await helped.draw_map()
    await helped.do(AddOption(helped.option("fits").parent, "Teach evening classes"))
    added = helped.board.find("Teach evening classes")
    assert (added.origin, added.estimates.upfront_cost.basis) == ("user", "model")


async def test_the_users_own_name_for_carrying_on_is_not_doubled(either):
    await either.draw_map("Should I stay employed or open a food truck?")
    staying = either.board.find("Stay employed")
    assert [node.label for node in either.board.rivals(staying)] == ["Open a food truck"]
    assert (staying.estimates.upfront_cost.high, either.board.status(staying)) == (0, "fits")
