"""What a chart is made from."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from datetime import date
from enum import StrEnum

X = date | float


class Style(StrEnum):
    JOINED = "joined"
    POINTS = "points"
    COLUMNS = "columns"


class Symbol(StrEnum):
    DOT = "●"
    RING = "○"
    DIAMOND = "◆"
    TRIANGLE = "▲"
    CROSS = "×"
    BLOCK = "■"  # as wide as its days, and as high as its `y`, from 0 to 1


@dataclass(frozen=True, slots=True)
class Point:
    x: X
    y: float | None = None  # None breaks a line
    _: KW_ONLY
    until: date | None = None  # the last day, for a point that stands for several
    low: float | None = None  # with `high`, a whisker
    high: float | None = None
    text: str = ""  # how it reads in the table, if not as a number
    url: str = ""


@dataclass(frozen=True)
class Line:
    """Points in order. A chart's first line is solid with dots, its second dashed with rings, its third dotted."""

    label: str
    points: Sequence[Point]
    style: Style = Style.JOINED


@dataclass(frozen=True)
class Strip:
    """A labelled row under the plot, for what happened but has no place on its scale."""

    label: str
    points: Sequence[Point]
    symbol: Symbol = Symbol.DOT


@dataclass(frozen=True)
class Mark:
    """An upright rule. `tag`, a few characters, stands above it, and `label` is for the table."""

    x: X
    label: str = ""
    tag: str = ""


@dataclass(frozen=True)
class Band:
    """Shaded days. Something else on the page must say what they are."""

    since: date
    until: date
    strong: bool = False


@dataclass(frozen=True)
class Group:
    label: str
    mean: float
    low: float | None = None
    high: float | None = None
