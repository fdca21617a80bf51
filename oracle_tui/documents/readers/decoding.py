"""From bytes to text, however an editor saved them."""

import codecs
import re
from contextlib import suppress

from oracle_tui.domain.errors import InputError

# The little-endian mark of UTF-32 begins with that of UTF-16, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_SAMPLE = 100_000
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_DECLARED = re.compile(rb"""<(?:meta[^>]+charset|\?xml[^>]+encoding)=["']?([\w-]+)""", re.I)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_STRAY = re.compile("[\udc80-\udcff]")


def decode(data: bytes, warnings: list[str]) -> str:
    if wide := _wide_encoding(data):
        text = data.decode(wide, "replace")
        if "\N{REPLACEMENT CHARACTER}" in text:
            warnings.append("Some of its characters are damaged.")
    else:
        _require_text(data[:_SAMPLE].decode("latin-1"))
        text = _narrow(data.removeprefix(codecs.BOM_UTF8), warnings)
    _require_text(text[:_SAMPLE])
    text = _COLOUR.sub("", text).replace("\0", "")
    return text.lstrip("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _require_text(sample: str) -> None:
    if len(_CONTROL.findall(sample.rstrip("\x00"))) > len(sample) / 100:
        raise InputError("It is not text, whatever its name says.", "Save it again as text or PDF.")


def _wide_encoding(data: bytes) -> str | None:
    if marked := next((name for mark, name in _MARKS if data.startswith(mark)), None):
        return marked
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) > len(data[:2000]) / 20 + 4 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _narrow(data: bytes, warnings: list[str]) -> str:
    text = data.decode("utf-8", "surrogateescape")
    strays = len(_STRAY.findall(text))
    if not strays:
        return text
    if declared := _DECLARED.search(data[:2000]):
        with suppress(LookupError, UnicodeError):
            name = codecs.lookup(declared[1].decode()).name
            return data.decode("cp1252" if name == "iso8859-1" else name)
    # Western text has accents here and there. Other scripts fill whole words with high bytes.
    sample = data[:_SAMPLE]
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{3,}", sample)))
    mostly_utf8 = len(text) - len(text.encode("ascii", "ignore")) > 3 * strays
    if in_runs > len(re.findall(rb"[\x80-\xff]", sample)) / 3 and not mostly_utf8:
        from charset_normalizer import from_bytes

        if guess := from_bytes(data).best():
            warnings.append(f"It is not UTF-8, so it was read as {guess.encoding}.")
            return str(guess)
    warnings.append("It is not UTF-8, so it was read as Windows-1252.")
    return _STRAY.sub(lambda byte: bytes([ord(byte[0]) & 0xFF]).decode("cp1252", "replace"), text)
