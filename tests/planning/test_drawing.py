from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oracle_tui.domain.planning.odds import odds
from oracle_tui.domain.planning.results import CAVEAT, Band
from oracle_tui.domain.planning.suggest import suggest
from oracle_tui.drawing.chart import cash_chart
from oracle_tui.drawing.look import Look, to_ascii
from oracle_tui.drawing.plan_card import describe, percent, plan_card
from tests.planning.boards import PEOPLE, board_of, bookkeeper, earner, everything, option, picks

LOOK = Look()
amounts = st.floats(-1e12, 1e12)


def prose(board, plan, width=72):
    return " ".join(" ".join(line.plain for line in plan_card(board, plan, width, LOOK)).split())


def draining():
    return odds(board_of(option("a", monthly_cost=1_000), budget=8_000), picks("a"))


def test_a_chart_with_a_known_shape():
    assert [line.plain for line in cash_chart(draining(), "USD", 19, 5, LOOK)] == [
        " $8k ┤●●●",
        " $4k ┤   ●●●●●",
        "  $0 ┤────────●────",
        "−$4k ┤         ××××",
        "month 0     6    12",
    ]


@settings(deadline=None)
@given(
    months=st.lists(st.tuples(amounts, amounts, amounts).map(sorted), min_size=2, max_size=61),
    floor=st.none() | st.floats(0, 1e9),
    currency=st.sampled_from([None, "EUR", "NGN"]),
    width=st.integers(0, 120),
    height=st.integers(0, 30),
    ascii=st.booleans(),
)
def test_any_chart_fits_its_box(months, floor, currency, width, height, ascii):
    band = Band(*zip(*months, strict=True))
    result = replace(draining(), band=band, horizon=len(months) - 1, floor=floor)
    lines = cash_chart(result, currency, width, height, Look(ascii=ascii))
    assert len(lines) <= height
    assert all(line.cell_len <= width for line in lines)
    assert lines or width < 40 or height < 3


@pytest.mark.parametrize("person", PEOPLE)
@pytest.mark.parametrize("width", [8, 36, 50, 72])
def test_a_card_fits_its_width_and_reduces_to_ascii(person, width):
    board = person()
    for line in plan_card(board, everything(board)[:3], width, Look(ascii=True)):
        assert line.cell_len <= width
        assert to_ascii(line.plain).isascii()


def test_a_card_gives_the_horizon_the_caveat_and_what_to_find_out():
    card = prose(bookkeeper(), picks("payroll"), 36)
    for part in ("Odds over 12 months", "75% cash lasts", CAVEAT, "Find this out first", "10–90%"):
        assert part in card


def test_payback_is_not_promised_after_the_money_is_gone():
    assert "gone by month 2. With enough cash" in prose(bookkeeper(), picks("franchise"))


def test_a_card_without_figures_says_what_is_missing():
    card = prose(board_of(earner("a", monthly_cost=None), budget=1_000), picks("a"))
    assert "A has no estimate for running cost" in card
    assert "%" not in card
    assert prose(board_of(), ()) == "Nothing is picked for the plan yet."


def test_labels_are_drawn_literally_and_measured_in_cells():
    board = board_of(earner("a", label="[red]\x1b[2J\n" + "麵包" * 30), budget=1_000)
    lines = plan_card(board, picks("a"), 36, LOOK)
    assert all(line.cell_len <= 36 and line.plain.isprintable() for line in lines)
    assert "[red]" in lines[1].plain


def test_a_suggestion_in_one_line():
    board = bookkeeper()
    line = "Clients: fits, 95% cash lasts 12 months, 95% first income by month 6"
    assert describe(suggest(board)[0], board) == line
    assert (percent(None), percent(0), percent(0.55)) == ("?", "0%", "55%")
