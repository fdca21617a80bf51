"""What the parts that are played have in common: their facts, and the checks on their words."""

from collections.abc import Iterable, Sequence

from pydantic import JsonValue

from oracle_tui.domain import words
from oracle_tui.domain.evidence import sentences, vouched
from oracle_tui.domain.figures import unfounded
from oracle_tui.domain.meeting.records import USER, Meeting, Standing
from oracle_tui.workflows.task import Facts, InvalidReplyError

LONGEST_SPEECH, LONGEST_POINT = 600, 320
SMALL_COUNT = 12
"""A proposal may name counts up to this that the facts do not hold: "ask 10 vets"."""
_FACTS_BUDGET = 2_600
_LONGEST_RECALL = 200


def held(meeting: Meeting) -> list[str]:
    """All that the session holds about the plan. Long lists are cut evenly, for small contexts."""
    facts, longest = meeting.subject.facts, max(map(len, meeting.subject.facts))
    while sum(min(len(fact), longest) for fact in facts) > _FACTS_BUDGET and longest > 80:
        longest -= 10
    return [words.shorten(fact, longest) for fact in facts]


def notes(meeting: Meeting) -> list[str]:
    return [remark.text for remark in meeting.transcript if remark.speaker == USER]


def computed(meeting: Meeting) -> JsonValue:
    return [
        f"{finding.status}: {words.shorten(finding.text, _LONGEST_RECALL)}"
        for finding in meeting.subject.findings
    ]


def standing_facts(standing: Standing) -> Facts:
    critique, response = standing.critique, standing.response
    facts: Facts = {
        "id": critique.id,
        "severity": standing.severity,
        "argument": words.shorten(critique.argument, _LONGEST_RECALL),
        "satisfied_by": words.shorten(critique.satisfied_by, _LONGEST_RECALL // 2),
    }
    if critique.computed:
        facts["computed"] = True
    if response:
        facts["defence"] = f"{response.move}: {words.shorten(response.text, _LONGEST_RECALL)}"
    return facts


def known(meeting: Meeting) -> str:
    """The text that a speaker may quote: the facts, and what has been heard."""
    heard = [remark.text for remark in meeting.transcript if remark.origin != "code"]
    heard += [f"{s.critique.argument} {s.critique.satisfied_by}" for s in meeting.standings]
    findings = [f"{each.text} {each.tipping_point}" for each in meeting.subject.findings]
    quotes = [each.quote for s in meeting.standings for each in s.critique.evidence]
    names = [critic.name for critic in meeting.critics]
    return " ; ".join([*meeting.subject.facts, *findings, *heard, *quotes, *names])


def spoken(
    text: str,
    known: str,
    longest: int = LONGEST_POINT,
    *,
    cited: bool = False,
    refuted: Iterable[str] = (),
) -> str:
    if not (kept := vouched(text, known, cited=cited, refuted=refuted)):
        raise InvalidReplyError(
            "a text is empty, or rests on a link, study or quotation that you were not given"
        )
    return words.shorten(kept, longest)


def founded(text: str, known: str, above: float = 0) -> str:
    if invented := unfounded(text, known, above):
        raise InvalidReplyError(f"these figures are not among the facts: {', '.join(invented)}")
    return text


def safe_drafts(drafts: Sequence[str], known: str) -> tuple[str, ...]:
    """A sentence is shown once it is whole and has passed, so no invented source ever flashes."""
    whole = [*drafts[:-1], *(" ".join(list(sentences(last))[:-1]) for last in drafts[-1:])]
    passed = (
        " ".join(s for s in sentences(vouched(draft, known)) if not unfounded(s, known))
        for draft in whole
    )
    return tuple(filter(None, passed))
