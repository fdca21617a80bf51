"""The interview as it runs without a model."""

from oracle_tui.domain.values import Dimension

_FOR_A_VENTURE: dict[Dimension, str] = {
    "resources": "How much money do you have to work with?",
    "timeline": "By when does this have to bring in money?",
    "risk_tolerance": "How much risk can you live with?",
    "market": "Who do you expect to pay you?",
    "founder_context": "What do you bring to this yourself?",
}
_FOR_AN_ORGANISATION: dict[Dimension, str] = {
    "resources": "What is the budget for this?",
    "timeline": "By when does it have to be ready?",
    "risk_tolerance": "How much risk can the organisation accept?",
    "market": "Who is it for?",
    "founder_context": "What does your team bring to this?",
}
_BY_KIND: dict[str, dict[Dimension, str]] = {
    "career": {"market": "Who would you like to work for?"},
    "nonprofit": {"timeline": "By when does it have to be running?", "market": "Who is it for?"},
    "growth": {
        "resources": "How much money can the business put into this?",
        "timeline": "By when do you need a result?",
        "risk_tolerance": _FOR_A_VENTURE["risk_tolerance"],
        "market": "Who are your customers today?",
    },
    "bidding": {"market": "Who is the buyer?"},
    "general": {"timeline": "By when do you need a result?", "market": "Who is it for?"},
}


def question_for(dimension: Dimension, kind: str, own_venture: bool) -> str:
    usual = _FOR_A_VENTURE if own_venture else _FOR_AN_ORGANISATION
    return (usual | _BY_KIND.get(kind, {}))[dimension]
