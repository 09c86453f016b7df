"""Each figure, worked out again from the journal one day at a time."""

from collections import defaultdict
from datetime import UTC, datetime
from statistics import mean, median
from xml.etree import ElementTree

import pytest

from symptoms.models import Entry
from tests.symptoms.summary.journals import SYMPTOMS, busy, course, day_of, entry, moment, stand_test
from tests.symptoms.summary.reading import lines, said, summary_of, table

NOW, BEFORE = range(90), range(90, 180)


@pytest.fixture(params=[1, 2])
def diary(patient, request):
    """Gives the entries of each of those days ago that has any with those names."""
    busy(patient, seed=request.param)
    days, today = defaultdict(list), day_of(patient, 0)
    for each in patient.entries.filter(habitual=False):
        days[(today - each.at.astimezone(patient.zone).date()).days].append(each)

    def diary(agos, *names, present=True):
        found = ([e for e in days[ago] if not names or (e.name in names and e.present == present)] for ago in agos)
        return [entries for entries in found if entries]

    return diary


def worst_of_each_day(days):
    ratings = ([each.severity for each in entries if each.severity is not None] for entries in days)
    return [max(day) for day in ratings if day]


def test_the_main_symptoms_agree_with_the_journal(patient, diary):
    summary = summary_of(patient)
    assert summary.period.text == "12 Sep – 10 Dec 2025"
    assert summary.logged.text == f"Logged on {len(diary(NOW))} of 90 days"
    symptoms = table(summary, "Main")
    commonest = sorted((len(diary(NOW, name)) for name in SYMPTOMS), reverse=True)[:5]
    assert [len(diary(NOW, row.name.text.lower())) for row in symptoms.rows] == commonest
    assert symptoms.more == 2  # knee pain and tingling

    for row in symptoms.rows:
        now, before = diary(NOW, row.name.text.lower()), diary(BEFORE, row.name.text.lower())
        days, rating = row.cells
        assert days.text == f"{len(now) / len(diary(NOW)):.0%}"
        assert days.aside == f"was {len(before) / len(diary(BEFORE)):.0%}"
        assert days.detail == f"{len(now)} of {len(diary(NOW))} days"
        if worst := worst_of_each_day(now):
            assert (rating.text, rating.aside) == (f"{mean(worst):.1f}", f"was {mean(worst_of_each_day(before)):.1f}")
            assert rating.detail == f"worst {max(worst):.0f}; {len(worst)} days rated"
        else:
            assert (rating.text, rating.aside, rating.detail) == ("No number", "", "most often “mild”")


def test_another_apps_ratings_are_averaged_on_their_own_scale_and_never_mixed(patient):
    graded = [(1, "nausea", "1"), (1, "nausea", "3"), (2, "nausea", "2"), (100, "nausea", "1"), (3, "fatigue", "4")]
    entries = [entry(patient, ago, name, original_value=grade, scale="0-4") for ago, name, grade in graded]
    entries += [entry(patient, 101, "nausea", severity=9), entry(patient, 1, "fatigue", severity=6)]
    Entry.kept.bulk_create(entries)

    symptoms = table(summary_of(patient), "Main")

    assert symptoms.head[2] == "Mean rating"
    assert {row.name.text: (row.cells[1].text, row.cells[1].aside) for row in symptoms.rows} == {
        "Nausea": ("2.5 (0-4)", "was 1.0"),
        "Fatigue": ("6.0 (0-10)", ""),
    }


def test_doses_crashes_and_hours_upright_agree_with_the_journal(patient, diary):
    def hours(agos):
        days = diary(agos, "time upright")
        return median(sum(each.value / (60 if each.unit == "min" else 1) for each in day) for day in days)

    summary = summary_of(patient)
    assert said(summary, "Missed doses") == [f"Midodrine × {len(diary(NOW, 'midodrine', present=False))}"]
    assert f"Ibuprofen {len(diary(NOW, 'ibuprofen'))} days" in said(summary, "Also taken")
    assert said(summary, "Hours upright") == [
        f"{hours(NOW):.1f} h a day median of {len(diary(NOW, 'time upright'))} days; was {hours(BEFORE):.1f} h a day"
    ]
    assert said(summary, "Crashes") == ["6 days", "26–28 Nov", "16 Oct", "29–30 Sep"]
    assert said(summary, "Crashes before") == ["1 day in the previous period"]
    assert said(summary, "Faints")[0] == "Fainting × 2 (18 Nov, 4 Oct)"
    assert said(summary, "Faints")[1].startswith(f"Near fainting × {len(diary(NOW, 'near fainting'))} ")


def test_headache_and_rescue_days_agree_with_the_journal(patient, diary):
    months = [range(60, 90), range(30, 60), range(30)]
    found = table(summary_of(patient), "Headache")
    assert [head.split("\n")[1] for head in found.head[1:4]] == [f"{len(diary(month))} logged" for month in months]
    classes = [(["migraine"], 99), (["sumatriptan", "rizatriptan"], 10), (["ibuprofen"], 15)]
    for row, (names, threshold) in zip(found.rows, classes, strict=True):
        counts = [len(diary(month, *names)) for month in months]
        assert [cell.text for cell in row.cells[:3]] == [f"{n} ▲" if n >= threshold else str(n) for n in counts]


def test_events_and_medicine_changes_are_dated(patient):
    busy(patient)
    summary = summary_of(patient)
    assert said(summary, "Injuries") == ["Wrist injury × 1 (18 Nov)"]
    assert said(summary, "Emergency care") == ["“I went to urgent care to get my wrist checked” (18 Nov)"]
    assert said(summary, "Safety alerts") == ["Chest pain × 1 (21 Oct)"]
    assert said(summary, "Unchanged") == ["Sertraline 50 mg, once a day", "Sumatriptan 50 mg, as needed"]
    assert said(summary, "Stand test") == [
        "Sustained rise +38 bpm Lying 71 bpm. Stood 10 min, peak 111 bpm. Largest pressure fall 6/2 mmHg. "
        "NASA lean test, 22 Nov 2025."
    ]
    changes = [(row.name.text, row.cells[0]) for row in table(summary, "Medicines").rows]
    assert [(name, cell.text, cell.aside, cell.detail) for name, cell in changes] == [
        ("Midodrine", "Changed 7 Nov", "to 5 mg, three times a day", "Started 9 Oct at 2.5 mg, three times a day"),
        ("Propranolol", "Stopped 26 Sep", "", "Before that: 10 mg, twice a day"),
    ]


def test_a_threshold_is_marked_when_reached_and_a_silent_month_is_unknown(patient):
    Entry.kept.bulk_create(entry(patient, ago, "sumatriptan", "medication") for ago in [*range(10), *range(30, 39)])
    (triptans,) = table(summary_of(patient), "Headache").rows
    assert [cell.text or cell.aside for cell in triptans.cells] == ["unknown", "9", "10 ▲", "10 a month"]


def test_a_chart_shows_ratings_gaps_and_medicine_changes_on_one_axis(patient):
    entry(patient, 89, "fatigue", severity=10).save()
    entry(patient, 44, "fatigue", severity=5).save()
    entry(patient, 0, "fatigue", present=False).save()
    course(patient, "midodrine", 5, started=44)
    summary = summary_of(patient)
    symptom, medicine = (ElementTree.fromstring(table(summary, name).rows[0].chart) for name in ("Main", "Medicines"))

    def days(rectangle, attribute):
        return round(float(rectangle.get(attribute).rstrip("%")) * 0.9)

    rectangles = symptom.findall(".//{*}rect")
    gaps = [(days(each, "x"), days(each, "width")) for each in rectangles if "band" in each.get("class", "")]
    bars = [(days(each, "x"), float(each.get("height"))) for each in rectangles if not each.get("class")]
    assert gaps == [(1, 44), (46, 43)]
    assert bars == [(0, 26), (45, 13)]
    assert symptom.find(".//{*}line[@class='mark']").get("x1") == medicine.find(".//{*}svg[{*}path]").get("x")


def test_a_long_period_has_a_bar_for_each_week(patient):
    patient.appointments.create(title="GP", on=day_of(patient, 900))
    Entry.kept.bulk_create(
        entry(patient, ago, "fatigue", severity=10 * (ago % 7 < 2)) for ago in (0, 1, 2, 3, 700, 701)
    )
    summary = summary_of(patient)
    chart = ElementTree.fromstring(table(summary, "Main").rows[0].chart)
    assert summary.logged.text == "Logged on 6 of 731 days"
    assert [float(each.get("height")) for each in chart.findall(".//{*}rect") if not each.get("class")] == [26, 13]


def test_a_crash_lasts_until_it_ended_even_if_it_began_before_the_period(patient):
    entry(patient, 92, "fatigue", crash=True, ended_at=moment(patient, 88)).save()
    assert said(summary_of(patient), "Crashes") == ["2 days", "12–13 Sep"]
    assert said(summary_of(patient), "Crashes before") == ["3 days in the previous period"]


def test_days_are_the_patients_own(patient, log):
    log(at=datetime(2025, 9, 12, 3, 59, tzinfo=UTC))  # still the 11th in New York
    log(at=datetime(2025, 11, 2, 4, 0, tzinfo=UTC))  # these two begin and end its 25-hour day
    log(at=datetime(2025, 11, 3, 4, 59, tzinfo=UTC))
    assert summary_of(patient).logged.text == "Logged on 1 of 90 days"
    patient.timezone = "Europe/London"
    assert summary_of(patient).logged.text == "Logged on 3 of 90 days"


def test_an_empty_journal_says_none_logged_and_never_none(patient):
    summary = summary_of(patient)
    assert summary.logged.text == "Logged on 0 of 90 days"
    assert {line.label for section in summary.sections for line in section.lines} == {"None logged"}
    assert "faints, injuries, emergency care, safety alerts" in said(summary, "None logged")
    assert "“None logged” does not mean that none happened" in " ".join(summary.notes)


def test_only_the_patient_calls_something_a_side_effect(patient, log):
    course(patient, "midodrine", 5, started=1)
    log("tingling", quote="My scalp has tingled since I started midodrine")
    assert said(summary_of(patient), "Side effects") == []
    for name in ("nausea", "headache"):
        log(name, quote="Nausea, which is a side effect, and a headache")
    assert said(summary_of(patient), "Side effects") == ["“Nausea, which is a side effect, and a headache” (10 Dec)"]


def test_a_routine_trip_to_hospital_is_not_an_emergency(patient, log):
    log("note", kind="note", quote="Blood test at the hospital, then a tea and eggs")
    log("note", kind="note", quote="A long day. " * 30 + "Ended up in A&E with my heart.")
    (figure,) = lines(summary_of(patient), "Emergency care")
    assert figure.text.startswith("“…") and figure.text.endswith("Ended up in A&E with my heart.”")


def test_an_incomplete_stand_test_says_so(patient):
    stand_test(patient, 20)
    stand_test(patient, 3, pulses=[120], ending="faint")
    (text,) = said(summary_of(patient), "Stand test")
    assert text.startswith("Too few readings for a sustained rise")
    assert text.endswith("7 Dec 2025. Incomplete: it ended early. Stopped for faintness.")


def test_the_key_is_given_only_when_a_month_is_marked(patient):
    Entry.kept.bulk_create(entry(patient, ago, "sumatriptan", "medication") for ago in range(9))
    assert summary_of(patient).sections[-1].aside == ""
    entry(patient, 9, "sumatriptan", "medication").save()
    assert summary_of(patient).sections[-1].aside.startswith("Key: ▲")
