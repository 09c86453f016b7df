import csv
import io
from dataclasses import asdict
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from symptoms.exchange.cell_guard import guard, unguard
from symptoms.exchange.export_csv import write_csv
from symptoms.exchange.findings import Question, Skipped, Upload
from symptoms.exchange.formats import juno_csv
from symptoms.exchange.table import open_table
from symptoms.viewing import Journal

ZONE = ZoneInfo("America/New_York")
MARCH = datetime(2025, 3, 4, 15, 42, 7, 123456, ZONE)
HALF_PAST_ONE = datetime(2025, 11, 2, 1, 30, tzinfo=ZONE)


@pytest.fixture
def history(log, patient):
    log("knee pain", at=MARCH, severity=6.5, site="knee", side="left", crash=True, quote='Ow, "ça fait mal"\r\n- a lot')
    log("nausea", at=MARCH + timedelta(1), precision="day", present=False, quote="=1+1")
    log("fatigue", at=MARCH + timedelta(2), precision="part_of_day", original_value="3/5", scale="1-5", quote=" 'x' ")
    log("migraine", at=MARCH + timedelta(3), ended_at=MARCH + timedelta(5, hours=8))
    log("blood pressure", kind="vital", at=MARCH + timedelta(4), value=118, diastolic=76, unit="mmHg")
    log("clonazepam", kind="medication", at=HALF_PAST_ONE, value=1.125, unit="mg", habitual=True)
    log("dizziness", at=HALF_PAST_ONE.replace(fold=1))
    return [exactly(entry.as_report()) for entry in patient.entries.order_by("at")]


def exactly(report):
    """Times in one zone compare by their wall clocks, so these are in UTC."""
    values = asdict(report) | {"entry_id": None}
    return {name: each.astimezone(UTC) if isinstance(each, datetime) else each for name, each in values.items()}


def exported(patient):
    write_csv(journal=Journal(patient), to=(file := io.BytesIO()))
    return file.getvalue()


def rows_of(patient):
    return list(csv.DictReader(io.StringIO(exported(patient).decode("utf-8-sig"), newline="")))


@pytest.fixture
def read(tmp_path):
    def read_back(content, zone=ZONE, delimiter=","):
        if isinstance(content, list):
            writer = csv.DictWriter(text := io.StringIO(), sorted(content[0]), delimiter=delimiter)
            writer.writeheader()
            writer.writerows(content)
            content = text.getvalue().encode()
        (path := tmp_path / "journal").write_bytes(content)
        upload = Upload(path=path, zone=zone)
        return list(juno_csv.read(open_table(upload, juno_csv.recognises), upload))

    return read_back


def test_every_field_comes_back(history, patient, read):
    assert exported(patient).startswith(b"\xef\xbb\xbfDate,Time,")
    assert [exactly(found.report) for found in read(exported(patient))] == history


@pytest.mark.parametrize(("days", "times", "mark"), [("%m/%d/%y", "%I:%M:%S %p", "."), ("%d.%m.%Y", "%H:%M:%S", ",")])
def test_every_field_comes_back_from_a_spreadsheet_with_no_questions(history, patient, read, days, times, mark):
    rows = rows_of(patient)
    for row in rows:
        row |= {name: date.fromisoformat(row[name]).strftime(days) for name in ("Date", "End date") if row[name]}
        row |= {name: row[name].replace(".", mark) for name in ("Amount", "Severity (0-10)")}
        if ":" in row["Time"]:
            row["Time"] = time.fromisoformat(row["Time"]).strftime(times)

    assert [exactly(found.report) for found in read(rows, delimiter=";" if mark == "," else ",")] == history


def test_no_clock_time_is_shown_that_was_not_said(history, patient):
    assert [row["Time"] for row in rows_of(patient)[:3]] == ["15:42", "", "afternoon"]


def test_someone_elses_entries_stay_out(log, patient, stranger):
    log(owner=stranger)
    assert rows_of(patient) == []


def test_the_repeated_hour_is_told_apart_even_without_the_key(history, patient, read):
    first, second = read([row | {"Juno sort key": ""} for row in rows_of(patient)[-2:]])
    assert second.report.at.timestamp() - first.report.at.timestamp() == 3600


def test_an_edit_wins_over_the_key(history, patient, read):
    row = rows_of(patient)[0]
    found = read([row | {"Time": "09:00"}, row | {"Date": "2025-03-20"}, row | {"Time": "night"}])
    assert [f"{each.report.at:%d %H:%M}" for each in found] == ["04 09:00", "20 15:42", "04 22:00"]


def test_an_added_date_that_reads_two_ways_is_asked_about(history, patient, read):
    assert isinstance(read([rows_of(patient)[0] | {"Date": "05/06/2025"}])[-1], Question)


def test_in_another_zone_a_time_keeps_its_instant_and_a_day_its_date(history, patient, read):
    timed, dated, *_ = read(exported(patient), ZoneInfo("Asia/Tokyo"))
    assert (timed.report.at, dated.report.at.date()) == (MARCH, date(2025, 3, 5))


@pytest.mark.parametrize("column", ["Date", "Time", "Kind", "Amount", "Present", "End date"])
def test_a_spoilt_cell_skips_only_its_row(history, patient, read, column):
    first, second, *_ = rows_of(patient)
    skipped, found = read([first | {column: "banana"}, second])
    assert (type(skipped), skipped.row, found.report.name) == (Skipped, 2, "nausea")


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-ve", "@x", "\t=1", " =1", "＝1", "3/5", "0-4", "007", "1e5", "8 am", "Aug 3", "TRUE", "5%"]
)
def test_what_a_spreadsheet_would_change_is_marked_as_text(text):
    assert guard(text) == f"'{text}".replace("\t=", "\t'=")


@pytest.mark.parametrize("text", ["", "headache", "2", "5 mg at noon", "it's bad; really"])
def test_ordinary_text_is_left_alone(text):
    assert guard(text) == text


def test_a_formula_after_a_semicolon_is_marked_too():
    assert guard("tired;=1+1") == "tired;'=1+1"


@given(st.text("'=-;\n\r\t \"a1/\u00a0") | st.text())
def test_any_text_survives_being_guarded_and_trimmed(text):
    assert unguard(guard(text).strip()) == text
