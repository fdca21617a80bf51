"""The meeting room and the roof, as pixel art where there is space and as text where not."""

from rich.cells import cell_len
from rich.text import Text

from oracle_tui.domain.meeting.consensus import support
from oracle_tui.domain.meeting.records import CPO, EMPLOYEE, Meeting, Result
from oracle_tui.domain.meeting.transcript import Emotion
from oracle_tui.domain.meeting.verdict import leaning
from oracle_tui.drawing import room_people as people
from oracle_tui.drawing import room_sets as sets
from oracle_tui.drawing.lines import hung
from oracle_tui.drawing.look import Look, Role, clip

PICTURE_ROWS = 12
"""With names and meters."""
RESULT_ROLES: dict[Result, Role] = {"go": "fits", "go_if": "tight", "no_go": "conflict"}

_NARROWEST_SEAT, _WIDEST_SEAT = 11, 18
_FURNITURE = 16
_RELIEF: dict[Result, Emotion] = {"go": "pleased", "go_if": "neutral", "no_go": "defeated"}


def scene(meeting: Meeting, width: int, rows: int, look: Look) -> list[Text]:
    """The room, or the roof once the CPO has spoken. With too few `rows` it is text alone."""
    seats = len(meeting.critics) + 2
    if look.ascii or rows < PICTURE_ROWS or width < seats * _NARROWEST_SEAT:
        return meters(meeting, width, look)
    if meeting.debrief:
        return [*_roof(meeting, width), *meters(meeting, width, look)][:rows]
    seat = min(max((width - _FURNITURE) // seats, _NARROWEST_SEAT), _WIDEST_SEAT)
    return _room(meeting, width, seat, look)


def meters(meeting: Meeting, width: int, look: Look) -> list[Text]:
    """Every critic's support: on one line if it fits, else a line each."""
    names = [look.say(critic.name) for critic in meeting.critics]
    bars = [meter(_support(meeting, critic.id), 12, look) for critic in meeting.critics]
    line = Text("   ").join(Text(f"{name} ") + bar for name, bar in zip(names, bars, strict=True))
    if line.cell_len <= width:
        return [line]
    column = max(map(cell_len, names)) + 1
    padded = (Text(name + " " * (column - cell_len(name))) for name in names)
    return hung(zip(padded, bars, strict=True), width)


def meter(share: float | None, width: int, look: Look) -> Text:
    """None for a critic who has yet to speak."""
    cells = width - 5
    if share is None:
        return look.text(("·" * cells + "    ?", "dim"))
    full, role = round(share * cells), RESULT_ROLES[leaning(share)]
    return look.text(("▆" * full, role), ("·" * (cells - full), "dim"), (f"{share:5.0%}", role))


def _support(meeting: Meeting, critic: str) -> float | None:
    heard = any(remark.speaker == critic for remark in meeting.transcript)
    return support(meeting.standings, critic) if heard else None


def _room(meeting: Meeting, width: int, seat: int, look: Look) -> list[Text]:
    critics = [critic.id for critic in meeting.critics]
    cast = {EMPLOYEE: people.EMPLOYEE, **dict(zip(critics, people.CRITICS, strict=False))}
    cast[CPO] = people.CPO
    spoken = [remark for remark in meeting.transcript if remark.speaker in cast]
    faces: dict[str, Emotion] = {remark.speaker: remark.emotion for remark in spoken}
    faces[CPO] = "calm"
    speaking = spoken[-1].speaker if spoken else None
    if spoken and spoken[-1].critiques:
        faces[EMPLOYEE] = "nervous"

    margin = (width - seat * len(cast)) // 2
    pixels, names, bars = (
        sets.conference_room(width, margin),
        Text(" " * margin),
        Text(" " * margin),
    )
    for index, (who, person) in enumerate(cast.items()):
        left, face = margin + index * seat, faces.get(who, "neutral")
        sets.lamp(pixels, left, seat, lit=who == speaking)
        sweating = who == EMPLOYEE and face in ("nervous", "defeated")
        x = left + (seat - people.WIDTH + 1) // 2
        people.draw_person(pixels, x, sets.HEAD_TOP, person, face, sweating)
        name = clip(look.say(meeting.name(who)), seat - 1)
        names += _centred(look.text((name, "strong" if who == speaking else "dim")), seat)
        if who in critics:
            bars += _centred(meter(_support(meeting, who), min(seat - 2, 12), look), seat)
        else:
            bars += " " * seat
    sets.table(pixels, papers=[margin + seat // 2, width - margin - seat // 2])
    return [*pixels.lines(), names, bars]


def _roof(meeting: Meeting, width: int) -> list[Text]:
    pixels, middle = sets.skyline(width), width // 2
    result = meeting.verdict.result if meeting.verdict else "go_if"
    people.draw_person(pixels, middle - 14, sets.HEAD_TOP, people.EMPLOYEE, _RELIEF[result])
    people.draw_person(pixels, middle, sets.HEAD_TOP, people.CPO, "calm")
    sets.parapet(pixels)
    return pixels.lines()


def _centred(text: Text, width: int) -> Text:
    left = (width - text.cell_len + 1) // 2
    return Text(" " * left) + text + " " * (width - left - text.cell_len)
