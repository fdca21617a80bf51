"""Where a sceptic would look in a set of documents, before anyone has asked a question."""

from itertools import chain, zip_longest

from oracle_tui.domain import words
from oracle_tui.domain.evidence import Citation, Passage
from oracle_tui.workflows.documents.dossier import Dossier

_LONGEST_EXCERPT = 400

ANGLES = {
    "financial": (
        "rent cost price month",
        "increase escalation",
        "penalty late fee",
        "budget total",
    ),
    "market": (
        "customers demand sales",
        "competitors",
        "evaluation criteria",
        "exclusive restriction",
    ),
    "legal": ("guarantee liable indemnify", "terminate notice", "insurance licence", "consent"),
}


async def sceptical(dossier: Dossier, *categories: str) -> list[Citation]:
    """The best passage for each search, and then the second best."""
    queries = [query for category in categories for query in ANGLES.get(category, ())]
    found = [await dossier.search(query, 2, near=True) for query in queries]
    first: dict[str, Citation] = {}
    for citation in filter(None, chain.from_iterable(zip_longest(*found))):
        first.setdefault(citation.passage.id, citation)
    return list(first.values())


async def reading_for(dossier: Dossier, category: str, most: int = 3) -> tuple[Passage, ...]:
    """For a critic, who is shown only the beginning of each: cut down to the words that matter."""
    return tuple(excerpt(citation) for citation in (await sceptical(dossier, category))[:most])


def excerpt(citation: Citation) -> Passage:
    passage, text = citation.passage, words.shorten(citation.quote, _LONGEST_EXCERPT)
    return Passage.of(passage.source, text, passage.title, passage.location)
