"""The second half of a what-if: options that the new answer opens, retires or reopens."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.constraints import Constraint
from oracle_tui.domain.nodes import Idea, Node
from oracle_tui.workflows.mapping.proposals import (
    Objection,
    OptionProposal,
    fresh,
    judged,
    option_bounds,
)
from oracle_tui.workflows.situation import playbook_before, playbook_for, situation_facts
from oracle_tui.workflows.task import Bounds, Facts, InvalidReplyError, Line, Task, count, one_of

_MOST_ADDED = 4


class Addition(OptionProposal):
    area: Line


class Retirement(BaseModel):
    reason: Line
    option: Line


class Conflict(Objection):
    option: Line


class MapRevision(BaseModel):
    add: list[Addition]
    retire: list[Retirement]
    revive: list[Line]
    conflicts: list[Conflict]


@dataclass(frozen=True)
class Revision:
    added: Sequence[tuple[str, Idea]]
    """Each with the id of its area."""
    updates: dict[str, dict[str, object]]
    """The fields that change, by node."""


@dataclass
class Revise(Task[MapRevision, Revision]):
    name = "revise"
    job = "fork"
    doing = "Looking for what the new answer opens"
    appendices = ("option",)
    optional = ("options.summary",)
    reply = MapRevision
    max_tokens = 6_000

    board: Board
    before: Sequence[Constraint]

    def facts(self) -> Facts:
        now = self.board.session.constraints
        return situation_facts(self.board.session) | {
            "no_longer_holds": [p for c in self.before if c not in now for p in c.describe()],
            "now_holds": [p for c in now if c not in self.before for p in c.describe()],
            "areas": [{"id": area.id, "label": area.label} for area in self._areas],
            "options": [self._option_facts(option) for option in self._options],
        }

    def bounds(self) -> Bounds:
        options = [option.id for option in self._options]
        some = count(0, min(len(options), _MOST_ADDED))
        return option_bounds(self.board.session) | {
            "add": count(0, _MOST_ADDED),
            "area": one_of(area.id for area in self._areas),
            "option": one_of(options),
            "retire": some,
            "revive": some | {"items": {"type": "string"} | one_of(options)},
            "conflicts": some,
        }

    def accept(self, reply: MapRevision) -> Revision:
        session, options = self.board.session, {option.id: option for option in self._options}
        named = [
            *reply.revive,
            *(r.option for r in reply.retire),
            *(c.option for c in reply.conflicts),
        ]
        unknown = set(named) - options.keys()
        unknown |= {addition.area for addition in reply.add} - {area.id for area in self._areas}
        if unknown:
            raise InvalidReplyError(f"use the ids given; these are unknown: {sorted(unknown)}")
        updates = {id_: self._rejudged(option, reply.conflicts) for id_, option in options.items()}
        for id_ in reply.revive:
            updates[id_]["retired"] = None
        for each in reply.retire:
            if options[each.option].origin != "user" and each.reason:
                updates[each.option]["retired"] = words.shorten(each.reason, 240)
        proposed = [(addition.area, addition.idea(session)) for addition in reply.add]
        new = list(fresh((idea for _, idea in proposed), session.nodes.values()))[:_MOST_ADDED]
        return Revision([pair for pair in proposed if any(pair[1] is n for n in new)], updates)

    def without_model(self) -> Revision:
        session = self.board.session
        earlier = playbook_before(session, self.before)
        playbook, on_map = playbook_for(session), list(session.nodes.values())
        updates: dict[str, dict[str, object]] = {}
        for option in self._options:
            lacked, lacks = earlier.lacks(option), playbook.lacks(option)
            if (lost := lacks - lacked) and option.origin != "user":
                reason = (
                    f"It builds on your {words.needs(sorted(lost))}, which you no longer claim."
                )
                updates[option.id] = {"retired": reason}
            elif lacked and not lacks:
                updates[option.id] = {"retired": None}
        areas = [area for area in self._areas if area.origin != "user"]
        opened = playbook.opened(earlier, areas, on_map)
        return Revision([(areas[index].id, idea) for index, idea in opened], updates)

    @property
    def _areas(self) -> list[Node]:
        return [node for node in self.board.walk() if node.kind == "area"]

    @property
    def _options(self) -> list[Node]:
        return [node for node in self.board.walk() if node.kind == "option"]

    def _option_facts(self, option: Node) -> Facts:
        state = f"retired: {option.retired}" if option.retired else self.board.status(option)
        return {"id": option.id, "label": option.label, "summary": option.summary, "state": state}

    def _rejudged(self, option: Node, conflicts: Sequence[Conflict]) -> dict[str, object]:
        """Judgements on constraints that still stand are not put to the model's mood again."""
        standing = [Objection(**dict(judgement)) for judgement in option.judgements]
        new = [c for c in conflicts if c.option == option.id and c.constraint not in option.judged]
        return judged(self.board.session, [*standing, *new])
