"""The meeting room and the roof, as pixel art where there is space and as text where not."""

from rich.cells import cell_len
from rich.text import Text

from oracle_tui.domain.meeting.consensus import support
from oracle_tui.domain.meeting.records import CPO, EMPLOYEE, Emotion, Meeting, Result
from oracle_tui.domain.meeting.verdict import leaning
from oracle_tui.drawing import room_people as people
from oracle_tui.drawing.lines import hung
from oracle_tui.drawing.look import Look, Role, clip
from oracle_tui.drawing.room_pixels import Pixels

PICTURE_ROWS = 11
"""With names and meters."""
RESULT_ROLES: dict[Result, Role] = {"go": "fits", "go_if": "tight", "no_go": "conflict"}

_NARROWEST_SEAT, _WIDEST_SEAT = 9, 14
_WALL = [*["#343a4d"] * 11, *["#2b3040"] * 7]
_SPOTLIGHT, _LAMP, _PAPER = "#5d6380", "#ffe9a8", "#f4f1e8"
_TABLE_TOP, _TABLE_EDGE = "#a06f42", "#6b4526"
_DUSK = (
    *("#1d2452", "#232a5e", "#2d3069", "#3c3673", "#503d7b", "#68457f", "#834f80", "#a05a7e"),
    *("#bb6879", "#d37a73", "#e68f6e", "#f3a76c", "#fabf72", "#fdd47f", "#fdd47f", "#fdd47f"),
    *("#8a8799", "#4b4a5c"),
)
_SKYLINE = (5, 8, 4, 6, 3, 7, 4, 9, 5, 3)
_SUN = (" #### ", "######", "######", "######", " #### ")
_RELIEF: dict[Result, Emotion] = {"go": "pleased", "go_if": "neutral", "no_go": "defeated"}


def scene(meeting: Meeting, width: int, rows: int, look: Look) -> list[Text]:
    """The room, or the roof once the CPO has spoken. With too few `rows` it is text alone."""
    seats = len(meeting.critics) + 2
    seat = min(width // seats, _WIDEST_SEAT)
    if look.ascii or rows < PICTURE_ROWS or seat < _NARROWEST_SEAT:
        return meters(meeting, width, look)
    if meeting.debrief:
        return [*_roof(meeting, seat * seats), *meters(meeting, width, look)][:rows]
    return _room(meeting, seat, look)


def meters(meeting: Meeting, width: int, look: Look) -> list[Text]:
    """Every critic's support: on one line if it fits, else a line each."""
    names = [look.say(critic.name) for critic in meeting.critics]
    bars = [meter(_support(meeting, critic.id), 10, look) for critic in meeting.critics]
    line = Text("  ").join(Text(f"{name} ") + bar for name, bar in zip(names, bars, strict=True))
    if line.cell_len <= width:
        return [line]
    column = max(map(cell_len, names)) + 1
    padded = (Text(name + " " * (column - cell_len(name))) for name in names)
    return hung(zip(padded, bars, strict=True), width)


def meter(share: float | None, width: int, look: Look) -> Text:
    """None for a critic who has yet to speak."""
    cells = width - 5
    if share is None:
        return look.text(("░" * cells + "    ?", "dim"))
    full, role = round(share * cells), RESULT_ROLES[leaning(share)]
    return look.text(("█" * full, role), ("░" * (cells - full), "dim"), (f"{share:5.0%}", role))


def _support(meeting: Meeting, critic: str) -> float | None:
    heard = any(remark.speaker == critic for remark in meeting.transcript)
    return support(meeting.standings, critic) if heard else None


def _room(meeting: Meeting, seat: int, look: Look) -> list[Text]:
    critics = [critic.id for critic in meeting.critics]
    cast = {EMPLOYEE: people.EMPLOYEE, **dict(zip(critics, people.CRITICS, strict=False))}
    cast[CPO] = people.CPO
    spoken = [remark for remark in meeting.transcript if remark.speaker in cast]
    faces: dict[str, Emotion] = {remark.speaker: remark.emotion for remark in spoken}
    faces[CPO] = "calm"
    speaking = spoken[-1].speaker if spoken else None
    if spoken and spoken[-1].critiques:
        faces[EMPLOYEE] = "nervous"

    pixels, names, bars = Pixels(seat * len(cast), _WALL), Text(), Text()
    for index, (who, person) in enumerate(cast.items()):
        x, face = index * seat + (seat - people.WIDTH + 1) // 2, faces.get(who, "neutral")
        if who == speaking:
            pixels.fill(x + 1, 1, people.WIDTH - 2, 1, _SPOTLIGHT)
            pixels.fill(index * seat, 2, seat, 13, _SPOTLIGHT)
        pixels.fill(x + 2, 0, 4, 1, _LAMP if who == speaking else _SPOTLIGHT)
        sweating = who == EMPLOYEE and face in ("nervous", "defeated")
        people.draw_person(pixels, x, 3, person, face, sweating)
        name = clip(look.say(meeting.name(who)), seat - 1)
        names += _centred(look.text((name, "strong" if who == speaking else "dim")), seat)
        bar = meter(_support(meeting, who), seat - 1, look) if who in critics else Text()
        bars += _centred(bar, seat)
    pixels.fill(0, 15, pixels.width, 2, _TABLE_TOP)
    pixels.fill(0, 17, pixels.width, 1, _TABLE_EDGE)
    for left in (seat // 2 - 2, pixels.width - seat // 2 - 2):
        pixels.fill(left, 15, 4, 1, _PAPER)
    return [*pixels.lines(), names, bars]


def _roof(meeting: Meeting, width: int) -> list[Text]:
    pixels, middle = Pixels(width, _DUSK), width // 2
    for x in range(3, width, 7):
        pixels.fill(x, x % 4, 1, 1, "#c9cdf5")
    pixels.paint(width - 11, 7, _SUN, {"#": "#fff1b8"})
    for index, x in enumerate(range(0, width, 4)):
        height = _SKYLINE[index % len(_SKYLINE)] if x < middle else 3 + index % 3
        pixels.fill(x, 16 - height, 4, height, "#3a3357" if index % 2 else "#2e2a4a")
        pixels.fill(x + 1 + index % 2, 17 - height, 1, 1, _LAMP)
    result = meeting.verdict.result if meeting.verdict else "go_if"
    people.draw_person(pixels, middle - 11, 3, people.EMPLOYEE, _RELIEF[result])
    people.draw_person(pixels, middle + 1, 3, people.CPO, "calm")
    pixels.fill(0, 16, width, 1, _DUSK[16])
    return pixels.lines()


def _centred(text: Text, width: int) -> Text:
    left = (width - text.cell_len + 1) // 2
    return Text(" " * left) + text + " " * (width - left - text.cell_len)
