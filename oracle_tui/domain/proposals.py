"""Changes that wait for the user's yes, whoever proposed them."""

from typing import Annotated, Literal

from pydantic import Field

from oracle_tui.domain.estimates import Basis, EstimateName
from oracle_tui.domain.evidence import Citation
from oracle_tui.domain.limits import LimitName
from oracle_tui.domain.values import Dimension, Value

Outcome = Literal["approved", "edited", "rejected"]


class _Change(Value):
    text: str
    """The new value, as the user would type it. This is the part that they can edit."""


class NewLimit(_Change):
    kind: Literal["limit"] = "limit"
    name: LimitName


class NewOption(_Change):
    kind: Literal["option"] = "option"
    parent: str


class NewEstimate(_Change):
    kind: Literal["estimate"] = "estimate"
    node: str
    name: EstimateName
    basis: Basis = "model"


class NewFork(_Change):
    kind: Literal["fork"] = "fork"
    dimension: Dimension | None = None
    """Of the answer to change. None adds a constraint."""


class NewTerm(_Change):
    """Someone else's condition. It stays in words: its figures are not the user's limits."""

    kind: Literal["term"] = "term"
    bears_on: tuple[str, ...] = ()
    caps_price: bool = False
    """Its sum is the most that an option may be priced at."""


class NewRequest(_Change):
    """Something to find out, for the request list."""

    kind: Literal["request"] = "request"


ProposedChange = NewLimit | NewTerm | NewOption | NewEstimate | NewFork | NewRequest


class Proposal(Value):
    id: str
    change: Annotated[ProposedChange, Field(discriminator="kind")]
    reason: str = ""
    evidence: tuple[Citation, ...] = ()
    outcome: Outcome | None = None
    """None while it waits."""
