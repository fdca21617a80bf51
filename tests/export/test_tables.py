import csv
from io import StringIO

import pytest

from tests.export.reading import exported, sheets


async def test_options_have_figures_that_can_be_summed(planned):
    book = sheets(exported(planned, "all.xlsx").data)
    assert list(book) == ["Options", "Request list"]
    row = next(row for row in book["Options"] if row["Option"] == "Buy a franchise")
    assert (row["Up front, low"], row["Up front, high"], row["Currency"]) == (20000, 22000, "USD")
    assert (row["Status"], row["Basis"]) == ("ruled out", "author's figure")
    assert row["Tipping point"] == "opens at $32k, safe at $37k"


async def test_the_matrix_has_every_requirement_and_its_place(researched):
    rows = sheets(exported(researched, "all.xlsx").data)["Compliance matrix"]
    found = [(each.text, each.location) for each in researched.research.requirements]
    assert found
    assert [(row["Requirement"], row["Location"]) for row in rows] == found


@pytest.mark.parametrize(
    ("name", "first_column"),
    [("Our Requests.csv", "Category"), ("options.csv", "Option"), ("out.csv", "Id")],
)
async def test_a_csv_holds_the_table_that_its_name_asks_for(researched, name, first_column):
    made = exported(researched, name)
    assert next(csv.reader(StringIO(made.data.decode("utf-8-sig"))))[0] == first_column
    assert any("holds one table" in each for each in made.warnings) == (name == "out.csv")


async def test_an_empty_table_is_warned_of(planned):
    assert "no rows" in exported(planned, "matrix.csv").warnings[0]
