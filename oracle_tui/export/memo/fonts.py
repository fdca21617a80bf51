"""The fonts that a PDF's text calls for, and which of them this computer lacks."""

import json
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typst import Compiler

_BUILT_IN = "Libertinus Serif"
_INDIC_ON_WINDOWS_AND_MACOS = ("Nirmala UI", "Kohinoor Devanagari")
_MATHS = b"NewCMMath"
"""Typst's last resort. It has the letters of Devanagari, and cannot join them."""
_PROBE = b"#text(font: json(bytes(sys.inputs.fonts)), sys.inputs.text)"
_EAST_ASIAN = {"HIRAGANA": "JP", "KATAKANA": "JP", "HANGUL": "KR", "CJK": "SC"}
_TWO_WORD_SCRIPTS = ("OL", "TAI", "NEW", "OLD", "CANADIAN", "MEETEI")
_SYMBOLS, _EMOJI = "Symbols", "Emoji"
_SAMPLE = 4


class Fonts:
    def __init__(self, text: str) -> None:
        self._scripts = _by_script(text)

    @property
    def preferred(self) -> list[str]:
        """Typst passes over those that are not installed, and at last tries any that is."""
        noto = (f"Noto {style} {script}" for script in self._scripts for style in ("Serif", "Sans"))
        return [_BUILT_IN, *noto, *_INDIC_ON_WINDOWS_AND_MACOS]

    def warnings(self, compiler: "Compiler") -> Iterator[str]:
        for script, characters in self._scripts.items():
            if not self._shows(compiler, script, characters):
                lacking = (c for c in characters if not self._shows(compiler, script, c))
                sample = "".join(islice(lacking, _SAMPLE))
                font = "Noto Color Emoji" if script == _EMOJI else f"Noto Sans {script}"
                yield (
                    f"No font on this computer can set {sample}, so the PDF shows it wrongly. "
                    f"Install {font}, or export to .html or .docx."
                )

    def _shows(self, compiler: "Compiler", script: str, text: str) -> bool:
        """Typst draws a box for a missing glyph in silence, but refuses to in an archival PDF."""
        from typst import TypstError

        inputs = {"text": text, "fonts": json.dumps(self.preferred)}
        try:
            probe = compiler.compile(_PROBE, format="pdf", sys_inputs=inputs, pdf_standards="a-2b")
        except TypstError:
            return False
        return script != "Devanagari" or _MATHS not in (probe or b"")


def _by_script(text: str) -> dict[str, str]:
    """The characters beyond ASCII that take a glyph, by their script's name among Noto's fonts."""
    found = {c: _script(c) for c in dict.fromkeys(text) if _takes_glyph(c)}
    # Chinese, Japanese and Korean share characters, and each draws them in its own way.
    region = next((code for name, code in _EAST_ASIAN.items() if name in found.values()), "")
    scripts: dict[str, str] = {}
    for character, name in found.items():
        script = f"CJK {region}" if name in _EAST_ASIAN else name.title()
        scripts[script] = scripts.get(script, "") + character
    return scripts


def _takes_glyph(character: str) -> bool:
    category = unicodedata.category(character)
    return not (character.isascii() or category[0] == "Z" or category in ("Cf", "Mn"))


def _script(character: str) -> str:
    if unicodedata.category(character)[0] not in "LM":
        return _EMOJI if character >= "\U0001f000" else _SYMBOLS
    name = unicodedata.name(character, _SYMBOLS).replace("-", " ").split()
    return " ".join(name[: 1 + (name[0] in _TWO_WORD_SCRIPTS)])
