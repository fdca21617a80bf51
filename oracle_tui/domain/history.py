"""A journal in memory: its branches, and the state at any step."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from typing import Literal, assert_never

from oracle_tui.domain import words
from oracle_tui.domain.chat.events import FactsNoted, ProposalPut
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import ApprovalRequested, ConstraintsSet, NodesPut, fold
from oracle_tui.domain.session import Session
from oracle_tui.domain.steps import (
    MAIN,
    BranchHidden,
    BranchNamed,
    CapRaised,
    Header,
    Line,
    Prefetched,
    Spent,
    Step,
    Switched,
    Titled,
    Viewed,
)

KEYFRAME_EVERY = 64
"""Keeping every state would take hundreds of megabytes in a long session."""

IdPrefix = Literal["n", "c", "a", "b", "f"]


@dataclass
class Branch:
    id: str
    name: str
    first: int
    head: int
    hidden: bool = False


class History:
    def __init__(self, header: Header, lines: Iterable[Line] = ()) -> None:
        self.id = header.id
        self.created = self.updated = header.at
        self.steps: dict[int, Step] = {}
        self.branches: dict[str, Branch] = {}
        self.current = MAIN
        self.title: str | None = None
        self.spent: list[Spent] = []
        self.cap_raised: CapRaised | None = None
        self.prefetched: dict[str, Prefetched] = {}
        self.viewed: Viewed | None = None
        self.last_step = 0
        self._depths: dict[int, int] = {}
        self._keyframes: dict[int, Session] = {}
        self._recent: dict[int, Session] = {}
        self._used: Counter[str] = Counter()
        for line in lines:
            self.add(line)

    def add(self, line: Line) -> None:
        match line:
            case Step():
                self._add_step(line)
            case Titled():
                self.title = line.title
            case BranchNamed() | BranchHidden() | Switched() if line.branch not in self.branches:
                pass  # Its first step was lost with a damaged line.
            case BranchNamed():
                self.branches[line.branch].name = line.name
            case BranchHidden():
                self.branches[line.branch].hidden = line.hidden
            case Switched():
                self.current = line.branch
            case Spent():
                self.spent.append(line)
            case CapRaised():
                self.cap_raised = line
            case Prefetched():
                self.prefetched[line.basis] = line
            case Viewed():
                self.viewed = line
            case _:
                assert_never(line)

    def head(self, branch: str | None = None) -> int | None:
        found = self.branches.get(branch or self.current)
        return found.head if found else None

    def state(self, step: int | None) -> Session:
        """The session just after `step`; before anything happened for None."""
        behind: list[Step] = []
        at = step
        while at is not None and at not in self._recent and at not in self._keyframes:
            behind.append(self.steps[at])
            at = behind[-1].parent
        session = Session() if at is None else self._recent.get(at) or self._keyframes[at]
        for passed in reversed(behind):
            session = fold(session, passed.events)
            if self._depths[passed.step] % KEYFRAME_EVERY == 0:
                self._keyframes[passed.step] = session
        if step is not None and behind:
            self._recent[step] = session
            if len(self._recent) > KEYFRAME_EVERY:
                del self._recent[next(iter(self._recent))]
        return session

    def empty(self, step: int) -> None:
        """Keep a step's place, without what it did."""
        self.steps[step] = self.steps[step].model_copy(update={"events": ()})
        self._recent.pop(step, None)
        self._keyframes.pop(step, None)

    def title_of(self, session: Session) -> str:
        root = next(iter(session.nodes.values()), None)
        return self.title or (root.label if root else words.shorten(session.problem, 60))

    def back_from(self, step: int | None) -> Iterator[Step]:
        while step is not None:
            yield self.steps[step]
            step = self.steps[step].parent

    def lineage(self, step: int | None) -> list[Step]:
        return list(self.back_from(step))[::-1]

    def ids(self, prefix: IdPrefix) -> Iterator[str]:
        """Ids that no branch has used. They count as used once a step holds them."""
        return (f"{prefix}{number}" for number in count(self._used[prefix] + 1))

    def find_branch(self, name: str) -> Branch:
        """A branch by its id, its name, or the beginning of its name."""
        wanted = words.one_line(name).casefold()
        branches = list(self.branches.values())
        exact = [b for b in branches if b.name.casefold() == wanted]
        exact = exact or [b for b in branches if b.id == wanted]
        found = exact or [b for b in branches if wanted and b.name.casefold().startswith(wanted)]
        if len(found) != 1:
            known = ", ".join(f'"{branch.name}"' for branch in found or branches)
            problem = "Several branches begin with" if found else "There is no branch"
            raise InputError(f'{problem} "{name}".', f"Choose from {known}.")
        return found[0]

    def free_name(self, name: str) -> str:
        taken = {branch.name.casefold() for branch in self.branches.values()}
        candidates = (name if number == 1 else f"{name} ({number})" for number in count(1))
        return next(candidate for candidate in candidates if candidate.casefold() not in taken)

    def _add_step(self, step: Step) -> None:
        self.steps[step.step] = step
        self.last_step = max(self.last_step, step.step)
        self._depths[step.step] = 0 if step.parent is None else self._depths[step.parent] + 1
        first = Branch(step.branch, step.branch, step.step, step.step)
        self.branches.setdefault(step.branch, first).head = step.step
        if self.current not in self.branches:
            self.current = step.branch
        self.updated = _latest(step, self.updated)
        for used in (step.branch, *_ids_in(step)):
            if used[1:].isdecimal():
                self._used[used[0]] = max(self._used[used[0]], int(used[1:]))


def _latest(step: Step, otherwise: datetime) -> datetime:
    return step.events[-1].at if step.events else otherwise


def _ids_in(step: Step) -> Iterator[str]:
    for event in step.events:
        match event:
            case NodesPut():
                yield from (node.id for node in event.nodes)
            case ConstraintsSet():
                yield from (constraint.id for constraint in event.constraints)
            case ApprovalRequested():
                yield event.approval.id
            case ProposalPut():
                yield event.proposal.id
            case FactsNoted():
                yield from (fact.id for fact in event.facts)
