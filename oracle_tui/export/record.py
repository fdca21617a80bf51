"""What the session holds, in words for a reader: limits, closed doors, estimates and sources."""

from collections.abc import Iterator
from dataclasses import dataclass

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.chat import memory
from oracle_tui.domain.checks import Status
from oracle_tui.domain.constraints import ConstraintType
from oracle_tui.domain.estimates import Basis
from oracle_tui.domain.evidence import Citation
from oracle_tui.domain.explain import explain
from oracle_tui.domain.meeting.records import Meeting, gravest_first
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.session import Session
from oracle_tui.domain.tipping import tipping_point
from oracle_tui.drawing.card import card_rows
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


def sources(session: Session, meeting: Meeting | None) -> list[Citation]:
    """In the order in which a memo cites them."""
    standings = gravest_first(meeting.standings) if meeting else []
    found = [each for standing in standings for each in standing.critique.evidence]
    found += [fact.source for fact in memory.standing(session) if fact.document]
    return list(dict.fromkeys(found))


def _barriers(board: Board, option: Node) -> Iterator[Barrier]:
    for check in board.checks(option):
        if check.status == "conflict":
            told = explain(check, board.estimates(option), board.terms)
            point = tipping_point(check, option, board.terms)
            why = told.sentence if check.kind == "settled" else f"{told.title}: {told.summary}"
            why = why if check.kind == "judged" else impersonal(why)
            yield Barrier(words.one_line(why), impersonal(point.condition) if point else "")
