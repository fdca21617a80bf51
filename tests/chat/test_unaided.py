"""Attaching and asking with no model."""

import shutil
from itertools import chain

import docx
import pptx
import pytest
from PIL import Image

from oracle_tui.domain.actions import Undo, WhatIf
from oracle_tui.domain.board import Board
from oracle_tui.domain.chat.actions import Attach, Detach
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.meeting.actions import Meet
from oracle_tui.workflows.situation import situation_facts
from tests.chat.samples import LEASE, SPENDING, lease_pdf
from tests.documents.made import SCAN, page, pdf, saved, workbook

QUESTIONS = {
    "How much is the rent?": ("p. 2", "$3,200.00"),
    "What's the deposit?": ("p. 2", "$6,400"),
    "When do I get my deposit back?": ("p. 2", "within 30 days"),
    "How long is the lease?": ("p. 1", "five (5) years"),
    "When does the lease start?": ("p. 1", "March 1, 2027"),
    "Who fixes the roof?": ("p. 3", "maintain the roof"),
    "Can I sublet?": ("p. 3", "sublet"),
    "Can I get out of the lease early?": ("p. 4", "terminate after month 24"),
    "Is there a break clause?": ("p. 4", "terminate after month 24"),
    "What happens if I pay late?": ("p. 2", "late fee of $150"),
    "Does the rent go up?": ("p. 2", "increases by 3%"),
    "How big is the unit?": ("p. 1", "1,150 square feet"),
    "Is there a personal guarantee?": ("p. 4", "personally guarantees"),
    "What insurance do I need?": ("p. 4", "$1,000,000"),
    "What does the lease say about renewal?": ("p. 1", "may renew"),
}


async def test_the_first_result_answers_and_names_its_page(owner):
    await owner.attach("lease.pdf", lease_pdf())
    missed = []
    for question, (location, words) in QUESTIONS.items():
        answer = await owner.ask(question)
        first = answer.sources[0] if "Search results" in answer.text else None
        if not (first and first.passage.location == location and words in first.quote):
            missed.append((question, first and first.quote))
    assert not missed, missed


async def test_the_snapshot_holds_the_messages_with_their_sources(owner):
    await owner.attach("lease.pdf", lease_pdf())
    await owner.ask("Can I sublet?")
    asked, answer = owner.snapshot["messages"]
    assert (asked["role"], asked["text"], answer["role"]) == ("user", "Can I sublet?", "assistant")
    assert answer["origin"] == "search"
    assert answer["sources"][0] == {
        "source": "lease.pdf",
        "location": "p. 3",
        "quote": "Tenant shall not assign this lease or sublet the Premises without Landlord's"
        " prior written consent.",
    }


@pytest.mark.parametrize(
    "question",
    [
        "Are pets allowed?",
        "Does the lease include parking?",
        "Are pets allowed on the premises?",
        "What is the landlord's phone number?",
        "What is the weather in March?",
    ],
)
async def test_it_says_when_the_documents_do_not(owner, question):
    await owner.attach("lease.md", LEASE)
    answer = await owner.ask(question)
    assert answer.text.startswith("The documents do not say.")
    assert answer.sources == ()


async def test_with_no_documents_it_says_what_is_needed(owner):
    assert "needs a model" in (await owner.ask("Is this a good idea?")).text


@pytest.mark.parametrize(
    ("question", "figure"),
    [
        ("What is the total amount?", "$2,820.50 over 3 rows"),
        ("How much did we spend on flour in total?", "$2,180.50 over 2 rows"),
        ("Add up what we paid Mill Co", "$2,180.50 over 2 rows"),
        ("What is the total spent on sugar?", None),
    ],
)
async def test_code_adds_up_a_column_only_when_it_is_sure_which(owner, question, figure):
    await owner.attach("spending.csv", SPENDING)
    answer = await owner.ask(question)
    assert figure in answer.text if figure else "adds up" not in answer.text


async def test_a_column_of_numbering_is_not_added_up(owner):
    await owner.attach("items.csv", "Item no.,Description\n1,Oven\n2,Mixer\n")
    assert "adds up" not in (await owner.ask("What is the total cost?")).text


async def test_of_many_tables_only_a_few_are_added_up_and_the_rest_are_counted(owner):
    table = "| Item | Cost |\n|-|-|\n| Oven | $900 |\n| Mixer | $50 |"
    await owner.attach("shops.md", "\n\n".join(f"# Shop {n}\n\n{table}" for n in "UVWXYZ"))
    text = (await owner.ask("What is the total cost?")).text
    assert (text.count("adds up"), "2 other tables" in text) == (4, True)
    assert (await owner.ask("Total cost of shop X?")).text.count("adds up") == 1


CHARGES = [("Charge", "Amount per year"), ("Service charge", "$1,800"), ("Insurance", "$950")]


def charges_in_word():
    document = docx.Document()
    document.add_heading("Charges")
    table = document.add_table(rows=0, cols=2)
    for row in CHARGES:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    return saved(document)


def charges_on_a_slide():
    deck = pptx.Presentation()
    table = deck.slides.add_slide(deck.slide_layouts[6]).shapes.add_table(3, 2, 0, 0, 9, 9).table
    for cell, text in zip(table.iter_cells(), chain(*CHARGES), strict=True):
        cell.text = text
    return saved(deck)


def charges_in_markdown():
    rows = [CHARGES[0], ("-", "-"), *CHARGES[1:], ("Total", "$2,750")]
    return "\n".join(["# Charges\n", *(f"| {label} | {figure} |" for label, figure in rows)])


@pytest.mark.parametrize(
    ("name", "make", "location"),
    [
        ("charges.docx", charges_in_word, "Charges"),
        ("charges.pptx", charges_on_a_slide, "slide 1"),
        ("charges.md", charges_in_markdown, "Charges"),
    ],
)
async def test_a_table_inside_a_document_reads_like_a_sheet(owner, name, make, location):
    await owner.attach(name, make())
    answer = await owner.ask("What is the total of the charges?")
    assert "adds up to $2,750 over 2 rows" in answer.text
    assert [source.passage.location for source in answer.sources] == [location]
    assert [fact.value for fact in owner.session.facts if fact.document] == ["$1,800 a year"]


async def test_a_row_is_cited_by_sheet_and_number(owner):
    def fill(book):
        sheet = book.add_worksheet("Equipment")
        for at, row in enumerate([("Item", "Price"), ("Deck oven", 9400), ("Mixer", 2100)]):
            sheet.write_row(at, 0, row)

    await owner.attach("plan.xlsx", workbook(fill))
    [source] = (await owner.ask("What does the mixer cost?")).sources
    assert source.passage.location == "Equipment, row 3"
    assert source.quote == "Item: Mixer | Price: 2100"


async def test_bad_files_are_named_and_the_others_load(owner):
    files = {
        "lease.md": LEASE,
        "a.exe": "MZ",
        "locked.pdf": pdf(page("x"), locked=True),
        "e.txt": "",
    }
    await owner.do(Attach(tuple(owner.save(*each) for each in files.items())))
    warnings = owner.session.chat.messages[-1].warnings
    assert [each.name for each in owner.session.documents] == ["lease.md"]
    assert [each.partition(":")[0] for each in warnings[:3]] == ["a.exe", "locked.pdf", "e.txt"]
    assert any(progress.note.startswith("Reading lease.md") for progress in owner.progress)


@pytest.mark.parametrize(
    ("name", "data"), [("a.png", saved(Image.new("RGB", (9, 9)), "PNG")), ("a.pdf", pdf(SCAN))]
)
async def test_a_picture_needs_a_model_that_can_see(owner, name, data):
    before = owner.session
    with pytest.raises(InputError, match=f"{name}: .*a model that can see"):
        await owner.attach(name, data)
    assert owner.session == before


async def test_no_session_sees_another_sessions_documents(owner, new_owner):
    other = await new_owner()
    await owner.attach("lease.md", LEASE)
    await other.attach("spending.csv", SPENDING)
    assert (await other.ask("Can I sublet?")).sources == ()


async def test_a_changed_file_replaces_the_old_one_until_undone(owner):
    await owner.attach("lease.md", LEASE)
    await owner.attach("lease.md", LEASE.replace("$6,400", "$7,000"))
    assert "$7,000" in (await owner.ask("deposit")).sources[0].quote
    await owner.do(Undo())
    assert "$6,400" in (await owner.ask("deposit")).sources[0].quote


async def test_a_document_is_detached_from_one_branch_only(owner):
    await owner.attach("lease.md", LEASE)
    await owner.do(WhatIf("risk_tolerance", "high"))
    await owner.do(Detach(owner.session.documents[0].id))
    history = owner.recorder.history
    assert (owner.snapshot["documents"], owner.snapshot["contradictions"]) == ([], [])
    assert history.state(history.head("main")).documents


async def test_the_journal_alone_holds_each_quoted_passage(owner):
    await owner.attach("lease.md", LEASE)
    answer = await owner.ask("Who fixes the roof?")
    shutil.rmtree(owner.folder / "documents")
    await owner.restart()
    assert owner.session.chat.messages[-1] == answer
    assert "HVAC" in answer.sources[0].passage.text
    assert "Attach it again" in (await owner.ask("Can I sublet?")).warnings[0]


async def test_the_interview_and_the_map_are_told_what_documents_say(owner):
    await owner.attach("lease.md", LEASE)
    told = situation_facts(owner.session)
    assert "premises · rent · $3,200 a month (lease.md, 3. Rent)" in told["known_facts"]
    assert "Mill Street" in told["document_excerpts"][0]["text"]


async def test_a_checklist_review_points_to_the_lease(owner):
    await owner.attach("lease.md", LEASE)
    await owner.do(Meet(Board(owner.session).options[0].id))
    reading = [each for remark in owner.session.meeting.transcript for each in remark.reading]
    assert {"3. Rent", "8. Guaranty"} <= {passage.location for passage in reading}


@pytest.mark.parametrize(
    ("text", "question", "words"),
    [
        ("每月租金为12000元。\n\n未经同意，承租方不得转租。", "可以转租吗", "不得转租"),
        (
            "Die Miete ist fällig.\n\nUntervermietung bedarf der Zustimmung.",
            "Darf ich untervermieten?",
            "Zustimmung",
        ),
        ("賃料は月額25万円とする。\n\n借主は転貸してはならない。", "転貸できますか", "転貸"),
        ("Rent: £42,000\n\nTerm: 10 years", "How long is the lease?", "10 years"),
    ],
)
async def test_a_short_document_answers_in_its_own_words(owner, text, question, words):
    await owner.attach("terms.txt", text.encode("utf-16"))
    answer = await owner.ask(question)
    assert answer.text.startswith("Search results")
    assert words in answer.sources[0].quote
