"""Native charts, each with the workbook that "Edit data" opens."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE, XL_LABEL_POSITION, XL_LEGEND_POSITION
from pptx.enum.chart import XL_TICK_LABEL_POSITION as TickLabels
from pptx.enum.chart import XL_TICK_MARK as TickMarks
from pptx.enum.dml import MSO_LINE
from pptx.util import Pt
from xlsxwriter import Workbook

from oracle_tui.domain import words
from oracle_tui.domain.deck.visuals import Chart, Series
from oracle_tui.export.deck import theme
from oracle_tui.export.deck.fitting import Box, largest, width_of
from oracle_tui.export.deck.shapes import say
from oracle_tui.export.text import clean

_TYPES = {
    "lines": XL_CHART_TYPE.LINE,
    "bars": XL_CHART_TYPE.BAR_CLUSTERED,
    "schedule": XL_CHART_TYPE.BAR_STACKED,
}
_LINES = (
    (theme.ACCENT, 3, MSO_LINE.SOLID),
    (theme.SOFT, 2, MSO_LINE.SOLID),
    (theme.TONES["tight"], 2, MSO_LINE.DASH),
    (theme.TONES["conflict"], 1, MSO_LINE.SOLID),
)
_SIZE = 13
_LABEL_SHARE = 0.36


class _Data(CategoryChartData):
    """python-pptx's own workbook would turn a label such as "=1+1" into a formula."""

    @property
    def xlsx_blob(self) -> bytes:
        file = BytesIO()
        plain = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
        with Workbook(file, plain) as workbook:
            sheet = workbook.add_worksheet()
            sheet.write_column(1, 0, [category.label for category in self.categories])
            for column, series in enumerate(self, 1):
                sheet.write_column(0, column, [series.name, *series.values])
        return file.getvalue()


def chart(page: Any, source: Chart, box: Box) -> None:
    data: Any = _Data()  # type: ignore[no-untyped-call]
    data.categories = [_label(each, box.width * _LABEL_SHARE) for each in source.categories]
    for series in _stacked(source.series) if source.kind == "schedule" else source.series:
        data.add_series(series.name, series.values)
    frame = page.shapes.add_chart(_TYPES[source.kind], *map(Pt, box), data)
    frame.element.xpath(".//p:cNvPr")[0].set("descr", clean(". ".join(source.phrases())))
    made = frame.chart
    made.font.size, made.font.color.theme_color = Pt(_SIZE), theme.INK
    say(made.chart_title.text_frame.paragraphs[0], source.caption, _SIZE, theme.MUTED, bold=True)
    made.chart_title.include_in_layout = False
    made.has_legend = len(source.series) > 1
    if made.has_legend:
        made.legend.position, made.legend.include_in_layout = XL_LEGEND_POSITION.BOTTOM, False
    _axes(made, source)
    {"lines": _lines, "bars": _bars, "schedule": _schedule}[source.kind](made, source)


def _axes(made: Any, source: Chart) -> None:
    values, categories = made.value_axis, made.category_axis
    values.major_gridlines.format.line.color.theme_color = theme.RULE
    values.format.line.fill.background()
    values.tick_labels.number_format, values.tick_labels.number_format_is_linked = (
        _format(source),
        False,
    )
    values.major_tick_mark = categories.major_tick_mark = TickMarks.NONE
    categories.format.line.color.theme_color = theme.MUTED
    categories.tick_label_position = TickLabels.LOW
    categories.reverse_order = source.kind != "lines"


def _lines(made: Any, source: Chart) -> None:
    for series, (colour, width, dash) in zip(made.series, _LINES, strict=False):
        line, series.smooth = series.format.line, False
        line.color.theme_color, line.width, line.dash_style = colour, Pt(width), dash


def _bars(made: Any, source: Chart) -> None:
    made.value_axis.visible = made.value_axis.has_major_gridlines = False
    made.value_axis.minimum_scale = 0 if min(min(s.values) for s in source.series) >= 0 else None
    plot = made.plots[0]
    plot.gap_width, plot.vary_by_categories = 60, False
    for series, colour in zip(
        reversed(list(made.series)), (theme.ACCENT, theme.SOFT), strict=False
    ):
        _fill(series, colour)
        labels = series.data_labels
        labels.show_value, labels.position = True, XL_LABEL_POSITION.OUTSIDE_END
        labels.number_format, labels.number_format_is_linked = _format(source), False
        labels.font.size = Pt(_SIZE - 1)


def _schedule(made: Any, source: Chart) -> None:
    waiting, sure, perhaps = made.series
    waiting.format.fill.background()
    _fill(sure, theme.ACCENT)
    _fill(perhaps, theme.SOFT)
    made.plots[0].gap_width = 90
    made.value_axis.minimum_scale = 0
    made.value_axis.tick_label_position = TickLabels.HIGH
    if 2 <= max(source.series[-1].values) <= 12:
        made.value_axis.major_unit = 1


def _fill(series: Any, colour: object) -> None:
    series.format.fill.solid()
    series.format.fill.fore_color.theme_color = colour
    series.invert_if_negative = False


def _stacked(months: Sequence[Series]) -> list[Series]:
    """A stacked bar takes lengths. The first, which has no colour, is the wait for the start."""
    start, earliest, latest = months

    def between(name: str, first: Series, last: Series) -> Series:
        lengths = (b - a for a, b in zip(first.values, last.values, strict=True))
        return Series(name=name, values=tuple(lengths))

    unnamed = start.model_copy(update={"name": " "})
    return [
        unnamed,
        between("At the earliest", start, earliest),
        between("At the latest", earliest, latest),
    ]


def _format(source: Chart) -> str:
    if source.kind == "schedule":
        return "General"
    sign = words.money(0, source.currency).removesuffix("0")
    figure = f'"{sign}"#,##0' if sign else "#,##0"
    return f"{figure};−{figure}"


def _label(text: str, width: float) -> str:
    """Viewers differ in how they wrap or drop a long one. The notes have it in full."""
    cuts = (words.shorten(clean(text), length) for length in range(60, 7, -2))
    return largest(cuts, lambda cut: width_of(cut, _SIZE) <= width)
