from datetime import date
from decimal import Decimal

import docx
import pptx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from tests.documents.made import saved, workbook


def test_word_keeps_headings_list_numbers_tables_and_footers(library, attach):
    file = docx.Document()
    file.add_heading("Scope", 1)
    file.add_heading("Duties", 2)
    file.add_paragraph("The supplier shall:")
    file.add_paragraph("train staff", "List Number")
    file.add_paragraph("fix faults", "List Number")
    file.add_paragraph("by phone", "List Bullet")
    file.add_paragraph().add_run("Scoring").bold = True
    table = file.add_table(2, 3)
    for at, text in enumerate(["Criterion", "Weight", "Judge", "Price", "40%", "Ana"]):
        table.cell(*divmod(at, 3)).text = text
    file.sections[0].footer.paragraphs[0].text = "Confidential"
    duties, scoring, footer = library.passages(attach("rfp.docx", saved(file)).id)
    assert (
        duties.text
        == "Scope\nDuties\nThe supplier shall:\n1. train staff\n2. fix faults\n- by phone"
    )
    assert (duties.headings, duties.place.label) == (("Scope", "Duties"), "Duties")
    assert scoring.place.label == "Scoring"
    assert scoring.text.endswith("\nCriterion: Price | Weight: 40% | Judge: Ana")
    assert footer.text == "Page footer\nConfidential"


def test_word_is_read_with_its_changes_accepted_and_its_controls_filled(library, attach):
    file = docx.Document()
    changed = (
        f'<w:sdt {nsdecls("w")}><w:sdtContent><w:p><w:r><w:t xml:space="preserve">Rent is </w:t>'
        "</w:r><w:del><w:r><w:delText>900</w:delText></w:r></w:del>"
        "<w:ins><w:r><w:t>950.</w:t></w:r></w:ins></w:p></w:sdtContent></w:sdt>"
    )
    file.element.body.insert(0, parse_xml(changed))
    document = attach("lease.docx", saved(file))
    [passage] = library.passages(document.id)
    assert (passage.text, passage.place.label) == ("Rent is 950.", "paragraph 1")
    assert "tracked changes" in document.warnings[0]


def test_slides_keep_their_number_notes_and_chart_figures(library, attach):
    deck = pptx.Presentation()
    first, second = (deck.slides.add_slide(deck.slide_layouts[1]) for _ in range(2))
    first.shapes.title.text = "Market"
    first.placeholders[1].text = "Forty cafés\nTwo roasters"
    first.notes_slide.notes_text_frame.text = "From the census"
    data = CategoryChartData()
    data.categories = ["Q1", "Q2"]
    data.add_series("Sales", [10, 25])
    second.shapes.add_chart(XL_CHART_TYPE.LINE, 0, 0, 100, 100, data)
    passages = library.passages(attach("pitch.pptx", saved(deck)).id)
    assert [(p.place.label, p.place.heading, p.text) for p in passages] == [
        ("slide 1", "Market", "Market\nForty cafés\nTwo roasters\nNotes: From the census"),
        ("slide 2", "", "Sales | Q1: 10 | Q2: 25"),
    ]


def test_a_workbook_keeps_its_rows_currencies_percentages_and_dates(library, attach):
    def fill(book):
        euro, share, day = (
            book.add_format({"num_format": f}) for f in ("#,##0.00 [$€-407]", 9, 14)
        )
        sheet = book.add_worksheet("Costs")
        sheet.write("B2", "Budget for 2030")
        sheet.write_row("B4", ["Item", "Cost", "Tax", "Due"])
        for row, (item, cost) in enumerate([("Rent", 0.1), ("Flour", 0.2)], 4):
            sheet.write(row, 1, item)
            sheet.write(row, 2, cost, euro)
            sheet.write(row, 3, 0.07, share)
            sheet.write(row, 4, date(2030, 1, 2), day)
        sheet.write("B7", "Total")
        sheet.write_formula("C7", "=SUM(C5:C6)", euro, 0.1 + 0.2)

    [table] = library.tables(attach("budget.xlsx", workbook(fill)).id)
    total = table.sum("cost")
    assert (table.title, table.columns) == ("Budget for 2030", ("Item", "Cost", "Tax", "Due"))
    assert (total.amount, total.unit, total.rows) == (Decimal("0.3"), "EUR", (5, 6))
    assert table.rows[0].cells[3].date == date(2030, 1, 2)
    quote = "Item: Flour | Cost: 0.2 EUR | Tax: 7% | Due: 2030-01-02"
    assert library.search("flour")[0].passage.place_of(quote).label == "Costs, row 6"


def test_formulas_without_a_result_and_hidden_sheets_are_reported(library, attach):
    def fill(book):
        sheet = book.add_worksheet("Plan")
        sheet.write_column("A1", ["Cost", 5])
        sheet.write_formula("A3", "=A2*2", None, "")
        sheet.write_formula("A4", "=1/0", None, "#DIV/0!")
        book.add_worksheet("Old").hide()
        book.get_worksheet_by_name("Old").write("A1", "Draft")

    document = attach("plan.xlsx", workbook(fill))
    assert "Plan: No result is saved for 1 formula" in document.warnings[0]
    assert "Old: The sheet is hidden" in document.warnings[1]
    assert library.tables(document.id)[0].sum("Cost").left_out == (3, 4)


def test_a_sparse_workbook_is_refused_before_it_is_laid_out(library, save):
    data = workbook(lambda book: book.add_worksheet().write("XFD1048576", 1))
    assert "cells, and the limit is 500,000" in str(
        library.add([save("far.xlsx", data)]).failures[0]
    )
