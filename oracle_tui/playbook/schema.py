"""The shape of a file in `data/kinds/`. Money is in US dollars at US prices."""

from typing import Annotated, Literal, get_args

from pydantic import ConfigDict, Field

from oracle_tui.domain.nodes import Pitfall
from oracle_tui.domain.values import Category, Dimension, Need, RiskLevel, Value

Theme = Literal["customers", "offer", "pricing", "network", "cash", "proof", "operations", "growth"]
Range = tuple[float, float]
Label = Annotated[str, Field(max_length=34)]
Summary = Annotated[str, Field(max_length=150)]


class Entry(Value):
    model_config = ConfigDict(extra="forbid")


class FirstStep(Entry):
    label: Label
    summary: Summary
    cost: Range = (0, 0)
    weeks: Range
    hours: Range
    """A week, while the step lasts."""
    risk: RiskLevel = "low"
    needs: tuple[Need, ...] = ()


class Move(Entry):
    id: str
    label: Label
    summary: Summary
    category: Category
    dimension: Dimension
    keywords: tuple[str, ...] = ()
    """Words in a problem or its answers that make this move more relevant."""
    only_for: tuple[str, ...] = ()
    """The move is offered only when one of these words is there."""
    not_for: tuple[str, ...] = ()
    """Trades of its kind for which the move makes no sense."""
    called: tuple[str, ...] = ()
    """What people call this move when they name it as one of their alternatives."""
    bold: bool = False
    """Tempting and ambitious: shown so that the user sees what their limits rule out."""
    group: str | None = None
    customers: str | None = None
    upfront_cost: Range
    monthly_cost: Range
    months_to_ready: Range
    months_to_income: Range | None = None
    months_to_full_income: Range | None = None
    monthly_income: Range | None = None
    one_off_income: Range | None = None
    hours_per_week: Range
    risk: RiskLevel
    needs: tuple[Need, ...] = ()
    steps: Annotated[tuple[FirstStep, ...], Field(min_length=3, max_length=5)]
    pitfalls: Annotated[tuple[Pitfall, ...], Field(min_length=2, max_length=3)]
    cheapest_test: str


class Area(Entry):
    id: str
    label: Annotated[str, Field(max_length=22)]
    summary: Summary
    theme: Theme
    category: Category
    dimension: Dimension
    moves: tuple[Move, ...]


class Profile(Entry):
    """The head of a file: enough to tell whether a problem is of this kind."""

    id: str
    title: Label
    """The root's label when the problem gives no better one."""
    covers: str
    decisive: tuple[str, ...] = ()
    """Phrases for the form of a decision, which outranks the trade: "buy ... cafe"."""
    signals: tuple[str, ...]
    """Words and phrases that by themselves mark a problem as this kind."""
    cedes: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """Signals that count only where none of another kind's does: a kiosk, unless for food."""
    hints: tuple[str, ...] = ()
    """Words that make it likelier."""
    misleading: tuple[str, ...] = ()
    """Phrases that hold one of those words and mean something else: "software engineer"."""
    borrows: tuple[Theme, ...] = get_args(Theme)
    """The themes on which the general moves make sense for this kind."""
    own_venture: bool = True
    """False where a company decides, so that moves meant for a founder do not apply."""


class Kind(Profile):
    """One kind of decision."""

    areas: Annotated[tuple[Area, ...], Field(min_length=5, max_length=8)]
