"""One reader for each format, chosen by what a file holds before what it is called."""

import re
from pathlib import Path

from oracle_tui.documents import limits
from oracle_tui.documents.content import Content, Tick
from oracle_tui.documents.readers.decoding import decode
from oracle_tui.documents.readers.delimited import read_delimited
from oracle_tui.documents.readers.markup import read_html, read_markdown
from oracle_tui.documents.readers.package import Package, encrypted
from oracle_tui.documents.readers.prose import read_text
from oracle_tui.documents.readers.slides import read_slides
from oracle_tui.documents.readers.word import read_word
from oracle_tui.domain.documents import Format
from oracle_tui.domain.errors import InputError

_ENDINGS: dict[Format, str] = {
    "pdf": ".pdf",
    "word": ".docx .docm .dotx",
    "slides": ".pptx .pptm .ppsx",
    "workbook": ".xlsx .xlsm .xlsb .xls .ods",
    "csv": ".csv .tsv",
    "markdown": ".md .markdown",
    "html": ".html .htm .xhtml",
    "text": ".txt .text .log .rst",
    "image": ".png .jpg .jpeg .gif .webp .tif .tiff .bmp",
}
_NAMED = {ending: name for name, endings in _ENDINGS.items() for ending in endings.split()}
_IMAGE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0", re.S)
_HTML = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|table)", re.IGNORECASE)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_SUPPORTED = "ORACLE reads PDF, DOCX, PPTX, XLSX, CSV, Markdown, HTML, text and images."
_CURES = {
    **dict.fromkeys((".doc", ".rtf", ".odt", ".pages"), "Save it as DOCX or PDF."),
    **dict.fromkeys((".ppt", ".odp", ".key"), "Save it as PPTX or PDF."),
    **dict.fromkeys((".zip", ".7z", ".rar", ".gz", ".tar"), "Unpack it and attach the folder."),
    **dict.fromkeys((".heic", ".heif", ".avif"), "Save it as JPEG or PNG."),
    ".numbers": "Save it as XLSX or CSV.",
}


def read(data: bytes, name: str, tick: Tick) -> tuple[Format, Content]:
    """Raises `InputError`, which does not name the file."""
    ticking = False

    def watched(done: int, total: int) -> None:
        nonlocal ticking
        ticking = True
        tick(done, total)
        ticking = False

    try:
        return _read(data, Path(name).suffix.lower(), watched)
    except InputError:
        raise
    except BaseException as error:
        # The parsers share no error type, and a panic in calamine is not even an Exception.
        from_parser = isinstance(error, Exception) or type(error).__name__ == "PanicException"
        if ticking or not from_parser or isinstance(error, ImportError):
            raise
        raise damaged() from error


def damaged() -> InputError:
    return InputError("It is damaged or incomplete.", "Save or download it again.")


def _read(data: bytes, ending: str, tick: Tick) -> tuple[Format, Content]:
    if data.lstrip()[:5] == b"%PDF-" or (ending == ".pdf" and b"%PDF-" in data[:1024]):
        from oracle_tui.documents.readers.pdf import read_pdf

        return "pdf", read_pdf(data, tick)
    if _IMAGE.match(data):
        from oracle_tui.documents.readers.images import read_image

        return "image", read_image(data)
    if data.startswith((b"PK\x03\x04", _OLD_OFFICE)):
        return _office(data, ending, tick)
    if ending and ending not in _NAMED:
        raise _unsupported(ending)
    # Banks and shops export web pages and tab-separated text under the name .xls.
    named = "csv" if ending == ".xls" else _NAMED.get(ending, "text")
    if named not in ("csv", "markdown", "html", "text"):
        fault = f"It is damaged, or not the {ending} file that its name says."
        raise InputError(fault, "Save or download it again.")
    warnings: list[str] = []
    text = decode(data, warnings)
    limits.require_within(len(text), limits.MOST_CHARACTERS, "characters")
    if named != "markdown" and _HTML.match(text):
        named = "html"
    readers = {"csv": read_delimited, "markdown": read_markdown, "html": read_html}
    content = readers.get(named, read_text)(text)
    content.warnings[:0] = warnings
    return named, content


def _office(data: bytes, ending: str, tick: Tick) -> tuple[Format, Content]:
    package = None if data.startswith(_OLD_OFFICE) else Package(data)
    if package is None:
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise encrypted()
        is_workbook = ending not in _CURES and "Workbook".encode("utf-16-le") in data
    elif package.main.startswith("word/"):
        return "word", read_word(package)
    elif package.main.startswith("ppt/"):
        return "slides", read_slides(package, tick)
    else:
        is_workbook = package.main.startswith("xl/") or ending == ".ods"
    if not is_workbook:
        raise damaged() if ending in _NAMED else _unsupported(ending)
    from oracle_tui.documents.readers.workbook import read_workbook

    return "workbook", read_workbook(data, package, tick)


def _unsupported(ending: str) -> InputError:
    fault = f"{ending or 'Such'} files are not supported."
    return InputError(fault, _CURES.get(ending, _SUPPORTED))
