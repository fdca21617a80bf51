"""What a slide can be about, what each kind rests on, and the three outlines."""

from dataclasses import dataclass
from typing import Literal

from oracle_tui.domain.deck.records import COVER, THESIS, Purpose
from oracle_tui.domain.estimates import ESTIMATE_NAMES, MONEY_ESTIMATES, EstimateName
from oracle_tui.domain.limits import LIMIT_NAMES, LimitName

Ground = Literal[
    "problem",
    "reader",
    "market",
    "strengths",
    "refusals",
    "plan",
    "alternatives",
    "ruled_out",
    "earners",
    "meeting",
    "requests",
    "evidence",
    "competitors",
    "research",
    "matrix",
    "business",
    "trading",
    "premises",
    "staff",
    "price",
]


@dataclass(frozen=True)
class Topic:
    heading: str
    grounds: tuple[Ground, ...] = ()
    limits: tuple[LimitName, ...] = ()
    estimates: tuple[EstimateName, ...] = ()
    """Of the options that its grounds name."""
    slides: tuple[str, ...] = ()


_CASH: tuple[LimitName, ...] = tuple(n for n in LIMIT_NAMES if n not in ("hours_per_week", "risk"))
_DATES: tuple[EstimateName, ...] = ("months_to_ready", "months_to_income", "months_to_full_income")
_FLOWS: tuple[EstimateName, ...] = (*MONEY_ESTIMATES, *_DATES, "risk")


def _checked(heading: str, *grounds: Ground) -> Topic:
    """It passes judgement on options, which takes every limit and every estimate."""
    return Topic(heading, (*grounds, "refusals"), LIMIT_NAMES, ESTIMATE_NAMES)


_DECIDING = {
    COVER: Topic("Cover", ("problem", "reader"), slides=(THESIS,)),
    "aim": Topic("The aim", ("problem",), ("budget", "income_goal", "deadline_months")),
    "criteria": Topic("The question", ("problem", "refusals"), LIMIT_NAMES),
    "customers": Topic("Customers", ("market", "competitors")),
    "offer": Topic("The plan", ("plan",), (), ("upfront_cost", "monthly_income", *_DATES)),
    "edge": Topic("Why us", ("plan", "strengths"), ("hours_per_week",), ("needs",)),
    "options": _checked("Options", "plan", "alternatives"),
    "fit": _checked("Recommendation", "plan"),
    "ruled_out": _checked("Ruled out", "ruled_out"),
    "economics": Topic("Economics", ("plan",), ("income_goal",), (*MONEY_ESTIMATES, *_DATES)),
    "cost": Topic("Cost", ("plan",), _CASH, (*_FLOWS, "hours_per_week")),
    "cash": Topic("Cash", ("plan",), _CASH, _FLOWS),
    "schedule": Topic("Schedule", ("plan",), ("deadline_months",), (*MONEY_ESTIMATES, *_DATES)),
    "odds": _checked("Odds", "plan", "research"),
    "risks": Topic("Risks", ("plan", "meeting"), (), ("needs",)),
    "evidence": Topic("Evidence", ("evidence",)),
    "research": Topic("Research", ("research",)),
    "scoring": Topic("Scoring", ("research",)),
    "compliance": Topic("Compliance", ("matrix",)),
    "ask": _checked("The ask", "plan", "requests", "matrix"),
    "decision": _checked("Decision", "plan", "meeting", "requests", "research", "matrix"),
    THESIS: _checked("Thesis", "plan", "meeting", "research", "matrix"),
}

# A buyer reads this one, so nothing in it rests on the seller's own limits, odds or meetings.
_SELLING = {
    THESIS: Topic("Thesis", ("problem", "trading", "price")),
    COVER: _DECIDING[COVER],
    "highlights": Topic(
        "Highlights", slides=("financials", "clientele", "premises", "growth", "terms")
    ),
    "business": Topic("The business", ("problem", "business")),
    "clientele": Topic("Customers", ("market",)),
    "financials": Topic("Financials", ("trading",)),
    "premises": Topic("Premises", ("premises",)),
    "people": Topic("People", ("staff",)),
    "growth": Topic("Room to grow", ("earners",), (), (*MONEY_ESTIMATES, "months_to_income")),
    "terms": Topic("Terms of sale", ("price", "trading")),
    "diligence": Topic("Due diligence", ("business", "trading", "premises", "staff", "price")),
    "notice": Topic("Notice"),
}

TOPICS: dict[Purpose, dict[str, Topic]] = {
    "pitch": {
        **_DECIDING,
        "summary": Topic("Summary", slides=("offer", "economics", "odds", "risks", "ask")),
    },
    "approval": {
        **_DECIDING,
        "summary": Topic(
            "Summary",
            slides=(
                *("options", "ruled_out", "cost", "schedule", "odds"),
                *("research", "compliance", "risks", "decision"),
            ),
        ),
    },
    "memorandum": _SELLING,
}

OUTLINES: dict[Purpose, tuple[str, ...]] = {
    "pitch": (
        *(COVER, "aim", "customers", "offer", "edge", "economics", "cash", "odds"),
        *("research", "evidence", "risks", "ask", "summary"),
    ),
    "approval": (
        *(COVER, "summary", "criteria", "options", "ruled_out", "fit", "cost", "schedule"),
        *("odds", "research", "scoring", "compliance", "evidence", "risks", "decision"),
    ),
    "memorandum": tuple(id_ for id_ in _SELLING if id_ != THESIS),
}

OWN = Topic("")
"""That of a slide which the user wrote from nothing."""


def topic_of(purpose: Purpose, slide: str) -> Topic:
    return TOPICS[purpose].get(slide, OWN)
