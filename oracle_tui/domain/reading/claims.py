"""What one figure says about one limit, before it is weighed against the others."""

from dataclasses import dataclass

from oracle_tui.domain.limits import LimitName
from oracle_tui.domain.reading.clauses import Mention
from oracle_tui.domain.reading.quantity import Quantity
from oracle_tui.domain.values import Dimension

Asked = Dimension | None
"""The dimension that the text answers; None for the opening problem."""


@dataclass(frozen=True, eq=False)
class Claim:
    limit: LimitName
    quantity: Quantity
    mention: Mention
    sure: bool = True
    part: bool = False
    """One of several that add up: a pot of savings, a bill, a source of income."""
    weak: bool = False
    """It stands only if nothing else speaks for the limit."""
    unexplained: bool = False
    """The user gave the figure as their own, and no word says what it is. It may not be dropped."""
