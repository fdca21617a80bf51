"""The memo as PDF, set by Typst."""

import json
import unicodedata
from collections.abc import Iterator
from dataclasses import asdict
from importlib.resources import files
from importlib.util import find_spec
from itertools import filterfalse, islice
from typing import TYPE_CHECKING

from oracle_tui.domain.errors import OracleError
from oracle_tui.export import palette
from oracle_tui.export.memo.blocks import Block, Chart, Memo, Table, Tree
from oracle_tui.export.writing import Rendered

if TYPE_CHECKING:
    from typst import Compiler

_BUILT_IN = "Libertinus Serif"
_SAMPLE = 4
_PROBE = b"#sys.inputs.text"
_EAST_ASIAN = {"HIRAGANA": "JP", "KATAKANA": "JP", "HANGUL": "KR", "CJK": "SC"}
_TWO_WORD_SCRIPTS = ("OL", "TAI", "NEW", "OLD", "CANADIAN", "MEETEI")


def require_typst() -> None:
    if find_spec("typst") is None:
        cure = "Install it with: pip install 'oracle-tui[pdf]'. Or print the .html export."
        raise OracleError("A PDF needs Typst, which is not installed.", cure)


def pdf(memo: Memo) -> Rendered:
    require_typst()
    import typst

    content = {
        "title": memo.title,
        "byline": memo.byline,
        "paper": memo.paper,
        "colours": palette.NAMED,
        "first_page": [_data(block) for block in memo.first_page],
        "rest": [_data(block) for block in memo.rest],
    }
    scripts = _by_script(json.dumps(content, ensure_ascii=False))
    # Chinese, Japanese and Korean share characters, and each draws them in its own way.
    region = next((code for script, code in _EAST_ASIAN.items() if script in scripts), "SC")
    inputs = {"memo": json.dumps(content | {"fonts": [_BUILT_IN, f"Noto Serif CJK {region}"]})}
    compiler = typst.Compiler()
    template = (files(__package__) / "memo.typ").read_bytes()
    try:
        data = compiler.compile(template, format="pdf", sys_inputs=inputs)
    except typst.TypstError as error:
        raise OracleError(f"The PDF could not be set: {error}", "Export to .html.") from error
    assert isinstance(data, bytes)
    return Rendered(data, tuple(_missing_fonts(compiler, scripts, region)))


def _data(block: Block) -> dict[str, object]:
    if isinstance(block, Chart):
        return {"kind": block.kind, "svg": block.picture.svg(), "title": block.picture.title}
    block = block.table() if isinstance(block, Tree) else block
    return asdict(block) | ({"is_short": block.is_short} if isinstance(block, Table) else {})


def _by_script(text: str) -> dict[str, str]:
    """The characters beyond ASCII that take a glyph, each once."""
    scripts: dict[str, str] = {}
    for character in dict.fromkeys(text):
        category = unicodedata.category(character)
        if character.isascii() or category[0] == "Z" or category in ("Cf", "Mn"):
            continue
        name = unicodedata.name(character, "SYMBOLS").split()
        script = " ".join(name[: 1 + (name[0] in _TWO_WORD_SCRIPTS)])
        if category[0] not in "LM":
            script = "EMOJI" if character >= "\U0001f000" else "SYMBOLS"
        scripts[script] = scripts.get(script, "") + character
    return scripts


def _missing_fonts(compiler: "Compiler", scripts: dict[str, str], region: str) -> Iterator[str]:
    """Typst draws a box for a missing glyph in silence, but refuses to in an archival PDF."""
    from typst import TypstError

    def shows(text: str) -> bool:
        try:
            compiler.compile(_PROBE, format="pdf", sys_inputs={"text": text}, pdf_standards="a-2b")
        except TypstError:
            return False
        return True

    wanted: dict[str, str] = {}
    for script, characters in scripts.items():
        if not shows(characters):
            family = f"CJK {region}" if script in _EAST_ASIAN else script.title()
            font = "Noto Color Emoji" if script == "EMOJI" else f"Noto Sans {family}"
            boxes = islice(filterfalse(shows, characters), _SAMPLE)
            wanted[font] = wanted.get(font, "") + "".join(boxes)
    for font, sample in wanted.items():
        yield (
            f"No font on this computer has {sample}, so the PDF shows boxes. "
            f"Install {font}, or export to .html or .docx."
        )
