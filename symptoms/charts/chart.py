"""The three kinds of chart, each with the table that says the same in words."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from symptoms.charts import drawing
from symptoms.charts.axes import Across, day_ticks, days_name, figure, position
from symptoms.charts.parts import Band, Group, Line, Mark, Point, Strip, Style, X


class Row(NamedTuple):
    name: str
    url: str
    cells: list[str]


class Table(NamedTuple):
    headings: list[str]
    rows: list[Row]


@dataclass(frozen=True)
class Chart:
    title: str
    plot: drawing.Plot
    x_label: str
    name_of: Callable[[Point], str]
    unit: str = ""

    @property
    def svg(self) -> SafeString:
        """As wide as its place on the page, in the page's colours. Its text is escaped."""
        return mark_safe(drawing.for_page(self.plot, self._hint))

    def printed(self, *, width: int = 480, height: int = 60) -> str:
        """`height` is the plot's own; labels and strips add to it. There is no title or key."""
        return drawing.for_print(self.plot, width, height)

    @property
    def key(self) -> list[tuple[str, str]]:
        lines = self.plot.lines
        return [(drawing.pen(n).symbol, line.label) for n, line in enumerate(lines)] if len(lines) > 1 else []

    @cached_property
    def table(self) -> Table:
        """A row for each place that has something: a column for each line, and one for strips and marks."""
        columns = [[(point, self._reading(point)) for point in line.points] for line in self.plot.lines]
        headings = [self.x_label, *(line.label for line in self.plot.lines)]
        others = [(point, point.text or strip.label) for strip in self.plot.strips for point in strip.points]
        if others := others + [(Point(mark.x), mark.label) for mark in self.plot.marks if mark.label]:
            headings.append(_("Also") if columns else _("Recorded"))
            columns.append(others)

        places: dict[tuple[float, float], Point] = {}
        cells: dict[tuple[float, float], list[list[str]]] = defaultdict(lambda: [[] for column in columns])
        for n, column in enumerate(columns):
            for point, text in column:
                if text:
                    place = position(point.x), position(point.until or point.x)
                    places.setdefault(place, point)
                    cells[place][n].append(text)
        rows = [
            Row(self.name_of(point), point.url, ["; ".join(cell) for cell in cells[place]])
            for place, point in sorted(places.items())
        ]
        return Table(headings, rows)

    def _reading(self, point: Point) -> str:
        if point.text or point.y is None:
            return point.text
        text = f"{figure(point.y)} {self.unit}".strip()
        if point.low is None or point.high is None or point.low == point.high:
            return text
        return _("%(value)s (%(low)s to %(high)s)") % {
            "value": text,
            "low": figure(point.low),
            "high": figure(point.high),
        }

    def _hint(self, point: Point) -> str:
        return ": ".join(filter(None, [self.name_of(point), self._reading(point)]))


def over_days(
    title: str,
    lines: Sequence[Line],
    since: date,
    until: date,
    *,
    unit: str = "",
    scale: tuple[float, float] | None = None,
    marks: Sequence[Mark] = (),
    bands: Sequence[Band] = (),
    strips: Sequence[Strip] = (),
    height: int = 84,
) -> Chart:
    """A line breaks wherever a day has no point. Charts of the same days line up exactly."""
    across = Across(position(since) - 0.5, position(until) + 0.5, day_ticks(since, until))
    broken = [Line(line.label, _with_gaps(line.points), line.style) for line in lines]
    plot = drawing.Plot(across, broken, scale, height, marks, bands, strips)
    name = cache(days_name)  # each is wanted by every row of the chart, and by its table
    return Chart(title, plot, _("When"), lambda point: name(_day(point.x), point.until), unit)


def over_numbers(
    title: str,
    lines: Sequence[Line],
    *,
    x_label: str,
    unit: str = "",
    scale: tuple[float, float] | None = None,
    marks: Sequence[Mark] = (),
    height: int = 160,
) -> Chart:
    """A line breaks at each point whose `y` is None."""
    places = [position(point.x) for line in lines for point in line.points] + [position(mark.x) for mark in marks]
    plot = drawing.Plot(Across.around(places, x_label), lines, scale, height, marks)
    return Chart(title, plot, x_label, lambda point: figure(position(point.x)), unit)


def comparison(
    title: str, first: Group, second: Group, *, unit: str = "", scale: tuple[float, float] | None = None
) -> Chart:
    """Two averages side by side, each with its interval if it has one. Labels need to be short: 20 characters."""
    groups = (first, second)
    points = [Point(n, group.mean, low=group.low, high=group.high) for n, group in enumerate(groups)]
    across = Across(-0.5, 1.5, {n: group.label for n, group in enumerate(groups)})
    plot = drawing.Plot(across, [Line(_("Average"), points, Style.POINTS)], scale, 110, show_values=True)
    return Chart(title, plot, _("Group"), lambda point: groups[int(position(point.x))].label, unit)


def _with_gaps(points: Sequence[Point]) -> list[Point]:
    broken: list[Point] = []
    for point in points:
        if broken and position(point.x) - position(broken[-1].until or broken[-1].x) > 1:
            broken.append(Point(point.x))
        broken.append(point)
    return broken


def _day(x: X) -> date:
    return date.fromordinal(int(position(x)))
