"""The five dimensions as regions in fog, each clearing to show what was understood."""

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.constraints import headline
from oracle_tui.domain.session import Session
from oracle_tui.domain.values import DIMENSIONS, Dimension
from oracle_tui.drawing.lines import hung, plain
from oracle_tui.drawing.look import Look, Role, clip

_TITLE_WIDTH = 13
_TALLEST_REGION = 4
_MIST = "░░░░▒░░░░░░ ░░░▒▒░░░░ ░░░░░▒░░░  ░░░░░░░▒░░░ ░░"


def regions(session: Session, width: int, height: int, look: Look) -> list[Text]:
    rows = min(max(height // len(DIMENSIONS) - 1, 1), _TALLEST_REGION)
    gap = height >= (rows + 1) * len(DIMENSIONS) - 1
    inner, lines = max(width - _TITLE_WIDTH - 2, 1), list[Text]()
    for index, dimension in enumerate(DIMENSIONS):
        body = _understood(session, dimension, inner, rows, look)
        clear = bool(body)
        body = body or [_mist(inner, index * rows + row) for row in range(rows)]
        if dimension in session.skipped:
            body[0] = look.text(("skipped ", "dim")) + body[0][8:]
        asked = session.question is not None and session.question.dimension == dimension
        role: Role = "accent" if asked else "strong" if clear else "dim"
        title = f"{'▸' if asked else ' '} {words.DIMENSION_TITLES[dimension]}"
        for row, line in enumerate(body + [Text()] * (rows - len(body))):
            margin = look.text((f"{title if row == 0 else '':<{_TITLE_WIDTH}}", role))
            lines.append(margin + look.text(("┃ ", "fits") if clear else "  ") + line)
        lines += [Text()] * gap
    return lines[: len(lines) - gap]


def strip(session: Session, width: int, look: Look) -> Text:
    """All five on one line, for above a map that is shown before every answer is in."""
    parts = []
    for dimension in DIMENSIONS:
        own = [c for c in session.constraints if c.dimension == dimension]
        title = words.DIMENSION_TITLES[dimension]
        said = clip(look.say(headline(own, own[0].text)), width // 5 - 2) if own else f"░ {title} ░"
        parts.append(look.text((said, "fits" if own else "dim")))
    return Text("  ").join(parts)


def _understood(
    session: Session, dimension: Dimension, width: int, rows: int, look: Look
) -> list[Text]:
    phrases = [p for c in session.constraints if c.dimension == dimension for p in c.describe()]
    if not phrases:
        return []
    lines = hung((plain(look, phrase) for phrase in phrases), width)
    if len(lines) > rows:
        joined = clip(look.say(" · ".join(phrases)), width * (rows + 1))
        lines = hung([(Text(), Text(joined))], width)
    return lines


def _mist(width: int, row: int) -> Text:
    start = row * 17 % len(_MIST)
    return Text((_MIST * (width // len(_MIST) + 2))[start : start + width], "dim")
