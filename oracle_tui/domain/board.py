"""A session's map as a tree, with each option checked."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from oracle_tui.domain import words
from oracle_tui.domain.checks import SEVERITY, Check, Status, check_option, status_of
from oracle_tui.domain.constraints import Constraint
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.estimates import Estimates
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.session import Session
from oracle_tui.domain.terms import Terms


class Board:
    """Derived from a session and never stored. Checks are made when first asked for."""

    def __init__(self, session: Session, terms: Terms | None = None) -> None:
        self.session = session
        self.terms = terms or Terms.of(session.constraints, session.prices)
        self.nodes: dict[str, Node] = {}
        """The nodes on the map: not dismissed, nor under one that is."""
        self._children: dict[str | None, list[Node]] = {}
        self._understood = session.understood
        self._checks: dict[str, tuple[Check, ...]] = {}
        for node in session.nodes.values():
            if not node.dismissed and (node.parent is None or node.parent in self.nodes):
                self.nodes[node.id] = node
                self._children.setdefault(node.parent, []).append(node)

    @property
    def root(self) -> Node | None:
        return next(iter(self.children(None)), None)

    @cached_property
    def options(self) -> list[Node]:
        """The options still in play, in the order of the map."""
        return self._in_play(None)

    def _in_play(self, under: str | None) -> list[Node]:
        return [node for node in self.walk(under) if node.kind == "option" and not node.retired]

    @cached_property
    def tally(self) -> Counter[Status]:
        return Counter(self.status(option) for option in self.options)

    def children(self, parent: str | None) -> list[Node]:
        return self._children.get(parent, [])

    def walk(self, parent: str | None = None) -> Iterator[Node]:
        waiting = self.children(parent)[::-1]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += self.children(node.id)[::-1]

    def path(self, node: Node) -> list[Node]:
        """From the root down to `node`."""
        path = [node]
        while (parent := path[-1].parent) is not None:
            path.append(self.nodes[parent])
        return path[::-1]

    def depth(self, node: Node) -> int:
        return len(self.path(node)) - 1

    def estimates(self, node: Node) -> Estimates:
        return self.terms.prices.localise(node.estimates)

    def checks(self, node: Node) -> tuple[Check, ...]:
        if node.id not in self._checks:
            self._checks[node.id] = check_option(node, self.terms) if node.kind == "option" else ()
        return self._checks[node.id]

    def status(self, node: Node) -> Status:
        return status_of(self.checks(node))

    def dimmed(self, node: Node) -> bool:
        """It lies in a dimension that the user has said nothing about."""
        return node.kind != "root" and node.dimension not in self._understood

    def anchors(self, node: Node) -> list[Constraint]:
        """The user's strengths that this option uses."""
        needs = set(node.estimates.needs.items) if node.estimates.needs else set()
        return [
            constraint
            for constraint in self.session.constraints
            if constraint.type == "anchor"
            and constraint.strength
            and needs.intersection(constraint.strength.needs)
        ]

    def ranked(self, under: str | None = None) -> list[Node]:
        """Best first: by status, then those that earn, then by the strengths that they use."""
        return sorted(
            self._in_play(under),
            key=lambda n: (SEVERITY[self.status(n)], not n.estimates.earns, -len(self.anchors(n))),
        )

    def rivals(self, node: Node) -> list[Node]:
        """The options that this one excludes."""
        return [n for n in self.options if n.group and n.group == node.group and n.id != node.id]

    def find(self, name: str) -> Node:
        """A node by its id, its label, or a part of its label that no other has."""
        if node := self.nodes.get(name) or self.nodes.get(name.lower()):
            return node
        wanted = words.gist(name)
        labels = [(words.gist(node.label), node) for node in self.nodes.values()]
        found = [node for label, node in labels if label == wanted]
        found = found or [node for label, node in labels if wanted and wanted in label]
        if len(found) == 1:
            return found[0]
        if not found:
            raise InputError(f'There is no node "{name}" on the map.', "`oracle show` lists them.")
        choices = ", ".join(f"{node.id} ({node.label})" for node in found[:6])
        raise InputError(f'Several nodes match "{name}".', f"Choose from {choices}.")
