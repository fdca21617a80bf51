"""The map: a root, its areas, and the options under them."""

from typing import Literal

from oracle_tui.domain.estimates import Estimates
from oracle_tui.domain.values import Category, Dimension, Value

NodeKind = Literal["root", "area", "option"]
Origin = Literal["model", "playbook", "user"]

LONGEST_LABEL = 120


class Pitfall(Value):
    text: str
    mitigation: str
    category: Literal["financial", "market", "legal"]
    severity: int
    """From 1 to 10."""


class Judgement(Value):
    """A conflict that a model sees and arithmetic cannot."""

    constraint: str
    reason: str


class Idea(Value):
    """An area or option as it is proposed, before code gives it a place on the map."""

    label: str
    summary: str = ""
    dimension: Dimension
    category: Category
    origin: Origin
    estimates: Estimates = Estimates()
    group: str | None = None
    """Options in one group exclude each other."""
    customers: str | None = None
    """Options with the same value earn from the same customers."""
    entry: str | None = None
    """The playbook entry that it comes from, or that is closest to it."""
    pitfalls: tuple[Pitfall, ...] = ()
    cheapest_test: str = ""
    judgements: tuple[Judgement, ...] = ()
    judged: tuple[str, ...] = ()
    """The constraints that a model weighed this against, whether or not it objected."""


class Node(Idea):
    id: str
    parent: str | None
    kind: NodeKind
    settled: dict[str, bool] = {}  # noqa: RUF012 - pydantic copies defaults
    """The user's yes or no on checks that code could not make, by the check's key."""
    dismissed: bool = False
    retired: str | None = None
    """Why a changed answer made this option pointless."""
    opened_by: str | None = None
    """Why a changed answer brought this option onto the map."""
