"""The specialists that read: each is given passages, and may cite only what they hold."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import ClassVar

from pydantic import BaseModel, JsonValue

from oracle_tui.domain import words
from oracle_tui.domain.chat.records import Confidence, Fact, Report, Specialist
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.evidence import Citation, Passage, vouched
from oracle_tui.domain.figures import unfounded
from oracle_tui.workflows.chat.facts import fact_claimed
from oracle_tui.workflows.documents.dossier import Dossier
from oracle_tui.workflows.task import Choice, Facts, InvalidReplyError, Line, Task

NOT_SAID = "The documents do not say."
MOST_SOURCES, MOST_FOLLOW_UPS = 6, 3
_LONGEST_ANSWER, _LONGEST_FOLLOW_UP, _SMALL_COUNT = 2_000, 160, 12


class Quote(BaseModel):
    quote: str
    passage: Line


class Claim(BaseModel):
    subject: Line
    relation: Line
    value: Line
    quote: str
    passage: Line


class Finding(BaseModel):
    evidence: list[Quote]
    answer: str
    follow_up_questions: list[Line]
    confidence: Choice[Confidence]


class Research(Finding):
    facts: list[Claim]


@dataclass(frozen=True)
class Outcome:
    report: Report
    facts: tuple[Fact, ...] = ()


@dataclass
class Brief:
    """All that one specialist is given."""

    specialist: Specialist
    question: str
    dossier: Dossier
    dollar: str
    context: Facts = field(default_factory=dict)
    passages: Sequence[Passage] = ()
    by_code: Sequence[Citation] = ()
    """What code found, which is reported if the model fails."""

    def facts(self) -> Facts:
        passages: JsonValue = [
            {"id": p.id, "source": p.source, "location": p.location, "text": p.text}
            for p in self.passages
        ]
        return {"question": self.question, **self.context, "passages": passages}

    def checked(self, quotes: Sequence[Quote]) -> list[Citation | None]:
        return [self.dossier.cite(self.passages, each.passage, each.quote) for each in quotes]

    def report(
        self,
        answer: str = "",
        sources: Sequence[Citation | None] = (),
        confidence: Confidence = "low",
        follow_ups: Sequence[str] = (),
    ) -> Report:
        known = told_in(self.facts())
        asked = (words.shorten(vouched(each, known), _LONGEST_FOLLOW_UP) for each in follow_ups)
        return Report(
            specialist=self.specialist,
            question=self.question,
            answer=answer,
            sources=tuple(dict.fromkeys(filter(None, sources)))[:MOST_SOURCES],
            confidence=confidence,
            follow_ups=tuple(filter(None, asked))[:MOST_FOLLOW_UPS],
        )

    def unaided(self) -> Outcome:
        found = "These passages were found by search, and not read." if self.by_code else ""
        return Outcome(self.report(found, self.by_code))


class Reader(Task[Finding, Outcome]):
    appendices = ("specialist",)
    optional = ("options", "meetings", "passages")
    reply: type[Finding] = Finding
    max_tokens = 3_000
    verb: ClassVar[str]

    def __init__(self, brief: Brief) -> None:
        self.brief, self.job = brief, brief.specialist
        self.doing = f"{brief.specialist} is {self.verb}"

    def facts(self) -> Facts:
        return self.brief.facts()

    def accept(self, reply: Finding) -> Outcome:
        brief, known = self.brief, told_in(self.facts())
        cited = brief.checked(reply.evidence)
        refuted = [q.quote for q, found in zip(reply.evidence, cited, strict=True) if not found]
        if refuted and not any(cited):
            raise InvalidReplyError("no quote occurs in the passage that it names: copy it exactly")
        if not (answer := vouched(reply.answer, known, cited=any(cited), refuted=refuted)):
            raise InvalidReplyError("answer is empty, or rests on a quotation you were not given")
        if invented := unfounded(answer, known, _SMALL_COUNT):
            raise InvalidReplyError(f"you were not given these figures: {', '.join(invented)}")
        confidence = "low" if refuted else reply.confidence
        answer = words.shorten(answer, _LONGEST_ANSWER)
        return Outcome(brief.report(answer, cited, confidence, reply.follow_up_questions))

    def without_model(self) -> Outcome:
        return self.brief.unaided()


class KnowledgeExpert(Reader):
    name, verb = "knowledge_expert", "going through the facts"


class DueDiligence(Reader):
    name, verb = "due_diligence", "looking for risks"


class DocumentResearcher(Reader):
    name, verb = "document_researcher", "reading"
    reply = Research

    def accept(self, reply: Finding) -> Outcome:
        assert isinstance(reply, Research)
        report = super().accept(reply).report
        if not report.sources:
            # With nothing to quote, whatever it wrote came from somewhere else.
            report = report.model_copy(update={"answer": NOT_SAID, "confidence": "low"})
        return Outcome(report, tuple(self._facts(reply.facts[:MOST_SOURCES])))

    def _facts(self, claims: Sequence[Claim]) -> Iterator[Fact]:
        dossier, dollar = self.brief.dossier, self.brief.dollar
        for each in claims:
            source = dossier.cite(self.brief.passages, each.passage, each.quote)
            if source and (document := dossier.document_of(source.passage)):
                with suppress(InputError):  # The answer stands without it.
                    yield fact_claimed(
                        each.subject, each.relation, each.value, source, dollar, document
                    )


def told_in(facts: JsonValue) -> str:
    """Every text and figure in what a model was sent."""
    if isinstance(facts, dict):
        facts = [value for name, value in facts.items() if name != "id"]
    return " ; ".join(map(told_in, facts)) if isinstance(facts, list) else str(facts)
