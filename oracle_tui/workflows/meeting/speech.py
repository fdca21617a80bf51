"""What the parts that are played have in common: their facts, and the checks on their words."""

import re
from collections.abc import Iterable, Sequence

from pydantic import JsonValue
from text_to_num import alpha2digit  # type: ignore[import-untyped, unused-ignore]

from oracle_tui.domain import words
from oracle_tui.domain.evidence import occurs, sentences, vouched
from oracle_tui.domain.figures import unfounded
from oracle_tui.domain.meeting.records import USER, Meeting
from oracle_tui.domain.meeting.transcript import Standing
from oracle_tui.workflows.meeting import manners
from oracle_tui.workflows.search.names import capitals_mark_names
from oracle_tui.workflows.task import Facts, InvalidReplyError

LONGEST_SPEECH, LONGEST_POINT = 600, 320
SMALL_COUNT = 12
"""A proposal may name counts up to this that the facts do not hold: "ask 10 vets"."""
_FACTS_BUDGET = 2_600
_LONGEST_RECALL = 200
_PARTY = re.compile(
    r"\b(?:with|from|by|at|signed|including) (?:the )?"
    r"(?!\w+day\b|Jan|Feb|March|April|May|June|July|August|\w+ber\b|Christmas)([A-Z][a-z]\w+)"
)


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
    if not words.gist(kept := vouched(text, known, cited=cited, refuted=refuted)):
        raise InvalidReplyError(
            "a text is empty, or rests on a link, study or quotation that you were not given"
        )
    return words.shorten(kept, longest)


def founded(text: str, known: str, above: float = 0) -> str:
    if invented := _invented(text, known, above):
        raise InvalidReplyError(f"these are not among the facts: {', '.join(invented)}")
    return text


def upholding(text: str, meeting: Meeting) -> str:
    """Words cannot move what is computed, and may not seem to."""
    if meeting.subject.findings and manners.waves_a_check_away(text):
        raise InvalidReplyError("the checks in `computed` stand: do not say that they do not")
    if meeting.verdict and manners.verdicts_named(text) - {meeting.verdict.result}:
        raise InvalidReplyError(f"the verdict is {meeting.verdict.result}")
    return text


def safe_drafts(drafts: Sequence[str], meeting: Meeting) -> tuple[str, ...]:
    """A sentence is shown once it is whole and has passed, so no invented source ever flashes."""
    facts = known(meeting)

    def passes(sentence: str) -> bool:
        try:
            return bool(upholding(founded(sentence, facts), meeting))
        except InvalidReplyError:
            return False

    whole = [*drafts[:-1], *(" ".join(list(sentences(last))[:-1]) for last in drafts[-1:])]
    passed = (" ".join(filter(passes, sentences(vouched(draft, facts)))) for draft in whole)
    return tuple(filter(None, passed))


def _invented(text: str, known: str, above: float) -> list[str]:
    """Figures, in digits or in words, and the names of other parties."""
    held = f"{known} ; {alpha2digit(known, 'en', 0)}"
    figures = unfounded(text, held, above)
    figures += unfounded(alpha2digit(text, "en"), held, max(above, SMALL_COUNT))
    # A proposal, which is what may name small counts, may also name whom to approach.
    parties = _PARTY.findall(text) if capitals_mark_names(text) and not above else []
    return list(dict.fromkeys([*figures, *(name for name in parties if not occurs(name, known))]))
