"""One slide in the terminal, with the same words and figures as in the file."""

from collections.abc import Iterator

from rich.cells import cell_len
from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.deck.slides import Slide
from oracle_tui.domain.deck.visuals import Chart, Figures, Table, Visual
from oracle_tui.domain.planning.results import Band
from oracle_tui.drawing.chart import Course, cash_chart
from oracle_tui.drawing.lines import Item, hung, plain, spaced, table
from oracle_tui.drawing.look import Look, clip

_CHART_HEIGHT, _WIDEST = 9, 96
_NARROWEST_COLUMN = 4


def preview(slide: Slide, caption: str, width: int, look: Look) -> list[Text]:
    """In a frame, `width` cells wide at most."""
    inner = max(min(width, _WIDEST) - 4, 1)
    visual = _visual(slide.visual, inner, look) if slide.visual else []
    title = hung([plain(look, slide.title, "strong")], inner)
    lines = spaced([title, visual, hung(_points(slide, look), inner)])
    lines += hung([plain(look, slide.draft.footnote, "dim")] if slide.draft.footnote else [], inner)
    name = clip(look.say(f" {caption} "), inner)
    top = look.text(("╭─", "dim"), (name, "accent"), ("─" * (inner - cell_len(name)) + "─╮", "dim"))
    side = look.text(("│", "dim"))
    for line in lines:
        line.truncate(inner, overflow="crop", pad=True)
    framed = (Text.assemble(side, " ", line, " ", side) for line in lines)
    return [top, *framed, look.text((f"╰{'─' * (inner + 2)}╯", "dim"))]


def _points(slide: Slide, look: Look) -> Iterator[Item]:
    for point in slide.said:
        lead = f"{point.lead}: " if point.lead else ""
        yield look.text(("• ", "dim")), look.text((lead, "accent"), point.text)
    for gap in slide.gaps:
        text = look.text((f"Missing: {gap.lead.lower()}. ", "tight"), (gap.text, "dim"))
        yield look.text(("? ", "tight")), text


def _visual(visual: Visual, width: int, look: Look) -> list[Text]:
    if isinstance(visual, Table):
        return _table(visual, width, look)
    if isinstance(visual, Figures):
        widest = max(cell_len(look.say(item.value)) for item in visual.items)
        values = [look.text((item.value, "accent")) for item in visual.items]
        padded = (value + " " * (widest - value.cell_len + 2) for value in values)
        return hung(zip(padded, (look.text(i.label) for i in visual.items), strict=True), width)
    drawn = _lines(visual, width, look) if visual.kind == "lines" else _bars(visual, width, look)
    caption = hung([plain(look, visual.caption, "dim")], width)
    return [*caption, *(drawn or _table(visual.table(), width, look))]


def _table(source: Table, width: int, look: Look) -> list[Text]:
    rows = [[look.text((cell, "dim")) for cell in source.header]]
    for row in source.rows:
        *first, last = map(words.one_line, row.cells)
        rows.append([*map(look.text, first), look.text((last, row.tone or "plain"))])
    widths = [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]
    while sum(widths) + 2 * (len(widths) - 1) > width and max(widths) > _NARROWEST_COLUMN:
        widths[widths.index(max(widths))] -= 1
    return table(rows, widths)


def _lines(chart: Chart, width: int, look: Look) -> list[Text]:
    middle, high, low = (series.values for series in chart.series[:3])
    course = Course(Band(low, middle, high), chart.floor, len(middle) - 1)
    return cash_chart(course, chart.currency, width, _CHART_HEIGHT, look)


def _bars(chart: Chart, width: int, look: Look) -> list[Text]:
    """Solid up to the low end, and shaded from there to the high end."""
    rows = list(zip(chart.categories, *(series.values for series in chart.series), strict=True))
    ends = [(row[1] if chart.kind == "schedule" else 0, *(row[1:] * 2)[-2:]) for row in rows]
    figures = [look.say(chart.between(low, high)) for _, low, high in ends]
    names = [clip(look.say(words.one_line(name)), width // 3) for name in chart.categories]
    margin, most = max(map(cell_len, names)), max(high for _, _, high in ends)
    room = width - margin - max(map(cell_len, figures)) - 3
    if room < _NARROWEST_COLUMN or most <= 0:
        return []
    lines = []
    for name, figure, each in zip(names, figures, ends, strict=True):
        start, low, high = (round(max(end, 0) / most * room) for end in each)
        bar = " " * start + "█" * (low - start) + "▒" * (high - low)
        lines.append(
            look.text(name, " " * (margin - cell_len(name) + 2), (bar, "accent"), f" {figure}")
        )
    return lines
