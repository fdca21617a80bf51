"""The lines of a PDF with their positions, and the pages that are only pictures."""

import ctypes
import re
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

import pypdfium2 as pdfium
from pypdfium2 import raw

from oracle_tui.documents import limits
from oracle_tui.documents.content import Content, Tick, numbers, tidy
from oracle_tui.documents.readers.package import encrypted
from oracle_tui.documents.readers.pdf_layout import BROKEN_WORD, Line, blocks_of

if TYPE_CHECKING:
    from PIL.Image import Image

# PDFium must not be entered by two threads at once, even for different files.
_PDFIUM = threading.RLock()
_LINE = re.compile(rf"\S(?:[^\r\n{BROKEN_WORD}]*\S)?")
_GARBLED = re.compile("[\ufffd\ue000-\uf8ff]")
_CAPTION = 200
"""A scan may carry this many characters of real text: a stamp, a footer, a page number."""


def read_pdf(data: bytes, tick: Tick) -> Content:
    with _opened(data) as pdf:
        limits.require_within(len(pdf), limits.MOST_PAGES, "pages")
        content = Content("page", pages=len(pdf))
        pages, damaged, illustrated = [], [], []
        for number in range(1, len(pdf) + 1):
            try:
                lines, pictured = _read_page(pdf, number)
            except pdfium.PdfiumError:
                damaged.append(number)
                continue
            text = "".join(line.text for line in lines)
            if len(_GARBLED.findall(text)) > len(text) / 3:
                lines, text, pictured = [], "", 1
            if (pictured > 0.4 and len(text) < _CAPTION) or (pictured and not text):
                content.pictures.append(number)
            elif 0.1 < pictured < 0.9:
                illustrated.append(number)
            pages.append(lines)
            tick(number, len(pdf))
        if pdf.count_attachments():
            content.warnings.append("The files attached inside it were not read.")
    if damaged:
        content.warnings.append(f"Damaged, and not read: page {numbers(damaged)}.")
    if illustrated:
        content.warnings.append(f"Pictures beside text were not read: page {numbers(illustrated)}.")
    content.blocks = blocks_of(pages)
    return content


def render_page(data: bytes, number: int, longest_side: int) -> "Image":
    with _opened(data) as pdf, closing(pdf[number - 1]) as page:
        with closing(page.render(scale=longest_side / max(page.get_size()))) as bitmap:
            image: Image = bitmap.to_pil().copy()
        return image


@contextmanager
def _opened(data: bytes) -> Iterator[pdfium.PdfDocument]:
    with _PDFIUM:
        try:
            pdf = pdfium.PdfDocument(data)
        except pdfium.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise encrypted() from error
            raise
        with closing(pdf):
            yield pdf


def _read_page(pdf: pdfium.PdfDocument, number: int) -> tuple[list[Line], float]:
    """Its lines, and the share of it that pictures cover."""
    if pdf.get_formtype() != raw.FORMTYPE_NONE:
        # What was typed into a form becomes text only once it is pressed into the page.
        with closing(pdf[number - 1]) as page:
            raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
    with closing(pdf[number - 1]) as page, closing(page.get_textpage()) as text:
        lines = list(_lines(text, number))
        area = 0.0
        for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
            left, bottom, right, top = image.get_bounds()
            area += (right - left) * (top - bottom)
        if not lines and raw.FPDFPage_CountObjects(page):
            return lines, 1
        return lines, area / max(page.get_width() * page.get_height(), 1)


def _lines(page: pdfium.PdfTextPage, number: int) -> Iterator[Line]:
    whole = page.get_text_range(errors="replace").replace("\x02", BROKEN_WORD)
    position = units = 0
    for found in _LINE.finditer(whole):
        # PDFium counts in UTF-16, where an emoji takes two places.
        start = units + found.start() - position
        position, units = found.end(), start + len(found[0].encode("utf-16-le")) // 2
        if text := tidy(found[0]):
            ends = [
                min(
                    max(raw.FPDFText_GetCharIndexFromTextIndex(page, at), 0), page.count_chars() - 1
                )
                for at in (start, units - 1)
            ]
            first, last = (page.get_charbox(at, loose=True) for at in ends)
            size = min(first[3] - first[1], last[3] - last[1])
            bold = all(_is_bold(page, at) for at in ends)
            yield Line(text, number, first[0], last[2], first[1], max(size, 1), bold)


def _is_bold(page: pdfium.PdfTextPage, at: int) -> bool:
    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(page, at, name, len(name), None)
    return b"bold" in name.value.lower()
