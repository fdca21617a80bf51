"""What the memo says, in each of its formats."""

import re

import pytest

from oracle_tui.domain.actions import Dismiss, SetLimit, SetPlan, Start, WhatIf
from oracle_tui.domain.meeting.actions import Meet
from oracle_tui.domain.session import Pick
from oracle_tui.export.writeup import Writeup
from tests.export.reading import MEMOS, exported, memo_text, page_of, pdf_pages
from tests.research.agents import PAGE, QUOTE

SECTIONS = [
    *("Recommendation", "Odds", "Conditions", "Next three actions", "Limits", "Map of the options"),
    *("Ruled out", "Cash at the end", "Branches compared", "Objections and dissent"),
    *("Open questions", "Sources"),
]


async def pick(sitting, *labels):
    await sitting.do(SetPlan(tuple(Pick(node=sitting.board.find(each).id) for each in labels)))


@pytest.mark.parametrize("ending", MEMOS)
async def test_every_format_has_the_sections_in_order_and_the_same_figures(planned, ending):
    await planned.do(WhatIf("resources", "$25,000 saved and I spend $3,000 a month"), Meet())
    text = memo_text(planned, ending)
    assert re.search(".*".join(SECTIONS), text)
    for said in ("Needs $17k–27k; the limit is $25k", "Opens at $32k, safe at $37k", "$25k → $24k"):
        assert said in text
    assert "Author's figure" in text
    assert "you have" not in text


@pytest.mark.parametrize(
    ("label", "result"),
    [("Take over three", "go"), ("Niche payroll", "go_if"), ("Buy a franchise", "no_go")],
)
async def test_the_recommendation_follows_the_checks(bookkeeper, label, result):
    await pick(bookkeeper, label)
    writeup = Writeup.of(bookkeeper.history)
    assert writeup.headline.result == result
    assert bool(writeup.conditions) == (result != "go")
    assert len({action.text for action in writeup.actions}) == 3


async def test_the_decision_keeps_to_the_first_page_however_much_there_is_to_say(blank):
    await blank.draw_map("I want to work as a freelance UX designer. " + "It matters to me. " * 60)
    await blank.do(SetPlan(tuple(Pick(node=each.id) for each in blank.board.options[:6])), Meet())
    first, second, *_ = pdf_pages(exported(blank, "memo.pdf").data)
    writeup = Writeup.of(blank.history)
    assert writeup.actions[2].text[:30] in first
    assert second.startswith("The question in full")
    text = memo_text(blank)
    assert all(condition.text in text for condition in writeup.conditions)


async def test_a_plan_that_nobody_picked_is_not_passed_off_as_the_authors(bookkeeper):
    assert "No plan has been picked" in memo_text(bookkeeper)
    warnings = " ".join(exported(bookkeeper, "memo.md").warnings)
    assert "No plan is picked" in warnings
    assert "No meeting has reviewed" in warnings


@pytest.mark.parametrize("ending", MEMOS)
async def test_before_the_map_there_is_a_memo_with_no_recommendation(blank, ending):
    await blank.do(Start("Should I open a shop?"))
    text = memo_text(blank, ending)
    assert "There is no recommendation yet." in text
    assert "Odds" not in text
    assert exported(blank, f"memo{ending}").warnings == ("No options have been mapped yet.",)


async def test_when_nothing_fits_it_says_what_is_nearest_and_what_would_open_it(bookkeeper):
    kept = bookkeeper.board.find("Buy a franchise")
    await bookkeeper.do(SetLimit("budget", "$30,000"))
    await bookkeeper.do(*(Dismiss(each.id) for each in bookkeeper.board.options if each != kept))
    text = memo_text(bookkeeper)
    assert "every option breaks a limit" in text
    assert "The nearest is “Buy a franchise”" in text
    assert "Budget $30k → $37.5k" in text


async def test_a_stale_verdict_is_marked_and_no_longer_decides(bookkeeper):
    await pick(bookkeeper, "Buy a franchise")
    await bookkeeper.do(Meet())
    assert exported(bookkeeper, "memo.md").warnings == ()
    await bookkeeper.do(SetLimit("budget", "$90,000"))
    assert Writeup.of(bookkeeper.history).headline.result != "no_go"
    assert "This verdict is stale. Budget went from $24k to $90k" in memo_text(bookkeeper)
    assert "Budget went from $24k to $90k" in exported(bookkeeper, "memo.md").warnings[0]


async def test_the_html_loads_nothing_and_its_map_folds(planned):
    page = page_of(planned, ".html")
    tags = {tag for tag, _ in page.tags}
    assert {"details", "summary", "svg"} <= tags
    assert not tags & {"script", "link", "img", "iframe", "object"}
    assert not re.search(rb"url\(|@import|src=", exported(planned, "memo.html").data)


@pytest.mark.parametrize("ending", MEMOS)
async def test_research_is_reported_with_numbered_quotes(researched, ending):
    text, sources = memo_text(researched, ending), Writeup.of(researched.history).sources
    number = next(n for n, each in enumerate(sources, 1) if each.quote == QUOTE)
    assert f"Rebuilds are cheap, says general. [{number}]" in text
    assert "thinks general. (inference)" in text
    assert "Research advises: bid" in text
    assert f"“{QUOTE}”" in text.partition("Code found each quotation")[2]
    assert set(re.findall(r"\[(\d+)\]", text)) == {str(n + 1) for n in range(len(sources))}


async def test_sources_on_the_web_are_links_and_files_are_not(researched):
    for ending in (".md", ".html"):
        assert page_of(researched, ending).links == {PAGE["url"]}


async def test_stale_research_is_warned_of(researched):
    await researched.do(SetLimit("budget", "$99,000"))
    assert "This research is stale." in memo_text(researched)
    for name in ("memo.md", "matrix.csv"):
        assert any("library.md is stale" in each for each in exported(researched, name).warnings)
