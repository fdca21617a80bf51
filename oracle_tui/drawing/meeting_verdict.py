"""What comes of a meeting: the verdict with its arithmetic, and the word on the roof."""

from collections.abc import Iterator

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.meeting.basis import staleness
from oracle_tui.domain.meeting.outcomes import objections_on
from oracle_tui.domain.meeting.records import RESULT_TITLES, Meeting, Result, Verdict
from oracle_tui.domain.meeting.verdict import leaning
from oracle_tui.drawing.lines import Item, hung, plain, spaced
from oracle_tui.drawing.look import Look
from oracle_tui.drawing.room import RESULT_ROLES, meter

_GLYPHS: dict[Result, str] = {"go": "✓", "go_if": "~", "no_go": "✗"}
_CONDITIONS: dict[Result, str] = {
    "go": "Still worth doing",
    "go_if": "Conditions",
    "no_go": "What would have to change",
}


def verdict_card(meeting: Meeting, board: Board, width: int, look: Look) -> list[Text]:
    """No lines until the meeting has ended."""
    if (verdict := meeting.verdict) is None:
        return []
    sections = (
        _result(meeting, verdict, board, look),
        _conditions(verdict, look),
        _room(meeting, verdict, look),
        _weights(meeting, verdict, look),
    )
    return spaced(hung(section, width) for section in sections)


def roof_card(meeting: Meeting, width: int, look: Look) -> list[Text]:
    """No lines until the CPO has spoken."""
    if (debrief := meeting.debrief) is None:
        return []
    by = " (from the checklist)" if debrief.origin == "playbook" else ""
    rulings = [(Text(), look.text(("On the roof", "strong"), (by, "dim")))]
    if debrief.failure:
        rulings.append(plain(look, debrief.failure, "tight"))
    arguments = {each.critique.id: each.critique.argument for each in meeting.standings}
    for ruling in sorted(debrief.rulings, key=lambda ruling: not ruling.valid):
        marker = look.text(("valid  ", "tight") if ruling.valid else ("noise  ", "dim"))
        about = words.shorten(arguments[ruling.critique], 90)
        rulings.append((marker, look.text(about, (f" {ruling.reason}", "dim"))))
    direction = [(look.text(("CPO    ", "accent")), look.text(debrief.direction))]
    decided = []
    if decision := meeting.decision:
        review = f" Review on {decision.review_on}." if decision.review_on else ""
        when = f"Decided on {decision.made_on}: "
        decided.append((Text(), look.text((when, "strong"), decision.text, (review, "dim"))))
    return spaced(hung(section, width) for section in (rulings, direction, decided))


def objections(board: Board, node: str, width: int, look: Look) -> list[Text]:
    """For a node's detail. No lines if no meeting left an objection to it."""
    if not (standings := objections_on(board.session, node)):
        return []
    meeting = next(m for m in reversed(board.session.meetings) if standings[0] in m.standings)
    items = [plain(look, "Objections from the meeting", "strong"), *_stale(meeting, board, look)]
    for standing in standings:
        who, said = meeting.name(standing.critique.speaker), standing.critique.argument
        marker = look.text((f"{standing.severity:>2}/10 ", "tight"))
        items.append((marker, look.text((f"{who}: ", "dim"), said)))
    return hung(items, width)


def _stale(meeting: Meeting, board: Board, look: Look) -> Iterator[Item]:
    if reasons := staleness(meeting, board):
        yield plain(look, f"Out of date: {'; '.join(reasons)}.", "tight")


def _result(meeting: Meeting, verdict: Verdict, board: Board, look: Look) -> Iterator[Item]:
    result = verdict.result
    title = f"{_GLYPHS[result]} {RESULT_TITLES[result].upper()}"
    kind = " · checklist review" if meeting.checklist else ""
    about = f"  {meeting.subject.title}"
    yield Text(), look.text((title, RESULT_ROLES[result]), (about, "strong"), (kind, "dim"))
    yield from _stale(meeting, board, look)
    if not meeting.checklist and any(remark.failure for remark in meeting.transcript):
        yield plain(look, "The checklist stood in for the model in part of it.", "tight")
    for reason in verdict.reasons:
        yield Text("· "), look.text(reason)


def _conditions(verdict: Verdict, look: Look) -> Iterator[Item]:
    if verdict.conditions:
        yield plain(look, _CONDITIONS[verdict.result], "strong")
    for number, condition in enumerate(verdict.conditions, 1):
        yield Text(f"{number}. "), look.text(condition.text)


def _room(meeting: Meeting, verdict: Verdict, look: Look) -> Iterator[Item]:
    yield plain(look, "Support", "strong")
    for voice in verdict.voices:
        alone = RESULT_TITLES[leaning(voice.support)].lower()
        dissent = f", dissents: {alone}" if voice.critic in verdict.dissenters else ""
        about = look.text((f" counts {voice.influence:.0%}", "dim"), (dissent, "accent"))
        yield _name(meeting, voice.critic, look), meter(voice.support, 12, look) + about
    if verdict.win_first:
        yield plain(look, f"Win over {meeting.name(verdict.win_first)} first.")


def _weights(meeting: Meeting, verdict: Verdict, look: Look) -> Iterator[Item]:
    yield Text(), look.text(("Weights", "strong"), (" (whom each heeds, in that order)", "dim"))
    for voice in verdict.voices:
        row = look.text(
            *(
                (f"{weight:.2f}  ", "strong" if heeded == voice.critic else "dim")
                for heeded, weight in voice.weights.items()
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


def _name(meeting: Meeting, critic: str, look: Look) -> Text:
    names = {each.id: look.text(each.name) for each in meeting.critics}
    column = max(name.cell_len for name in names.values()) + 2
    return names[critic] + " " * (column - names[critic].cell_len)
