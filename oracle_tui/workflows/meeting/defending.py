"""The employee's defence: answer, concede or pivot, with nothing that the session does not hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from oracle_tui.domain.meeting.records import EMPLOYEE, Critic, Meeting
from oracle_tui.domain.meeting.transcript import Remark, Response, Standing
from oracle_tui.workflows.meeting import checklist, speech
from oracle_tui.workflows.task import (
    Bounds,
    Choice,
    Facts,
    InvalidReplyError,
    Line,
    Task,
    one_of,
)

_LONGEST_PIVOT = 60
_NOTES_RECALLED = 3


class Rebuttal(BaseModel):
    critique: Line
    text: Line
    facts: list[Line]
    pivot: Line
    move: Choice[Literal["answer", "concede", "pivot"]]


class Defence(BaseModel):
    responses: list[Rebuttal]
    emotion: Choice[Literal["confident", "neutral", "nervous", "defeated"]]


@dataclass
class Defend(Task[Defence, Remark]):
    name = "defence"
    job = EMPLOYEE
    doing = "The employee is answering"
    reply = Defence
    max_tokens = 3_000
    draft_key = "text"
    speaks_in = ("text",)

    meeting: Meeting
    critic: Critic
    round: int
    standings: Sequence[Standing]

    def __post_init__(self) -> None:
        notes = [f"Note: {note}" for note in speech.notes(self.meeting)[-_NOTES_RECALLED:]]
        facts = [*speech.held(self.meeting), *notes]
        self._facts: Facts = {f"f{number}": fact for number, fact in enumerate(facts, 1)}
        self._known = speech.known(self.meeting)

    def facts(self) -> Facts:
        said = (r.text for r in reversed(self.meeting.transcript) if r.speaker == self.critic.id)
        return {
            "facts": self._facts,
            "critic": self.critic.name,
            "said": next(said, ""),
            "critiques": [speech.standing_facts(standing) for standing in self.standings],
            "your_pivots": [*self.meeting.pivots[-3:]],
        }

    def bounds(self) -> Bounds:
        in_turn = [
            {"critique": one_of([each.id]), "move": one_of(["concede", "pivot"] * each.computed)}
            for each in (standing.critique for standing in self.standings)
        ]
        return {
            "pivot": {"minLength": 3, "maxLength": _LONGEST_PIVOT},
            "responses": {"each": in_turn},
            "facts": {"items": {"type": "string"} | one_of(self._facts), "minItems": 1},
        }

    def accept(self, reply: Defence) -> Remark:
        given = {rebuttal.critique: rebuttal for rebuttal in reply.responses}
        if missing := [s.critique.id for s in self.standings if s.critique.id not in given]:
            raise InvalidReplyError(f"respond to {', '.join(missing)}")
        responses = tuple(self._response(s, given[s.critique.id]) for s in self.standings)
        return Remark(
            speaker=EMPLOYEE,
            text=" ".join(dict.fromkeys(response.text for response in responses)),
            origin="model",
            emotion=reply.emotion,
            round=self.round,
            to=self.critic.id,
            responses=responses,
        )

    def without_model(self) -> Remark:
        return checklist.defence(self.critic, self.round, self.standings)

    def drafts(self, so_far: str) -> tuple[str, ...]:
        return speech.safe_drafts(super().drafts(so_far), self.meeting)

    def _response(self, standing: Standing, rebuttal: Rebuttal) -> Response:
        id_, move = standing.critique.id, rebuttal.move
        if move == "answer" and standing.critique.computed:
            raise InvalidReplyError(f"{id_} is computed: concede it or pivot")
        if move == "answer" and not any(fact in self._facts for fact in rebuttal.facts):
            raise InvalidReplyError(f"an answer to {id_} must name the ids of its facts")
        if move == "pivot" and not rebuttal.pivot:
            raise InvalidReplyError(f"name the pivot for {id_}")

        def checked(text: str, longest: int) -> str:
            above = speech.SMALL_COUNT if move == "pivot" else 0
            return speech.founded(speech.spoken(text, self._known, longest), self._known, above)

        pivot = checked(rebuttal.pivot, _LONGEST_PIVOT) if move == "pivot" else ""
        text = speech.upholding(checked(rebuttal.text, speech.LONGEST_POINT), self.meeting)
        return Response(critique=id_, move=move, text=text, pivot=pivot)
