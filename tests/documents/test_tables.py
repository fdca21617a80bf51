from datetime import date
from decimal import Decimal

import pytest

from oracle_tui.domain.errors import InputError


@pytest.fixture
def tables(library, attach):
    return lambda text: library.tables(attach("costs.csv", text).id)


@pytest.mark.parametrize(
    ("text", "unit"),
    [
        ("Item,Cost\nRent,1200.50\nRefund,-200\n", ""),
        ('Item,Cost\r\nRent,"$1,200.50"\r\nRefund,($200)\r\n', "$"),
        ("Item;Cost\nRent;1.200,50 €\nRefund;−200,00 €\n", "EUR"),
        ("Item\tCost (GBP)\nRent\t1\u202f200,5\nRefund\t200-\n", "GBP"),
        ("sep=|\nItem|Cost\nRent|CHF 1'200.50\nRefund|CHF -200.-\n", "CHF"),
        ("Costs of the shop\nBy,Ana\n\nItem,Cost\nRent,1200.5\n\nRefund,-200\n", ""),
        ("Item,Cost\nRent,1200.5\nRefund,-200\n\nTotal,1000.5\n", ""),
        ("Item,Cost\nRent,1200.5\nRefund,-200\n,1000.5\n", ""),
        ("Item,Cost\nRent,1200.5\nTotal premises,1200.5\nRefund,-200\nSubtotal,-200\n", ""),
        ("Item,Cost\nRent,1200.5\n\nItem,Cost\nRefund,-200\n", ""),
        ("Item,Cost\nRent,1200.5\n\nTax,n/a\nRefund,-200\n", ""),
        ("Item,Cost\n,EUR\nRent,1200.5\nRefund,-200\n", "EUR"),
        ("```csv\nItem,Cost\nRent,1200.5\nRefund,-200\n```\n", ""),
        ("Cost\n1200,5\n-200\n", ""),
    ],
)
def test_a_column_sums_the_same_however_it_was_saved(tables, text, unit):
    [table] = tables(text)
    total = table.sum("cost")
    assert (total.amount, total.unit, table.notes) == (Decimal("1000.5"), unit, ())


def test_a_supplier_called_total_is_an_entry(tables):
    [table] = tables("Supplier,Cost\nShell,10\nTotal Energies,25\n")
    assert table.sum("Cost").amount == 35
    assert "taken as an entry" in table.notes[0]


def test_a_wrong_total_is_left_out_and_reported(tables):
    [table] = tables("Item,Cost\nRent,10\nFlour,5\nTotal costs,99\n")
    assert table.sum("Cost").amount == 15
    assert 'Row 4 ("Total costs") is not the sum' in table.notes[0]


def test_the_column_decides_what_a_point_means(tables):
    [table] = tables("Item,Cost\nRent,1.200\nOven,1.000.000\n")
    assert (table.sum("Cost").amount, table.notes) == (1_001_200, ())


def test_a_figure_that_nothing_decides_is_reported(attach):
    assert "1.200 was read as 1200" in attach("c.csv", "Item;Cost\nRent;1.200\n").warnings[0]


def test_dates_are_typed_only_when_their_order_is_known(tables):
    [table] = tables("Item,Paid,Due\nA,01/02/2030,01/02/2030\nB,25/02/2030,03/04/2030\n")
    assert [cell.date for cell in table.rows[0].cells] == [None, date(2030, 2, 1), None]
    assert '"Due", 01/02/2030 was kept as text' in table.notes[0]


def test_a_sheet_may_hold_two_tables(tables):
    costs, sales = tables("Item,Cost\nRent,10\n\nSales\nProduct,Price\nBun,2\nPie,3\n")
    assert (costs.sum("Cost").amount, sales.title, sales.sum("Price").amount) == (10, "Sales", 5)


def test_years_can_head_columns_and_a_header_can_be_missing(tables):
    assert tables(",2030,2031\nRent,10,11\nFlour,1,2\n")[0].sum("2031").amount == 13
    assert tables("Rent,10\nFlour,1\n")[0].sum("Column 2").amount == 11


def test_an_unquoted_thousands_comma_is_reported(tables):
    [table] = tables("Item,Cost\nRent,1,200\nFlour,40\nEggs,30\n")
    assert table.columns[:2] == ("Item", "Cost")
    assert "more cells than columns in row 2" in table.notes[-1]


@pytest.mark.parametrize(
    ("column", "fault"),
    [("Cost", "mixes EUR and GBP"), ("Item", "no numbers"), ("Tax", "Use one of: Item, Cost")],
)
def test_a_sum_that_would_mislead_is_refused(tables, column, fault):
    with pytest.raises(InputError, match=fault):
        tables("Item,Cost\nRent,€10\nFlour,£5\n")[0].sum(column)
