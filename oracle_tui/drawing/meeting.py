"""What is said in a meeting: the transcript, the canvas, and a quote in its surroundings."""

from collections.abc import Iterator, Sequence

from rich.style import Style
from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.evidence import Citation
from oracle_tui.domain.meeting.records import (
    EMPLOYEE,
    NARRATOR,
    Canvas,
    Critique,
    Meeting,
    Remark,
)
from oracle_tui.domain.meeting.verdict import GRAVE
from oracle_tui.drawing.lines import Item, hung, plain, spaced
from oracle_tui.drawing.look import Look, Role

_MOVES = {"answer": "answers", "concede": "concedes", "pivot": "pivots", "mitigate": "offers"}
_CANVAS_COLUMN = 12


def heading(meeting: Meeting, width: int, look: Look) -> list[Text]:
    by = "checklist review, no model" if meeting.checklist else f"played by {meeting.proposer}"
    paused = " · paused" if meeting.stage == "paused" else ""
    title = look.text((meeting.subject.title, "strong"), (f" · {by}{paused}", "dim"))
    return hung([(Text(), title)], width)


def transcript(meeting: Meeting, width: int, look: Look, start: int = 0) -> list[Text]:
    """The remarks from `start` on, each ending in a blank line, so that later ones append."""
    lines: list[Text] = []
    for index, remark in enumerate(meeting.transcript[start:], start):
        if remark.round > max((1, *(each.round for each in meeting.transcript[:index]))):
            lines += [*hung([plain(look, f"── Round {remark.round} ──", "dim")], width), Text()]
        lines += hung(_remark(meeting, remark, look), width)
        lines += [Text(), *canvas(remark.canvas, width, look)] if remark.canvas else []
        lines.append(Text())
    return lines


def draft(
    meeting: Meeting, speaker: str, so_far: Sequence[str], width: int, look: Look
) -> list[Text]:
    """A remark as it streams in, marked, because it may yet be withdrawn."""
    said = [plain(look, f"{meeting.name(speaker)} (draft)", "dim")]
    return hung([*said, *(plain(look, text, "dim", 2) for text in so_far)], width)


def canvas(page: Canvas, width: int, look: Look) -> list[Text]:
    titles = (name.replace("_", " ").capitalize() for name in Canvas.model_fields)
    markers = (look.text((f"  {title:<{_CANVAS_COLUMN}}", "dim")) for title in titles)
    return hung(zip(markers, (look.text(text) for _, text in page), strict=True), width)


def quotation(citation: Citation, width: int, look: Look) -> list[Text]:
    passage, (before, after) = citation.passage, citation.surroundings()
    where = look.text((", ".join(filter(None, (passage.source, passage.location))), "accent"))
    if passage.source.startswith(("https://", "http://")):
        where.stylize(Style(link=look.say(passage.source)))
    body = look.text((before, "dim"), (f"▸{citation.quote}◂", "strong"), (after, "dim"))
    title = [plain(look, passage.title, "strong")] if passage.title else []
    return spaced([hung([*title, (Text(), where)], width), hung([(Text(), body)], width)])


def _remark(meeting: Meeting, remark: Remark, look: Look) -> Iterator[Item]:
    if remark.speaker == NARRATOR:
        yield plain(look, remark.text, "dim")
        for passage in remark.reading:
            yield plain(look, f"Related reading: {passage.title} {passage.source}", "dim", 2)
        return
    role: Role = "accent" if remark.speaker == EMPLOYEE else "strong"
    mood = "" if remark.emotion == "neutral" else f" ({remark.emotion})"
    yield Text(), look.text((meeting.name(remark.speaker), role), (mood, "dim"))
    if remark.failure:
        yield plain(look, f"The checklist stood in for the model. {remark.failure}", "tight", 2)
    if not remark.responses:
        yield plain(look, remark.text, indent=2)
    for move, text, pivot in dict.fromkeys((r.move, r.text, r.pivot) for r in remark.responses):
        changed = f" → {pivot}" if pivot else ""
        yield Text("  "), look.text((f"{_MOVES[move]}: ", "dim"), text, (changed, "accent"))
    critiques = {standing.critique.id: standing.critique for standing in meeting.standings}
    for shift in remark.shifts:
        what = f"now {shift.severity}/10" if shift.severity else "withdraws"
        about = words.shorten(critiques[shift.critique].argument, 40)
        yield Text("  "), look.text((f"{what} ", "accent"), (f"({about}) ", "dim"), shift.reason)
    for critique in remark.critiques:
        yield from _critique(meeting, critique, look)


def _critique(meeting: Meeting, critique: Critique, look: Look) -> Iterator[Item]:
    role: Role = "conflict" if critique.severity >= GRAVE else "tight"
    basis = " [computed]" if critique.computed else "" if critique.evidence else " [no evidence]"
    marker = look.text((f"  {critique.severity:>2}/10 ", role))
    indent = marker.cell_len
    yield marker, look.text(critique.argument, (basis, "dim"))
    for citation in critique.evidence:
        number, source = meeting.citations.index(citation) + 1, citation.passage.source
        quoted = look.text((f"[{number}]", "accent"), f" “{citation.quote}” ", (source, "dim"))
        yield Text(" " * indent), quoted
    # The employee is about to offer a pitfall's cure in the same words.
    if critique.origin != "playbook":
        yield plain(look, f"To satisfy me: {critique.satisfied_by}", "dim", indent)
