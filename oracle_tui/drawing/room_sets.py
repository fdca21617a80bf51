"""The two sets, without their people: a conference room at night, and the roof at dusk."""

from oracle_tui.drawing.room_pixels import Pixels

HEAD_TOP = 2
"""Where people are drawn, so that the table or the parapet meets their chests."""

_WALL = [*["#343a4d"] * 12, *["#2b3040"] * 8]
_GLOW, _LAMP, _PAPER = "#565d7c", "#ffe9a8", "#f4f1e8"
_TABLE = ("#b07c4a", "#9a683c", "#6b4526")
_PLANT = (
    *("  g  G ", "G g G  ", " Ggg  g", "g GgGg ", " ggGg  ", "   g   "),
    *(" ppppp ", " ppppp ", "  ppp  "),
)
_CLOCK = (" www ", "wwkww", "wwkkw", "wwwww", " www ")
_WINDOW = (
    *("fffffffffffff", "fnnnnnfnnnlnf", "fnlnnnfnnnnnf", "fnnnnnfnnnnnf", "fffffffffffff"),
    *("fnnbbnfnnnbbf", "fbnblnfbbnlbf", "fbbbbbflbbbbf", "fffffffffffff"),
)
_CHART = (
    *("fffffffffffff", "fwwwwwwwwwwwf", "fwrrwwwwwwwwf", "fwwwrwrrwwwwf", "fwwwwrwwrwwwf"),
    *("fwwwwwwwwrwwf", "fwwwwwwwwwrwf", "fwwwwwwwwwwwf", "fffffffffffff"),
)
_PROPS = {
    "g": "#3f9457",
    "G": "#6cc07a",
    "p": "#c2643c",
    "w": "#dfe3ea",
    "k": "#1a1216",
    "f": "#7c8299",
    "n": "#161c3d",
    "b": "#2e2a4a",
    "l": _LAMP,
    "r": "#d9483b",
}

_DUSK = (
    *("#1d2452", "#232a5e", "#2d3069", "#3c3673", "#503d7b", "#68457f", "#834f80", "#a05a7e"),
    *("#bb6879", "#d37a73", "#e68f6e", "#f3a76c", "#fabf72", *["#fdd47f"] * 7),
)
_PARAPET = ("#a7a3b5", "#6d6a80", "#57556a")
_SKYLINE = (5, 8, 4, 6, 3, 7, 4, 9, 5, 3, 6)
_STARS = (1, 3, 0, 2, 4, 0, 3)
_SUN = ("  ####  ", " ###### ", *["########"] * 4, " ###### ")


def conference_room(width: int, margin: int) -> Pixels:
    """Furnished as far as the `margin` on either side of the seats allows."""
    pixels = Pixels(width, _WALL)
    if margin >= 8:
        pixels.paint(1, 8, _PLANT, _PROPS)
        pixels.paint(width - 7, 3, _CLOCK, _PROPS)
    if margin >= 26:
        pixels.paint(margin // 2 - 3, 3, _WINDOW, _PROPS)
        pixels.paint(width - margin // 2 - 10, 3, _CHART, _PROPS)
    return pixels


def lamp(pixels: Pixels, left: int, seat: int, lit: bool) -> None:
    middle = left + (seat + 1) // 2
    if lit:
        pixels.fill(middle - 4, 1, 8, 1, _GLOW)
        pixels.fill(middle - 6, 2, 12, 15, _GLOW)
    pixels.fill(middle - 2, 0, 4, 1, _LAMP if lit else _GLOW)


def table(pixels: Pixels, papers: list[int]) -> None:
    _ledge(pixels, _TABLE)
    for middle in papers:
        pixels.fill(middle - 2, 17, 4, 1, _PAPER)


def skyline(width: int) -> Pixels:
    pixels, sun = Pixels(width, _DUSK), width * 4 // 5
    for index, x in enumerate(range(2, width, 9)):
        pixels.fill(x + index % 3, _STARS[index % len(_STARS)], 1, 1, "#9aa0d8")
    pixels.paint(sun - 4, 8, _SUN, {"#": "#fff1b8"})
    for index, x in enumerate(range(0, width, 4)):
        height = min(_SKYLINE[index % len(_SKYLINE)], 2 + abs(x - sun) // 4)
        pixels.fill(x, 17 - height, 4, height, "#3a3357" if index % 2 else "#2e2a4a")
        pixels.fill(x + 1 + index % 2, 18 - height, 1, 1, _LAMP)
    return pixels


def parapet(pixels: Pixels) -> None:
    _ledge(pixels, _PARAPET)


def _ledge(pixels: Pixels, colours: tuple[str, ...]) -> None:
    for y, colour in enumerate(colours, 17):
        pixels.fill(0, y, pixels.width, 1, colour)
