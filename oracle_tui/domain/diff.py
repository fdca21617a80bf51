"""How two states of a session differ, and why."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.checks import Check, Status
from oracle_tui.domain.constraints import limits_of
from oracle_tui.domain.explain import explain
from oracle_tui.domain.limits import LIMIT_NAMES
from oracle_tui.domain.nodes import Node

Movement = Literal["opened", "closed", "changed"]


@dataclass(frozen=True)
class TermChange:
    """A limit or another constraint. A side is None where it is not stated."""

    title: str
    before: str | None
    after: str | None


@dataclass(frozen=True)
class Presence:
    """A node that only one side has."""

    node: Node
    status: Status
    why: str


@dataclass(frozen=True)
class NodeChange:
    node: Node
    before: Status
    after: Status
    why: tuple[str, ...]

    @property
    def movement(self) -> Movement:
        if (self.before == "conflict") == (self.after == "conflict"):
            return "changed"
        return "opened" if self.before == "conflict" else "closed"


@dataclass(frozen=True)
class Difference:
    terms: tuple[TermChange, ...]
    added: tuple[Presence, ...]
    removed: tuple[Presence, ...]
    changed: tuple[NodeChange, ...]

    def __bool__(self) -> bool:
        return any((self.terms, self.added, self.removed, self.changed))

    def moved(self, movement: Movement) -> list[NodeChange]:
        return [change for change in self.changed if change.movement == movement]

    @property
    def warning(self) -> str:
        """A new answer replaces all of the old one, and a forgotten cost flatters every option."""
        limits = words.LIMIT_TITLES.values()
        lost = [
            f"{t.title.lower()} {t.before}" for t in self.terms if t.title in limits and not t.after
        ]
        return f"This drops {words.listed(lost)}; say it again to keep it." if lost else ""

    @property
    def summary(self) -> str:
        counts = {
            "opened": len(self.moved("opened")),
            "closed": len(self.moved("closed")),
            "changed": len(self.moved("changed")),
            "added": len(self.added),
            "removed": len(self.removed),
        }
        told = [f"{count} {verb}" for verb, count in counts.items() if count]
        return ", ".join(told) or "no option changes"


def difference(a: Board, b: Board) -> Difference:
    in_a, in_b = ({n.id: n for n in board.walk() if not n.retired} for board in (a, b))
    shared = [(in_a[id_], node) for id_, node in in_b.items() if id_ in in_a]
    return Difference(
        terms=tuple(_term_changes(a, b)),
        added=tuple(
            Presence(node, b.status(node), _why_only(node, b, a, came=True))
            for node in in_b.values()
            if node.id not in in_a
        ),
        removed=tuple(
            Presence(node, a.status(node), _why_only(node, a, b, came=False))
            for node in in_a.values()
            if node.id not in in_b
        ),
        changed=tuple(
            NodeChange(new, a.status(old), b.status(new), why)
            for old, new in shared
            if (why := tuple(_reasons(old, a, new, b)))
        ),
    )


def _term_changes(a: Board, b: Board) -> Iterator[TermChange]:
    before, after = _terms(a), _terms(b)
    order = [words.LIMIT_TITLES[name] for name in LIMIT_NAMES]
    for title in dict.fromkeys([*order, *before, *after]):
        if before.get(title) != after.get(title):
            yield TermChange(title, before.get(title), after.get(title))


def _terms(board: Board) -> dict[str, str]:
    session, said = board.session, {}
    for name, limit in limits_of(session.constraints).stated():
        soft = board.terms.sources[name].type != "eliminator" and name != "income_goal"
        said[words.LIMIT_TITLES[name]] = words.limit(name, limit) + (" (a wish)" if soft else "")
    for constraint in session.constraints:
        if constraint.doubt:
            said[words.LIMIT_TITLES[constraint.doubt.limit]] = "unclear"
        elif not any(constraint.limits.stated()):
            title = (
                "Refusals" if constraint.refusal else words.DIMENSION_TITLES[constraint.dimension]
            )
            said[title] = "; ".join(
                filter(None, (said.get(title), words.one_line(constraint.text)))
            )
    if level := session.prices.level:
        said["Price level"] = words.number(level.value)
    return said


def _why_only(node: Node, holder: Board, other: Board, came: bool) -> str:
    here, there = ("this branch", "the other") if came else ("the other branch", "this one")
    if twin := other.session.nodes.get(node.id):
        return f"retired on {there}: {twin.retired}" if twin.retired else f"dismissed on {there}"
    if node.origin == "user":
        return f"you added it on {here}"
    return node.opened_by or f"explored only on {here}"


def _reasons(old: Node, a: Board, new: Node, b: Board) -> Iterator[str]:
    if old.label != new.label:
        yield f'renamed from "{old.label}"'
    if edited := [t for name, t in words.ESTIMATE_TITLES.items() if _differs(old, new, name)]:
        yield f"other estimates: {words.listed([title.lower() for title in edited])}"
    before, after = _by_subject(a.checks(old)), _by_subject(b.checks(new))
    for subject in dict.fromkeys([*before, *after]):
        was, now = before.get(subject), after.get(subject)
        if now and now.status != (was.status if was else "fits"):
            told = explain(now, b.estimates(new), b.terms)
            yield f"{told.title} {was.status if was else 'no limit'} → {now.status}: {told.summary}"
        elif was and not now and was.status != "fits":
            told = explain(was, a.estimates(old), a.terms)
            yield f"{told.title} {was.status} → no limit: it {told.need}"


def _differs(old: Node, new: Node, estimate: str) -> bool:
    return bool(getattr(old.estimates, estimate) != getattr(new.estimates, estimate))


def _by_subject(checks: tuple[Check, ...]) -> dict[str, Check]:
    """A what-if gives a limit a new constraint, and it is still the same check."""
    return {check.key if check.name == "refusal" else check.name: check for check in checks}
