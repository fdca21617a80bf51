"""The map as a tree of checked options."""

import pytest

from oracle_tui.domain.errors import InputError
from oracle_tui.domain.limits import Strength
from tests.domain.figures import board, earner, option


def ids(nodes):
    return [node.id for node in nodes]


@pytest.fixture
def tree():
    return board(
        option("n1", kind="area", label="Win clients"),
        option("n2", kind="area", label="Grow", dimension="market"),
        option("n3", parent="n2", label="Paid ads abroad", upfront_cost=900),
        option("n4", parent="n1", label="Paid ads"),
        option("n5", parent="n1", label="Cold calls", dismissed=True),
        option("n6", parent="n5", label="Buy a list"),
        option("n7", parent="n2", label="Stay employed", retired="You have resigned."),
        budget=100,
    )


def test_a_walk_goes_depth_first_and_leaves_out_what_was_dismissed(tree):
    assert ids(tree.walk()) == ["root", "n1", "n4", "n2", "n3", "n7"]
    assert ids(tree.walk("n2")) == ["n3", "n7"]
    assert ids(tree.path(tree.nodes["n3"])) == ["root", "n2", "n3"]
    assert (tree.depth(tree.root), tree.depth(tree.nodes["n3"])) == (0, 2)


def test_only_options_in_play_are_counted(tree):
    assert ids(tree.options) == ["n4", "n3"]
    assert tree.tally == {"fits": 1, "conflict": 1}
    assert tree.checks(tree.nodes["n1"]) == ()


def test_nodes_in_a_dimension_without_an_answer_are_dimmed(tree):
    assert ids(filter(tree.dimmed, tree.walk())) == ["n2"]


@pytest.mark.parametrize(
    ("name", "found"), [("n3", "n3"), ("N3", "n3"), ("paid-ads", "n4"), ("ABROAD", "n3")]
)
def test_a_node_is_found_by_id_label_or_part_of_a_label(tree, name, found):
    assert tree.find(name).id == found


@pytest.mark.parametrize(
    ("name", "message"),
    [("paid", r"Several.*n3 \(Paid ads abroad\), n4"), ("n5", "no node"), ("?", "no node")],
)
def test_a_name_that_is_not_one_nodes_is_refused(tree, name, message):
    with pytest.raises(InputError, match=message):
        tree.find(name)


def test_ranking_goes_by_status_then_earning_then_strengths():
    found = board(
        earner("dear", upfront_cost=900, needs=["network"]),
        option("chore"),
        earner("cold"),
        earner("warm", needs=["network"]),
        budget=100,
        strengths=[Strength(text="past colleagues", needs=("network",))],
    )
    assert ids(found.ranked()) == ["warm", "cold", "chore", "dear"]
    assert [anchor.text for anchor in found.anchors(found.nodes["warm"])] == ["past colleagues"]


def test_rivals_are_the_others_in_a_group():
    found = board(option("build", group="tool"), option("buy", group="tool"), option("ask"))
    assert ids(found.rivals(found.nodes["build"].model_copy())) == ["buy"]
    assert found.rivals(found.nodes["ask"]) == []
