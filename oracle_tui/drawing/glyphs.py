"""Lines and glyphs in ASCII. Imports nothing, because the first screen needs it."""

# Each of these takes one cell, as does what it stands for, so a finished drawing can be reduced.
_ONE_FOR_ONE = {
    "-": "─━╌═–—−▔▁╴╶╸╺",
    "|": "│┃║▏▕▎▊▌▐╎",
    "+": "╭╮╰╯┌┐└┘├┤┬┴┼✓",
    "x": "✗×",
    ">": "▸▶►›→❯",
    "<": "◂◀‹←",
    "^": "▲↑",
    "v": "▼▾↓",
    "#": "█▓◆▀▄▂▃▅▆▇▉▋▍",
    "=": "▒≈",
    ".": "░·",
    "~": "…",
    "*": "●★•",
    "o": "○◇◌",
    "@": "◉",
    "/": "÷",
    "'": "‘’",
    '"': "“”",
    "?": "\N{REPLACEMENT CHARACTER}",
    " ": "\N{NO-BREAK SPACE}",
}
_TO_ASCII = {ord(glyph): plain for plain, glyphs in _ONE_FOR_ONE.items() for glyph in glyphs}


def to_ascii(drawn: str) -> str:
    """Reduce lines and glyphs without moving a cell. Letters, in any script, stay."""
    return drawn.translate(_TO_ASCII)
