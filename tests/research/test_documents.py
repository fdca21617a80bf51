"""Whole tenders, as Markdown, PDF and Word, through the real readers. All are model-written."""

import textwrap
from datetime import date

import docx
import pytest

from oracle_tui.documents import Library
from oracle_tui.domain.research.extraction import extract
from oracle_tui.workflows.documents.dossier import Dossier
from tests.documents.made import page, pdf
from tests.research.marking import ANSWERS, STYLES, mark
from tests.research.studying import TENDERS

LEAD_INS = {
    "uk-itt": ["Tenderers are required to hold, or commit to obtain before the Commencement Date:"],
    "eu-call": ["Proposals must be complete and contain all of the following:"],
    "nz-rfp": ["Each Proposal must meet all of these pre-conditions."],
}


@pytest.fixture
def read(tmp_path):
    async def read(path):
        library = Library(tmp_path / "session")
        (document,) = library.add([path]).documents
        dossier = Dossier(library, [document])
        return extract(await dossier.whole(document), date(2031, 1, 1), "USD", dossier.placed)

    return read


@pytest.mark.parametrize(
    ("name", "deadline", "ceiling", "weights", "mandatory", "advised"),
    [
        ("library", "2031-04-04", (60_000, "USD"), [40, 35, 25], 8, 1),
        ("grant", "2031-02-28", (75_000, "GBP"), [30, 40, 20, 10], 5, 1),
        ("brief", "2031-09-17", (24_000, "EUR"), [50, 20, 30], 4, 2),
        ("council", "2031-05-23", (480_000, "GBP"), [30, 20, 10, 40], 7, 1),
        ("transit", "2031-06-24", (150_000, "USD"), [25, 30, 20, 25], 4, 0),
        ("casework", "2032-02-02", None, [35, 25, 15, 25], 2, 1),
    ],
)
async def test_a_tender(read, name, deadline, ceiling, weights, mandatory, advised):
    reading, rows = await read(TENDERS / f"{name}.md")
    assert reading.deadline.day.isoformat() == deadline
    found = reading.ceiling and reading.ceiling.amount
    assert (found and (found.high, found.currency)) == ceiling
    assert [each.weight for each in reading.criteria] == weights
    assert sorted(row.mandatory for row in rows) == [False] * advised + [True] * mandatory
    assert all(row.location for row in rows)
    assert not reading.notes


@pytest.mark.parametrize("name", ANSWERS)
async def test_a_house_style(name):
    """A lead-in that says something of its own may be a row, beside its items."""
    wrong = [(kind, what) for kind, right, what in await mark(STYLES / f"{name}.md") if not right]
    assert wrong == [("rows", each) for each in LEAD_INS.get(name, [])]


async def test_the_buyers_duties_and_the_conditions_of_taking_part_are_told_apart(read):
    _, rows = await read(TENDERS / "library.md")
    assert [row.text for row in rows if row.binds_buyer] == [
        "The County shall provide all photographs."
    ]
    assert {row.section for row in rows if row.qualifying} == {"4. Minimum qualifications"}


async def test_sentences_broken_across_a_pdfs_lines_and_pages(read, tmp_path):
    duties = [
        f"The contractor shall inspect bridge number {number} in spring and again in autumn, and "
        "report on its deck, its bearings and its piers to the county engineer."
        for number in range(1, 31)
    ]
    lines = textwrap.wrap(" ".join(duties), 78)
    pages = [
        page(*lines[at : at + 17], footer=f"Page {at // 17 + 1}") for at in range(0, len(lines), 17)
    ]
    (path := tmp_path / "bridges.pdf").write_bytes(pdf(*pages))
    _, rows = await read(path)
    assert [row.text for row in rows] == duties
    assert (rows[0].location, rows[-1].location) == ("p. 1", f"p. {len(pages)}")
    assert any(row.location.startswith("pp.") for row in rows)


async def test_a_pdfs_table_whose_cells_wrap(read, tmp_path):
    table = page(
        "Proposals will be scored as follows.",
        "Criterion Description Points",
        "1 Approach",
        "How well the method fits the work.",
        "60",
        "2 Cost Total cost over five years. 40",
    )
    (path := tmp_path / "table.pdf").write_bytes(pdf(table))
    reading, _ = await read(path)
    assert [(each.name, each.points) for each in reading.criteria] == [
        ("Approach", 60),
        ("Cost", 40),
    ]


async def test_a_word_files_lists_and_tables(read, tmp_path):
    made = docx.Document()
    made.add_heading("Scope")
    made.add_paragraph("The supplier is required to provide:")
    for item in ("two vans", "a driver"):
        made.add_paragraph(item, style="List Bullet")
    made.add_heading("Award criteria")
    table = made.add_table(0, 2)
    for texts in (("Criterion", "Weight"), ("Quality", "70%"), ("Price", "30%")):
        for cell, text in zip(table.add_row().cells, texts, strict=True):
            cell.text = text
    made.save(path := tmp_path / "vans.docx")
    reading, rows = await read(path)
    assert [(row.text, row.location) for row in rows] == [
        ("two vans", "Scope"),
        ("a driver", "Scope"),
    ]
    assert [(each.name, each.weight) for each in reading.criteria] == [
        ("Quality", 70),
        ("Price", 30),
    ]
