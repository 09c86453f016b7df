from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st

from symptoms.form_text import Amount, part_of_day, read_amount, read_time, write_amount, write_time

NOW = datetime(2026, 3, 12, 8, 15, tzinfo=ZoneInfo("America/New_York"))
YESTERDAY = date(2026, 3, 11)


@pytest.mark.parametrize(
    ("kind", "typed", "amount"),
    [
        ("medication", "10mg", Amount(10, "mg")),
        ("medication", "ten Milligrams", Amount(10, "mg")),
        ("medication", "2,5 mg", Amount(2.5, "mg")),
        ("medication", "0,125 mg", Amount(0.125, "mg")),
        ("medication", "1,000mg", Amount(1000, "mg")),
        ("medication", ".1 mg", Amount(0.1, "mg")),
        ("medication", "half a tablet", Amount(0.5, "tablet")),
        ("medication", "1/4 tablet", Amount(0.25, "tablet")),
        ("medication", "1 1/2 tablets", Amount(1.5, "tablets")),
        ("medication", "5 mg/5ml", Amount(5, "mg/5ml")),
        ("medication", "2", Amount(2)),
        ("vital", "92 over 58", Amount(92, "", 58)),
        ("vital", "110/70 mmhg", Amount(110, "mmHg", 70)),
        ("vital", "97%", Amount(97, "%")),
        ("sleep", "7", Amount(7, "h")),
        ("sleep", "7h30", Amount(7.5, "h")),
        ("sleep", "six and a half hours", Amount(6.5, "h")),
        ("activity", "20 mins", Amount(20, "min")),
        ("food", "", Amount(None)),
    ],
)
def test_an_amount_can_be_typed_in_many_ways(kind, typed, amount):
    assert read_amount(typed, kind=kind) == amount


@pytest.mark.parametrize("typed", ["lots", "-5 mg", "10-20 mg", "2 x 500 mg", "5/325 mg", "1/0", "1.2.3", "nan", "1e9"])
def test_a_dose_that_is_not_one_clear_number_is_never_guessed(typed):
    with pytest.raises(ValidationError):
        read_amount(typed, kind="medication")


@given(st.integers(0, 10**9), st.sampled_from(["", "mg", "%", "puffs", "°C"]))
def test_an_amount_reads_back_as_it_was_written(thousandths, unit):
    amount = Amount(thousandths / 1000, unit)
    assert read_amount(write_amount(amount), kind="medication") == amount


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("8pm", "8:00 pm"),
        ("8.30 P.M.", "8:30 pm"),
        ("20:15", "8:15 pm"),
        ("0730", "7:30 am"),
        ("12 am", "12:00 am"),
        ("noon", "12:00 pm"),
        ("in the Evening", "evening"),
        ("night", "night"),
        ("", ""),
    ],
)
def test_a_time_is_kept_to_the_precision_that_was_typed(typed, shown):
    moment, precision = read_time(typed, day=YESTERDAY, now=NOW)
    assert (moment.date(), write_time(moment, precision)) == (YESTERDAY, shown)


@pytest.mark.parametrize("typed", ["8", "25:00", "8:75", "soon", "8 in the evening"])
def test_an_unclear_time_is_asked_for_again(typed):
    with pytest.raises(ValidationError):
        read_time(typed, day=YESTERDAY, now=NOW)


@pytest.mark.parametrize("typed", ["morning", "", "now"])
def test_this_morning_can_be_logged_before_it_is_over(typed):
    assert read_time(typed, day=NOW.date(), now=NOW)[0] == NOW


def test_a_bad_night_can_be_logged_the_morning_after():
    moment, precision = read_time("night", day=NOW.date(), now=NOW)
    assert (moment.date(), write_time(moment, precision), moment < NOW) == (NOW.date(), "night", True)


@pytest.mark.parametrize(("typed", "days_ahead"), [("evening", 0), ("9 am", 0), ("", 1), ("night", 1)])
def test_the_future_cannot_be_logged(typed, days_ahead):
    with pytest.raises(ValidationError, match="still to come"):
        read_time(typed, day=NOW.date() + timedelta(days_ahead), now=NOW)


def test_the_parts_of_the_day_cover_the_clock():
    parts = [part_of_day(NOW.replace(hour=hour)) for hour in range(24)]
    assert parts == ["night"] * 5 + ["morning"] * 7 + ["afternoon"] * 5 + ["evening"] * 4 + ["night"] * 3
