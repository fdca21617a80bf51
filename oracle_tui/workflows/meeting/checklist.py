"""The meeting without a model: computed conflicts, the playbook's pitfalls and their cures."""

from collections.abc import Sequence

from oracle_tui.domain import words
from oracle_tui.domain.meeting.records import (
    EMPLOYEE,
    Critic,
    Critique,
    Debrief,
    Meeting,
    Remark,
    Response,
    Ruling,
    Standing,
)
from oracle_tui.domain.meeting.verdict import GRAVE
from oracle_tui.domain.nodes import Node

_MOST_PITFALLS = 3
_MINOR = 4


def opening(
    meeting: Meeting, critic: Critic, computed: Sequence[Critique], options: Sequence[Node]
) -> Remark:
    """Critics of one category take its pitfalls in turn, so that none is counted twice."""
    peers = sorted(each.id for each in meeting.critics if each.category == critic.category)
    found = {
        pitfall.text: (option, pitfall)
        for option in options
        for pitfall in option.pitfalls
        if pitfall.category == critic.category
    }
    gravest = sorted(found.values(), key=lambda each: -each[1].severity)
    own = gravest[peers.index(critic.id) :: len(peers)][:_MOST_PITFALLS]
    pitfalls = [
        Critique(
            id=f"{critic.id}-{number}",
            speaker=critic.id,
            node=option.id,
            category=critic.category,
            severity=pitfall.severity,
            argument=pitfall.text,
            satisfied_by=pitfall.mitigation,
            origin="playbook",
        )
        for number, (option, pitfall) in enumerate(own, len(computed) + 1)
    ]
    worst = max((critique.severity for critique in (*computed, *pitfalls)), default=0)
    said = ["I have been through the figures."] if computed else []
    if pitfalls:
        said.append(f"My checklist has {words.counted(len(pitfalls), 'pitfall')} for this.")
    return Remark(
        speaker=critic.id,
        text=" ".join(said) or "Nothing on my checklist applies.",
        origin="playbook",
        emotion="angry" if worst >= GRAVE else "sceptical" if worst else "neutral",
        round=1,
        critiques=(*computed, *pitfalls),
    )


def holding(critic: Critic, number: int) -> Remark:
    return Remark(speaker=critic.id, text="My position stands.", origin="playbook", round=number)


def defence(critic: Critic, number: int, standings: Sequence[Standing]) -> Remark:
    responses = tuple(map(_response, standings))
    lost = any(s.critique.computed and s.severity >= GRAVE for s in standings)
    return Remark(
        speaker=EMPLOYEE,
        text=" ".join(dict.fromkeys(response.text for response in responses)),
        origin="playbook",
        emotion="defeated" if lost else "nervous",
        round=number,
        to=critic.id,
        responses=responses,
    )


def debrief(meeting: Meeting) -> Debrief:
    rulings = tuple(map(ruling, meeting.standings))
    return Debrief(rulings=rulings, direction=_direction(meeting), origin="playbook")


def ruling(standing: Standing) -> Ruling:
    critique = standing.critique
    if critique.computed:
        valid, reason = True, "It is arithmetic on your own limits."
    elif not standing.open:
        valid, reason = False, "It was withdrawn."
    elif critique.evidence:
        valid, reason = True, "It has a checked source."
    elif standing.severity <= _MINOR:
        valid, reason = False, "It is minor, and nothing shows that it applies here."
    else:
        valid, reason = True, "It has no source, but is serious enough to test."
    return Ruling(critique=critique.id, valid=valid, reason=reason)


def _response(standing: Standing) -> Response:
    critique = standing.critique
    if critique.origin == "playbook":
        return Response(critique=critique.id, move="mitigate", text=critique.satisfied_by)
    text = "I cannot argue with the checks." if critique.computed else "I have no answer yet."
    return Response(critique=critique.id, move="concede", text=text)


def _direction(meeting: Meeting) -> str:
    findings = {finding.status for finding in meeting.subject.findings}
    if "conflict" in findings:
        return (
            "The plan and your limits cannot both stand. Which would you rather change? "
            "Look at the tipping point before you answer."
        )
    gravest = max(meeting.standings, key=lambda each: each.severity, default=None)
    if gravest and gravest.open:
        return (
            f"Start with what {meeting.name(gravest.critique.speaker)} raised: "
            f"{gravest.critique.argument.rstrip('.')}. "
            "What is the cheapest way to find out whether that holds for you?"
        )
    if "unchecked" in findings:
        return "One of your limits could not be checked. What would you need to know to settle it?"
    return (
        "Nothing here stands in the way, but a checklist finds only what is on it. "
        "Which of the estimates do you trust least?"
    )
