"""Lays out leather's axes and shapes as SVG.

Places across are percentages, so that a chart fills any width while its text keeps its size. Everything is drawn in
black and grey, for print; on a page, css/charts.css recolours it by class.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

import leather

from symptoms.charts.axes import Across, figure, position, round_ticks
from symptoms.charts.parts import Band, Line, Mark, Point, Strip, Style, Symbol

GUTTER, RIGHT = 34, 12  # as in css/charts.css
TAGS, TICKS, STRIP = 16, 22, 30  # heights
NOMINAL_WIDTH = 1000
INK, FAINT = "#000", "#bbb"
SYMBOL_PATHS = {
    Symbol.DIAMOND: "M0-4 4 0 0 4-4 0Z",
    Symbol.TRIANGLE: "M0-5 5 4H-5Z",
    Symbol.CROSS: "M-3-3 3 3M3-3-3 3",
}

leather.theme.tick_color = leather.theme.zero_color = FAINT
leather.theme.label_color = INK
leather.theme.tick_width, leather.theme.tick_size = 0.5, 3
leather.theme.tick_font_family, leather.theme.tick_font_size = "Libertinus Serif", 10  # comes with typst


class Pen(NamedTuple):
    symbol: Symbol
    dashes: str


def pen(number: int) -> Pen:
    return (Pen(Symbol.DOT, "none"), Pen(Symbol.RING, "5 3"), Pen(Symbol.DIAMOND, "1 3"))[number % 3]


@dataclass(frozen=True)
class Plot:
    across: Across
    lines: Sequence[Line]
    scale: tuple[float, float] | None
    height: int
    marks: Sequence[Mark] = ()
    bands: Sequence[Band] = ()
    strips: Sequence[Strip] = ()
    show_values: bool = False


class Exact(leather.Scale):
    """leather's own linear scale rounds its ends outwards, which would put charts of the same days out of line."""

    def __init__(self, low: float, high: float) -> None:
        self.low, self.high = low, high

    def project(self, value: float, start: float, end: float) -> Any:
        return round(start + (end - start) * (value - self.low) / (self.high - self.low), 2)


class Fluid(Exact):
    def project(self, value: float, start: float = 0, end: float = 100) -> str:
        return f"{super().project(value, 0, 100)}%"

    def span(self, first: float, last: float, share: float = 1) -> dict[str, str]:
        """The `x` and `width` of a rectangle over those days."""
        start, end = max(first - 0.5, self.low), min(last + 0.5, self.high)
        width = max(end - start, 0) * share
        return {"x": self.project((start + end - width) / 2), "width": self.project(self.low + width)}


def for_page(plot: Plot, hint: Callable[[Point], str]) -> str:
    canvas = Canvas(plot, NOMINAL_WIDTH, plot.height, hint)
    svg = Element("svg", {"height": str(canvas.total_height), "aria-hidden": "true"})
    svg.append(canvas.draw())
    return tostring(svg, "unicode")


def for_print(plot: Plot, width: int, height: int) -> str:
    canvas = Canvas(plot, width - GUTTER - RIGHT, height)
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", width=str(width), height=str(canvas.total_height))
    inner = _add(svg, "svg", x=GUTTER, width=canvas.width, height=canvas.total_height, overflow="visible")
    inner.append(canvas.draw())
    return tostring(svg, "unicode")


class Canvas:
    """Without a `hint` to describe them, points are not links."""

    def __init__(self, plot: Plot, width: int, height: int, hint: Callable[[Point], str] | None = None) -> None:
        self.plot, self.width, self.hint = plot, width, hint
        self.x = Fluid(plot.across.start, plot.across.end)
        self.ticks = _upright_ticks(plot)
        self.y = Exact(self.ticks[0], self.ticks[-1]) if self.ticks else Exact(0, 1)
        self.height = height if self.ticks else 0
        self.strips = [strip for strip in plot.strips if strip.points]
        self.strips_top = self.height + (6 if self.ticks and self.strips else 0)
        self.floor = self.strips_top + STRIP * len(self.strips)
        self.top = TAGS if any(mark.tag for mark in plot.marks) else 7
        self.total_height = self.top + self.floor + TICKS + (14 if plot.across.label else 0)
        self.root = Element("g", transform=f"translate(0 {self.top})")

    def draw(self) -> Element:
        for band in self.plot.bands:
            place = self.x.span(position(band.since), position(band.until))
            kind, grey = ("band strong", "#ccc") if band.strong else ("band", "#eee")
            _add(self.root, "rect", kind, height=self.floor, fill=grey, **place)
        self._axes()
        self._marks()
        for number, line in enumerate(self.plot.lines):
            self._line(line, number)
        for number, strip in enumerate(self.strips):
            self._strip(strip, self.strips_top + STRIP * number)
        return self.root

    def _axes(self) -> None:
        across = self.plot.across
        if across.ticks:
            bottom = leather.Axis(list(across.ticks), lambda tick, *_: across.ticks[tick])
            self.root.append(bottom.to_svg(100, self.floor, self.x, "bottom"))
        if self.ticks:
            left = leather.Axis(self.ticks, lambda tick, *_: _tick_label(tick))
            self.root.append(left.to_svg("100%", self.height, self.y, "left"))
        if across.label:
            _text(self.root, across.label, "label", x="50%", y=self.floor + TICKS + 10, text_anchor="middle")

    def _marks(self) -> None:
        for mark in self.plot.marks:
            x = self.x.project(position(mark.x))
            _add(self.root, "line", "mark", x1=x, x2=x, y1=-3, y2=self.floor, stroke=INK, stroke_dasharray="2 3")
            if mark.tag:
                _text(self.root, mark.tag, "mark-tag", x=x, y=-6, text_anchor="middle")

    def _line(self, line: Line, number: int) -> None:
        points = [point for point in line.points if point.y is not None]
        if not points:
            return
        layer = _add(self.root, "g", f"ink ink-{number % 3}", fill=INK, stroke=INK)
        if line.style == Style.JOINED:
            # A path takes no percentages, so it is stretched instead.
            box = f"0 0 {self.width} {self.height}"
            frame = _add(layer, "svg", viewBox=box, height=self.height, preserveAspectRatio="none", overflow="visible")
            series = leather.Series([(_middle(point), point.y) for point in line.points])
            stroke = leather.Line(INK, 1.2, pen(number).dashes)
            frame.append(stroke.to_svg(self.width, self.height, Exact(self.x.low, self.x.high), self.y, series, None))
        radius = 4 if self.plot.show_values else 3.2 if len(points) <= 35 else 2
        for point in points:
            self._point(self._link(layer, point, 0, self.height), point, line.style, pen(number).symbol, radius)

    def _point(self, parent: Element, point: Point, style: Style, symbol: Symbol, radius: float) -> None:
        x, y = self.x.project(_middle(point)), self._up(point.y or 0)
        if style == Style.COLUMNS:
            top = min(y, self.height - 1)  # a recorded zero still shows
            _add(parent, "rect", y=top, height=round(self.height - top, 2), stroke="none", **self._over(point, 0.7))
            return
        if point.low is not None and point.high is not None and point.low < point.high:
            _add(
                parent, "line", "whisker", stroke_width=1.5, x1=x, x2=x, y1=self._up(point.low), y2=self._up(point.high)
            )
        _symbol(parent, symbol, x, y, radius)
        if self.plot.show_values:
            _text(parent, figure(point.y or 0), "value", x=x, y=y, dx=12, dy="0.35em")

    def _strip(self, strip: Strip, top: float) -> None:
        if strip.label:
            _add(self.root, "line", "rule", x2="100%", y1=top + 29, y2=top + 29, stroke=FAINT, stroke_width=0.5)
            _text(self.root, strip.label, "label", x=0, y=top + 13)
        layer, middle = _add(self.root, "g", f"ink strip-{strip.symbol.name.lower()}", fill=INK, stroke=INK), top + 22
        for point in strip.points:
            parent = self._link(layer, point, top, STRIP)
            if strip.symbol == Symbol.BLOCK:
                height = round(2 + 9 * (point.y or 0), 2)
                _add(parent, "rect", y=middle + 6 - height, height=height, stroke="none", **self._over(point, 0.8))
            else:
                _symbol(parent, strip.symbol, self.x.project(_middle(point)), middle, 3)

    def _link(self, parent: Element, point: Point, top: float, height: float) -> Element:
        """The whole column answers a tap. Keyboards and screen readers have the table's links instead."""
        if not (self.hint and point.url):
            return parent
        link = SubElement(parent, "a", href=point.url, tabindex="-1")
        SubElement(link, "title").text = self.hint(point)
        _add(link, "rect", "reach", y=top, height=height, **self._over(point))
        return link

    def _over(self, point: Point, share: float = 1) -> dict[str, str]:
        return self.x.span(position(point.x), position(point.until or point.x), share)

    def _up(self, value: float) -> float:
        return self.y.project(min(max(value, self.y.low), self.y.high), self.height, 0)


def _upright_ticks(plot: Plot) -> list[float]:
    points = [point for line in plot.lines for point in line.points if point.y is not None]
    values = [value for point in points for value in (point.y, point.low, point.high) if value is not None]
    if plot.scale and plot.lines:
        return [plot.scale[0], sum(plot.scale) / 2, plot.scale[1]]
    if any(line.style == Style.COLUMNS for line in plot.lines) and values:
        values.append(0)
    return round_ticks(min(values), max(values), most=3) if values else []


def _tick_label(tick: float) -> str:
    return f"{tick / 1000:g}k" if abs(tick) >= 1000 else f"{tick:g}"


def _middle(point: Point) -> float:
    return (position(point.x) + position(point.until or point.x)) / 2


def _symbol(parent: Element, symbol: Symbol, x: str, y: float, radius: float) -> None:
    if symbol in SYMBOL_PATHS:
        _add(_add(parent, "svg", x=x, y=y, overflow="visible"), "path", d=SYMBOL_PATHS[symbol])
    elif symbol == Symbol.RING:
        _add(parent, "circle", "ring", cx=x, cy=y, r=radius, fill="#fff")
    else:
        _add(parent, "circle", cx=x, cy=y, r=radius)


def _text(parent: Element, text: str, kind: str, **attributes: Any) -> None:
    font = {"font_family": leather.theme.tick_font_family, "font_size": leather.theme.tick_font_size}
    # XML can't hold control characters, which a name can.
    printable = "".join(character for character in text if character >= " " and character not in "\ufffe\uffff")
    _add(parent, "text", kind, stroke="none", **font, **attributes).text = printable


def _add(parent: Element, tag: str, kind: str = "", **attributes: Any) -> Element:
    written = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
    return SubElement(parent, tag, written | {"class": kind} if kind else written)
