"""The meeting without a model: computed conflicts, the playbook's pitfalls and their cures."""

from collections.abc import Sequence

from oracle_tui.domain.meeting.findings import BROKEN
from oracle_tui.domain.meeting.records import (
    EMPLOYEE,
    Critic,
    Debrief,
    Meeting,
    Ruling,
    gravest_first,
)
from oracle_tui.domain.meeting.transcript import Concern, Critique, Remark, Response, Standing
from oracle_tui.domain.meeting.verdict import GRAVE
from oracle_tui.domain.nodes import Node, Pitfall
from oracle_tui.domain.session import Session
from oracle_tui.playbook.pitfalls import common_pitfalls, trade_pitfalls

_MOST_PITFALLS = 3
_MINOR = 4
_LEAD_INS: dict[Concern, str] = {
    "financial": "Here is where plans like this lose money.",
    "market": "Here is why people turn plans like this down.",
    "legal": "Here is where plans like this run into the rules.",
}


def opening(
    meeting: Meeting, critic: Critic, computed: Sequence[Critique], session: Session
) -> Remark:
    """Critics of one category take its pitfalls in turn, so that none is counted twice."""
    peers = sorted(each.id for each in meeting.critics if each.category == critic.category)
    options = [session.nodes[id_] for id_ in meeting.subject.nodes if id_ in session.nodes]
    own = _pitfalls(options, critic.category, session)[peers.index(critic.id) :: len(peers)]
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
        for number, (option, pitfall) in enumerate(own[:_MOST_PITFALLS], len(computed) + 1)
    ]
    worst = max((critique.severity for critique in (*computed, *pitfalls)), default=0)
    if any(critique.severity == BROKEN for critique in computed):
        text = "This breaks its own limits, and no pitch changes that."
    elif computed:
        text = "I have been through the checks, and it does not pass them all."
    else:
        text = _LEAD_INS[critic.category] if pitfalls else "Nothing on my checklist applies."
    if critic.category == "financial" and critic.id == peers[0]:
        text = f"{meeting.subject.returns} {text}".lstrip()
    return Remark(
        speaker=critic.id,
        text=text,
        origin="playbook",
        emotion="angry" if worst >= GRAVE else "sceptical" if worst else "pleased",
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
        valid, reason = True, "It follows from the figures and your own limits."
    elif not standing.open:
        valid, reason = False, "It was withdrawn."
    elif critique.evidence:
        valid, reason = True, "It has a checked source."
    elif standing.severity >= GRAVE:
        valid, reason = True, "It is unproven, but would sink the plan if it holds."
    elif standing.severity > _MINOR:
        valid, reason = True, "It is unproven, but serious enough to check."
    elif critique.category == "legal":
        valid, reason = True, "It is small, but a rule is cheaper to check than to break."
    else:
        valid, reason = False, "It is minor, and should not decide anything."
    return Ruling(critique=critique.id, valid=valid, reason=reason)


def _pitfalls(
    options: Sequence[Node], category: Concern, session: Session
) -> list[tuple[Node, Pitfall]]:
    """The gravest first. Those of any plan are raised only when there is nothing more to say."""
    particular = [
        (option, pitfall)
        for option in options
        for pitfall in (*_inherited(option, session), *trade_pitfalls(session.problem, option))
        if pitfall.category == category
    ]
    common = [
        (option, pitfall)
        for option in sorted(options, key=lambda option: not option.estimates.earns)[:1]
        for pitfall in common_pitfalls(option)
        if pitfall.category == category
    ]
    distinct = {pitfall.text: (option, pitfall) for option, pitfall in particular or common}
    return sorted(distinct.values(), key=lambda each: -each[1].severity)


def _inherited(option: Node, session: Session) -> tuple[Pitfall, ...]:
    """A step has no pitfalls of its own, and runs into those of the move that it is part of."""
    if option.pitfalls or option.parent is None:
        return option.pitfalls
    return _inherited(session.nodes[option.parent], session)


def _response(standing: Standing) -> Response:
    critique = standing.critique
    if critique.origin == "playbook":
        return Response(critique=critique.id, move="mitigate", text=critique.satisfied_by)
    text = "I cannot argue with the checks." if critique.computed else "I have no answer yet."
    return Response(critique=critique.id, move="concede", text=text)


def _direction(meeting: Meeting) -> str:
    findings = {finding.status: finding for finding in reversed(meeting.subject.findings)}
    if broken := findings.get("conflict"):
        return (
            f"The plan and your limits cannot both stand. {broken.summary}. "
            "Which would you rather change, and what is the smallest version that would fit?"
        )
    if losing := next((finding for finding in meeting.subject.findings if finding.grave), None):
        return (
            f"The figures say that it does not pay. {losing.summary}. "
            "Which of them could be different, or what is it for if not the money?"
        )
    if unchecked := findings.get("unchecked"):
        return (
            f"One of your limits could not be checked. {unchecked.summary}. "
            "What would you need to know to settle it?"
        )
    gravest = next(iter(gravest_first(meeting.standings)), None)
    if gravest and gravest.severity > _MINOR:
        who, said = meeting.name(gravest.critique.speaker), gravest.critique.argument
        tight = next((f.summary for f in meeting.subject.findings if f.text == said), None)
        if tight:
            return f"It is tight. {tight}. What would you do if the worst case came true?"
        return (
            f"Start with what {who} raised. {said} "
            "What is the cheapest way to find out whether that holds for you?"
        )
    return (
        "Nothing grave came up, but a checklist finds only what is on it. "
        "Which of the estimates do you trust least?"
    )
