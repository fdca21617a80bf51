"""What comes of a meeting: the verdict with its arithmetic, and the word on the roof."""

from collections.abc import Iterator

from rich.cells import set_cell_size
from rich.text import Text

from oracle_tui.domain.board import Board
from oracle_tui.domain.meeting.basis import staleness
from oracle_tui.domain.meeting.outcomes import last_held_on, objections_on
from oracle_tui.domain.meeting.records import (
    RESULT_TITLES,
    Debrief,
    Meeting,
    Result,
    Verdict,
    Voice,
    gravest_first,
)
from oracle_tui.domain.meeting.verdict import leaning
from oracle_tui.drawing.lines import Item, hung, plain, spaced
from oracle_tui.drawing.look import Look
from oracle_tui.drawing.meeting import severity
from oracle_tui.drawing.room import RESULT_ROLES, meter

_GLYPHS: dict[Result, str] = {"go": "✓", "go_if": "~", "no_go": "✗"}
_CONDITIONS: dict[Result, str] = {
    "go": "Still worth doing",
    "go_if": "Conditions",
    "no_go": "What would have to change",
}


def outcome(meeting: Meeting, board: Board, width: int, look: Look) -> list[Text]:
    """What matters most comes first, the arithmetic last. No lines until the meeting has ended."""
    if (verdict := meeting.verdict) is None:
        return []
    debrief = meeting.debrief
    sections = (
        _result(meeting, verdict, board, look),
        _direction(debrief, look) if debrief else (),
        _conditions(verdict, look),
        _rulings(meeting, debrief, look) if debrief else (),
        _room(meeting, verdict, look),
        _weights(meeting, verdict, look),
    )
    return spaced([decision_card(meeting, width, look), *(hung(each, width) for each in sections)])


def decision_card(meeting: Meeting, width: int, look: Look) -> list[Text]:
    if (decision := meeting.decision) is None:
        return []
    review = f"  Review on {decision.review_on}." if decision.review_on else ""
    said = look.text((f"Decided on {decision.made_on}: ", "strong"), decision.text, (review, "dim"))
    return hung([(Text(), said)], width)


def objections(board: Board, node: str, look: Look) -> Iterator[Item]:
    """For a node's detail: the latest verdict on it, and what was left unresolved."""
    meeting = last_held_on(board.session, node)
    if meeting is None or meeting.verdict is None:
        return
    kind = "Checklist review" if meeting.checklist else "Meeting"
    of = " of the plan" if meeting.subject.is_plan else ""
    yield Text(), look.text((f"{kind}{of}  ", "strong")) + _badge(meeting.verdict.result, look)
    yield from _stale(meeting, board, look)
    for standing in objections_on(board.session, node):
        who, said = meeting.name(standing.critique.speaker), standing.critique.argument
        yield severity(standing.severity, look), look.text((f"{who}: ", "dim"), said)


def _badge(result: Result, look: Look) -> Text:
    return look.text((f"{_GLYPHS[result]} {RESULT_TITLES[result].upper()}", RESULT_ROLES[result]))


def _stale(meeting: Meeting, board: Board, look: Look) -> Iterator[Item]:
    if reasons := staleness(meeting, board):
        yield plain(look, f"Out of date: {'; '.join(reasons)}.", "tight")


def _result(meeting: Meeting, verdict: Verdict, board: Board, look: Look) -> Iterator[Item]:
    kind = " · checklist review" if meeting.checklist else ""
    about = look.text((f"  {meeting.subject.title}", "strong"), (kind, "dim"))
    yield Text(), _badge(verdict.result, look) + about
    yield from _stale(meeting, board, look)
    stood_in = any(remark.failure for remark in meeting.transcript)
    if stood_in and not meeting.checklist:
        yield plain(look, "The checklist stood in for the model in part of it.", "tight")
    for reason in verdict.reasons:
        yield Text("· "), look.text(reason)
    if (meeting.checklist or stood_in) and verdict.result == "go":
        caveat = "A checklist cannot judge whether the idea is wanted or lawful."
        yield Text("· "), look.text((caveat, "dim"))


def _direction(debrief: Debrief, look: Look) -> Iterator[Item]:
    by = " (from the checklist)" if debrief.origin == "playbook" else ""
    yield Text(), look.text(("The CPO, on the roof", "accent"), (by, "dim"))
    if debrief.failure:
        yield plain(look, debrief.failure, "tight", 2)
    yield plain(look, debrief.direction, indent=2)


def _conditions(verdict: Verdict, look: Look) -> Iterator[Item]:
    if verdict.conditions:
        yield plain(look, _CONDITIONS[verdict.result], "strong")
    for number, condition in enumerate(verdict.conditions, 1):
        against = f" ({condition.against.rstrip('.')})" if condition.against else ""
        yield Text(f"{number}. "), look.text(condition.text, (against, "dim"))


def _rulings(meeting: Meeting, debrief: Debrief, look: Look) -> Iterator[Item]:
    rulings = {ruling.critique: ruling for ruling in debrief.rulings}
    summaries = {finding.text: finding.summary for finding in meeting.subject.findings}
    critiques = [standing.critique for standing in gravest_first(meeting.standings)]
    if critiques:
        yield plain(look, "The CPO on each objection", "strong")
    for critique in sorted(critiques, key=lambda critique: not rulings[critique.id].valid):
        ruling = rulings[critique.id]
        marker = look.text(("valid  ", "tight") if ruling.valid else ("noise  ", "dim"))
        yield marker, look.text(summaries.get(critique.argument, critique.argument))
        yield plain(look, ruling.reason, "dim", marker.cell_len)


def _room(meeting: Meeting, verdict: Verdict, look: Look) -> Iterator[Item]:
    yield plain(look, "Support", "strong")
    for voice in _seated(meeting, verdict):
        alone = RESULT_TITLES[leaning(voice.support)].lower()
        dissent = f", dissents: would say {alone}" if voice.critic in verdict.dissenters else ""
        about = look.text((f"  counts {voice.influence:.0%}", "dim"), (dissent, "accent"))
        yield _name(meeting, voice.critic, look), meter(voice.support, 13, look) + about
    if verdict.win_first:
        yield plain(look, f"Win over {meeting.name(verdict.win_first)} first.")


def _weights(meeting: Meeting, verdict: Verdict, look: Look) -> Iterator[Item]:
    voices = _seated(meeting, verdict)
    yield (
        Text(),
        look.text(("Weights", "strong"), (" (how much each row heeds each column)", "dim")),
    )
    columns = (set_cell_size(look.say(meeting.name(voice.critic)), 4) for voice in voices)
    margin = _name(meeting, voices[0].critic, look).cell_len
    yield Text(" " * margin), look.text(("  ".join(columns), "dim"))
    for voice in voices:
        row = look.text(
            *(
                (f"{voice.weights[heeded.critic]:.2f}  ", "strong" if heeded is voice else "plain")
                for heeded in voices
            )
        )
        yield _name(meeting, voice.critic, look), row
    views = [verdict.view, *(trial.view for trial in verdict.trials)]
    spread = "–".join(dict.fromkeys(f"{view:.0%}" for view in (min(views), max(views))))
    effect = "the same verdict" if verdict.robust else "can change the verdict"
    yield plain(look, f"Other reasonable weights give {spread} and {effect}.")
    for trial in verdict.trials:
        if trial.result != verdict.result:
            result = RESULT_TITLES[trial.result].lower()
            yield plain(look, f"{trial.weights}: {trial.view:.0%}, {result}", "tight", 2)


def _seated(meeting: Meeting, verdict: Verdict) -> list[Voice]:
    voices = {voice.critic: voice for voice in verdict.voices}
    return [voices[critic.id] for critic in meeting.critics]


def _name(meeting: Meeting, critic: str, look: Look) -> Text:
    names = {each.id: look.text(each.name) for each in meeting.critics}
    column = max(name.cell_len for name in names.values()) + 2
    return names[critic] + " " * (column - names[critic].cell_len)
