"""What speaks against the recommendation, what is still unknown, and where things came from."""

from collections.abc import Iterator, Sequence

from oracle_tui.domain import words
from oracle_tui.domain.chat import memory
from oracle_tui.domain.chat.wording import contradiction_line
from oracle_tui.domain.evidence import Citation
from oracle_tui.domain.meeting.basis import staleness
from oracle_tui.domain.meeting.records import (
    RESULT_TITLES,
    Meeting,
    Verdict,
    gravest_first,
)
from oracle_tui.domain.meeting.transcript import Standing
from oracle_tui.domain.meeting.verdict import leaning
from oracle_tui.domain.requests.records import Request, status_title
from oracle_tui.export.memo.blocks import (
    Block,
    Heading,
    Items,
    Part,
    Runs,
    Table,
    address,
    aside,
    cites,
    items,
    paragraph,
    runs,
    strong,
)
from oracle_tui.export.voice import capital, impersonal, sentence
from oracle_tui.export.writeup import Writeup

_MOST_QUESTIONS, _MOST_OF_A_KIND = 12, 6
_MOST_PITFALLS = 6
_LISTED_ABOVE = ("condition", "requirement")


def objections(writeup: Writeup) -> Iterator[Block]:
    meeting = writeup.meeting
    if not (meeting and meeting.verdict):
        yield from _unreviewed(writeup)
        return
    yield Heading("Objections and dissent")
    how = "a checklist of common pitfalls" if meeting.checklist else "critics that a model played"
    verdict = meeting.verdict
    yield paragraph(
        f"“{meeting.subject.title}” was put to {how}. The verdict was ",
        strong(RESULT_TITLES[verdict.result].lower()),
        f", with support of {verdict.view:.0%}. {_dissent(meeting, verdict)}",
    )
    if reasons := staleness(meeting, writeup.board):
        yield paragraph(strong("This verdict is stale. "), sentence("; ".join(reasons)))
    if standings := gravest_first(meeting.standings):
        rows = (_objection(standing, meeting, writeup) for standing in standings)
        yield Table.of({"From": 16, "Objection": 48, "What would answer it": 36}, rows)


def open_questions(writeup: Writeup) -> Iterator[Block]:
    waiting = [r for r in writeup.requests if r.open and r.cause not in _LISTED_ABOVE]
    answered = sum(not request.open for request in writeup.requests)
    open_ = {r.cause for r in writeup.requests if r.open}
    clashes = memory.contradictions(writeup.session)
    if not (writeup.requests or clashes):
        return
    yield Heading("Open questions")
    causes = [request.cause for request in waiting]
    shown = [r for i, r in enumerate(waiting) if causes[:i].count(r.cause) < _MOST_OF_A_KIND]
    shown = shown[:_MOST_QUESTIONS]
    further = len(waiting) - len(shown)
    yield paragraph(
        "The objections above are still to be tested. " * ("condition" in open_),
        "The unknown requirements above are still to be confirmed. " * ("requirement" in open_),
        "These are open, the most decisive first." if waiting else "Nothing else is open.",
        f" The request list has {further} more." if further > 0 else "",
        f" Already answered: {answered}." if answered else "",
    )
    if waiting:
        columns = {"To find out": 51, "Cheapest test, and whom to ask": 36, "Priority": 13}
        yield Table.of(columns, map(_question, shown))
    if clashes:
        yield Heading("Where the sources disagree", minor=True)
        yield items(
            runs(
                impersonal(contradiction_line(clash)),
                cites(writeup.number(f.source) for f in (clash.one, clash.other) if f.document),
            )
            for clash in clashes
        )


def sources(writeup: Writeup) -> Iterator[Block]:
    yield Heading("Sources")
    if not writeup.sources:
        yield paragraph("No outside source is cited.")
        return
    yield paragraph("Code found each quotation in its source. It did not check that it is true.")
    yield Items(tuple(map(_source, writeup.sources)), numbered=True, are_sources=True)


def _unreviewed(writeup: Writeup) -> Iterator[Block]:
    if (plan := writeup.recommendation) is None:
        return
    yield Heading("Objections and dissent")
    found = {each.text: each for part in plan.report.parts for each in part.node.pitfalls}
    pitfalls = sorted(found.values(), key=lambda each: -each.severity)[:_MOST_PITFALLS]
    known = " These pitfalls are common in plans of its kind." if pitfalls else ""
    yield paragraph(f"The plan has not been reviewed.{known}")
    if pitfalls:
        rows = ((each.text, each.mitigation) for each in pitfalls)
        yield Table.of({"Pitfall": 50, "What would answer it": 50}, rows)


def _dissent(meeting: Meeting, verdict: Verdict) -> str:
    views = [
        f"{meeting.name(voice.critic)} ({RESULT_TITLES[leaning(voice.support)].lower()}, "
        f"{voice.support:.0%})"
        for voice in verdict.voices
        if voice.critic in verdict.dissenters
    ]
    firm = "" if verdict.robust else " With other weights on the critics, the verdict changes."
    return (f"In dissent: {words.listed(views)}." if views else "No critic dissented.") + firm


def _objection(standing: Standing, meeting: Meeting, writeup: Writeup) -> Sequence[Part]:
    critique = standing.critique
    weight = f"Severity {standing.severity}/10" if standing.open else "Withdrawn"
    argument, answer, support = critique.argument, critique.satisfied_by, ""
    if critique.computed:
        argument, answer, support = impersonal(argument), impersonal(answer), "Computed"
    elif not critique.evidence:
        support = "No evidence was cited"
    moved = f"Changed position: {standing.shift.reason}" if standing.shift else ""
    return (
        runs(strong(meeting.name(critique.speaker)), aside(weight)),
        runs(argument, cites(map(writeup.number, critique.evidence)), aside(support)),
        runs(answer, aside(moved)),
    )


def _question(request: Request) -> Sequence[Part]:
    return (
        runs(request.text, aside(request.why)),
        runs(request.test, aside(f"Ask: {request.ask}" if request.ask else "")),
        runs(strong(capital(request.priority)), aside(capital(status_title(request.status)))),
    )


def _source(citation: Citation) -> Runs:
    passage = citation.passage
    repeats = passage.title in f"{passage.source} {passage.location}"
    title = "" if repeats else strong(f"{sentence(passage.title)} ")
    location = f", {passage.location}" if passage.location else ""
    return runs(title, address(passage.source), location, aside(f"“{citation.quote}”"))
