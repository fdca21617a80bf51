"""What is said in a meeting, as it is stored. Where each critique stands follows from it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from oracle_tui.domain.evidence import Citation, Passage
from oracle_tui.domain.values import Value

Concern = Literal["financial", "market", "legal"]
Emotion = Literal[
    "neutral", "confident", "nervous", "defeated", "sceptical", "angry", "pleased", "calm"
]
Move = Literal["answer", "concede", "pivot", "mitigate"]
Author = Literal["model", "playbook", "code", "user"]
Severity = Annotated[int, Field(ge=1, le=10)]


class Canvas(Value):
    problem: str
    solution: str
    customers: str
    advantage: str
    costs: str
    income: str
    timing: str
    first_test: str


class Critique(Value):
    id: str
    speaker: str
    node: str
    category: Concern
    severity: Severity
    argument: str
    satisfied_by: str
    origin: Author
    """Those of "code" are computed, and nothing said in the room moves them."""
    evidence: tuple[Citation, ...] = ()

    @property
    def computed(self) -> bool:
        return self.origin == "code"

    @property
    def supported(self) -> bool:
        return self.computed or bool(self.evidence)


class Shift(Value):
    """A critic's change of position."""

    critique: str
    severity: Annotated[int, Field(ge=0, le=10)]
    """0 withdraws the critique."""
    reason: Annotated[str, Field(min_length=1)]


class Response(Value):
    critique: str
    move: Move
    text: str
    pivot: str = ""
    """The changed plan, as a label for the map."""


class Remark(Value):
    """One line of the transcript."""

    speaker: str
    text: str
    origin: Author
    emotion: Emotion = "neutral"
    round: int = 0
    to: str | None = None
    """The critic whom a defence answers."""
    canvas: Canvas | None = None
    critiques: tuple[Critique, ...] = ()
    shifts: tuple[Shift, ...] = ()
    responses: tuple[Response, ...] = ()
    reading: tuple[Passage, ...] = ()
    """Found by a search and cited by no one."""
    failure: str | None = None
    """Why the checklist spoke in a model's place."""


@dataclass(frozen=True)
class Standing:
    critique: Critique
    severity: int
    response: Response | None = None
    shift: Shift | None = None
    hangs_on: str = ""
    """The pivot for which the critic gave way."""

    @property
    def open(self) -> bool:
        return self.severity > 0

    @property
    def arguable(self) -> bool:
        return self.open and not self.critique.computed


def standings(transcript: Iterable[Remark]) -> list[Standing]:
    found: dict[str, Standing] = {}
    for remark in transcript:
        found |= {each.id: Standing(each, each.severity) for each in remark.critiques}
        for response in remark.responses:
            found[response.critique] = replace(found[response.critique], response=response)
        for shift in remark.shifts:
            was = found[shift.critique]
            if not was.critique.computed:
                pivot = was.response.pivot if was.response and shift.severity < was.severity else ""
                found[shift.critique] = replace(
                    was, severity=shift.severity, shift=shift, hangs_on=pivot or was.hangs_on
                )
    return list(found.values())
