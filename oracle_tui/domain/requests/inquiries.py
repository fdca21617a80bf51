"""For each kind of estimate: how to ask about it, whom, and the cheapest test."""

from typing import NamedTuple

from oracle_tui.domain.estimates import EstimateName
from oracle_tui.domain.requests.records import Topic


class Inquiry(NamedTuple):
    question: str
    category: Topic
    ask: str
    test: str


BUYERS, _SUPPLIERS, _PEERS = "Likely customers", "Suppliers", "People who have done it"
SELL_FIRST = "Ask for a paid order or a deposit before spending anything."
TRY_FIRST = "Try the smallest version that could fail, before committing."
INQUIRIES: dict[EstimateName, Inquiry] = {
    "upfront_cost": Inquiry(
        "What will {} cost up front?",
        "financial",
        _SUPPLIERS,
        "Get written quotes for the largest items.",
    ),
    "monthly_cost": Inquiry(
        "What will {} cost to run?",
        "financial",
        _SUPPLIERS,
        "List a month's bills and price each from a current rate card.",
    ),
    "months_to_ready": Inquiry(
        "How soon can {} be ready?",
        "operational",
        _SUPPLIERS,
        "Get the lead time of the slowest step in writing.",
    ),
    "months_to_income": Inquiry(
        "How soon will {} bring its first income?",
        "market",
        BUYERS,
        "Ask the likeliest customers when they could sign, and how late they pay.",
    ),
    "months_to_full_income": Inquiry(
        "How long will {} take to reach its full income?",
        "market",
        _PEERS,
        "Ask someone who has done it for their first year, month by month.",
    ),
    "monthly_income": Inquiry("How much will {} bring a month?", "market", BUYERS, SELL_FIRST),
    "one_off_income": Inquiry("How much will {} bring?", "market", BUYERS, SELL_FIRST),
    "hours_per_week": Inquiry(
        "How many hours a week will {} take?",
        "operational",
        _PEERS,
        "Log the hours of a trial week.",
    ),
    "risk": Inquiry("Will {} work at all?", "market", _PEERS, TRY_FIRST),
    "needs": Inquiry(
        "Does {} need a loan, investors, staff or a licence?",
        "operational",
        _PEERS,
        "Ask someone who has done it what they could not do without.",
    ),
}
WHO_KNOWS: dict[Topic, str] = {
    "financial": "An accountant or suppliers",
    "market": BUYERS,
    "legal": "The authority or a lawyer",
    "operational": _PEERS,
}
