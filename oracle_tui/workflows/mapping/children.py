"""What goes under a node: an area's first options, or three to five more specific children."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from pydantic import BaseModel

from oracle_tui.domain.board import Board
from oracle_tui.domain.nodes import Idea, Node
from oracle_tui.playbook.retrieval import FEWEST_CHILDREN, MOST_CHILDREN
from oracle_tui.workflows.mapping.proposals import (
    AreaProposal,
    OptionProposal,
    enough,
    fresh,
    option_bounds,
)
from oracle_tui.workflows.situation import idea_facts, labels, playbook_for, situation_facts
from oracle_tui.workflows.task import Bounds, Facts, InvalidReplyError, ReplyT, Task, count, unlike

_MOST_LISTED = 80
_GROUNDING = 4


class Options(BaseModel):
    options: list[OptionProposal]


class Areas(BaseModel):
    areas: list[AreaProposal]


@dataclass
class _Children(Task[ReplyT, list[Idea]]):
    board: Callable[[], Board]
    """Read afresh each time: parallel calls add to the map while this one waits."""
    parent: Node
    count: int | None = None
    """Exactly so many, for a new map."""

    def __post_init__(self) -> None:
        self.job = self.parent.id
        self.doing = "Finding options" if self.count else f"Expanding {self.parent.label}"
        self._path = self.board().path(self.parent)
        self._proposed: list[AreaProposal] = []

    def facts(self) -> Facts:
        board = self.board()
        nodes = list(board.session.nodes.values())[-_MOST_LISTED:]
        return situation_facts(board.session) | {
            "path": labels(self._path[:-1]),
            "parent": idea_facts(self.parent, board),
            "wanted": self.count or f"{FEWEST_CHILDREN} to {MOST_CHILDREN}",
            "on_the_map": labels(nodes),
            "groups": [*sorted({node.group for node in nodes if node.group})],
            "customers": [*sorted({node.customers for node in nodes if node.customers})],
        }

    def without_model(self) -> list[Idea]:
        session = self.board().session
        playbook, on_map = playbook_for(session), list(session.nodes.values())
        if self.count:
            ideas = playbook.first_options([self.parent], self.count, on_map)[0]
        else:
            ideas = playbook.children(self._path, on_map)
        return list(fresh(ideas, on_map))

    def bounds(self) -> Bounds:
        session, items = self.board().session, count(*self._wanted)
        if self._proposed:
            items |= unlike((node.label for node in session.nodes.values()), self._wanted[0])
        return option_bounds(session) | {self.name: items}

    @property
    def _wanted(self) -> tuple[int, int]:
        return self.count or FEWEST_CHILDREN, self.count or MOST_CHILDREN

    def _enough(self, proposals: list[AreaProposal]) -> list[Idea]:
        """What was new in a reply that had too little makes up for the next one's repeats."""
        self._proposed = [*proposals, *self._proposed]
        session = self.board().session
        with suppress(InvalidReplyError):
            return enough(proposals, session, *self._wanted)
        return enough(self._proposed, session, *self._wanted)


class FindOptions(_Children[Options]):
    name = "options"
    appendices = ("option",)
    optional = ("playbook_examples", "on_the_map")
    reply = Options
    max_tokens = 5_000

    def facts(self) -> Facts:
        board = self.board()
        playbook = playbook_for(board.session)
        moves = playbook.grounding(_GROUNDING) if playbook.covered else []
        # First, as they are the same for every call and a server can reuse a prompt's beginning.
        return {"playbook_examples": [idea_facts(m, board) for m in moves], **super().facts()}

    def accept(self, reply: Options) -> list[Idea]:
        return self._enough([*reply.options])


class FindAreas(_Children[Areas]):
    name = "areas"
    optional = ("on_the_map",)
    reply = Areas
    max_tokens = 2_000

    def accept(self, reply: Areas) -> list[Idea]:
        return self._enough(reply.areas)
