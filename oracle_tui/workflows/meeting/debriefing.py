"""The CPO's word on the roof: what was valid, what was noise, and a direction."""

from dataclasses import dataclass

from pydantic import BaseModel

from oracle_tui.domain import words
from oracle_tui.domain.meeting.records import CPO, Debrief, Meeting, Ruling, gravest_first
from oracle_tui.workflows.meeting import checklist, speech
from oracle_tui.workflows.task import Bounds, Facts, InvalidReplyError, Line, Task, count, one_of

_MOST_RULED = 9
_MINUTES_RECALLED = 8


class Call(BaseModel):
    critique: Line
    reason: Line
    valid: bool


class Counsel(BaseModel):
    rulings: list[Call]
    direction: Line


@dataclass
class Advise(Task[Counsel, Debrief]):
    name = "roof"
    job = CPO
    doing = "The CPO is going through the notes"
    reply = Counsel
    max_tokens = 3_000
    draft_key = "direction"

    meeting: Meeting

    def __post_init__(self) -> None:
        self._asked = gravest_first(s for s in self.meeting.standings if s.arguable)[:_MOST_RULED]

    def facts(self) -> Facts:
        meeting, verdict = self.meeting, self.meeting.verdict
        moves = [note for note in meeting.minutes if " raised " not in note]
        return {
            "facts": [*speech.held(meeting)],
            "computed": speech.computed(meeting),
            "verdict": verdict.result if verdict else None,
            "objections": [
                {
                    "id": standing.critique.id,
                    "severity": standing.severity,
                    "argument": words.shorten(standing.critique.argument, 160),
                    "has_evidence": standing.critique.supported,
                }
                for standing in self._asked
            ],
            "your_notes": [*moves[-_MINUTES_RECALLED:]],
            "pivots": [*meeting.pivots[-3:]],
        }

    def bounds(self) -> Bounds:
        in_turn = [{"critique": one_of([standing.critique.id])} for standing in self._asked]
        return {"rulings": {"each": in_turn} if in_turn else count(0, 0)}

    def accept(self, reply: Counsel) -> Debrief:
        """Arithmetic is never noise, so computed critiques are not put to the model."""
        known, calls = speech.known(self.meeting), {call.critique: call for call in reply.rulings}
        asked = [standing.critique.id for standing in self._asked]
        if missing := [id_ for id_ in asked if id_ not in calls]:
            raise InvalidReplyError(f"rule on {', '.join(missing)}")
        ruled = {
            id_: Ruling(
                critique=id_, valid=calls[id_].valid, reason=speech.spoken(calls[id_].reason, known)
            )
            for id_ in asked
        }
        direction = speech.spoken(reply.direction, known, speech.LONGEST_SPEECH)
        speech.upholding(speech.founded(direction, known, speech.SMALL_COUNT), self.meeting)
        return Debrief(
            rulings=tuple(
                ruled.get(standing.critique.id) or checklist.ruling(standing)
                for standing in self.meeting.standings
            ),
            direction=direction,
            origin="model",
        )

    def without_model(self) -> Debrief:
        return checklist.debrief(self.meeting)

    def drafts(self, so_far: str) -> tuple[str, ...]:
        return speech.safe_drafts(super().drafts(so_far), self.meeting)
