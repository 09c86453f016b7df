from datetime import date, timedelta
from xml.etree.ElementTree import fromstring

import typst
from hypothesis import given
from hypothesis import strategies as st

from symptoms.charts import Group, Line, Mark, Point, Strip, comparison, over_days, over_numbers
from symptoms.charts.axes import round_ticks

DAYS = [date(2025, 3, 3) + timedelta(n) for n in range(7)]


def week(points, **options):
    return over_days("Pain", [Line("Rating", points)], DAYS[0], DAYS[-1], **options)


def test_a_line_breaks_at_a_missing_day_and_the_table_has_no_row_for_it():
    chart = week([Point(DAYS[n], 5) for n in (0, 1, 3, 4)])
    assert len(fromstring(chart.svg).findall(".//path")) == 2
    assert [row.name for row in chart.table.rows] == ["3 Mar 2025", "4 Mar 2025", "6 Mar 2025", "7 Mar 2025"]


def test_a_point_is_drawn_at_its_day_and_height():
    dot = fromstring(week([Point(DAYS[3], 7.5)], scale=(0, 10), height=100).svg).find(".//circle")
    assert (dot.get("cx"), dot.get("cy")) == ("50.0%", "25.0")


def test_text_stays_text_and_nothing_is_styled_inline():
    svg = week([], strips=[Strip("<script>\x01頭痛", [Point(DAYS[0])])]).svg
    assert "<script>頭痛" in "".join(fromstring(svg).itertext())
    assert "<script" not in svg and "style" not in svg


def test_typst_takes_each_kind_of_chart(tmp_path):
    charts = [
        week([Point(DAYS[0], 3)], marks=[Mark(DAYS[2], "Started", "1")]),
        over_numbers("Pulse", [Line("Pulse", [Point(0, 70)]), Line("Pressure", [])], x_label="Minutes"),
        comparison("Fatigue", Group("After", 6, 5, 7), Group("Other days", 4)),
    ]
    for n, chart in enumerate(charts):
        (tmp_path / f"{n}.svg").write_text(chart.printed())
    (tmp_path / "page.typ").write_text('#for n in range(3) { image(str(n) + ".svg") }')
    assert typst.compile(tmp_path / "page.typ", ignore_system_fonts=True).startswith(b"%PDF")


@given(st.floats(0, 1e6), st.floats(0, 1e6))
def test_a_scale_holds_its_values(first, second):
    low, high = sorted((first, second))
    ticks = round_ticks(low, high, most=3)
    assert 2 <= len(ticks) <= 6
    assert ticks[0] - 1e-6 <= low <= high <= ticks[-1] + 1e-6
