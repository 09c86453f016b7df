"""Each tracker's sample and its expected results, and what the samples don't show."""

import csv
import re
from collections import Counter
from datetime import datetime
from io import StringIO
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from symptoms.exchange import formats
from symptoms.exchange.findings import Found, Question, Skipped, Unreadable, Upload
from symptoms.exchange.importing import inline
from tests.symptoms.exchange.test_table import save_workbook

SAMPLES = Path(__file__).parent / "samples"
ENTRIES = {
    "bearable_classic": 27,
    "bearable_newer": 10,
    "visible": 20,
    "flaredown": 22,
    "daylio_7col": 3,
    "daylio_8col": 4,
    "daylio_9col": 8,
}
BEARABLE = "date,weekday,time of day,category,rating/amount,detail,notes"
VISIBLE = "observation_date,tracker_name,tracker_category,observation_value"


class Export:
    def __init__(self, path, zone="America/New_York", **answers):
        reading = formats.read(Upload(path=path, zone=ZoneInfo(zone), answers=answers))
        findings = list(reading.findings)
        self.label = reading.label
        self.found = [each for each in findings if isinstance(each, Found)]
        self.entries = [each.report for each in self.found]
        self.skipped = [(each.row, each.reason) for each in findings if isinstance(each, Skipped)]
        self.asked = {each.key: each.default for each in findings if isinstance(each, Question)}
        self.days = sorted({f"{entry.at:%Y-%m-%d}" for entry in self.entries})

    def show(self, fields, **where):
        """ "day" and "clock" are fields too. An entry has a clock only if the file gave one."""

        def field(entry, name):
            clock = f"{entry.at:%H:%M}" if entry.precision == "minute" else None
            return {"day": entry.at.day, "clock": clock}[name] if name in ("day", "clock") else getattr(entry, name)

        chosen = [entry for entry in self.entries if all(field(entry, name) == where[name] for name in where)]
        return [tuple(field(entry, name) for name in fields.split()) for entry in chosen]


def sample(name, **options):
    return Export(SAMPLES / f"{name}.csv", **options)


@pytest.fixture
def path(tmp_path, settings):
    settings.DATA_DIR = tmp_path
    return tmp_path / "upload"


@pytest.fixture
def bring(path):
    def bring(*lines, **answers):
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        return Export(path, **answers)

    return bring


def imports(patient, path):
    return inline.import_file(patient=patient, path=path, answers={}, progress=lambda fraction: None)[0]


def test_bearables_classic_layout():
    export = sample("bearable_classic")
    assert (len({each.row for each in export.found}), len(export.days), export.skipped) == (21, 5, [])
    assert export.show("name original_value precision", scale="0-4") == [
        ("Back (lower) pain", "1", "part_of_day"),
        ("Brain fog", "2", "part_of_day"),
        ("Brain fog", "3", "part_of_day"),
        ("Headache", "4", "part_of_day"),
        ("Dizziness", "2", "part_of_day"),
        ("Dizziness", "1", "part_of_day"),
    ]
    assert export.show("name day clock value unit", kind="medication") == [
        ("Midodrine", 1, "08:10", 2.5, "mg"),
        ("Midodrine", 1, "12:15", 2.5, "mg"),
        ("Fludrocortisone", 2, "00:35", 100, "mcg"),
    ]
    assert export.show("original_value scale quote", name="mood") == [
        ("4", "1-10", 'Shower, then "rest" until noon'),
        ("7", "1-10", ""),
    ]
    assert export.show("name day clock value", unit="h") == [
        ("sleep", 2, None, 525 / 60),
        ("time in bed", 8, None, 360 / 60),
    ]
    assert export.show("name original_value", scale="1-5") == [("energy", "2"), ("sleep quality", "1")]
    assert export.show("name", day=1, kind="activity") == [("Sedentary",), ("High screen time",)]
    assert export.show("day clock", name="Trouble staying asleep") == [(2, None)]
    foods = [name for (name,) in export.show("name", kind="food")]
    assert foods == ["Rice", "Chicken soup", "Salted crackers", "Caffeine", "Dairy"]
    assert export.show("present", name="bowel movement") == [(False,)]
    assert export.show("quote", kind="note") == [("Gratitudes: A quiet afternoon",)]
    assert set(export.show("severity")) == {(None,)}


def test_bearables_newer_layout():
    export = sample("bearable_newer")
    assert export.show("name present original_value value unit") == [
        ("Nausea", False, "0", None, ""),
        ("Fatigue", True, "3", None, ""),
        ("Caffeine", True, "Little", None, ""),
        ("Stress", False, "None", None, ""),
        ("Activity level", True, "Low", None, ""),
        ("Propranolol", True, "10 mg each", 0.5, "tablets"),
        ("heart rate", True, "58/84/141", 84, "bpm"),
        ("Fatigue", True, "2", None, ""),
        ("sleep quality", True, "3", None, ""),
        ("steps", True, "", 1240, "steps"),
    ]
    assert export.skipped == [(9, "Nothing was recorded")]
    assert export.show("kind name clock", day=13) == [("activity", "steps", None)]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("Symptom,2,🤕 Headache (Moderate)", ("symptom", "Headache", True, None, "2")),
        ("Symptom,2,Pain (lower back)", ("symptom", "Pain (lower back)", True, None, "2")),
        ("Symptom,,Nausea (Severe)", ("symptom", "Nausea", True, None, "3")),
        ("Symptom,2,Anxiety (Moderate)", ("mood", "Anxiety", True, None, "2")),
        ("Symptom,1,Migran\u0303a (Mild)", ("symptom", "Migraña", True, None, "1")),
        ("Meds/Supplements,20,Propranolol 10mg (mg)", ("medication", "Propranolol", True, 20, "")),
        ("Meds/Supplements,0,Midodrine (mg)", ("medication", "Midodrine", False, None, "")),
        ("Mood,6,(no feelings)", ("mood", "mood", True, None, "6")),
        ("Sleep,0:00,", ("sleep", "sleep", False, None, "0:00")),
        ("Sleep,,In bed 02:00 - 08:00", ("sleep", "time in bed", True, None, "")),
        ("Lifestyle,,Stress – None", ("mood", "Stress", False, None, "None")),
        ("Health measurements,104/68,Blood pressure (mmHg)", ("vital", "blood pressure", True, 104, "")),
    ],
)
def test_a_bearable_row(bring, row, expected):
    assert bring(BEARABLE, f"1st Dec 2021,,,{row},").show("kind name present value original_value") == [expected]


def test_a_weight_of_zero_was_never_taken(bring):
    export = bring(BEARABLE, "1st Dec 2021,,,Health measurements,0,Weight (kg),")
    assert (export.entries, export.skipped) == ([], [(2, "A reading of zero, which means that none was taken")])


def test_visible():
    export = sample("visible")
    assert (len(export.entries), export.days) == (20, ["2024-09-02", "2024-09-04", "2024-09-05"])
    assert set(export.show("precision")) == {("day",)}
    assert export.show("name original_value present", kind="symptom", scale="0-3") == [
        ("Brain Fog", "3", True),
        ("Migraine", "0", False),
        ("Lightheadedness", "2", True),
        ("Brain Fog", "1", True),
        ("Nausea", "0", False),
    ]
    assert export.show("name original_value", kind="activity", scale="0-3") == [
        ("physical exertion", "0"),
        ("physical exertion", "3"),
        ("mental exertion", "1"),
        ("social exertion", "2"),
        ("emotional exertion", "0"),
    ]
    assert export.show("name day present crash", kind="symptom", scale="") == [
        ("crash", 4, True, True),
        ("Infection", 4, False, False),
        ("crash", 2, False, False),
    ]
    assert export.show("name value", kind="vital") == [
        ("heart rate variability", 44),
        ("resting heart rate", 78),
        ("PacePoints", 0),
        ("Stability Score", 2),
        ("heart rate variability", 57),
    ]
    assert export.show("name original_value scale value", kind="sleep") == [("sleep quality", "1", "0-3", None)]
    assert export.show("name quote original_value", kind="note") == [("FUNCAP answer", "Example item", "4")]


def test_visibles_unquoted_commas_and_unfamiliar_categories(bring):
    export = bring(
        VISIBLE,
        "2024-09-05,Pain, neck,Pain,2",
        "2024-09-05,Note,Note,Slept, then read",
        "2024-09-05,Resting HR,Biometrics,71",
        "2024-09-05,Anxiety,Psychological,1",
    )
    assert export.show("kind name original_value value quote") == [
        ("symptom", "Pain, neck", "2", None, ""),
        ("note", "note", "", None, "Slept, then read"),
        ("vital", "resting heart rate", "", 71, ""),
        ("mood", "Anxiety", "1", None, ""),
    ]


@pytest.mark.parametrize("zone", ["Pacific/Honolulu", "UTC", "Pacific/Kiritimati"])
def test_flaredown(zone):
    export = sample("flaredown", zone=zone)
    assert ({each.row for each in export.found}, export.days) == ({2, 3, 4}, ["2024-04-06", "2024-04-07"])
    assert export.skipped == [(2, "The weather, which Juno doesn’t keep"), (5, "Nothing was recorded")]
    assert Counter(export.show("present", scale="0-4")) == {(True,): 9, (False,): 2}
    assert export.show("original_value", name="Migraine", day=7) == [("2",), ("3",)]
    assert export.show("name day present value unit", kind="medication") == [
        ("Ivabradine", 6, True, 5, "mg"),
        ("Salt tablets", 6, True, None, ""),
        ("Ivabradine", 7, False, None, ""),
        ("Salt tablets", 7, False, None, ""),
        ("Ivabradine", 7, True, 2.5, "mg"),
        ("Salt tablets", 7, True, 2, ""),
    ]
    tags = [each.name for each in export.entries if not each.scale and each.kind not in ("medication", "food")]
    assert tags == ["poor sleep", "hot day", "stressed"]
    assert export.show("name", kind="food") == [("Cheese, cheddar",), ("Coffee",)]
    assert (set(export.show("precision")), export.asked) == ({("day",)}, {})


def test_flaredown_asks_only_about_numbers_that_may_be_doses(bring):
    lines = (
        "Date,Wobbles,Fatigue,Quorl,Herbal mix,Zorbix,Tags,Foods,Weather summary,Notes",
        "2024-01-01,1,2,3,Taken,1,,,,Long day",
        "Total,31,62,93,,31,,,,",
    )
    export = bring(*lines)
    assert export.asked == {"column:4": "symptom", "column:6": "medication"}
    assert export.show("name", kind="symptom") == [("Wobbles",), ("Fatigue",), ("Quorl",)]
    assert export.show("quote", kind="note") == [("Long day",)]
    answered = bring(*lines, **{"column:4": "medication", "column:6": "symptom"})
    assert answered.show("name", kind="medication") == [("Quorl",), ("Herbal mix",)]


def test_flaredowns_research_data_is_refused():
    with pytest.raises(Unreadable, match=r"many people’s check-ins.*export in your Flaredown account"):
        sample("flaredown_kaggle")


def test_daylios_nine_columns():
    export = sample("daylio_9col")
    assert export.show("clock original_value value quote", name="mood") == [
        ("21:05", "wiped out", None, 'Flare\nDizzy, then "foggy"\n\nLay down'),
        ("00:10", "meh", 3, ""),
        ("12:30", "good", 4, ""),
    ]
    assert export.show("name", kind="activity") == [("bad sleep",), ("movies / tv",), ("walk",), ("friends",)]
    assert export.show("name original_value scale severity", kind="symptom") == [("Pain", "3", "1-5", None)]
    assert export.asked == {"mood:wiped out": "unscored"}


def test_daylios_eight_columns():
    export = sample("daylio_8col", **{"mood:drained": "2"})
    assert export.show("name original_value value") == [
        ("mood", "drained", 2),
        ("rest", "", None),
        ("headache", "", None),
        ("mood", "rad", 5),
    ]
    assert list(export.asked) == ["mood:drained"]


def test_daylios_seven_columns():
    export = sample("daylio_7col")
    assert export.days == ["2018-12-31", "2019-01-01"]
    assert export.show("day clock value scale", name="mood") == [(1, "22:20", 1, "1-5"), (31, "11:50", 2, "1-5")]


def test_daylios_oldest_layout_in_another_language(bring):
    export = bring("year,date,weekday,time,mood,activities,note", "2018,31. Dezember,Montag,11:50,gut,,")
    assert (export.days, list(export.asked)) == (["2018-12-31"], ["mood:gut"])


@pytest.mark.parametrize("header", ["Date,Tags,Foods,Pain (0-10)", "Full date,Mood,Notes,Pain (0-10)"])
def test_a_spreadsheet_that_shares_an_apps_column_names_is_still_a_spreadsheet(bring, header):
    export = bring(header, "2024-01-01,,,7")
    assert (export.label, export.show("name severity")) == ("Spreadsheet", [("pain", 7)])


def respelt(cell):
    """As a spreadsheet shows what it took for a date or a time."""
    if re.fullmatch(r"\d\d?:\d\d", cell):
        return f"{datetime.strptime(cell, '%H:%M'):%I:%M:%S %p}".lstrip("0")  # noqa: DTZ007
    return f"{datetime.fromisoformat(cell):%d-%b-%y}" if re.match(r"\d{4}-\d\d-\d\d", cell) else cell


def save(path, rows, encoding="utf-8", **dialect):
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **{"lineterminator": "\n"} | dialect).writerows(rows)


def each_cell(rows, change):
    return [[change(cell) for cell in row] for row in rows]


SAVED = {
    "on Windows": lambda path, rows: save(path, rows, "utf-8-sig", lineterminator="\r\n"),
    "with tabs": lambda path, rows: save(path, rows, delimiter="\t"),
    "with decimal commas": lambda path, rows: save(
        path, each_cell(rows, lambda cell: re.sub(r"^(\d+)\.(\d+)$", r"\1,\2", cell)), delimiter=";"
    ),
    "with capitals": lambda path, rows: save(path, each_cell(rows, str.upper)),
    "in reverse": lambda path, rows: save(path, [row[::-1] for row in rows]),
    "with a title and gaps": lambda path, rows: save(
        path, [["My export"], [], *(each for row in rows for each in (row, [""] * len(row)))]
    ),
    "respelt": lambda path, rows: save(path, each_cell(rows, respelt)),
    "as a workbook": lambda path, rows: save_workbook(path, Export=rows),
}
SAID = "at precision kind name present value unit original_value scale quote"


def rows_of(name):
    text = (SAMPLES / f"{name}.csv").read_text(encoding="utf-8-sig")
    return each_cell(csv.reader(StringIO(text)), str.strip)


@pytest.mark.parametrize("name", ENTRIES)
@pytest.mark.parametrize("how", SAVED)
def test_an_export_reads_the_same_however_it_was_saved(path, name, how):
    SAVED[how](path, rows_of(name))
    saved, clean = (sorted(str(each).lower() for each in export.show(SAID)) for export in (Export(path), sample(name)))
    assert (saved, len(saved)) == (clean, ENTRIES[name])


@pytest.mark.parametrize("name", ENTRIES)
def test_an_export_cut_inside_a_row_is_refused_at_that_row(path, name):
    header, first, second = (SAMPLES / f"{name}.csv").read_bytes().split(b"\n")[:3]
    path.write_bytes(b"\n".join([header, first, second[:18]]))
    with pytest.raises(Unreadable, match="cut short") as refused:
        Export(path)
    assert refused.value.row == 3


@pytest.mark.parametrize("name", ENTRIES)
def test_two_peoples_exports_in_one_file_are_refused(path, name):
    header, first, *others = rows_of(name)
    save(path, [["User ID", *header], ["17", *first], *(["17", *row] for row in others)])
    assert len(Export(path).entries) == ENTRIES[name]
    save(path, [["User ID", *header], ["17", *first], *(["18", *row] for row in others)])
    with pytest.raises(Unreadable, match="more than one person: its column “User ID”") as refused:
        Export(path)
    assert refused.value.row == 3


@pytest.mark.parametrize("name", ENTRIES)
def test_an_export_needs_no_answers_and_adds_nothing_a_second_time(patient, path, name):
    save(path, rows_of(name)[:1])
    with pytest.raises(Unreadable, match="no entries"):
        imports(patient, path)
    assert [imports(patient, SAMPLES / f"{name}.csv").new for _time in range(2)] == [ENTRIES[name], 0]
    assert patient.entries.count() == ENTRIES[name]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        (BEARABLE, "{} Mar 2025,,,Health measurements,{},Step count (steps),"),
        (BEARABLE, "{} Mar 2025,,,Health measurements,50/{}/150,Heart rate (bpm),"),
        (VISIBLE, "2025-03-{},Steps,Measurement,{}"),
        ("Date,Steps", "2025-03-{},{}"),
    ],
)
def test_a_later_export_improves_a_days_total_and_leaves_other_days_alone(patient, path, header, row):
    for days in ({11: 61, 12: 62}, {12: 72, 13: 73}):
        path.write_text("\n".join([header, *(row.format(*day) for day in days.items()), ""]))
        imports(patient, path)
    totals = [(entry.at.astimezone(patient.zone).day, entry.value) for entry in patient.entries.order_by("at")]
    assert totals == [(11, 61), (12, 72), (13, 73)]


@pytest.mark.parametrize(
    ("other", "amount", "meant"), [("2.5", "1,240", 1240), ("2,5", "1.240", 1240), ("2", "1,125", 1.125)]
)
def test_other_numbers_in_junos_csv_show_what_a_mark_means(bring, other, amount, meant):
    export = bring(
        "Date;Kind;Name;Present;Amount;Rating as given",
        f"2024-03-25;activity;steps;yes;{amount};",
        f"2024-03-25;medication;midodrine;yes;{other};",
    )
    assert (export.label, export.show("value", name="steps")) == ("Juno (CSV)", [(meant,)])
