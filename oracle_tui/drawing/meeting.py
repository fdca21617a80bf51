"""What is said in a meeting: the transcript, the canvas, and a quote in its surroundings."""

from collections.abc import Iterator, Sequence

from rich.style import Style
from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.evidence import Citation, Passage
from oracle_tui.domain.meeting.records import EMPLOYEE, NARRATOR, Meeting
from oracle_tui.domain.meeting.transcript import Canvas, Critique, Remark
from oracle_tui.domain.meeting.verdict import GRAVE
from oracle_tui.drawing.lines import Item, hung, plain, spaced
from oracle_tui.drawing.look import Look, Role

_MOVES = {"answer": "answers", "concede": "concedes", "pivot": "pivots", "mitigate": "offers"}
_CANVAS_COLUMN = 12


def heading(meeting: Meeting, width: int, look: Look) -> list[Text]:
    title = look.text((meeting.subject.title, "strong"), (f" · {cast_by(meeting)}", "dim"))
    return hung([(Text(), title)], width)


def cast_by(meeting: Meeting) -> str:
    return "checklist review, no model" if meeting.checklist else f"played by {meeting.proposer}"


def transcript(meeting: Meeting, width: int, look: Look) -> list[Text]:
    sections, current = [], 1
    for remark in meeting.transcript:
        if remark.round > current:
            current = remark.round
            sections.append(hung([plain(look, f"── Round {current} ──", "dim")], width))
        sections.append(hung(_remark(meeting, remark, look), width))
        sections.append(canvas(remark.canvas, width, look) if remark.canvas else [])
    return spaced(sections)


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


def quotation(source: Citation | Passage, width: int, look: Look) -> list[Text]:
    """A passage with its link, and the quote marked in it if it was cited."""
    if isinstance(source, Citation):
        passage, (before, after) = source.passage, source.surroundings()
        body = look.text((before, "dim"), (f"▸{source.quote}◂", "strong"), (after, "dim"))
    else:
        passage, body = source, look.text(source.text)
    where = look.text((", ".join(filter(None, (passage.source, passage.location))), "accent"))
    if passage.source.startswith(("https://", "http://")):
        where.stylize(Style(link=look.say(passage.source)))
    title = [plain(look, passage.title, "strong")] if passage.title else []
    return spaced([hung([*title, (Text(), where)], width), hung([(Text(), body)], width)])


def severity(level: int, look: Look) -> Text:
    return look.text((f"{level:>2}/10 ", "conflict" if level >= GRAVE else "tight"))


def _remark(meeting: Meeting, remark: Remark, look: Look) -> Iterator[Item]:
    if remark.speaker == NARRATOR:
        yield plain(look, remark.text, "dim")
    else:
        yield from _speech(meeting, remark, look)
    for passage in remark.reading:
        number = meeting.sources.index(passage) + 1
        about = " ".join(filter(None, (passage.title, passage.source, passage.location)))
        yield (
            look.text((f"  [{number}] ", "accent")),
            look.text((f"Related reading: {about}", "dim")),
        )


def _speech(meeting: Meeting, remark: Remark, look: Look) -> Iterator[Item]:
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
    if remark.origin == "model" and any(critiques[r.critique].computed for r in remark.responses):
        yield plain(look, "[what is computed stands until the figures change]", "dim", 2)
    for shift in remark.shifts:
        what = f"now {shift.severity}/10" if shift.severity else "withdraws"
        about = words.shorten(critiques[shift.critique].argument, 40)
        yield Text("  "), look.text((f"{what} ", "accent"), (f"({about}) ", "dim"), shift.reason)
    for critique in remark.critiques:
        yield from _critique(meeting, critique, look)


def _critique(meeting: Meeting, critique: Critique, look: Look) -> Iterator[Item]:
    basis = " [computed]" if critique.computed else "" if critique.evidence else " [no evidence]"
    marker = Text("  ") + severity(critique.severity, look)
    indent = marker.cell_len
    yield marker, look.text(critique.argument, (basis, "dim"))
    for citation in critique.evidence:
        number, source = meeting.sources.index(citation) + 1, citation.passage.source
        quoted = look.text((f"[{number}]", "accent"), f" “{citation.quote}” ", (source, "dim"))
        yield Text(" " * indent), quoted
    # The employee is about to offer a pitfall's cure in the same words.
    if critique.origin != "playbook":
        yield plain(look, f"To satisfy me: {critique.satisfied_by}", "dim", indent)
