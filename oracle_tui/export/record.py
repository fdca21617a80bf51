"""What the session holds, in words for a reader: limits, closed doors, estimates and sources."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.chat import memory
from oracle_tui.domain.chat.records import Fact
from oracle_tui.domain.checks import Status
from oracle_tui.domain.constraints import ConstraintType
from oracle_tui.domain.estimates import Basis, EstimateName
from oracle_tui.domain.evidence import Citation
from oracle_tui.domain.explain import explain
from oracle_tui.domain.meeting.records import Meeting, gravest_first
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.proposals import NewEstimate
from oracle_tui.domain.research.records import Research
from oracle_tui.domain.research.results import Claim, Finding
from oracle_tui.domain.session import Session
from oracle_tui.domain.tipping import tipping_point
from oracle_tui.drawing.card import card_rows
from oracle_tui.export import bid
from oracle_tui.export.voice import impersonal

STATUS_TITLES: dict[Status, str] = {
    "fits": "Fits",
    "tight": "Tight",
    "unchecked": "Unchecked",
    "conflict": "Ruled out",
}
BASIS_TITLES: dict[Basis, str] = {
    "model": "model's estimate",
    "playbook": "rule of thumb",
    "evidence": "from a source",
    "user": "author's figure",
}
_MOST_FACTS = 12
_KINDS: dict[ConstraintType, str] = {
    "eliminator": "Hard limit",
    "shaper": "Preference",
    "anchor": "Strength",
}


@dataclass(frozen=True)
class StatedLimit:
    title: str
    value: str
    kind: str


@dataclass(frozen=True)
class Barrier:
    why: str
    """As in "Cash: needs $50k–95k; the limit is $15k"."""
    opens: str
    """As in "opens at $50k, safe at $95k". Empty for a judgement, which has no such point."""


@dataclass(frozen=True)
class RuledOut:
    node: Node
    barriers: tuple[Barrier, ...]


def limits(session: Session) -> list[StatedLimit]:
    return [
        StatedLimit(row.title, words.one_line(row.value) or "unclear", _KINDS[row.constraint.type])
        for row in card_rows(session)
        if row.constraint
    ]


def ruled_out(board: Board) -> list[RuledOut]:
    closed = (option for option in board.options if board.status(option) == "conflict")
    return [RuledOut(option, tuple(_barriers(board, option))) for option in closed]


def basis_of(node: Node) -> str:
    """Whose figures an option has."""
    bases = dict.fromkeys(estimate.basis for _, estimate in node.estimates.given())
    return words.listed([BASIS_TITLES[basis] for basis in bases])


def evidence_for(session: Session, node: Node, name: EstimateName) -> tuple[Citation, ...]:
    """The quotes behind an estimate that was taken from a source."""
    estimate = getattr(node.estimates, name)
    for proposal in reversed(session.proposals) if estimate.basis == "evidence" else ():
        change, taken = proposal.change, proposal.outcome == "approved"
        if (
            taken
            and isinstance(change, NewEstimate)
            and (change.node, change.name) == (node.id, name)
        ):
            return proposal.evidence
    return ()


def claims_of(research: Research) -> dict[str, Sequence[Claim]]:
    claims: dict[str, Sequence[Claim]] = {"Findings": research.standing}
    if decoding := research.decoding:
        claims["What the buyer wants"] = decoding.wants
    if positioning := research.positioning:
        claims["Win themes"] = positioning.win_themes
        claims["What sets it apart"] = positioning.differences
        claims["Risks"] = positioning.risks
    return claims


def documented_facts(facts: Iterable[Fact]) -> list[Fact]:
    return [fact for fact in facts if fact.document][:_MOST_FACTS]


def sources(
    session: Session, options: Iterable[Node], meeting: Meeting | None, research: Iterable[Research]
) -> list[Citation]:
    """In the order in which a memo cites them."""
    found = [
        citation
        for option in options
        for name, _ in option.estimates.given()
        for citation in evidence_for(session, option, name)
    ]
    standings = gravest_first(meeting.standings) if meeting else []
    found += [each for standing in standings for each in standing.critique.evidence]
    found += [citation for each in research for citation in _cited_by(each)]
    facts = documented_facts(memory.standing(session))
    facts += [f for c in memory.contradictions(session) for f in (c.one, c.other) if f.document]
    return list(dict.fromkeys([*found, *(fact.source for fact in facts)]))


def _cited_by(research: Research) -> Iterator[Citation]:
    yield from (citation for *_, citation in bid.terms(research))
    for claims in claims_of(research).values():
        quoted = (c for c in claims if not (isinstance(c, Finding) and c.basis == "user"))
        yield from (citation for claim in quoted for citation in claim.evidence)
    yield from (mark.criterion.citation for mark in bid.marks(research) if mark.criterion.citation)


def _barriers(board: Board, option: Node) -> Iterator[Barrier]:
    for check in board.checks(option):
        if check.status == "conflict":
            told = explain(check, board.estimates(option), board.terms)
            point = tipping_point(check, option, board.terms)
            why = told.sentence if check.kind == "settled" else f"{told.title}: {told.summary}"
            why = why if check.kind == "judged" else impersonal(why)
            yield Barrier(words.one_line(why), impersonal(point.condition) if point else "")
