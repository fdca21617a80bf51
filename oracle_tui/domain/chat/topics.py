"""The kinds of fact that code can find without a model, and the words that announce each."""

import re
from dataclasses import dataclass
from functools import cached_property

from oracle_tui.domain.chat.records import Unit


@dataclass(frozen=True)
class Topic:
    subject: str
    relation: str
    unit: Unit
    words: str
    recurs: bool = False
    """It is a rate, such as so much a month."""

    @cached_property
    def cue(self) -> re.Pattern[str]:
        return re.compile(rf"\b(?:{self.words})\b", re.IGNORECASE)


# "Two months' rent" measures something else, and "the rent deposit" is a deposit.
_RENT = (
    r"(?<!months' )(?<!months’ )(?<!month's )(?<!month’s )(?<!months )(?<!additional )(?<!late )"
    r"(?:rent|(?:kalt|netto|grund|monats)?miete|mietzins|loyer|alquiler|aluguel|affitto|huur)"
    r"(?![ -](?:deposit|review|free))"
)
_SUBMISSION = r"(?:proposals?|bids?|tenders?|applications?|offers|responses|submissions?|quotes)"

TOPICS = (
    Topic("premises", "rent", "money", _RENT, recurs=True),
    Topic("premises", "deposit", "money", "deposit|kaution|dépôt de garantie|fianza|caução"),
    Topic(
        "premises",
        "service charge",
        "money",
        "service charges?|common area maintenance|cam charges?|nebenkosten",
        recurs=True,
    ),
    Topic("premises", "utilities", "money", "utilities", recurs=True),
    Topic("premises", "fit-out", "money", "fit[- ]?out|build[- ]?out"),
    Topic(
        "lease",
        "term",
        "months",
        r"(?:lease|initial) term|term of (?:this|the) lease|for a term|the term(?= is| shall be)"
        r"|(?<=year )lease|(?<=month )lease|lease(?= (?:is|runs|lasts) )|^term(?=:)|laufzeit",
    ),
    Topic(
        "lease",
        "rent increase",
        "percent",
        r"rent\b[^.;]{0,40}?\b(?:increases?|rises?|goes up|escalates?)|escalation",
    ),
    Topic("business", "asking price", "money", "(?:asking|purchase|sale) price|kaufpreis"),
    Topic("business", "revenue", "money", "revenues?|turnover|umsatz", recurs=True),
    Topic("business", "profit", "money", "(?<!gross )profit|net income|gewinn", recurs=True),
    Topic("business", "wages", "money", "(?<!minimum )wages|payroll|salaries|löhne", recurs=True),
    Topic("loan", "amount", "money", r"loan amount|(?:a|the) loan(?= (?:of|is) )|principal sum"),
    Topic("loan", "interest rate", "percent", "interest rate|apr|zinssatz"),
    Topic(
        "tender",
        "budget ceiling",
        "money",
        r"(?:budget|contract|price) (?:ceiling|cap)|maximum (?:budget|contract value|award)"
        r"|estimate[sd] (?:a )?budget|(?:project|contract|available) budget|budget for this \w+"
        r"|(?:budget|contract|project|award|proposals?)\b[^.;]{0,80}?\bnot[- ](?:to[- ])?exceed",
    ),
    Topic(
        "tender",
        "deadline",
        "day",
        rf"{_SUBMISSION} (?:(?:are|is) )?(?:due|deadline)|closing date|{_SUBMISSION} must be"
        rf" (?:received|submitted)|deadline for (?:\w+ of )?{_SUBMISSION}"
        r"|^(?:the )?deadline(?! for)",
    ),
)

SOMETHING_ELSE = re.compile(
    r"\b(?:late|fees?|penalt\w+|interest|insurance|discount|abate\w*|reduc\w+|increas\w+|ris\w+"
    r"|plus|and|tax(?:es)?|target|goal|growth)\b|;",
    re.IGNORECASE,
)
"""Between a cue and a figure, these give the figure to something else."""
PER_AREA = re.compile(
    r"\s*(?:per|/|pro|a) ?(?:rentable )?(?:sq|m2|m²|qm|foot|ft|sf)", re.IGNORECASE
)
SUPPOSED = re.compile(
    r"\b(?:if|unless|suppos\w+|imagine|assum\w+|whether|in the event)\b", re.IGNORECASE
)
ASKING = re.compile(
    r"\W*(?:is|are|was|were|does|do|did|can|could|would|should|will|what|how|why|which)\b",
    re.IGNORECASE,
)
DENIED = re.compile(r"(?:\bnot|n['’]t|instead of|rather than|\bfrom)\s*$", re.IGNORECASE)
AT_HOME = re.compile(r"\b(?:apartment|flat|home|house|personal|living|wohnung)\b", re.IGNORECASE)
PERIODS = {
    1.0: re.compile(r"monthly|(?:per|a|/) ?month|monat|mensu", re.IGNORECASE),
    3.0: re.compile(r"quarterly|per quarter", re.IGNORECASE),
    12.0: re.compile(r"annual|yearly|(?:per|a|/) ?year|per annum|jähr|jahres|anual", re.IGNORECASE),
}
"""Months in the period that a heading or an adjective names."""
WHAT_IF = re.compile(r"\W*(?:what if|suppose)\b\s*", re.IGNORECASE)
ONESELF = re.compile(r"\b(?:i|we|my|our|now|actually|set|change|make)\b", re.IGNORECASE)
"""A limit is something that the user says of themselves. "budget 300k" is a search."""
