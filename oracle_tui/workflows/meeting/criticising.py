"""A critic's turn: an opening formed alone, or a second look after the defence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from oracle_tui.domain import words
from oracle_tui.domain.evidence import Passage, cite, vouched
from oracle_tui.domain.meeting.findings import computed_critiques
from oracle_tui.domain.meeting.records import Critic, Meeting
from oracle_tui.domain.meeting.transcript import Critique, Remark, Shift
from oracle_tui.domain.session import Session
from oracle_tui.workflows.meeting import checklist, manners, speech
from oracle_tui.workflows.search.names import own_name
from oracle_tui.workflows.task import (
    Bounds,
    Choice,
    Facts,
    InvalidReplyError,
    Line,
    Task,
    count,
    one_of,
)

MOST_AT_FIRST, MOST_LATER = 3, 1
_EXCERPT_AT_FIRST, _EXCERPT_LATER = 600, 250
_MOST_QUOTES = 2

Mood = Choice[Literal["neutral", "sceptical", "angry", "pleased"]]


class Quote(BaseModel):
    quote: Line
    passage: Line


class Point(BaseModel):
    argument: Line
    evidence: list[Quote]
    satisfied_by: Line
    option: Line
    severity: Annotated[int, Field(ge=1, le=10)]


class Revised(BaseModel):
    critique: Line
    reason: Line
    severity: Annotated[int, Field(ge=0, le=10)]


class Turn(BaseModel):
    changes: list[Revised]
    critiques: list[Point]
    speech: Line
    emotion: Mood


@dataclass
class Criticise(Task[Turn, Remark]):
    name = "critic"
    reply = Turn
    max_tokens = 4_000
    optional = ("raised_by_others", "passages")
    speaks_in = ("argument", "speech")

    meeting: Meeting
    """With earlier rounds only, so that no critic hears this round's other speakers."""
    critic: Critic
    round: int
    passages: Sequence[Passage]
    session: Session

    def __post_init__(self) -> None:
        self.job, self.doing = self.critic.id, f"{self.critic.name} is thinking"
        self._own = [s for s in self.meeting.standings if s.critique.speaker == self.critic.id]
        self._most = MOST_AT_FIRST if self.round == 1 else MOST_LATER
        self._computed = (
            computed_critiques(self.meeting.subject, self.meeting.critics, self.critic)
            if self.round == 1
            else []
        )

    def facts(self) -> Facts:
        meeting, first = self.meeting, self.round == 1
        excerpt = _EXCERPT_AT_FIRST if first else _EXCERPT_LATER
        facts: Facts = {
            "you": self.critic.model_dump(include={"name", "role", "obsession", "voice"}),
            "round": self.round,
            "facts": [*speech.held(meeting)],
            "computed": speech.computed(meeting),
            "passages": [
                {"id": each.id, "text": words.shorten(each.text, excerpt)} for each in self.passages
            ],
        }
        if first:
            pitch = (remark.text for remark in meeting.transcript if remark.canvas)
            return facts | {"pitch": next(pitch, "")}
        others = [s for s in meeting.standings if s.open and s not in self._own]
        return facts | {
            "your_critiques": [speech.standing_facts(s) for s in self._own if s.arguable],
            "raised_by_others": [words.shorten(s.critique.argument, 80) for s in others[:6]],
            "pivots": [*meeting.pivots[-3:]],
        }

    def bounds(self) -> Bounds:
        arguable = [standing.critique.id for standing in self._own if standing.arguable]
        return {
            "speech": {"maxLength": speech.LONGEST_SPEECH},
            "changes": count(0, len(arguable)),
            "critique": one_of(arguable),
            "critiques": count(0, self._most),
            "evidence": count(0, _MOST_QUOTES if self.passages else 0),
            "passage": one_of(passage.id for passage in self.passages),
            "option": one_of(self.meeting.subject.nodes),
        }

    def accept(self, reply: Turn) -> Remark:
        texts = (f"{each.source} {each.text}" for each in self.passages)
        known = " ; ".join([speech.known(self.meeting), *texts])
        quotes = [quote for point in reply.critiques for quote in point.evidence]
        refuted = [q.quote for q in quotes if not cite(self.passages, q.passage, q.quote)]
        critiques = tuple(self._critiques(reply.critiques, known, refuted))
        cited = any(critique.evidence for critique in critiques)
        return Remark(
            speaker=self.critic.id,
            text=speech.spoken(
                self._fit_to_say(reply.speech, known),
                known,
                speech.LONGEST_SPEECH,
                cited=cited,
                refuted=refuted,
            ),
            origin="model",
            emotion=reply.emotion,
            round=self.round,
            critiques=(*self._computed, *critiques),
            shifts=tuple(self._shifts(reply.changes, known)),
        )

    def without_model(self) -> Remark:
        if self.round > 1:
            return checklist.holding(self.critic, self.round)
        return checklist.opening(self.meeting, self.critic, self._computed, self.session)

    def drafts(self, so_far: str) -> tuple[str, ...]:
        """Critics work unseen, and nothing of theirs is shown before its quotes are checked."""
        return ()

    def _fit_to_say(self, text: str, known: str) -> str:
        kept = manners.without_statistics(self._impersonal(text), known)
        if text and not kept:
            raise InvalidReplyError(
                "speak of the plan, not to or about its owners, and give no statistic of your own"
            )
        return speech.upholding(kept, self.meeting)

    def _impersonal(self, text: str) -> str:
        return manners.without_the_user(text, own_name(self.session))

    def _critiques(
        self, points: Sequence[Point], known: str, refuted: Sequence[str]
    ) -> Iterator[Critique]:
        said = {words.gist(standing.critique.argument) for standing in self._own}
        fresh = {words.gist(p.argument): p for p in points if words.gist(p.argument) not in said}
        gravest = sorted(fresh.values(), key=lambda point: -point.severity)
        kept = gravest[: self._most]
        nodes = self.meeting.subject.nodes
        for number, point in enumerate(kept, len(self._own) + len(self._computed) + 1):
            checked = (cite(self.passages, each.passage, each.quote) for each in point.evidence)
            evidence = tuple(dict.fromkeys(filter(None, checked)))[:_MOST_QUOTES]
            argument, satisfied_by = (
                speech.spoken(text, known, cited=bool(evidence), refuted=refuted)
                # "Show that 30% of buyers return" is a target, not a statistic.
                for text in (
                    self._fit_to_say(point.argument, known),
                    self._fit_to_say(point.satisfied_by, f"{known} ; {point.satisfied_by}"),
                )
            )
            yield Critique(
                id=f"{self.critic.id}-{number}",
                speaker=self.critic.id,
                node=point.option if point.option in nodes else nodes[0],
                category=self.critic.category,
                severity=point.severity,
                argument=argument,
                satisfied_by=satisfied_by,
                origin="model",
                evidence=evidence,
            )

    def _shifts(self, changes: Sequence[Revised], known: str) -> Iterator[Shift]:
        movable = {s.critique.id: s for s in self._own if s.arguable}
        for change in changes:
            standing = movable.pop(change.critique, None)
            if standing is None or change.severity == standing.severity:
                continue
            if not (reason := vouched(self._impersonal(change.reason), known)):
                raise InvalidReplyError(f"give the reason for changing {change.critique}")
            defended = standing.response and standing.response.move in ("answer", "pivot")
            if defended or change.severity > standing.severity:
                reason = words.shorten(reason, speech.LONGEST_POINT)
                yield Shift(critique=change.critique, severity=change.severity, reason=reason)
