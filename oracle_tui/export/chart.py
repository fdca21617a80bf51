"""The cash chart: the middle run, the band that holds eight runs in ten, and the floor."""

from collections.abc import Iterator, Sequence
from math import ceil, floor, log10

from oracle_tui.domain import words
from oracle_tui.domain.planning.results import Band
from oracle_tui.export.palette import ACCENT, BAND, MUTED, RULE, STATUS_COLOURS
from oracle_tui.export.picture import Area, Label, Picture, Point, Shape, Stroke

_WIDTH, _HEIGHT = 660, 270
_LEFT, _RIGHT, _TOP, _BOTTOM = 54, _WIDTH - 14, 34, _HEIGHT - 40
_MOST_STEPS = 6
_SCALES = ((1e12, "tn"), (1e9, "bn"), (1e6, "m"), (1e3, "k"))
_ALARM = STATUS_COLOURS["conflict"]


def cash_chart(title: str, band: Band, keep: float | None) -> Picture:
    """`keep` is the cash that must be kept, where there is a budget to keep it from."""
    horizon = len(band.p50) - 1
    ticks = _ticks(min(*band.p10, 0), max(*band.p90, keep or 0))

    def x(month: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * month / horizon

    def y(cash: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (cash - ticks[0]) / (ticks[-1] - ticks[0])

    def line(values: Sequence[float]) -> tuple[Point, ...]:
        return tuple((x(month), y(cash)) for month, cash in enumerate(values))

    def level(cash: float) -> tuple[Point, ...]:
        return (_LEFT, y(cash)), (_RIGHT, y(cash))

    shapes: list[Shape] = [Stroke(level(tick), RULE if tick else MUTED, 0.7) for tick in ticks]
    shapes += [Label((_LEFT - 8, y(t) + 4), _figure(t), MUTED, 11, "end") for t in ticks]
    shapes.append(Area((*line(band.p90), *reversed(line(band.p10))), BAND))
    if keep is not None:
        shapes.append(Stroke(level(keep), _ALARM, 1.4, dashed=True))
    shapes.append(Stroke(line(band.p50), ACCENT, 2.4))
    for month in range(0, horizon + 1, 1 if horizon <= 18 else 3 if horizon <= 36 else 6):
        shapes.append(Label((x(month), _BOTTOM + 17), str(month), MUTED, 11, "middle"))
    shapes.append(Label(((_LEFT + _RIGHT) / 2, _HEIGHT - 5), "Month", MUTED, 11, "middle"))
    return Picture(title, _WIDTH, _HEIGHT, (*shapes, *_legend(keep)))


def _legend(keep: float | None) -> Iterator[Shape]:
    yield Stroke(((_LEFT, 12), (_LEFT + 25, 12)), ACCENT, 2.4)
    yield Label((_LEFT + 32, 16), "Middle case", size=11)
    yield Area.box(_LEFT + 125, 6, 25, 12, BAND)
    yield Label((_LEFT + 157, 16), "8 runs in 10", size=11)
    if keep is not None:
        yield Stroke(((_LEFT + 250, 12), (_LEFT + 275, 12)), _ALARM, 1.4, dashed=True)
        yield Label((_LEFT + 282, 16), "Cash to keep" if keep else "Nothing left", size=11)


def _ticks(low: float, high: float) -> list[float]:
    rough = max(high - low, _MOST_STEPS) / _MOST_STEPS
    power = 10.0 ** floor(log10(rough))
    step = next(power * each for each in (1, 2, 5, 10) if power * each >= rough)
    first = floor(low / step)
    return [index * step for index in range(first, max(ceil(high / step), first + 1) + 1)]


def _figure(value: float) -> str:
    size, suffix = next((each for each in _SCALES if abs(value) >= each[0]), (1, ""))
    return words.number(value / size) + suffix
