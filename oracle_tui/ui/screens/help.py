"""Every key, from the registry."""

from itertools import groupby
from typing import TYPE_CHECKING

from rich.text import Text

from oracle_tui.drawing.lines import hung, spaced, table
from oracle_tui.drawing.map import legend
from oracle_tui.ui.keys import Keymap, written
from oracle_tui.ui.screens.dialogs import Reader

if TYPE_CHECKING:
    from oracle_tui.ui.app import OracleApp

_KEYS_WIDTH = 18


def help_screen(app: "OracleApp") -> Reader:
    from oracle_tui.ui.commands import SECTIONS

    look = app.look
    listed = [command for command in Keymap(app.settings.keys).commands if command.listed]
    listed.sort(key=lambda command: SECTIONS.index(command.section))

    def draw(width: int) -> list[Text]:
        sections = [hung([(Text(), legend(look))], width)]
        for title, commands in groupby(listed, key=lambda command: command.section):
            rows = [
                (look.text((" ".join(map(written, c.keys)), "accent")), look.text(c.title))
                for c in commands
            ]
            widths = (_KEYS_WIDTH, max(width - _KEYS_WIDTH - 2, 4))
            sections.append([look.text((title, "strong")), *table(rows, widths)])
        return spaced(sections)

    return Reader("Help", draw)
