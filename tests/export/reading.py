"""Exports, made in memory and read back as their readers' programs would."""

from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path

import docx
import pypdfium2
from markdown_it import MarkdownIt
from python_calamine import CalamineWorkbook

from oracle_tui.export.formats import render
from oracle_tui.export.writeup import Writeup

MEMOS = [".md", ".html", ".docx", ".pdf"]


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.parts = [], []
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        if self.lasttag != "style":
            self.parts.append(data)

    @property
    def links(self):
        return {a["href"] for _, a in self.tags if not a.get("href", "#").startswith("#")}


def exported(sitting, name):
    return render(Writeup.of(sitting.history), Path(name))


def page_of(sitting, ending):
    source = exported(sitting, f"memo{ending}").data.decode()
    return Page(MarkdownIt().enable("table").render(source) if ending == ".md" else source)


def pdf_pages(data):
    pages = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data))
    return [" ".join(page.split()) for page in pages]


def memo_text(sitting, ending=".md"):
    if ending in (".md", ".html"):
        return " ".join("".join(page_of(sitting, ending).parts).split())
    data = exported(sitting, f"memo{ending}").data
    if ending == ".pdf":
        return " ".join(pdf_pages(data))
    paragraphs = docx.Document(BytesIO(data)).element.xpath("//w:p")
    return " ".join(" ".join(paragraph.text for paragraph in paragraphs).split())


def sheets(data):
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    tables = {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}
    return {
        name: [dict(zip(head, row, strict=True)) for row in rows]
        for name, (head, *rows) in tables.items()
    }
