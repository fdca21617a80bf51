"""What research yields. Whatever is quoted here has been found in its source by code."""

import re
from datetime import date
from typing import Literal

from oracle_tui.domain.estimates import EstimateName
from oracle_tui.domain.evidence import Citation
from oracle_tui.domain.values import Money, Span, Value

Researcher = Literal["general", "industry", "competition"]
Review = Literal["confirmed", "corrected", "struck"]
Compliance = Literal["met", "gap", "unknown"]

_MODAL = re.compile(r"\b(?:shall|must|should)\b", re.IGNORECASE)


class Claim(Value):
    text: str
    evidence: tuple[Citation, ...] = ()
    """With none, it is an inference."""


class BetterEstimate(Value):
    node: str
    name: EstimateName
    text: str
    """As the user would type it. Its figures are in the finding's evidence."""


class Finding(Claim):
    id: str
    agent: Researcher
    round: int
    estimate: BetterEstimate | None = None
    review: Review | None = None
    correction: str = ""

    @property
    def wording(self) -> str:
        return self.correction if self.review == "corrected" else self.text

    @property
    def basis(self) -> Literal["user", "evidence", "inference"]:
        if self.review == "corrected":
            return "user"
        return "evidence" if self.evidence else "inference"


class Requirement(Value):
    """A row of the compliance matrix."""

    id: str
    text: str
    """In the source's own words. Without a source, it is a model's inference."""
    source: str = ""
    location: str = ""
    section: str = ""
    passage: str = ""
    """The id of the passage in which it begins."""
    lead_in: str = ""
    """What introduces the list that it is an item of: "The contractor shall:"."""
    mandatory: bool = True
    binds_buyer: bool = False
    """It is the buyer's to do, so there is nothing for the user to meet."""
    qualifying: bool = False
    """A condition of taking part at all."""
    found_by: Literal["code", "model"] = "code"
    status: Compliance = "unknown"
    reason: str = ""
    judged_by: Literal["model", "user"] | None = None

    @property
    def wording(self) -> str:
        """Whole, for use away from its list: an item under "shall not:" must not lose the "not"."""
        if not self.lead_in or (self.text[:1].isupper() and _MODAL.search(self.text)):
            return self.text
        return f"{self.lead_in.rstrip(':.')}: {self.text}"


class KeyDate(Value):
    day: date
    citation: Citation


class Sum(Value):
    amount: Money
    citation: Citation


class Criterion(Value):
    name: str
    weight: float
    """Its share of the whole, in percent."""
    points: float | None = None
    """Set where the source counts in points."""
    citation: Citation | None = None
    """With none, the criterion and its weight are a model's inference."""


class Reading(Value):
    """What code found in the documents, besides their requirements."""

    deadline: KeyDate | None = None
    ceiling: Sum | None = None
    dates: tuple[KeyDate, ...] = ()
    limits: tuple[Sum, ...] = ()
    """Every sum that is stated as a budget or a most, the ceiling among them."""
    criteria: tuple[Criterion, ...] = ()
    characters: int = 0
    notes: tuple[str, ...] = ()
    """What could not be read, or does not add up."""


class Mark(Value):
    criterion: Criterion
    share: Span | None = None
    """Of the criterion's marks, in percent. None where the model gave none."""
    reason: str = ""


class Forecast(Value):
    stated: tuple[Mark, ...] = ()
    inferred: tuple[Mark, ...] = ()


class Approach(Value):
    node: str
    """The option that it became, which holds its estimates."""
    label: str
    summary: str


class Decoding(Value):
    wants: tuple[Claim, ...]
    """What the buyer really wants."""
    approaches: tuple[Approach, ...]


class Trial(Value):
    """An approach worked through on a branch of its own."""

    steps: tuple[str, ...]
    strengths: tuple[str, ...]
    weaknesses: tuple[str, ...]
    forecast: Forecast


class Positioning(Value):
    go: bool
    """Bid, or for an option or a plan, pursue."""
    reasons: tuple[str, ...]
    win_themes: tuple[Claim, ...]
    differences: tuple[Claim, ...]
    risks: tuple[Claim, ...]
