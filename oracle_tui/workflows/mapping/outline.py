"""The root and the areas of a new map, and how its 12 to 15 nodes are shared out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel

from oracle_tui.domain import words
from oracle_tui.domain.events import Event, NodesPut, Ordered
from oracle_tui.domain.nodes import Idea
from oracle_tui.domain.reading import named_alternatives
from oracle_tui.domain.session import Order, Session
from oracle_tui.workflows.mapping.own import from_playbook, own_area, own_options, wants_estimates
from oracle_tui.workflows.mapping.proposals import AreaProposal, Label, enough, place
from oracle_tui.workflows.situation import labels, playbook_for, situation_facts
from oracle_tui.workflows.task import Bounds, Facts, Line, Task, count, unlike

MOST_NODES = 15
FEWEST_AREAS, MOST_AREAS = 5, 7
_AREAS_WITH_OPTIONS = 5
_AREAS_FROM_A_MODEL = 5
"""No option can be asked for until the last area is written, and each takes most of a second."""


class Outline(BaseModel):
    title: Label
    areas: list[AreaProposal]
    alternatives: list[Line]


@dataclass(frozen=True)
class Sketch:
    root: Idea
    areas: Sequence[Idea]
    own: Sequence[Idea]
    options: Sequence[Sequence[Idea]] | None = None
    """For each area. None while they have yet to be asked for."""
    covered: bool = True

    def events(self, ids: Iterator[str]) -> list[Event]:
        root = place(self.root, None, "root", ids)
        nodes, orders = [root], []
        if self.own:
            nodes.append(area := place(own_area(self.own), root.id, "area", ids))
            nodes += [place(idea, area.id, "option", ids) for idea in self.own]
            if self.options is None and (bare := sum(map(wants_estimates, self.own))):
                orders.append(Order(parent=area.id, count=bare))
        nodes += (areas := [place(idea, root.id, "area", ids) for idea in self.areas])
        if self.options is None:
            counts = _shares(_room(len(areas), self.own), _AREAS_WITH_OPTIONS)
            orders += [Order(parent=a.id, count=n) for a, n in zip(areas, counts, strict=False)]
        for area, ideas in zip(areas, self.options or (), strict=False):
            nodes += [place(idea, area.id, "option", ids) for idea in ideas]
        return [NodesPut(nodes=tuple(nodes)), *([Ordered(orders=tuple(orders))] if orders else [])]


@dataclass
class DrawOutline(Task[Outline, Sketch]):
    name = "outline"
    job = "map"
    doing = "Finding the areas"
    reply = Outline
    max_tokens = 3_000

    session: Session

    def __post_init__(self) -> None:
        self._proposed: list[AreaProposal] = []

    def facts(self) -> Facts:
        own = own_options(self.session, self._named)
        playbook = playbook_for(self.session)
        return situation_facts(self.session) | {
            "areas_wanted": _wanted(own),
            "options_the_user_named": labels(own),
            "playbook_areas": labels(playbook.areas(MOST_AREAS) if playbook.covered else ()),
        }

    def bounds(self) -> Bounds:
        wanted = _wanted(own_options(self.session, self._named))
        areas = count(wanted, wanted) | (unlike((), wanted) if self._proposed else {})
        return {"areas": areas, "alternatives": count(0, 6)}

    def accept(self, reply: Outline) -> Sketch:
        problem = words.one_line(self.session.problem).casefold()
        quoted = [name for name in reply.alternatives if name and name.casefold() in problem]
        found = [words.shorten(name, 80) for name in dict.fromkeys(quoted)]
        own = own_options(self.session, self._named or (found[:6] if len(found) > 1 else ()))
        # What was new in a reply that had too little makes up for the next one's repeats.
        self._proposed = [*reply.areas, *self._proposed]
        most = max(len(reply.areas), _wanted(own))
        areas = enough(self._proposed, self.session, FEWEST_AREAS - bool(own), _areas_beside(own))
        areas = areas[:most]
        root = Idea(
            label=reply.title,
            summary=self.session.problem,
            dimension="founder_context",
            category="strategic",
            origin="model",
        )
        return Sketch(root, areas, own)

    def without_model(self) -> Sketch:
        playbook = playbook_for(self.session)
        own = [from_playbook(idea, playbook) for idea in own_options(self.session, self._named)]
        areas = playbook.areas(_areas_beside(own))
        options = playbook.first_options(areas, _room(len(areas), own), own)
        return Sketch(playbook.root(), areas, own, options, playbook.covered)

    @cached_property
    def _named(self) -> tuple[str, ...]:
        return named_alternatives(self.session.problem)


def _areas_beside(own: Sequence[Idea]) -> int:
    """The user's options have an area of their own, and the more they are the fewer the rest."""
    return MOST_AREAS if not own else FEWEST_AREAS - (len(own) > 2)


def _wanted(own: Sequence[Idea]) -> int:
    return min(_areas_beside(own), _AREAS_FROM_A_MODEL)


def _room(areas: int, own: Sequence[Idea]) -> int:
    return max(MOST_NODES - 1 - areas - bool(own) - len(own), 0)


def _shares(total: int, parts: int) -> list[int]:
    shares = [total // parts + (index < total % parts) for index in range(parts)]
    return [share for share in shares if share]
