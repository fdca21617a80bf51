"""How well each move suits one person."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from oracle_tui.domain.checks import Status
from oracle_tui.domain.estimates import Estimates
from oracle_tui.domain.nodes import Idea
from oracle_tui.domain.values import Dimension, Need, RiskLevel
from oracle_tui.playbook.ideas import area_idea, move_idea
from oracle_tui.playbook.schema import Area, Kind, Move
from oracle_tui.playbook.words import Wording

_STATUS_WORTH: dict[Status, float] = {"fits": 1.0, "unchecked": 0.7, "tight": 0.6, "conflict": -1.5}
_RISK_WORTH: dict[tuple[RiskLevel | None, RiskLevel], float] = {
    ("low", "high"): -0.5,
    ("high", "medium"): 0.3,
    ("high", "high"): 0.6,
}
# These cannot be bought, so a move that rests on one suits only those who have it.
HEAD_STARTS: frozenset[Need] = frozenset({"network", "audience", "customers", "technical_skill"})


@dataclass(frozen=True)
class Situation:
    problem: str
    answers: tuple[str, ...]
    """In the user's words."""
    strengths: frozenset[Need]
    risk: RiskLevel | None
    skipped: frozenset[Dimension]
    status: Callable[[Estimates], Status]
    """Checks playbook estimates against the user's limits."""


@dataclass(frozen=True, eq=False)
class Candidate:
    """A move, weighed for one situation."""

    move: Move
    idea: Idea
    status: Status
    appeal: float
    """How much it would draw this person if they had no limits."""
    named: bool
    """The problem mentions it."""
    personal: bool
    """It picks up something from their answers or strengths."""
    head_start: bool
    """It builds on something that they have and others would lack."""

    @property
    def score(self) -> float:
        return self.appeal + _STATUS_WORTH[self.status]

    @property
    def viable(self) -> bool:
        return self.status != "conflict"

    @property
    def earns(self) -> bool:
        return self.idea.estimates.earns


@dataclass(frozen=True, eq=False)
class Shelf:
    """An area and the moves in it that apply, best first."""

    area: Area
    idea: Idea
    candidates: tuple[Candidate, ...]


class Ranker:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self.problem = Wording(situation.problem)
        self.answers = Wording("\n".join(situation.answers))

    def shelves(self, kind: Kind) -> list[Shelf]:
        return [self._shelf(kind, area) for area in kind.areas]

    def _shelf(self, kind: Kind, area: Area) -> Shelf:
        moves = [move for move in area.moves if self._applies(move)]
        candidates = (
            self._weigh(move, move_idea(kind, area, move), place)
            for place, move in enumerate(moves)
        )
        return Shelf(area, area_idea(kind, area), tuple(best_first(candidates)))

    def _applies(self, move: Move) -> bool:
        """A bookkeeper for restaurants is not offered the moves of a restaurant."""
        return not self._asked_for(move.not_for) and (
            not move.only_for
            or self._asked_for(move.only_for)
            or any(match.role == "self" for match in self.answers.find(move.only_for))
        )

    def _asked_for(self, phrases: Iterable[str]) -> bool:
        return any(match.role not in ("customers", "past") for match in self.problem.find(phrases))

    def _weigh(self, move: Move, idea: Idea, place: int) -> Candidate:
        situation = self._situation
        in_problem = len({match.end for match in self.problem.find(move.keywords)})
        in_answers = len({match.end for match in self.answers.find(move.keywords)})
        strengths = len(situation.strengths.intersection(move.needs))
        rests_on = HEAD_STARTS.intersection(move.needs)
        appeal = (
            # Files list an area's best default first, and the moves for one trade last.
            (0.4 if move.only_for else -0.2 * place)
            + 0.6 * min(in_problem, 2)
            + 0.25 * min(in_answers, 2)
            + 0.3 * min(strengths, 2)
            - 0.2 * len(rests_on - situation.strengths)
            - 0.2 * (move.dimension in situation.skipped)
            + _RISK_WORTH.get((situation.risk, move.risk), 0)
        )
        return Candidate(
            move,
            idea,
            situation.status(idea.estimates),
            appeal,
            named=self._asked_for(move.called),
            personal=bool(in_answers or strengths),
            head_start=bool(rests_on & situation.strengths),
        )


def best_first(candidates: Iterable[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.score)
