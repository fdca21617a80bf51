"""The verdict. It is computed, and no average can hide a veto."""

from collections.abc import Iterator, Sequence

from oracle_tui.domain import words
from oracle_tui.domain.meeting.consensus import Shares, converge, influence, support, weights
from oracle_tui.domain.meeting.records import (
    Condition,
    Meeting,
    Result,
    Trial,
    Verdict,
    Voice,
    gravest_first,
)
from oracle_tui.domain.meeting.transcript import Standing

GO, NO_GO = 0.7, 0.35
"""The room's view must reach the first for a go, and is a no go below the second."""
GRAVE = 8
EVEN_ODDS = 0.5
STUBBORN, YIELDING = 0.85, 0.2
"""The ends of what is taken to be a reasonable stubbornness."""

_WORST_FIRST: tuple[Result, ...] = ("no_go", "go_if", "go")


def decide(meeting: Meeting) -> Verdict:
    standings = gravest_first(meeting.standings)
    stubbornness = {c.id: c.stubbornness for c in sorted(meeting.critics, key=lambda c: c.id)}
    supports = {critic: support(standings, critic) for critic in stubbornness}
    vetoes, doubts = list(_vetoes(meeting)), list(_doubts(meeting, standings))
    ceiling: Result = "no_go" if vetoes else "go_if" if doubts else "go"

    def capped(view: float) -> Result:
        return min(leaning(view), ceiling, key=_WORST_FIRST.index)

    matrix = weights(stubbornness)
    view, shares = converge(matrix, supports), influence(matrix)
    others = {name: converge(weights(s), supports) for name, s in _others(meeting, stubbornness)}
    gains = {critic: shares[critic] * (1 - supports[critic]) for critic in supports}
    return Verdict(
        result=capped(view),
        view=view,
        voices=tuple(
            Voice(critic=c, support=round(supports[c], 6), influence=shares[c], weights=matrix[c])
            for c in supports
        ),
        reasons=(*vetoes, *doubts, _view_in_words(view)),
        conditions=tuple({words.gist(c.text): c for c in _conditions(meeting, standings)}.values()),
        dissenters=tuple(c for c in supports if leaning(supports[c]) != capped(view)),
        win_first=max(gains, key=gains.__getitem__) if any(gains.values()) else None,
        trials=tuple(Trial(weights=name, view=v, result=capped(v)) for name, v in others.items()),
        rests_on=meeting.rests_on,
    )


def leaning(view: float) -> Result:
    """Judged as it is shown, in whole percent."""
    shown = round(view, 2)
    return "go" if shown >= GO else "go_if" if shown >= NO_GO else "no_go"


def _vetoes(meeting: Meeting) -> Iterator[str]:
    for finding in meeting.subject.findings:
        if finding.status == "conflict":
            tipping = f" Tipping point: {finding.tipping_point}." if finding.tipping_point else ""
            yield f"A limit is broken. {finding.summary}.{tipping}"


def _doubts(meeting: Meeting, standings: Sequence[Standing]) -> Iterator[str]:
    """Each rules out a plain go."""
    for finding in meeting.subject.findings:
        if finding.status == "unchecked":
            yield f"A limit is unchecked. {finding.summary}."
        elif finding.grave:
            yield f"It does not pay. {finding.summary}."
    if _long_odds(meeting):
        subject = meeting.subject
        yield f"The odds are under {EVEN_ODDS:.0%}: {subject.odds:.0%} for “{subject.odds_of}”."
    for standing in standings:
        critique, who = standing.critique, meeting.name(standing.critique.speaker)
        if standing.severity >= GRAVE and not critique.computed:
            yield f"{who} still objects at severity {standing.severity}: {critique.argument}"
        elif standing.hangs_on:
            yield f"{who} gave way only for a pivot: {standing.hangs_on}."


def _conditions(meeting: Meeting, standings: Sequence[Standing]) -> Iterator[Condition]:
    for standing in standings:
        critique = standing.critique
        condition = Condition(
            text=critique.satisfied_by,
            against=critique.argument if critique.origin == "playbook" else "",
            node=critique.node,
            category=critique.category,
            origin=critique.origin,
        )
        if standing.open:
            yield condition
        if standing.hangs_on:
            yield condition.model_copy(update={"text": f"Pivot: {standing.hangs_on}"})
    if _long_odds(meeting):
        subject = meeting.subject
        text = f"Raise the odds of “{subject.odds_of}” to at least {EVEN_ODDS:.0%}."
        yield Condition(text=text, node=subject.nodes[0], category="financial", origin="code")


def _long_odds(meeting: Meeting) -> bool:
    return meeting.subject.odds is not None and meeting.subject.odds < EVEN_ODDS


def _others(meeting: Meeting, stubbornness: Shares) -> Iterator[tuple[str, Shares]]:
    yield "all alike", dict.fromkeys(stubbornness, 0.5)
    for critic in stubbornness:
        yield f"{meeting.name(critic)} digs in", stubbornness | {critic: STUBBORN}
        yield f"{meeting.name(critic)} yields", stubbornness | {critic: YIELDING}


def _view_in_words(view: float) -> str:
    bar = {
        "go": f"which clears the {GO:.0%} that a go needs",
        "go_if": f"short of the {GO:.0%} that a go needs",
        "no_go": f"and under {NO_GO:.0%} is a no go",
    }
    return f"The room's support is {view:.0%}, {bar[leaning(view)]}."
