"""The check that a model's wording adds no figure and no source to what it was given."""

import re
import unicodedata
from collections.abc import Iterator

from oracle_tui.domain import words
from oracle_tui.domain.evidence import sentences, vouched
from oracle_tui.domain.figures import figures_in, unfounded

_SPELT = {
    word: value
    for value, word in enumerate(
        re.findall(
            r"\w+",
            "two three four five six seven eight nine ten eleven twelve thirteen fourteen "
            "fifteen sixteen seventeen eighteen nineteen twenty",
        ),
        start=2,
    )
}
_QUANTITY = re.compile(
    rf"\b(?:{'|'.join(_SPELT)}|(?:thir|for|fif|six|seven|eigh|nine)ty|(?:dozen|hundred|thousand"
    r"|[mb]illion|lakh|crore|quarter|third)s?|half|twice|(?:doubl|tripl)(?:e[sd]?|ing)|\w+fold)\b"
    r"|(?<=\d)\s?bn\b|[¼½¾]|[〇二三四五六七八九十百千万萬億亿]{2,}",
    re.IGNORECASE,
)
_FIGURE = r"\d(?:[\d,.]*\d)?[km]?"
_RANGE = rf"{_FIGURE}(?:(?:[-–]| to | and )\D?{_FIGURE})?"
_KINDS = {
    "percent": re.compile(rf"{_RANGE}\s?(?:%|per ?cent\b)", re.IGNORECASE),
    "money": re.compile(rf"(?:[$€£₹¥]|\b[A-Z]{{3}} ){_RANGE}"),
}
_REPORTS = (
    "says|said|notes|noted|reports|reported|estimates|estimated|expects|predicts|forecasts"
    "|finds|found|warns|recommends|shows?|suggests?|confirms?|indicates?"
)
_AUTHORITY = re.compile(
    r"\b(?!(?:It|This|That|These|We|They|He|She|Nothing|Each|Both|The)\b)"
    rf"([A-Z][\w&]+|data|statistics|experts|benchmarks)(?:'s \w+)? (?:{_REPORTS})\b"
)
_MARKER = re.compile(r"\[\w{1,8}\]")


def additions(text: str, known: str) -> list[str]:
    """What `text` adds to `known`, in words for the model that will try again. Empty if nothing."""
    text, known = _plain(text), _plain(known)
    problems = []
    if figures := list(dict.fromkeys(_new_figures(text, known))):
        problems.append(f"these figures are not among the facts: {', '.join(figures)}")
    if named := [name for name in _AUTHORITY.findall(text) if name.lower() not in known.lower()]:
        problems.append(f"these sources are not among the facts: {', '.join(named)}")
    bare = _MARKER.sub("", text)
    kept = words.gist(vouched(bare, known))
    if bare != text and any(marker not in known for marker in _MARKER.findall(text)):
        problems.append("do not add numbers of sources")
    problems += [
        f"this leans on a link, study or quotation that you were not given: {sentence}"
        for sentence in sentences(bare)
        if words.gist(sentence) not in kept and words.gist(sentence) not in words.gist(known)
    ]
    return problems


def _new_figures(text: str, known: str) -> Iterator[str]:
    yield from unfounded(text, known)
    held, spelt = figures_in(known), {word.lower() for word in _QUANTITY.findall(known)}
    for word in map(str.lower, _QUANTITY.findall(text)):
        if word not in spelt and _SPELT.get(word) not in held:
            yield word.strip()
    # 12 months in the facts do not license "12%", nor does 60% license "$60".
    for kind in _KINDS.values():
        alike = " ; ".join(kind.findall(known))
        yield from (found for found in kind.findall(text) if unfounded(found, alike))


def _plain(text: str) -> str:
    """Digits of any script become ASCII ones."""
    digits = (str(unicodedata.decimal(c)) if c.isdecimal() else c for c in words.one_line(text))
    return "".join(digits).replace("％", "%")
