"""A damaged file is imported, or refused with a cause. Any other exception would reach the patient as a shrug."""

import csv
import io
import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from symptoms.exchange.archive import layout, ledger
from symptoms.exchange.findings import Unreadable
from symptoms.exchange.importing.inline import import_file
from symptoms.exchange.table.dates import DAY_FIRST, ORDER, YEARS, DateColumn, is_date
from tests.fuzz.damage import corrupt, effort, json_values, rolled_back, spoilt
from tests.symptoms.exchange.archive.lives import members_of, with_rows

EXCHANGE = Path(__file__).parent.parent / "symptoms" / "exchange"
SHEET = """Date,Time,Headache (0-10),Sleep hours,Blood pressure,Ibuprofen mg,Mood,Notes
13/03/2024,08:30,4,7.5,120/80,400,good,Slept badly
14/03/2024,9:15 pm,6/10,6h 30m,118/76,yes,3,
"""
DATES = ["2024-03-13T08:30:00+01:00", "13/03/24 9.15 pm", "Wed, March 13th 2024 at 8am", "45364.5", "13 Mar 2024"]
TEXTS = [SHEET, *(path.read_text() for path in sorted((EXCHANGE / "samples").iterdir()))]
ARCHIVE = with_rows(members_of(EXCHANGE / "archive" / "version-1.zip"), "attachments.content", lambda rows: [])
TABLES = [name for name, table in json.loads(ARCHIVE[layout.MANIFEST])["tables"].items() if table["rows"]]


def zipped(members):
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)  # undated, so that its bytes are the same in every run
    return file.getvalue()


def workbook():
    book = Workbook()
    for row in csv.reader(SHEET.splitlines()):
        book.active.append([float(cell) if cell.replace(".", "").isdigit() else cell for cell in row])
    book.save(file := io.BytesIO())
    return {name: data for name, data in members_of(file).items() if name != "docProps/core.xml"}


WORKBOOK = workbook()
APPLE = {"apple_health_export/export.xml": (EXCHANGE / "samples" / "apple_export.xml").read_bytes()}


@st.composite
def with_a_member_spoilt(draw, members, names):
    name = draw(st.sampled_from(names))
    text = members[name] if isinstance(members[name], str) else members[name].decode()
    return zipped(members | {name: draw(spoilt(st.just(text)))})


@st.composite
def with_a_value_changed(draw, value):
    """Somewhere inside it."""
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    if not keys:
        return draw(spoilt(st.just(value)) | json_values if isinstance(value, str) else json_values)
    key, changed = draw(st.sampled_from(keys)), value.copy()
    changed[key] = draw(with_a_value_changed(value[key]) | json_values)
    return changed


@st.composite
def altered_archives(draw):
    def alter(rows):
        at = draw(st.integers(0, len(rows) - 1))
        return [*rows[:at], draw(with_a_value_changed(rows[at])), *rows[at + 1 :]]

    return zipped(with_rows(ARCHIVE, draw(st.sampled_from(TABLES)), alter))


@pytest.fixture
def imported_or_refused(patient, client, tmp_path, monkeypatch):
    monkeypatch.setattr(ledger, "BREATH", 0)
    client.force_login(patient)

    def check(data):
        (path := tmp_path / "export").write_bytes(data)
        with rolled_back():
            patient.refresh_from_db()
            try:
                import_file(patient=patient, path=path, answers={ORDER: DAY_FIRST}, progress=lambda fraction: None)
            except Unreadable as refusal:
                assert refusal.cause
                assert not patient.entries.exists()
            else:
                for page in ("/api/v1/entries/", "/api/v1/messages/", "/api/v1/calls/"):
                    assert client.get(page).status_code == 200

    return check


@effort(3)
@given(spoilt(st.sampled_from(DATES)))
def test_a_cell_is_a_date_in_a_likely_year_or_no_date(cell):
    moment = DateColumn([(cell, "")], {}).moment(cell)
    assert is_date(cell) == (moment is not None)
    assert moment is None or moment.day.year in YEARS


@effort(0.5)
@given(text=spoilt(st.sampled_from(TEXTS)), encoding=st.sampled_from(["utf-8", "utf-16", "cp1252"]))
def test_an_export_with_spoilt_cells(imported_or_refused, text, encoding):
    imported_or_refused(text.encode(encoding, "replace"))


@effort(0.3)
@given(data=with_a_member_spoilt(WORKBOOK, list(WORKBOOK)))
def test_a_workbook_with_spoilt_markup(imported_or_refused, data):
    imported_or_refused(data)


@effort(0.5)
@given(data=corrupt(st.sampled_from([SHEET.encode(), *map(zipped, (WORKBOOK, APPLE, ARCHIVE))])))
def test_a_file_with_damaged_bytes(imported_or_refused, data):
    imported_or_refused(data)


@effort(0.3)
@given(data=altered_archives() | with_a_member_spoilt(ARCHIVE, [layout.MANIFEST]))
def test_an_archive_with_an_altered_value(imported_or_refused, data):
    imported_or_refused(data)
