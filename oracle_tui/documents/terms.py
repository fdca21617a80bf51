"""Text as the terms that are indexed and asked for. SQLite then stems them."""

import re
import unicodedata
from itertools import pairwise

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff"
_UNSPACED += "\uac00-\ud7af\U00020000-\U0002ffff"
UNSPACED = re.compile(f"[{_UNSPACED}]")

# Indic vowel signs are marks, which \w leaves out.
_TERM = re.compile(rf"([{_UNSPACED}]+)|((?:[^\W_{_UNSPACED}]|[\u0900-\u0963\u0966-\u0dff])+)")
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u0640\u064b-\u065f]")
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})
_THOUSANDS = re.compile(r"(?<=\d)[,.'](?=\d{3}(?!\d))")
_CLITIC = re.compile(r"(?<=\w)(?:'(?:s|re|ve|ll|d|m)|n't)\b")
_IDEOGRAPH = re.compile("[\u3400-\u9fff]")


def fold(text: str) -> str:
    """Without case, accents or thousands marks: "Café's $3,200" is "cafe $3200"."""
    if not text.isascii():
        bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
        text = unicodedata.normalize("NFC", bare).casefold().translate(_LETTERS)
    return _CLITIC.sub("", _THOUSANDS.sub("", text.lower()))


def terms(folded: str) -> list[str]:
    """Words, and each pair of characters in a script that does not mark where words end."""
    found: list[str] = []
    for run, word in _TERM.findall(folded):
        found += [a + b for a, b in pairwise(run)] if len(run) > 1 else [run or word]
    return found


def indexed(text: str) -> str:
    """An ideograph alone can be a word, so each is indexed besides the pairs."""
    folded = fold(text)
    return " ".join(terms(folded) + _IDEOGRAPH.findall(folded))
