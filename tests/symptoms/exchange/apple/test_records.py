"""What becomes of each kind of record."""

import random
from zoneinfo import ZoneInfo

import pytest

from symptoms.exchange.formats.apple import spool
from tests.symptoms.exchange.apple.exports import BY_HAND, PHONE, moment, pulse, record, sleep, steps


def workout(kind, start, end, source):
    when = f'startDate="{moment(start)}" endDate="{moment(end)}"'
    return f'<Workout workoutActivityType="HKWorkoutActivityType{kind}" sourceName="{source}" {when}/>'


@pytest.mark.parametrize(
    ("apple", "value", "unit", "expected"),
    [
        ("BodyMass", 64.2, "kg", ("weight", 64.2, "kg")),
        ("BodyMass", "64,2", "kg", ("weight", 64.2, "kg")),
        ("BodyMass", 10.1, "st", ("weight", 10.1, "st")),
        ("BodyTemperature", 99.5, "degF", ("temperature", 99.5, "°F")),
        ("BodyTemperature", 37.5, "degC", ("temperature", 37.5, "°C")),
        ("OxygenSaturation", 0.97, "%", ("oxygen", 97, "%")),
        ("OxygenSaturation", 1, "%", ("oxygen", 100, "%")),
        ("BloodGlucose", 5.4, "mmol&lt;180.1558800000541&gt;/L", ("blood sugar", 5.4, "mmol/L")),
        ("DietaryWater", 8, "fl_oz_us", ("water", 236.59, "ml")),
        ("DietarySodium", 2, "g", ("salt", 5, "g")),
    ],
)
def test_units(read, apple, value, unit, expected):
    [report] = read(record(apple, value, unit=unit)).reports
    assert (report.name, report.value, report.unit) == expected


def test_a_converted_amount_keeps_the_original(read):
    assert read(record("DietaryWater", 8, unit="fl_oz_us")).reports[0].original_value == "8 fl oz us"


@pytest.mark.parametrize(
    "start", ["2024-11-12 19:40:00 -0500", "2024-11-13 09:40:00 +0900", "2024-11-12 7:40:00\u202fp.m. -0500"]
)
def test_a_time_is_an_instant_however_it_is_written(read, start):
    assert read(pulse(70, start)).reports[0].at.isoformat() == "2024-11-12T19:40:00-05:00"


def test_what_is_left_out_is_counted_with_its_reason(read):
    contents = read(
        *[record("FlightsClimbed", 1, unit="count")] * 3,
        record("BodyMass", 9, unit="slug"),
        record("Headache", "HKCategoryValueSeverityDire"),
        record("BloodPressureSystolic", 104, unit="mmHg"),
        *(pulse("nan"), pulse(""), pulse(0), pulse(70, "the day before"), steps(5, "09:00", "08:00"), pulse(71)),
    )
    assert [report.value for report in contents.reports] == [71]
    assert dict(contents.skipped) == {
        "Juno doesn’t keep this: flights climbed": 3,
        "Juno doesn’t know its unit: body mass": 1,
        "Juno doesn’t know its value: headache": 1,
        "Only one number of a blood pressure": 1,
        "Its amount can’t be read: heart rate": 2,
        "A reading of zero: heart rate": 1,
        "Its date can’t be read: heart rate": 1,
        "It ends before it begins: step count": 1,
    }


@pytest.mark.parametrize(
    ("name", "value", "start", "end", "days"),
    [
        ("Bloating", "SeverityMild", "00:00", "23:59", (12, None)),
        ("Bloating", "SeverityMild", "00:00", "13 00:00", (12, None)),
        ("MenstrualFlow", "MenstrualFlowLight", "12:00", "12:00", (12, None)),
        ("MenstrualFlow", "VaginalBleedingLight", "00:00", "17 00:00", (12, 16)),
    ],
)
def test_what_was_logged_by_the_day_gets_no_clock_time(read, name, value, start, end, days):
    [report] = read(record(name, f"HKCategoryValue{value}", start, end)).reports
    assert report.precision == "day"
    assert (report.at.day, report.ended_at and report.ended_at.day) == days


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        ([steps(600, "09:00", "09:10", PHONE), steps(500, "09:00", "09:10")], {12: 500}),
        ([steps(500, "09:00", "09:10"), steps(400, "09:05", "09:15", PHONE)], {12: 700}),
        ([steps(500, "09:00", "09:10")] * 2, {12: 500}),
        ([steps(600, "09:00", "09:10", PHONE), steps(500, "09:00", "09:10", "Tick", device="model:Watch")], {12: 500}),
        ([steps(3000, "09:00", "10:00", PHONE), steps(4000, "00:00", "23:59", "Band")], {12: 4000}),
        ([steps(3000, "09:00", "10:00", PHONE), steps(2000, "00:00", "23:59", "Band")], {12: 3000}),
        ([steps(300, "23:50", "13 00:20")], {12: 100, 13: 200}),
    ],
    ids=["watch first", "phone fills gaps", "copies", "renamed watch", "larger day", "smaller day", "midnight"],
)
def test_each_step_counts_once(read, records, expected):
    assert read(*records).by_day("steps") == expected


def test_days_are_the_patients_even_when_the_clocks_change(read):
    late = steps(100, "03 23:30", "03 23:40")
    assert read(late).by_day("steps") == {3: 100}
    assert read(late, zone=ZoneInfo("Europe/London")).by_day("steps") == {4: 100}


def test_the_watch_is_believed_about_waking_and_an_app_fills_in_after_it(read):
    watch = sleep("AsleepCore", "11 23:00", "02:00"), sleep("Awake", "02:00", "03:00")
    assert read(sleep("Asleep", "11 23:00", "07:00", "SleepWatch"), *watch).by_day("sleep") == {12: 7}


def test_a_nap_is_not_part_of_the_night_and_bed_is_not_sleep(read):
    contents = read(sleep("InBed", "11 22:00", "07:00", PHONE), sleep("AsleepUnspecified", "14:00", "15:30"))
    assert [contents.by_day(name) for name in ("time in bed", "nap", "sleep")] == [{12: 9}, {12: 1.5}, {}]


def test_a_day_of_heart_rates_becomes_three_entries_in_any_order(read, monkeypatch):
    monkeypatch.setattr(spool, "BATCH", 7)
    resting = [pulse(60, f"{hour:02}:00") for hour in range(8)]
    exercise = [pulse(150, f"08:{minute:02}") for minute in range(60)]
    records = [*resting, *exercise, pulse(155, "09:30", marks=BY_HAND)]
    random.Random(1).shuffle(records)

    assert [(each.original_value, each.value, each.precision, each.at.hour) for each in read(*records).reports] == [
        ("", 155, "minute", 9),
        ("average", 70, "day", 12),  # of the nine hours, not of the 68 readings
        ("lowest", 60, "minute", 0),
        ("highest", 150, "minute", 8),
    ]


def test_a_pumps_flow_is_one_entry_a_day_and_each_dose_is_its_own(read):
    def insulin(units, start, end, reason):
        return record("InsulinDelivery", units, start, end, unit="IU", marks={"HKInsulinDeliveryReason": reason})

    flow = [insulin(0.05, f"08:{minute:02}", f"08:{minute + 5:02}", 1) for minute in range(0, 50, 5)]
    contents = read(*flow, insulin(4, "12:00", "12:02", 2), insulin(12, "22:00", "22:00", 1))
    assert [(each.value, each.precision) for each in contents.reports] == [(4, "minute"), (12, "minute"), (0.5, "day")]


def test_blood_pressures_pair_up_without_a_correlation(read):
    halves = [("Systolic", 120, "08:00"), ("Systolic", 95, "08:05"), ("Diastolic", 60, "08:05")]
    halves.append(("Diastolic", 80, "08:00"))
    contents = read(*(record(f"BloodPressure{half}", value, at, unit="mmHg") for half, value, at in halves))
    assert [(each.value, each.diastolic) for each in contents.reports] == [(120, 80), (95, 60)]


def test_a_workout_that_two_apps_recorded_counts_once(read):
    contents = read(
        workout("Walking", "09:00", "09:31", "Route App"),
        workout("Walking", "09:01", "09:31", "Apple Watch"),
        workout("Rowing", "09:31", "09:41", "Apple Watch"),
    )
    assert [(each.name, each.value, each.original_value) for each in contents.reports] == [
        ("walking", 30, ""),
        ("exercise", 10, "rowing"),
    ]
    assert contents.skipped == [("The same workout, recorded by a second app or device", 1)]
