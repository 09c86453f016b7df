"""Small charts that share one time axis: those of `symptoms.charts`, trimmed of their margins and stacked."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from statistics import fmean
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe

from symptoms.charts import Band, Chart, Line, Mark, Point, Strip, Style, Symbol, over_days
from symptoms.charts.drawing import GUTTER, RIGHT
from symptoms.summary.choices import Period, runs
from symptoms.summary.record import Record

WIDTH, SCALE_WIDTH, HEIGHT = 300, 20, 26
MOST_MARKS, MOST_BARS = 10, 183
MARGIN, STRIP_MIDDLE = 7, 29  # from the top of a chart to its plot, and to the middle of its one strip


class Layer(NamedTuple):
    chart: Chart
    top: int
    height: int


def axis(record: Record) -> list[str]:
    period = record.period
    middle = period.since + timedelta(len(period) // 2)
    return [record.when(period.since), record.when(middle) if len(period) > 14 else "", record.when(period.until)]


def marks(record: Record) -> list[Mark]:
    """Medicine changes, unless there are so many that they would bury the bars."""
    days = sorted({change.day for change in record.changes})
    return [Mark(day) for day in days] if len(days) <= MOST_MARKS else []


def is_weekly(period: Period) -> bool:
    """Past half a year, a bar for each day would be a black smear."""
    return len(period) > MOST_BARS


def symptom_strip(record: Record, worst: dict[date, float], unrated: set[date], scale: tuple[int, int]) -> SafeString:
    """A bar for each day's worst rating, a tick below for a day without one, and grey where nothing was logged."""
    period = record.period
    places = period.pieces(7 if is_weekly(period) else 1)
    silent = {day for place in places if record.now.days.isdisjoint(place) for day in place}
    gaps = [Band(run.since, run.until, strong=True) for run in runs(silent)]
    ratings = {place: [worst[day] for day in place if day in worst] for place in places}
    bars = [Point(place.since, fmean(found), until=place.until) for place, found in ratings.items() if found]
    lines = [Line("", bars, Style.COLUMNS)]
    plot = over_days("", lines, period.since, period.until, scale=scale, marks=marks(record), bands=gaps)
    unnumbered = [place for place in places if not unrated.isdisjoint(place)]
    ticks = [_row(period, unnumbered, Symbol.BLOCK)] if unnumbered else []
    return _stack([Layer(plot, MARGIN - 5, HEIGHT + 10)], ticks)


def medicine_strip(period: Period, taking: set[date], changed: Iterable[date]) -> SafeString:
    """A bar for the days on which it was on the list, and a triangle at each start, stop or change."""
    # A block is narrower than its days, so each reaches into the next to make one bar.
    blocks = [Period(day, day + timedelta(day + timedelta(1) in taking)) for day in sorted(taking)]
    changes = [Period(day, day) for day in changed]
    return _stack([_row(period, blocks, Symbol.BLOCK), _row(period, changes, Symbol.TRIANGLE)])


def _row(period: Period, places: Iterable[Period], symbol: Symbol) -> Layer:
    strip = Strip("", [Point(place.since, 0.25, until=place.until) for place in places], symbol)
    chart = over_days("", [], period.since, period.until, strips=[strip])
    return Layer(chart, STRIP_MIDDLE + 1, 6) if symbol == Symbol.BLOCK else Layer(chart, STRIP_MIDDLE - 5, 10)


def _stack(layers: Sequence[Layer], tucked_under: Sequence[Layer] = ()) -> SafeString:
    """Safe as markup, because no chart here holds any text but its scale."""
    pieces, y = [], 0
    for layer in layers:
        pieces.append(_trimmed(layer, y))
        y += layer.height
    pieces += [_trimmed(layer, y - 4) for layer in tucked_under]
    box = f"0 0 {WIDTH} {y + 2 * len(tucked_under)}"
    return mark_safe(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{"".join(pieces)}</svg>')


def _trimmed(layer: Layer, y: int) -> str:
    plot = layer.chart.plot
    bare = replace(layer.chart, plot=replace(plot, across=replace(plot.across, ticks={})))
    drawn = bare.printed(width=WIDTH - SCALE_WIDTH + GUTTER + RIGHT, height=HEIGHT)
    box = f"{GUTTER - SCALE_WIDTH} {layer.top} {WIDTH} {layer.height}"
    return f'<svg y="{y}" width="{WIDTH}" height="{layer.height}" viewBox="{box}">{drawn}</svg>'
