"""Whatever is typed comes out as it was typed, and does nothing."""

import csv
import re
import zipfile
from dataclasses import replace
from io import BytesIO, StringIO
from xml.etree import ElementTree

import pytest

from oracle_tui.domain.actions import EditNode
from oracle_tui.domain.requests.actions import AddRequest
from oracle_tui.export.memo.composing import compose
from oracle_tui.export.memo.pdf import pdf
from oracle_tui.export.text import web_link
from oracle_tui.export.writeup import Writeup
from tests.export.reading import MEMOS, exported, memo_text, page_of, sheets

AWKWARD = [
    '<script>alert(1)</script> <img src=x> & "quoted"',
    "[a](javascript:b) ![c](d) **e** `f` | g _h_ \\",
    '#panic("x") $y$ @z {{ 1 + 1 }} "]) // --> %%',
    "1. first",
]
FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "@A1", "{=1+1}", "＝1+1", "<r><t>x</t></r>"]


async def relabel(sitting, label):
    await sitting.do(EditNode(sitting.session.plan[0].node, label))


@pytest.mark.parametrize("label", AWKWARD)
async def test_in_the_memo(planned, label):
    plain = {ending: {tag for tag, _ in page_of(planned, ending).tags} for ending in MEMOS[:2]}
    await relabel(planned, label)
    for ending in MEMOS:
        assert f"“{label}”" in memo_text(planned, ending)
    for ending, tags in plain.items():
        page = page_of(planned, ending)
        assert {tag for tag, _ in page.tags} == tags
        assert not page.links


@pytest.mark.parametrize("label", AWKWARD)
async def test_in_the_map(planned, label):
    await relabel(planned, label)
    picture = ElementTree.fromstring(exported(planned, "map.svg").data)
    tags = {element.tag.partition("}")[2] for element in picture.iter()}
    assert tags == {"svg", "title", "rect", "polygon", "polyline", "text"}
    assert label in " ".join(picture.itertext())
    labels = re.findall(r'\["(.*)"\]', exported(planned, "map.mmd").data.decode())
    assert not re.search(r'[<>"`&*_$\[\](){}|%#\\]', re.sub(r"#\d+;", "", " ".join(labels)))
    read = [re.sub(r"#(\d+);", lambda match: chr(int(match[1])), each) for each in labels]
    assert f"{label} · Tight, in the plan" in read


async def test_no_cell_is_a_formula(planned):
    await planned.do(*(AddRequest(f"{text} {n}", text) for n, text in enumerate(FORMULAS)))
    book = exported(planned, "all.xlsx").data
    assert set(FORMULAS) <= {row["Ask"].strip() for row in sheets(book)["Request list"]}
    with zipfile.ZipFile(BytesIO(book)) as archive:
        assert not any(re.search(rb"<f[ >]", archive.read(name)) for name in archive.namelist())
    rows = list(csv.reader(StringIO(exported(planned, "requests.csv").data.decode("utf-8-sig"))))
    cells = [cell for row in rows for cell in row]
    assert "'=1+1" in cells
    assert not any(cell.startswith(tuple("=+-@＝")) for cell in cells)


@pytest.mark.parametrize(
    "source",
    [
        "javascript:alert(1)",
        "file:///a.pdf",
        "data:text/html,x",
        "//example.org",
        "http://",
        "a.pdf",
    ],
)
def test_only_the_web_is_linked(source):
    assert web_link(source) == ""


def test_an_address_cannot_end_its_link():
    assert (
        web_link('https://example.org/a">(b)?q=%20') == "https://example.org/a%22%3E%28b%29?q=%20"
    )


async def test_other_scripts_survive(planned):
    label = "パン屋 Пекарня مخبز बेकरी"
    await relabel(planned, label)
    for ending in MEMOS[:3]:
        assert label in memo_text(planned, ending)
    for name in ("map.svg", "map.txt", "map.mmd", "options.csv"):
        assert "パン屋" in exported(planned, name).data.decode()
    assert "Пекарня" in memo_text(planned, ".pdf")


async def test_a_missing_font_is_named(planned, monkeypatch):
    import typst

    compiler = typst.Compiler
    monkeypatch.setattr(typst, "Compiler", lambda: compiler(ignore_system_fonts=True))
    memo = compose(Writeup.of(planned.history))
    assert pdf(replace(memo, title="Пекарня Ελλάδα")).warnings == ()
    thai, *japanese = pdf(replace(memo, title="ร้าน パン屋")).warnings
    assert "Noto Sans Thai" in thai
    assert "Noto Sans Devanagari" in pdf(replace(memo, title="हिन्दी")).warnings[0]
    assert len(japanese) == 1
    assert "Noto Sans CJK JP" in japanese[0]
