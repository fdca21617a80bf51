"""The employee's opening: the plan on one page."""

from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import BaseModel

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.estimates import Estimate, EstimateName
from oracle_tui.domain.meeting.records import EMPLOYEE, Meeting
from oracle_tui.domain.meeting.transcript import Canvas, Remark
from oracle_tui.domain.nodes import Node
from oracle_tui.workflows.meeting import speech
from oracle_tui.workflows.task import Bounds, Facts, Line, Task

UNKNOWN = "Not known"


class Pitch(BaseModel):
    speech: Line
    problem: Line
    solution: Line
    customers: Line
    advantage: Line
    first_test: Line


@dataclass
class Present(Task[Pitch, Remark]):
    name = "canvas"
    job = EMPLOYEE
    doing = "The employee is presenting"
    reply = Pitch
    max_tokens = 2_500
    draft_key = "speech"
    speaks_in = tuple(Pitch.model_fields)

    meeting: Meeting
    board: Board

    def facts(self) -> Facts:
        return {"facts": [*speech.held(self.meeting)], "computed": speech.computed(self.meeting)}

    def bounds(self) -> Bounds:
        return {name: {"maxLength": speech.LONGEST_SPEECH} for name in Pitch.model_fields}

    def accept(self, reply: Pitch) -> Remark:
        """The model words the page. Its figures stay the session's."""
        known = speech.known(self.meeting)
        said = {
            name: speech.founded(
                speech.spoken(text, known, speech.LONGEST_SPEECH),
                known,
                above=speech.SMALL_COUNT if name == "first_test" else 0,
            )
            for name, text in reply
        }
        text = speech.upholding(said.pop("speech"), self.meeting)
        canvas = self._canvas().model_copy(update=said)
        return Remark(
            speaker=EMPLOYEE, text=text, origin="model", emotion="confident", canvas=canvas
        )

    def without_model(self) -> Remark:
        text = f"The plan is: {self.meeting.subject.title}. Here it is on one page."
        return Remark(
            speaker=EMPLOYEE,
            text=text,
            origin="playbook",
            emotion="confident",
            canvas=self._canvas(),
        )

    def drafts(self, so_far: str) -> tuple[str, ...]:
        return speech.safe_drafts(super().drafts(so_far), self.meeting)

    @property
    def _options(self) -> list[Node]:
        nodes = self.board.session.nodes
        return [nodes[id_] for id_ in self.meeting.subject.nodes if id_ in nodes]

    def _canvas(self) -> Canvas:
        options, session = self._options, self.board.session
        answers, constraints = session.answers, session.constraints
        return Canvas(
            problem=words.shorten(session.problem, speech.LONGEST_POINT),
            solution=" ".join(f"{o.label}. {o.summary}".strip() for o in options) or UNKNOWN,
            customers=_joined(a.text for a in answers if a.dimension == "market" and not a.skipped),
            advantage=_joined(c.text for c in constraints if c.type == "anchor"),
            costs=self._figures("upfront_cost", "monthly_cost", "hours_per_week"),
            income=self._figures("monthly_income", "one_off_income"),
            timing=self._figures("months_to_ready", "months_to_income", "months_to_full_income"),
            first_test=next((o.cheapest_test for o in options if o.cheapest_test), UNKNOWN),
        )

    def _figures(self, *names: EstimateName) -> str:
        lines = []
        for option in self._options:
            given = dict(self.board.estimates(option).given())
            if figures := ", ".join(_figure(name, given[name]) for name in names if name in given):
                several = len(self._options) > 1
                lines.append(
                    f"{option.label}: {figures}" if several else figures[0].upper() + figures[1:]
                )
        return "; ".join(lines) or UNKNOWN


def _joined(said: Iterable[str]) -> str:
    return words.shorten("; ".join(said), speech.LONGEST_POINT) or UNKNOWN


def _figure(name: EstimateName, estimate: Estimate) -> str:
    """Without a title where its unit or its row on the canvas says the same."""
    said = words.estimate(name, estimate)
    plain = name in ("hours_per_week", "monthly_income")
    return said if plain else f"{words.ESTIMATE_TITLES[name].lower()} {said}"
