"""Taking the user's money and names out of a query. In doubt, a word is left out."""

import re

from text_to_num import alpha2digit  # type: ignore[import-untyped, unused-ignore]

from oracle_tui.domain import words
from oracle_tui.domain.figures import figures_in
from oracle_tui.domain.session import Session
from oracle_tui.workflows.search.names import names_in, typed

LONGEST_QUERY = 200

_CONTACT = re.compile(r"\S+@\S+|(?:\w+://|www\.)\S+|(?<!\w)@\w+|\+?\d[\d ().-]{8,}\d")
_CODE = r"(?:USD|EUR|GBP|INR|CAD|AUD|NZD|CHF|JPY|NGN|KES|Rs\.?|[A-Z]{0,2}[$€£₹¥₦₽₩])"
_UNIT = (
    r"(?:thousand|million\w*|grand|lakhs?|crores?|tausend|mil|mille|millones|млн|тыс\w*"
    r"|d[oó]ll?ar(?:e?s)?|euros?|pounds?|rupees?|pesos?|reais|francs?|naira|bucks|quid|руб\w*)\b"
)
_SUM = r"(?:\d{1,3}(?: \d{3})+(?!\d)|\d(?:[\d.,]*\d)?)"
_MONEY = re.compile(
    rf"(?<![a-z]){_CODE} ?{_SUM}(?:[km]\b)?(?: ?[-–] ?{_SUM}(?:[km]\b)?)?(?: {_UNIT})*"
    rf"|\b{_SUM}(?:[km]\b| ?{_CODE}(?![a-z]))"
    rf"|(?:(?:\ba|\bhalf|{_SUM})[ -]?)+{_UNIT}(?: {_UNIT})*"
    rf"|(?:{_SUM} ?|[一二两三四五六七八九十百千]+)[万円元块]+"
    r"|(?<!ISO )\b\d+000\b",
    re.IGNORECASE,
)
_FIGURE = re.compile(rf"(?<![A-Za-z\d]){_SUM}(?![A-Za-z\d])")
_WORD = re.compile(r"[^\W\d_]+")
_SPOKEN_IN = ("en", "es", "fr", "de", "pt", "it", "nl")


def scrub(query: str, session: Session) -> str:
    said = typed(session)
    query = _CONTACT.sub(" ", words.one_line(query))
    query = _without_names(_without_money(query, _own_figures(said, session)), names_in(said))
    kept = (word for word in query.split() if words.gist(word))
    return words.shorten(" ".join(kept), LONGEST_QUERY).rstrip("…")


def _own_figures(said: list[str], session: Session) -> set[float]:
    limits = (phrase for constraint in session.constraints for phrase in constraint.describe())
    estimates = (
        words.estimate(name, estimate)
        for node in session.nodes.values()
        for name, estimate in node.estimates.given()
        if estimate.basis == "user"
    )
    return figures_in(" ; ".join([*said, *limits, *estimates]))


def _without_money(query: str, own: set[float]) -> str:
    # "Once" is 11 in Spanish, so words become digits only where that uncovers more of a sum.
    query = _MONEY.sub(" ", query)
    readings = (alpha2digit(query, language) for language in _SPOKEN_IN)
    sums = (_MONEY.sub(" ", reading) for reading in readings if _MONEY.search(reading))
    query = min([query, *sums], key=lambda rest: len(_WORD.findall(rest)))
    return _FIGURE.sub(lambda match: " " if figures_in(match[0]) & own else match[0], query)


def _without_names(query: str, names: set[str]) -> str:
    query = _WORD.sub(lambda match: "\0" if match[0].casefold() in names else match[0], query)
    # Chinese has no spaces to tell where a name ends.
    for name in (name for name in names if name[0] >= "\u3040"):
        query = query.replace(name, "\0")
    return re.sub(r"\0(?:['’]s)?", " ", query)
