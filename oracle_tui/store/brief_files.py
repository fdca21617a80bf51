"""From the bytes of a brief, however an editor saved them, to tables of plain values."""

import codecs
import json
import re
import tomllib
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from oracle_tui.domain import words
from oracle_tui.domain.errors import InputError

LARGEST_BRIEF = 1_000_000

# The little-endian mark of UTF-32 begins with that of UTF-16, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_BINARY = re.compile("[\x00-\x08]")
_FENCED = re.compile(r"```\w*(\n.*)```", re.DOTALL)
_OPENS_LIKE_JSON = re.compile(r"\s*(\{|\[\s*[{\]])")
_HAS_TOML_KEY = re.compile(r"""^[ \t]*[\w"'][\w"' .-]{0,80}=""", re.MULTILINE)
# tomllib takes quadratic time and memory over the parts of a dotted key.
_ENDLESS_KEY = re.compile(
    r"""^[ \t\[]*+(?:(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){100}""",
    re.MULTILINE,
)
_TOO_DEEP = "It is nested too deeply to be a brief."
_SAVE_AS_TEXT = "Save the brief as TOML or JSON, in UTF-8."


@dataclass(frozen=True)
class Table:
    """Keys and values in the order written. Unlike a dict, it keeps a key that comes twice."""

    pairs: list[tuple[str, object]]


def load(path: Path, warnings: list[str]) -> object:
    """Fractions come as `Decimal`, which tells 22.000 from 22. Errors do not name the file."""
    text = _decoded(_contents(path), warnings)
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if _BINARY.search(text):
        raise InputError("It is not a text file.", _SAVE_AS_TEXT)
    if fenced := _FENCED.fullmatch(text.rstrip()):
        text = fenced[1]
    if not text.strip():
        raise InputError("It is empty.", 'Begin with: problem = "What you are deciding"')
    named_json = path.suffix.lower() == ".json"
    is_json = _OPENS_LIKE_JSON.match(text) or (named_json and not _HAS_TOML_KEY.search(text))
    try:
        return _json(text) if is_json else _toml(text)
    except RecursionError as error:
        raise InputError(_TOO_DEEP) from error
    except (ValueError, ArithmeticError) as error:
        raise InputError("It holds a number too long to read.") from error


def _contents(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError("It is a folder.", "Name a TOML or JSON file.")
        with path.open("rb") as file:
            data = file.read(LARGEST_BRIEF + 1)
    except FileNotFoundError as error:
        raise InputError("There is no such file.") from error
    except (OSError, ValueError) as error:
        raise InputError(f"It cannot be read: {getattr(error, 'strerror', error)}.") from error
    if len(data) > LARGEST_BRIEF:
        raise InputError("It is over 1 MB, too large to be a brief.")
    return data


def _decoded(data: bytes, warnings: list[str]) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    # A brief opens with an ASCII character, so in UTF-16 one of its first two bytes is zero.
    if encoding is None and 0 in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            line = data[: error.start].decode(encoding, "replace").count("\n") + 1
            raise InputError(f"Line {line} is not {encoding} text.", _SAVE_AS_TEXT) from error
    try:
        text = data.decode("cp1252")
    except UnicodeDecodeError as error:
        raise InputError("It is not a text file in a known encoding.", _SAVE_AS_TEXT) from error
    warnings.append("It is not UTF-8, so it was read as Windows-1252.")
    return text


def _json(text: str) -> object:
    try:
        return json.loads(
            text, object_pairs_hook=Table, parse_float=Decimal, parse_constant=Decimal, strict=False
        )
    except json.JSONDecodeError as error:
        raise _syntax_error("JSON", error.msg.removesuffix(" at"), text, error.lineno) from error


def _toml(text: str) -> object:
    if _ENDLESS_KEY.search(text):
        raise InputError(_TOO_DEEP)
    try:
        return _with_tables(tomllib.loads(text, parse_float=Decimal))
    except tomllib.TOMLDecodeError as error:
        fault, _, place = str(error).rpartition(" (at ")
        line = re.match(r"line (\d+)", place)
        number = int(line[1]) if line else text.rstrip().count("\n") + 1
        raise _syntax_error("TOML", fault, text, number) from error


def _with_tables(value: object) -> object:
    if isinstance(value, dict):
        return Table([(key, _with_tables(inner)) for key, inner in value.items()])
    return [_with_tables(item) for item in value] if isinstance(value, list) else value


def _syntax_error(language: str, fault: str, text: str, number: int) -> InputError:
    line = text.split("\n")[number - 1]
    cure = ""
    if fault.startswith(("Cannot overwrite", "Cannot declare")):
        fault, cure = "This key is given twice", "Keep one."
    elif "“" in line or "”" in line:
        cure = 'Put text in straight quotes ("), not curly ones.'
    elif "\N{NO-BREAK SPACE}" in line.partition('"')[0]:
        cure = "Replace its no-break spaces with plain ones."
    elif language == "JSON" and line.lstrip().startswith(("//", "/*", "#", "}", "]")):
        cure = "JSON allows no comments, and no comma after the last item."
    elif fault.startswith(("Invalid value", "Expected newline", "Expecting value")):
        cure = "Put anything but a plain number in double quotes."
    shown = f" ({words.shorten(line, 50)})" if line.strip() else ""
    fault = words.shorten(fault, 100)
    return InputError(f"Line {number}{shown} is not valid {language}: {fault}.", cure)
