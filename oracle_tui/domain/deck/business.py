"""A business for sale: whether the problem is about one, and which facts a buyer may see."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Literal

from oracle_tui.domain.chat import memory
from oracle_tui.domain.chat.records import USER, Fact
from oracle_tui.domain.chat.statements import stated_in
from oracle_tui.domain.chat.topics import SUPPOSED
from oracle_tui.domain.evidence import Citation, Passage, sentences
from oracle_tui.domain.reading.currencies import dollar_meant
from oracle_tui.domain.session import Session

FactKind = Literal["trading", "premises", "staff", "price", "business"]

_FACT_KINDS: dict[FactKind, re.Pattern[str]] = {
    "price": re.compile(r"(?:asking|purchase|sale) price|valuation"),
    "premises": re.compile(r"premises|lease|\brent\b"),
    "staff": re.compile(r"staff|employee|headcount|wages|payroll|salar|manager|team"),
    "trading": re.compile(r"revenue|turnover|sales|profit|ebitda|earnings|margin"),
    "business": re.compile(r"^(?:the )?(?:business|company|firm|shop)\b"),
}
_PRIVATE = re.compile(
    r"^(?:the )?(?:i|me|my|you|user|founder|owner|seller|home|household|family)\b"
    r"|\b(?:personal|lowest|minimum|floor|walk-?away|reserve|target|goal)\b"
)
_CONFIDED = re.compile(
    r"\b(?:lowest|minimum|walk[- ]?away|reserve price|bottom line|settle for|as low as|less than"
    r"|(?:would|could|will|['’]d|['’]ll) (?:accept|take|go)|i (?:spend|earn|need)"
    r"|my (?:own )?(?:rent|mortgage|salary))\b",
    re.IGNORECASE,
)
"""In the sentence that a fact came from, these make it the seller's own affair."""
_SOLD = re.compile(
    r"\b(?:sell|selling|sale of|exit|exiting|buyer for) (?:off )?(?:my|our|the) "
    r"((?:[\w'’-]+ ){0,3}?[\w'’-]+)(?= *(?:[^\w '’-]|$)| (?:and|or|to|in|on|at|for|so|as|because"
    r"|now|next|this|before|after|by|within|when|while|that|which|but|if|with|soon|online)\b)",
    re.IGNORECASE,
)
_A_BUSINESS = re.compile(
    r"\b(?:business|company|firm|practice|agency|consultancy|shop|store|caf[eé]|restaurant|bakery"
    r"|salon|start-?up|studio|clinic|gym|pub|bar|hotel|garage|franchise|lab|laboratory|pharmacy"
    r"|brewery|factory|dealership|nursery|daycare|laundromat|saas)$",
    re.IGNORECASE,
)
_NOT_A_BUSINESS = re.compile(r"\b(?:house|home|flat|apartment|condo|car|shares|stocks?)$", re.I)
_LEAVING = re.compile(
    r"\b(?:and|to|so (?:that )?\w+ can) retire\b|going concern|asking price", re.I
)
_SELLING_UP = re.compile(r"\bsell(?:ing)? up\b", re.IGNORECASE)
_HOW_MANY = r"\d[\d,]*|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty"
_STAFF = r"(?:(?:full|part)[- ]time )?(?:employees|staff|workers)"
_PLAIN_FACTS = {
    "staff": rf"(?:ha(?:s|ve)|with|are|and) ((?:{_HOW_MANY}) {_STAFF})"
    rf"|employs? ((?:{_HOW_MANY}) (?:people|{_STAFF}))|^((?:{_HOW_MANY}) {_STAFF})",
    "founded": r"(?:founded|established|opened|trading|in business) (?:it )?(?:in |since )?(\d{4})",
    "lease end": r"lease (?:runs (?:to|until)|ends(?: in)?|expires(?: in)?) ((?:\w+ ){0,2}\d{4})",
}
"""What a buyer asks first and that is no sum of money, so that chat does not note it."""


def for_sale(problem: str) -> str | None:
    """What the problem calls the business, if it speaks of selling one. It may be empty."""
    for found in _SOLD.finditer(problem):
        leaving = _LEAVING.search(problem) and not _NOT_A_BUSINESS.search(found[1])
        if _A_BUSINESS.search(found[1]) or leaving:
            return found[1]
    return "" if _SELLING_UP.search(problem) else None


def known_facts(session: Session) -> list[Fact]:
    """With those in the answers, which are noted only once there is a chat or a document."""
    ids = (f"answer-{number}" for number in count(1))
    unnoted = memory.news(session, _in_answers(session), ids)
    # What was noted stands: an answer is older than any correction of it.
    held = {fact.key for fact in session.facts if fact.document is None}
    return [*memory.standing(session), *(fact for fact in unnoted if fact.key not in held)]


def kind_of(fact: Fact) -> FactKind | None:
    """None for a fact about the owner, or about nothing that a buyer needs."""
    about = f"{fact.subject} {fact.relation}".lower()
    if _PRIVATE.search(about) or (not fact.document and _CONFIDED.search(fact.source.quote)):
        return None
    return next((kind for kind, cue in _FACT_KINDS.items() if cue.search(about)), None)


def _in_answers(session: Session) -> Iterator[Fact]:
    dollar = dollar_meant([session.prices.currency or ""]) or "USD"
    for place, text in memory.interview_texts(session):
        passage = Passage.of(USER, text, location=place)
        yield from stated_in(passage, dollar)
        yield from _plain_facts(passage)


def _plain_facts(passage: Passage) -> Iterator[Fact]:
    for sentence in sentences(passage.text):
        for relation, pattern in _PLAIN_FACTS.items():
            found = re.search(pattern, sentence, re.IGNORECASE)
            if found and not SUPPOSED.search(sentence[: found.start()]):
                value = next(filter(None, found.groups()))
                source = Citation(passage=passage, quote=sentence)
                yield Fact(subject="business", relation=relation, value=value, source=source)
