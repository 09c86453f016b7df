from datetime import date

import pytest

from tests.voice.memory.search.history import TODAY
from voice.memory.search.dates import split_dates


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("yesterday", ["2026-03-11 2026-03-11"]),
        ("the day before yesterday", ["2026-03-10 2026-03-10"]),
        ("last Tuesday", ["2026-03-10 2026-03-10"]),
        ("last Thursday", ["2026-03-05 2026-03-05"]),
        ("on Friday", ["2026-03-06 2026-03-06", "2026-03-13 2026-03-13"]),
        ("last week", ["2026-03-02 2026-03-08"]),
        ("last weekend", ["2026-03-07 2026-03-08"]),
        ("last month", ["2026-02-01 2026-02-28"]),
        ("last March", ["2025-03-01 2025-03-31"]),
        ("three days ago", ["2026-03-09 2026-03-09"]),
        ("two weeks ago", ["2026-02-23 2026-03-01"]),
        ("in the past 3 days", ["2026-03-09 2026-03-12"]),
        ("on 7 July, 2023", ["2023-07-07 2023-07-07"]),
        ("Sept. 3rd 2024", ["2024-09-03 2024-09-03"]),
        ("2025-12-01", ["2025-12-01 2025-12-01"]),
        ("in May 2023", ["2023-05-01 2023-05-31"]),
        ("in 2019", ["2019-01-01 2019-12-31"]),
        ("the 20th of March", ["2025-03-20 2025-03-20", "2026-03-20 2026-03-20"]),
        ("this may help", []),
        ("a 7 may be too high", []),
        ("a dose of 2000 mg", []),
        ("31 February 2025 was seven", ["2025-02-01 2025-02-28"]),
    ],
)
def test_days_are_read_as_they_were_meant(text, expected):
    assert [f"{span.first} {span.last}" for span in split_dates(text, TODAY)[0]] == expected


@pytest.mark.parametrize("today", [date.min, date.max])
def test_a_day_beyond_the_calendar_is_left_as_words(today):
    assert len(split_dates("999 years ago or next year", today)[0]) == 1
