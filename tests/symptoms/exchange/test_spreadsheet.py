from zoneinfo import ZoneInfo

import pytest

from symptoms.exchange.findings import Found, Question, Skipped, Unreadable, Upload
from symptoms.exchange.formats import spreadsheet
from symptoms.exchange.table import open_table
from symptoms.language.reports import Kind, OwnTerm
from tests.symptoms.exchange.test_table import save_workbook


class Sheet:
    def __init__(self, path, **options):
        upload = Upload(path=path, zone=ZoneInfo("America/New_York"), **options)
        findings = list(spreadsheet.read(open_table(upload, spreadsheet.recognises), upload))
        self.entries = [each.report for each in findings if isinstance(each, Found)]
        self.skipped = [(each.row, each.reason) for each in findings if isinstance(each, Skipped)]
        self.asked = {each.key: each.default for each in findings if isinstance(each, Question)}

    def show(self, *fields):
        return [tuple(getattr(entry, field) for field in fields) for entry in self.entries]

    @property
    def times(self):
        return [(f"{entry.at:%m-%d %H:%M}", entry.precision) for entry in self.entries]


@pytest.fixture
def bring(tmp_path):
    def bring(*lines, **options):
        (tmp_path / "upload").write_text("\n".join(lines) + "\n", encoding="utf-8")
        return Sheet(tmp_path / "upload", **options)

    return bring


def test_a_column_for_each_symptom(bring):
    sheet = bring(
        "My diary, by date",
        "Date,2024-04-01",
        "Day,Date,Tiredness,Brain fog,Wobbles,Notes",
        "Mon,2024-03-25,7,0,,Long day",
        "Tue,2024-03-26,,n/a,2,",
    )
    assert sheet.show("kind", "name", "present", "severity", "quote") == [
        ("symptom", "fatigue", True, 7, ""),
        ("symptom", "brain fog", False, None, ""),
        ("note", "note", True, None, "Long day"),
        ("symptom", "Wobbles", True, 2, ""),
    ]
    assert sheet.times[0] == ("03-25 12:00", "day")
    assert (sheet.asked["column:1"], sheet.asked["column:2"], sheet.asked["scale"]) == ("ignore", "date", "0-10")


def test_a_row_for_each_entry(bring):
    sheet = bring(
        "Date;Time;Symptom;Severity (0-10);Medication;Dose;Notes",
        "25.03.2024;8:30:00 AM;Headache;6,5;;;after coffee",
        "25.03.2024;evening;;;Midodrine;2,5 mg;",
        "26.03.2024;after lunch;Pain, neck;mild;;;",
    )
    assert sheet.show("kind", "severity", "original_value", "value", "unit", "quote") == [
        ("symptom", 6.5, "6.5", None, "", "after coffee"),
        ("medication", None, "", 2.5, "mg", ""),
        ("symptom", None, "mild", None, "", "Time: after lunch"),
    ]
    assert sheet.times == [("03-25 08:30", "minute"), ("03-25 19:00", "part_of_day"), ("03-26 12:00", "day")]
    assert "scale" not in sheet.asked


def test_rows_that_say_what_sort_of_thing_they_are(bring):
    sheet = bring(
        "type,name,datetime,value,unit",
        "Symptoms,Wobbles,2024-03-25T14:00:00Z,2,",
        "Medications,Zorbix,2024-03-25 09:00,1,tablet",
        "Water,Water,2024-03-25 09:00,500,mL",
        "Vitals,Pulse,2024-03-25 09:00,88,",
    )
    assert sheet.show("kind", "name", "original_value", "value", "unit") == [
        ("symptom", "Wobbles", "2", None, ""),
        ("medication", "Zorbix", "", 1, "tablets"),
        ("food", "water", "", 500, "ml"),
        ("vital", "heart rate", "", 88, "bpm"),
    ]
    assert sheet.times[0] == ("03-25 10:00", "minute")


@pytest.mark.parametrize(
    ("title", "cell", "expected"),
    [
        ("Resting HR", "72", {"kind": "vital", "name": "resting heart rate", "value": 72, "unit": "bpm"}),
        ("HR lying", "65", {"kind": "vital", "name": "HR lying", "value": 65}),
        ("Pain AM", "3", {"name": "pain", "precision": "part_of_day"}),
        ("Nausea (0=none 3=severe)", "2", {"name": "nausea", "scale": "0-3"}),
        ("Took meds?", "no", {"kind": "medication", "present": False}),
        ("Event", "Doctor visit", {"kind": "activity"}),
        ("BP", "104/68", {"name": "blood pressure", "value": 104, "diastolic": 68}),
        ("Systolic,Diastolic", "104,68", {"name": "blood pressure", "value": 104, "diastolic": 68}),
        ("Temp (°F)", "99.1", {"name": "temperature", "value": 99.1, "unit": "°F"}),
        ("SpO2", "97%", {"name": "oxygen", "value": 97, "unit": "%"}),
        ("Hours of sleep", "7.5", {"kind": "sleep", "name": "sleep", "value": 7.5, "unit": "h"}),
        ("Sleep", "7:30:00 AM", {"name": "sleep", "value": 7.5, "unit": "h"}),
        ("sleep_minutes", "450", {"name": "sleep", "value": 7.5, "unit": "h"}),
        ("Sleep (1-5)", "2", {"name": "sleep quality", "value": None, "original_value": "2", "scale": "1-5"}),
        ("Steps", '"1,240"', {"kind": "activity", "value": 1240, "unit": "steps"}),
        ("Midodrine (mg)", "5", {"kind": "medication", "name": "midodrine", "value": 5, "unit": "mg"}),
        ("Midodrine 2.5mg", "✓", {"name": "midodrine", "value": 2.5, "unit": "mg"}),
        ("Midodrine", "missed", {"kind": "medication", "present": False}),
        ("Meds", "Zorbix 10 mg", {"kind": "medication", "name": "Zorbix", "value": 10, "unit": "mg"}),
        ("Crash?", "Y", {"name": "crash", "crash": True}),
        ("Crash?", "N", {"present": False, "crash": False}),
        ("Migraine,Severity /10", "yes,8", {"name": "migraine", "severity": 8}),
        ("Nausea", "3/5", {"severity": None, "original_value": "3", "scale": "0-5"}),
        ("Nausea (0-3)", "2", {"severity": None, "original_value": "2", "scale": "0-3"}),
        ("Nausea (0-10)", "2", {"severity": 2}),
        ("Evening pain level", "4/10", {"name": "pain", "severity": 4, "precision": "part_of_day"}),
        ("Energy (0-10)", "0", {"present": True, "severity": None, "original_value": "0"}),
        ("Mood (0-10)", "9", {"kind": "mood", "severity": None, "original_value": "9"}),
        ("Weather", "Stormy", {"kind": "note", "quote": "Weather: Stormy"}),
        ("Notes", "Dizzy, then foggy", {"kind": "note", "quote": "Dizzy, then foggy"}),
    ],
)
def test_what_a_column_is_taken_for(bring, title, cell, expected):
    [entry] = bring(f"Date,{title}", f"2024-03-25,{cell}").entries
    assert {field: getattr(entry, field) for field in expected} == expected


def test_a_cell_can_list_several_things(bring):
    sheet = bring("Date,Symptoms", '2024-03-25,"Headache 7/10, nausea"')
    assert sheet.show("name", "severity") == [("headache", 7), ("nausea", None)]


def test_a_three_is_not_taken_to_be_out_of_ten_until_the_patient_says_so(bring):
    lines = ("Date,Fatigue", "2024-03-25,3")
    assert bring(*lines).show("severity", "original_value", "scale") == [(None, "3", "")]
    assert bring(*lines, answers={"scale": "0-3"}).show("severity", "scale") == [(None, "0-3")]
    assert bring(*lines, answers={"scale": "0-10"}).show("severity", "scale") == [(3, "0-10")]


def test_ticks_written_as_ones_are_not_one_out_of_ten(bring):
    assert bring("Date,Fatigue,PEM", "2024-03-25,8,1").show("severity", "crash") == [(8, False), (None, True)]


def test_the_patient_corrects_a_guess(bring):
    sheet = bring("Date,Zorbix,Rain", "2024-03-25,2,3", answers={"column:2": "medication", "column:3": "ignore"})
    assert sheet.show("kind", "name", "value") == [("medication", "Zorbix", 2)]


def test_the_patients_own_words_name_a_column(bring):
    sheet = bring("Date,Blue one", "2024-03-25,x", terms=(OwnTerm("blue one", Kind.MEDICATION, "ivabradine"),))
    assert sheet.show("kind", "name") == [("medication", "ivabradine")]


def test_midnight_on_every_row_is_no_clock_time(bring):
    assert bring("Date,Fatigue", "2024-03-25 00:00:00,7").times == [("03-25 12:00", "day")]


def test_a_title_can_say_that_the_month_comes_first(bring):
    sheet = bring("Date (MM/DD/YYYY),Fatigue", "03/04/2024,7")
    assert (sheet.times, "date-order" in sheet.asked) == ([("03-04 12:00", "day")], False)


def test_odd_rows_are_listed_and_the_rest_come_in(bring):
    sheet = bring("Date,Pain (0-10)", "2024-03-25,7", "2024-03-26,77", "soon,3", "2024-03-27,", "2024-03-28,2,5", ",4")
    assert sheet.show("severity") == [(7,)]
    assert sheet.skipped == [
        (3, "A rating is outside its scale"),
        (4, "Its date can’t be read"),
        (5, "Nothing is recorded in it"),
        (6, "It has more cells than there are column names"),
        (7, "It has no date"),
    ]


def test_a_date_written_once_can_cover_the_rows_below(bring):
    sheet = bring("Date,Symptom", "2024-03-25,Headache", ",Nausea", answers={"blank-dates": "above"})
    assert sheet.times == [("03-25 12:00", "day")] * 2


@pytest.mark.parametrize("title", ["Patient ID", "user_id", "Name"])
def test_a_file_about_several_people_is_refused(bring, title):
    assert bring(f"{title},Date,Fatigue", "Asha,2024-03-25,7").show("name") == [("fatigue",)]
    with pytest.raises(Unreadable, match="more than one person"):
        bring(f"{title},Date,Fatigue", "Asha,2024-03-25,7", "Ben,2024-03-25,2")


def test_dates_without_a_year_are_refused_with_the_fix(bring):
    with pytest.raises(Unreadable, match="with its year") as refused:
        bring("Date,Fatigue", "25 March,7")
    assert refused.value.row == 2


def test_every_sheet_of_a_workbook_is_read_or_listed(tmp_path):
    save_workbook(
        tmp_path / "upload",
        Symptoms=[["Date", "Fatigue"], ["2024-03-25", 7]],
        Doses=[["Date", "Medicine", "Dose (mg)"], ["2024-03-25", "Midodrine", 2.5]],
        Doctors=[["Clinic", "Phone"]],
    )
    sheet = Sheet(tmp_path / "upload")
    assert sheet.show("name", "value", "unit") == [("fatigue", None, ""), ("midodrine", 2.5, "mg")]
    assert sheet.asked["column:4"] == "medication-names"
    assert sheet.skipped == [(1, "The sheet “Doctors” has no column called “Date”")]


def test_a_formulas_error_is_not_a_symptom(bring):
    sheet = bring("Date,Fatigue (0-10)", "2024-03-25,#DIV/0!", "2024-03-26,4")
    assert sheet.show("severity") == [(4,)]
    assert sheet.skipped == [(2, "A cell holds a spreadsheet’s error, and no value")]


@pytest.mark.parametrize(
    ("title", "yes", "no"), [("Taken?", "yes", "no"), ("Status", "Taken", "Missed"), ("Taken", 1, 0)]
)
def test_a_missed_dose_is_not_counted_as_taken(bring, title, yes, no):
    sheet = bring(
        f"Date,{title},Symptom,Present,Medication,Dose",
        f"2024-03-25,{yes},Nausea,no,Midodrine,5 mg",
        f"2024-03-26,{no},Nausea,yes,Midodrine,5 mg",
    )
    assert sheet.show("name", "present", "value") == [
        ("nausea", False, None),
        ("midodrine", True, 5),
        ("nausea", True, None),
        ("midodrine", False, None),
    ]


def test_a_forms_questions_name_its_columns(bring):
    sheet = bring(
        "Timestamp,How is your fatigue today?,Rate your pain (1-10),Did you take your meds?,Any nausea?",
        "1/13/2024 20:31:05,7,3,Yes,No",
    )
    assert sheet.show("kind", "name", "present", "severity") == [
        ("symptom", "fatigue", True, 7),
        ("symptom", "pain", True, 3),
        ("medication", "medicine", True, None),
        ("symptom", "nausea", False, None),
    ]


def test_a_heart_rate_of_zero_was_never_taken(bring):
    sheet = bring("Date,Resting HR", "2024-03-25,0", "2024-03-26,66")
    assert (sheet.show("value"), [row for row, _reason in sheet.skipped]) == ([(66,)], [2])


def test_pairs_of_numbers_under_an_unknown_title_are_ratings_only_if_they_are_small(bring):
    sheet = bring("Date,Wobbles,Cuff", "2024-03-25,6/10,120/80")

    assert (sheet.asked["column:2"], sheet.asked["column:3"]) == ("symptom", "vital")
    assert sheet.show("name", "severity")[0] == ("Wobbles", 6)
