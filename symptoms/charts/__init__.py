"""Charts for pages and for print.

    chart = over_days("Headache", [Line("Severity", [Point(monday, 6), Point(friday, 4)])], since, until, scale=(0, 10))
    chart = over_numbers("Pulse", [Line("Pulse", [Point(0, 68), Point(1, 97)])], x_label="Minutes standing")
    chart = comparison("Fatigue", Group("After a walk", 6.1, 5.4, 6.8), Group("Other days", 4.2, 3.9, 4.5))

On a page, `{% include "charts/chart.html" with chart=chart %}` gives the picture, its key and its table, and needs
css/charts.css. For typst, `chart.printed(width=480, height=60)` is a black-and-white SVG document.
"""

from symptoms.charts.chart import Chart, comparison, over_days, over_numbers
from symptoms.charts.parts import Band, Group, Line, Mark, Point, Strip, Style, Symbol

__all__ = [
    "Band",
    "Chart",
    "Group",
    "Line",
    "Mark",
    "Point",
    "Strip",
    "Style",
    "Symbol",
    "comparison",
    "over_days",
    "over_numbers",
]
