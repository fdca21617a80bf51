"""Sources, facts, documents and proposals in words, the same on screen and for a model."""

from typing import NamedTuple, assert_never

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.chat.memory import Contradiction
from oracle_tui.domain.chat.records import Fact
from oracle_tui.domain.constraints import limits_of
from oracle_tui.domain.documents import Document
from oracle_tui.domain.evidence import Citation
from oracle_tui.domain.proposals import (
    NewEstimate,
    NewFork,
    NewLimit,
    NewOption,
    NewRequest,
    NewTerm,
    ProposedChange,
)


class Difference(NamedTuple):
    title: str
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.title}: {f'{self.before} → ' if self.before else ''}{self.after}"


def place(citation: Citation) -> str:
    return ", ".join(filter(None, [citation.passage.source, citation.passage.location]))


def fact_line(fact: Fact) -> str:
    return f"{fact.subject} · {fact.relation} · {fact.value} ({provenance(fact)})"


def provenance(fact: Fact) -> str:
    """A document's name tells its premises from others. What the user said needs the address."""
    about = f", of {fact.site}" if fact.site and not fact.document else ""
    return place(fact.source) + about


def contradiction_line(contradiction: Contradiction) -> str:
    one, other = contradiction.one, contradiction.other
    return f"{one.relation.capitalize()}: {_claim(one)}, but {_claim(other)}."


def document_line(document: Document) -> str:
    unit = "slide" if document.format == "slides" else "page"
    counts = ((document.pages, unit), (document.passages, "passage"), (document.tables, "table"))
    return f"{document.name}: {', '.join(words.counted(n, noun) for n, noun in counts if n)}"


def difference(change: ProposedChange, board: Board) -> Difference:
    """Against the session as it is now, which may have moved since the proposal was made."""
    session = board.session
    match change:
        case NewLimit():
            old = getattr(limits_of(session.constraints), change.name)
            before = words.limit(change.name, old) if old else "not set"
            return Difference(words.LIMIT_TITLES[change.name], before, change.text)
        case NewTerm():
            return Difference("New constraint", "", change.text)
        case NewRequest():
            return Difference("Add to the request list", "", change.text)
        case NewOption():
            return Difference(f"New option under {_label(board, change.parent)}", "", change.text)
        case NewEstimate():
            node = session.nodes.get(change.node)
            old = getattr(board.estimates(node), change.name) if node else None
            title = f"{words.ESTIMATE_TITLES[change.name]} of {_label(board, change.node)}"
            before = words.estimate(change.name, old) if old else "not set"
            return Difference(title, before, change.text)
        case NewFork():
            asked = (a for a in session.answers if not a.question.follow_up)
            before = next((a.text for a in asked if a.dimension == change.dimension), "")
            return Difference("What if, on a new branch", words.shorten(before, 80), change.text)
        case _:
            assert_never(change)


def _claim(fact: Fact) -> str:
    location = f" ({fact.source.passage.location})" if fact.source.passage.location else ""
    who = f"{fact.source.passage.source} says" if fact.document else "you said"
    return f"{who} {fact.value}{location}"


def _label(board: Board, node: str) -> str:
    return board.nodes[node].label if node in board.nodes else "a node that has left the map"
