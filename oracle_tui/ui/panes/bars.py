"""The line above the panes and the line below them."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual.strip import Strip
from textual.widget import Widget

from oracle_tui.domain import words
from oracle_tui.domain.spending import Spend, cap_of
from oracle_tui.drawing.look import Look, clip
from oracle_tui.ui.desk import Desk
from oracle_tui.ui.keys import Command, written

_SHORTEST_TITLE = 8


class Bar(Widget):
    DEFAULT_CSS = "Bar { height: 1; background: $panel; }"

    def __init__(self) -> None:
        super().__init__()
        self.auto_links = False
        self._text = Text()

    def show(self, text: Text) -> None:
        if text != self._text:
            self._text = text
            self.refresh()

    def render_line(self, y: int) -> Strip:
        strip = Strip(self._text.render(self.app.console)).apply_style(self.rich_style)
        return strip.crop_extend(0, self.size.width, self.rich_style)


def header(desk: Desk, proposer: str, width: int, max_cost: float | None = None) -> Text:
    look, history = desk.look, desk.history
    left = look.text((" ORACLE ", "strong"))
    for badge, role in (
        ("NOT SAVED" if desk.recorder.trouble else "", look.style("conflict")),
        ("REPLAY" if desk.replay else "READ-ONLY" if desk.recorder.read_only else "", ""),
        ("PAST" if desk.at and not desk.replay else "", look.style("tight")),
        ("PREVIEW" if desk.preview else "", look.style("accent")),
    ):
        if badge:
            left.append(f" {badge} ", f"bold reverse {role}").append(" ")
    facts = _facts(desk, proposer, max_cost, width - left.cell_len - _SHORTEST_TITLE)
    right = look.text((f"{facts} ", "dim"))
    room = width - left.cell_len - right.cell_len - 2
    left.append(" " + clip(look.say(words.one_line(history.title_of(desk.session))), room))
    return left + " " * max(width - left.cell_len - right.cell_len, 1) + right


def _facts(desk: Desk, proposer: str, max_cost: float | None, room: int) -> str:
    """The branch, who proposes, and the cost. Names give way before the cost does."""
    history = desk.history
    branch = history.branches.get(history.current)
    cap = None if max_cost is None or desk.recorder.read_only else cap_of(history, max_cost)
    cost = Spend.of(history.spent).in_words(cap)
    for longest in (32, 24, 17, 10):
        names = [branch.name] if branch and branch.name != proposer else []
        facts = [*(clip(words.one_line(name), longest) for name in (*names, proposer)), cost]
        if cell_len(line := " · ".join(filter(None, facts))) <= room:
            break
    return line


def footer(commands: Sequence[Command], width: int, look: Look) -> Text:
    """As many as fit, and always the last, which is the way to all the others."""

    def hint(command: Command) -> Text:
        text = look.text((f" {written(command.keys[0])} ", "accent"), f"{command.hint} ")
        text.stylize(Style(meta={"@click": f"screen.command('{command.name}')"}))
        return text

    *hints, last = map(hint, commands)
    line = Text()
    for each in hints:
        if line.cell_len + each.cell_len + last.cell_len <= width:
            line.append(each)
    return line + last
