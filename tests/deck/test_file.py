"""The .pptx: real titles, native charts and tables, sources, and text that stays text."""

import shutil
import subprocess
from io import BytesIO
from itertools import combinations
from zipfile import ZipFile

import pypdfium2
import pytest
from pptx import Presentation
from pptx.util import Pt

from oracle_tui.domain.actions import EditNode, Reword, SetLimit, SetPlan
from oracle_tui.domain.board import Board
from oracle_tui.domain.chat.actions import StateFact
from oracle_tui.domain.deck import actions
from oracle_tui.domain.deck.case import Case
from oracle_tui.domain.deck.records import PURPOSES
from oracle_tui.export.deck.rendering import render_deck
from tests.cli.calling import BRIEFS, call, snapshot
from tests.deck.building import SELLER, everything_in, notes_of, text_of

LABELS = [
    '=HYPERLINK("https://example.com","<b>x</b> & y")',
    "地元の高齢者向けに弁当を毎日配達する" * 6,
    "Ежемесячные консультации по лечебному питанию для домов престарелых и частных клиник",
    "W" * 120,
]


def shapes(file, kind):
    return [shape for page in file.slides for shape in page.shapes if getattr(shape, kind, False)]


@pytest.fixture
async def crowded(user):
    """A plan of options with awkward names, and a slide as full as the user can make it."""
    nodes = [node for node in user.board.ranked() if not node.group][: len(LABELS)]
    await user.do(*(EditNode(node.id, label) for node, label in zip(nodes, LABELS, strict=True)))
    await user.pick(*nodes)
    await user.build("approval")
    full = "\n".join(["題" * 140, *(f"{n}{'字' * 239}" for n in range(6))])
    await user.do(*(actions.WriteSlide(id_, full) for id_ in ("options", "cost", "odds")))
    await user.do(actions.WriteSlide("cover", "\n".join(["題" * 140, *["字" * 40] * 6])))
    await user.do(actions.RefreshDeck(), actions.AddSlide("cover", "offer"))
    return user


async def test_the_default_deck_has_titles_charts_tables_and_sources(user):
    before = user.session
    file, warnings = user.export()
    assert all(page.shapes.title.text for page in file.slides)
    assert all(each.text_frame.text for page in file.slides for each in page.placeholders)
    assert len(shapes(file, "has_chart")) == 2
    assert shapes(file, "has_table")
    cash = next(page for page in file.slides if "CASH" in text_of(page))
    assert "Budget: $15k (stated by the author)" in notes_of(cash)
    assert "(rule of thumb)" in notes_of(cash)
    assert "rules of thumb, not market data" in text_of(cash)
    assert "Slide 3 (Customers) is missing: market size, competitors, proof of demand." in warnings
    assert user.session == before


async def test_the_cash_chart_holds_the_simulated_figures(user):
    lines = shapes(user.export()[0], "has_chart")[1].chart.series
    assert lines[0].values == pytest.approx(Case(user.board).advice.odds.band.p50, rel=0.01, abs=1)


async def test_the_three_kinds_have_few_slides_in_common(user):
    titles = [{page.shapes.title.text for page in user.export(p)[0].slides} for p in PURPOSES]
    assert all(len(one & other) <= 3 for one, other in combinations(titles, 2))


@pytest.mark.parametrize(
    ("problem", "purpose"),
    [
        ("I want to sell my plumbing business and retire", "memorandum"),
        ("Should we be selling our two-site dental practice?", "memorandum"),
        ("I want to sell my pottery online", "pitch"),
        ("I want to sell my bakery's cakes to offices", "pitch"),
    ],
)
async def test_the_default_kind_follows_the_problem(user, problem, purpose):
    board = Board(user.session.model_copy(update={"problem": problem}))
    assert Case(board).likely_purpose == purpose


async def test_a_memorandum_holds_the_business_and_nothing_of_the_seller(blank):
    await blank.draw_map(**SELLER)
    await blank.do(
        StateFact("business", "revenue", "£410,000 a year"),
        StateFact("business", "profit", "£68,000 a year"),
        StateFact("business", "asking price", "£220,000"),
        StateFact("business", "lowest sale price", "£150,000"),
        StateFact("loan", "amount", "£47,000"),
    )
    shown = everything_in(blank.export()[0])
    assert "The asking price is £220,000, or 3.2× a year's profit" in shown
    assert "Profit is 17% of revenue." in shown
    assert not [word for word in ("knees", "31k", "2,700", "150,000", "47,000") if word in shown]


async def test_a_memorandum_without_facts_names_them_as_missing(blank):
    await blank.draw_map("I want to sell my shop")
    file, warnings = blank.export()
    assert "is missing: revenue, profit." in " ".join(warnings)
    assert "$" not in everything_in(file)


@pytest.mark.parametrize("purpose", PURPOSES)
async def test_a_session_without_a_map_still_exports(blank, purpose):
    await blank.interview()
    assert all(page.shapes.title.text for page in blank.export(purpose)[0].slides)


async def test_a_plan_that_breaks_a_limit_is_not_put_up_for_approval(user):
    await user.pick(user.option("conflict"))
    file, _ = user.export("approval")
    assert "Do not go ahead" in text_of(file.slides[0])
    assert file.slides[-1].shapes.title.text.startswith("Do not approve")


async def test_when_nothing_fits_the_default_deck_says_why(user):
    await user.do(SetPlan(()), SetLimit("budget", "$5"), SetLimit("monthly_costs", "$4k a month"))
    assert "What would open it" in everything_in(user.export()[0])


async def test_labels_stay_text_on_slides_and_in_the_charts_workbooks(crowded):
    file, _ = crowded.export()
    assert all(label in everything_in(file) for label in LABELS)
    assert not any(page.element.xpath(".//a:hlinkClick") for page in file.slides)
    books = [s.chart.part.chart_workbook.xlsx_part.blob for s in shapes(file, "has_chart")]
    books = [ZipFile(BytesIO(book)) for book in books]
    assert any(b"=HYPERLINK" in book.read("xl/sharedStrings.xml") for book in books)
    assert not any(b"<f>" in book.read("xl/worksheets/sheet1.xml") for book in books)


async def test_text_that_cannot_fit_is_cut_with_a_warning_and_kept_in_the_notes(crowded):
    file, warnings = crowded.export()
    number = crowded.deck.outline.index("options")
    assert any(warning.startswith(f"Slide {number + 1} is too full") for warning in warnings)
    assert "字" * 239 in notes_of(file.slides[number])


async def test_a_table_with_too_many_rows_stays_on_its_slide(user):
    await user.do(
        *(Reword(None, f"I will not work with firm number {n}") for n in "ABCDEFGHIJKLMNO")
    )
    file, warnings = user.export("approval")
    assert all(s.top + s.height < file.slide_height for s in shapes(file, "has_table"))
    assert any("too full" in warning for warning in warnings)


def test_the_command_takes_the_defaults_or_the_kind_that_is_named(tmp_path):
    id_, path = snapshot("run", BRIEFS / "internal-tool.toml")["id"], tmp_path / "deck.pptx"
    assert call("export", id_, "-o", path).exit_code == 0
    assert "Request for approval" in text_of(Presentation(path).slides[0])
    assert "Carry on" not in text_of(Presentation(path).slides[0])
    assert call("export", id_, "-o", path, "--deck", "pitch").exit_code == 2
    assert "is missing" in call("export", id_, "-o", path, "--deck", "pitch", "--force").stderr
    assert "Pitch" in text_of(Presentation(path).slides[0])
    assert snapshot("show", id_)["deck"] is None


async def test_no_shape_leaves_the_slide_or_covers_another(crowded):
    for purpose in PURPOSES:
        file, _ = crowded.export(purpose)
        for page in file.slides:
            boxes = [(s.left, s.top, s.left + s.width, s.top + s.height) for s in page.shapes]
            assert all(b[2] <= file.slide_width and b[1] < b[3] <= file.slide_height for b in boxes)
            for a, b in combinations(boxes, 2):
                shared = (min(a[i + 2], b[i + 2]) - max(a[i], b[i]) for i in (0, 1))
                assert min(shared) < Pt(1), page.shapes.title.text


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
async def test_as_libreoffice_draws_it_every_letter_lies_within_a_shape(crowded, tmp_path):
    (tmp_path / "deck.pptx").write_bytes(render_deck(crowded.board).data)
    for page, drawn in zip(crowded.export()[0].slides, _drawn(tmp_path), strict=True):
        boxes = [(s.left.pt, s.top.pt, s.width.pt, s.height.pt) for s in page.shapes]
        text, height = drawn.get_textpage(), drawn.get_height()
        for index in range(text.count_chars()):
            left, bottom, right, top = text.get_charbox(index)
            x, y = (left + right) / 2, height - (top + bottom) / 2
            inside = any(0 <= x - a <= w and 0 <= y - b <= h for a, b, w, h in boxes)
            assert inside or not text.get_text_range(index, 1).strip(), page.shapes.title.text


def _drawn(folder):
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "deck.pptx"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return pypdfium2.PdfDocument(folder / "deck.pdf")
