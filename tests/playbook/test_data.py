"""What must hold for every file in the playbook."""

import re
from collections import Counter
from typing import get_args

import pytest

from oracle_tui.playbook.library import GENERAL, kind_ids, load_kind, load_profile
from oracle_tui.playbook.schema import Theme


@pytest.fixture(params=kind_ids())
def kind(request):
    return load_kind(request.param)


def moves(kind):
    return [move for area in kind.areas for move in area.moves]


def repeated(items):
    return [item for item, count in Counter(items).items() if count > 1]


def test_the_playbook_is_broad():
    kinds = [load_kind(name) for name in kind_ids() if name != GENERAL]
    assert len(kinds) >= 12
    assert sum(len(moves(kind)) for kind in kinds) >= 150


def test_general_has_an_area_for_each_theme():
    assert sorted(area.theme for area in load_kind(GENERAL).areas) == sorted(get_args(Theme))


@pytest.mark.parametrize("name", kind_ids())
def test_the_head_of_a_file_is_its_profile(name):
    assert load_profile(name).model_dump() == load_kind(name).model_dump(exclude={"areas"})
    assert load_profile(name).id == name


def test_ids_are_unique_and_fit_in_an_entry(kind):
    for ids in ([area.id for area in kind.areas], [move.id for move in moves(kind)]):
        assert not repeated(ids)
        assert all(re.fullmatch(r"[a-z0-9_-]+", each) for each in ids)


def test_labels_are_unique(kind):
    steps = [step for move in moves(kind) for step in move.steps]
    assert not repeated(each.label.casefold() for each in (*kind.areas, *moves(kind), *steps))


def test_ranges_are_in_order(kind):
    for entry in (each for move in moves(kind) for each in (move, *move.steps)):
        for name, value in entry:
            if isinstance(value, tuple) and value and isinstance(value[0], float | int):
                assert 0 <= value[0] <= value[1], (entry.label, name)


def test_a_move_earns_completely_or_not_at_all(kind):
    for move in moves(kind):
        assert bool(move.months_to_income) == bool(move.monthly_income or move.one_off_income)
        assert bool(move.months_to_full_income) == bool(move.monthly_income), move.id


def test_a_move_is_ready_before_it_earns(kind):
    for move in moves(kind):
        stages = (move.months_to_ready, move.months_to_income, move.months_to_full_income)
        for ends in zip(*filter(None, stages), strict=True):
            assert list(ends) == sorted(ends), move.id


def test_text_names_no_sum_of_money(kind):
    # Figures are converted to the user's currency, and text is not.
    assert not re.findall(r".{0,30}[$€£¥₹].{0,30}", kind.model_dump_json())


def test_no_choice_of_words_holds_a_hyphen(kind):
    # A hyphen parts words as a space does, so "solo|self-employed" would require "employed".
    lists = [kind.decisive, kind.signals, kind.hints, kind.misleading, *kind.cedes.values()]
    lists += [(*m.keywords, *m.called, *m.only_for, *m.not_for) for m in moves(kind)]
    parts = [part for phrases in lists for phrase in phrases for part in phrase.split()]
    assert not [part for part in parts if "|" in part and "-" in part]


def test_severities_are_on_the_scale(kind):
    assert all(1 <= pitfall.severity <= 10 for move in moves(kind) for pitfall in move.pitfalls)


def test_every_area_has_enough_for_any_trade(kind):
    for area in kind.areas:
        assert sum(not move.only_for for move in area.moves) >= 3, area.id


def test_every_kind_has_bold_moves(kind):
    assert sum(move.bold for move in moves(kind)) >= 3
