from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from symptoms.reminders.doses import Dose, accounted_for
from symptoms.reminders.schedule import Schedule

NEW_YORK = ZoneInfo("America/New_York")


def at(local):
    return datetime.fromisoformat(f"2025-{local}").replace(tzinfo=NEW_YORK).astimezone(UTC)


def slots(times, since, until, **days):
    schedule = Schedule(times=tuple(map(time.fromisoformat, times.split())), **days)
    return [slot.at for slot in schedule.slots(at(f"{since} 00:00"), at(f"{until} 23:59"), NEW_YORK)]


def shown(moments):
    return [f"{moment.astimezone(NEW_YORK):%m-%d %H:%M}" for moment in sorted(moments)]


def test_eight_stays_eight_when_the_clocks_change():
    assert shown(slots("08:00", "03-08", "03-09")) == ["03-08 08:00", "03-09 08:00"]
    assert shown(slots("08:00", "11-01", "11-02")) == ["11-01 08:00", "11-02 08:00"]


def test_a_skipped_time_and_a_repeated_time_each_come_once():
    assert shown(slots("02:30", "03-09", "03-09")) == shown(slots("02:30 03:30", "03-09", "03-09")) == ["03-09 03:30"]
    assert shown(slots("01:30", "11-02", "11-02")) == ["11-02 01:30"]


def test_some_reminders_are_not_daily():
    assert shown(slots("09:00", "03-03", "03-09", weekdays=(0, 6))) == ["03-03 09:00", "03-09 09:00"]
    assert shown(slots("09:00", "03-01", "03-11", on=date(2025, 3, 6), every_days=4)) == ["03-06 09:00", "03-10 09:00"]
    assert shown(slots("09:00", "03-01", "03-11", on=date(2025, 3, 6))) == ["03-06 09:00"]


@given(
    zone=st.sampled_from(["America/New_York", "Australia/Lord_Howe", "America/Santiago", "America/Nuuk"]),
    start=st.sampled_from(["03-07", "03-28", "04-04", "09-05", "10-03", "10-24", "10-31"]),
    clock=st.builds(time, st.sampled_from([0, 1, 2, 8, 23]), st.sampled_from([0, 15, 30])),
)
def test_a_daily_reminder_neither_skips_nor_repeats_a_day(zone, start, clock):
    schedule, now, days = Schedule(times=(clock,)), at(f"{start} 12:00"), []
    for _ in range(5):
        slot = schedule.following(now, ZoneInfo(zone))
        assert schedule.latest(slot.at + timedelta(minutes=1), ZoneInfo(zone)) == slot
        now = slot.at
        days.append(date.fromisoformat(slot.key[:10]))
    assert days == [days[0] + timedelta(days=n) for n in range(5)]


@pytest.mark.parametrize(
    ("times", "taken", "covered"),
    [
        ("23:00", ["03-04 00:20"], ["03-03 23:00"]),
        ("23:00", ["03-03 23:05", "03-04 00:20"], ["03-03 23:00"]),
        ("00:30", ["03-03 23:50"], ["03-04 00:30"]),
        ("08:00", ["03-04 06:15"], ["03-04 08:00"]),
        ("08:00", ["03-04 21:00"], ["03-04 08:00"]),
        ("20:00", ["03-03 20:00", "03-04 07:00"], ["03-03 20:00", "03-04 20:00"]),
        ("08:00 20:00", ["03-04 14:30"], ["03-04 08:00"]),
        ("08:00 20:00", ["03-04 08:00", "03-04 16:00"], ["03-04 08:00", "03-04 20:00"]),
        ("08:00 12:00 16:00", ["03-04 11:40"], ["03-04 12:00"]),
        ("08:00 12:00 16:00", ["03-04 08:00", "03-04 08:05"], ["03-04 08:00"]),
        ("06:00 12:00", ["03-04 11:00 part_of_day"], ["03-04 06:00"]),
        ("08:00 13:00", ["03-04 12:00 day"], ["03-04 08:00"]),
    ],
)
def test_a_logged_dose_answers_for_the_slot_that_it_was_meant_for(times, taken, covered):
    doses = [Dose(at(each[:11]), each[12:] or "minute") for each in taken]
    assert shown(accounted_for(slots(times, "03-01", "03-07"), doses, NEW_YORK)) == covered
