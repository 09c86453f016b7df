import csv
from datetime import UTC, date, datetime, time, timedelta
from io import StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from symptoms.exchange import limits
from symptoms.exchange.findings import Unreadable, Upload
from symptoms.exchange.table import DateColumn, open_table, parse_minutes, parse_number, parse_time

CLEAN = 'Date,Dose,Note\n2024-03-25,2.5,"Dizzy, then ""foggy""; ☕"\n2024-03-26,,\n'
READ = [("2024-03-25", 2.5, 'Dizzy, then "foggy"; ☕'), ("2024-03-26", None, "")]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "upload"


def table_in(path, content=None):
    if content is not None:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return open_table(Upload(path=path, zone=UTC), lambda header: "date" in header)


def refusal(path, content=None):
    with pytest.raises(Unreadable) as refused:
        list(table_in(path, content).rows())
    return refused.value


def resaved(delimiter=",", change=lambda row: row):
    text = StringIO()
    csv.writer(text, delimiter=delimiter).writerows(map(change, csv.reader(StringIO(CLEAN))))
    return text.getvalue()


def save_workbook(path, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)


def rewrite_sheet(path, change):
    with ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, change(content) if name.endswith("sheet1.xml") else content)


SAVED = {
    "clean": CLEAN,
    "byte-order mark": "\ufeff" + CLEAN,
    "Unicode Text": resaved("\t").encode("utf-16"),
    "Windows": CLEAN.replace("\n", "\r\n"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "decimal commas": resaved(";").replace("2.5", "2,5"),
    "tabs": resaved("\t"),
    "sep line": "sep=;\n" + resaved(";"),
    "capitals and spaces": CLEAN.replace("Date,Dose,Note", "DATE , dose,\xa0NOTE"),
    "column order": resaved(change=lambda row: row[::-1]),
    "margins": resaved(change=lambda row: ["", *row, "", ""]),
    "empty rows": CLEAN.replace("\n", "\n\n,,\n"),
    "title": "My diary; 2024, so far\n\n" + CLEAN,
    "header repeated": CLEAN + "Date,Dose,Note\n",
    "empty cells left off": CLEAN.replace(",,\n", "\n"),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_file_reads_the_same_however_it_was_saved(path, content):
    table = table_in(path, content)
    assert [(row["date"], table.number(row["dose"]), row["note"]) for row in table.rows()] == READ


def test_repeated_titles_survive_and_rows_are_numbered_as_a_spreadsheet_shows_them(path):
    table = table_in(path, 'Title\nDate,Migraine,MIGRAINE\n\n2024-03-25,"two\nlines",3\n2024-03-26,1,\n')
    assert table.titles == ("Date", "Migraine", "MIGRAINE")
    assert [(row.number, row["migraine"], row[2]) for row in table.rows()] == [(4, "two\nlines", "3"), (5, "1", "")]


@pytest.mark.parametrize(
    "written",
    [
        *("2024-03-25", "2024/3/25", "20240325", "25/03/2024", "3/25/24", "25.03.24", "25. 3. 2024", "45376"),
        *("25th Mar 2024", "25-Mar-24", "March 25, 2024", "Monday, 25 MARCH 2024", "Mon 3/25/2024"),
        *("2024-03-25T23:30:00-05:00", "3/25/2024 8:30:00\u202fAM", "Mar 25, 2024 at 8:30 pm"),
    ],
)
def test_a_date_in_any_spelling(written):
    assert DateColumn([(written, "")], {}).day(written) == date(2024, 3, 25)


@pytest.mark.parametrize("written", ["", "25 March", "March 2024", "31/02/2024", "7", "2024", "8:30", "soon", "3/5"])
def test_no_part_of_a_date_is_made_up(written):
    assert DateColumn([(written, "")], {}).day(written) is None


@pytest.mark.parametrize(
    ("content", "day"),
    [
        ("Date,x\n03/04/2024,1\n25/04/2024,1\n", date(2024, 4, 3)),
        ("Date,x\n03/04/2024,1\n04/25/2024,1\n", date(2024, 3, 4)),
        ("Date,Weekday\n03/04/2024,Monday\n", date(2024, 3, 4)),
    ],
)
def test_the_rest_of_the_file_settles_day_and_month(path, content, day):
    dates = table_in(path, content).dates("date")
    assert (dates.day("03/04/2024"), dates.questions) == (day, ())


@pytest.mark.parametrize("others", [[], ["25/04/2024", "04/25/2024"]], ids=["no evidence", "evidence of both"])
def test_the_patient_settles_what_the_file_leaves_open(others):
    dates = DateColumn([(text, "") for text in ["03/04/2024", *others]], {"date-order": "month-first"})
    [question] = dates.questions
    assert (question.key, question.default, question.examples) == ("date-order", "", ("03/04/2024",))
    assert dates.day("03/04/2024") == date(2024, 3, 4)


def test_clock_times():
    assert set(map(parse_time, ["20:30", "8:30:00 PM", "8:30\u202fpm", "8.30 p.m.", "20h30", "0,854167"])) == {
        time(20, 30)
    }
    assert (parse_time("12:10 AM"), parse_time("12 pm")) == (time(0, 10), time(12))
    assert set(map(parse_time, ["", "8", "pm", "25:00", "8:75", "13:00 am"])) == {None}


def test_durations():
    assert set(map(parse_minutes, ["8:45", "08:45:00", "8:45:00 AM", "8h 45m", "8,75 hours", "525 min"])) == {525}
    assert (parse_minutes("12:30:00 AM"), parse_minutes("26:00"), parse_minutes("8")) == (30, 1560, None)


def test_numbers():
    assert set(map(parse_number, ["1240.5", "1240,5", "1,240.5", "1.240,5", "1\xa0240,5"])) == {1240.5}
    assert set(map(parse_number, ["", "nan", "inf", "1,2,3", "9" * 400])) == {None}


@pytest.mark.parametrize(("other", "meant"), [("2.5", 1240), ("2,5", 1.24)])
def test_other_numbers_show_what_a_comma_means(path, other, meant):
    assert table_in(path, f"Date;A;B\n2024-03-25;1,240;{other}\n").number("1,240") == meant


def test_a_workbooks_own_dates_times_and_numbers(path):
    stamp = datetime.fromisoformat("2024-03-04T08:30")
    cells = [date(2024, 3, 4), stamp, time(8, 30), timedelta(minutes=525), 0.1 + 0.2, 3]
    save_workbook(path, Diary=[["My diary"], [], ["Date", *"abcde"], cells])
    [row] = table_in(path).rows()
    assert (row.number, row.cells) == (4, ["2024-03-04", "2024-03-04T08:30:00", "08:30:00", "8:45:00", "0.3", "3"])


def test_a_sheet_for_each_month_makes_one_table(path):
    save_workbook(path, Key=[["0 is none"]], May=[["Date", "x"], ["a", 1]], June=[["June"], ["DATE", "x"], ["b", 2]])
    table = table_in(path)
    assert ([row["x"] for row in table.rows()], table.unrecognised_sheets) == (["1", "2"], ["Key"])


@pytest.mark.parametrize(
    ("content", "cause", "row"),
    [
        ("", "empty", None),
        ("\ufeff\n \n", "empty", None),
        ("Dear doctor,\nhello", "doesn’t recognise", None),
        (b"\x89PNG\r\n\x1a\n\0\0", "isn’t UTF-8 text", 1),
        (b"%PDF-1.7\n\0", "is a PDF", None),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "older Office file", None),
        ("Date,Note\n2024-03-25,ok\n".encode("utf-16")[:-1], "cut short", None),
        (b"Date,Note\n2024-03-25,ok\n2024-03-26,caf\xe9\n", "isn’t UTF-8 text", 3),
        (CLEAN[: CLEAN.index("foggy")], "cut short", 2),
        (CLEAN[:-3], "cut short", 3),
        (CLEAN.encode()[: CLEAN.encode().index("☕".encode()) + 1], "cut short", 2),
        ('Date,Note\n2024-03-25,"never closed\n2024-03-26,ok\n', "quotation mark", 2),
        (b"PK\x03\x04 and no more", "cut short", None),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_row(path, content, cause, row):
    refused = refusal(path, content)
    assert cause in refused.cause
    assert refused.row == row


@pytest.mark.parametrize("workbook", [False, True], ids=["CSV", "XLSX"])
@pytest.mark.parametrize(
    ("limit", "most", "cause"),
    [
        ("TABLE_BYTES", 10, "can be up to"),
        ("TABLE_ROWS", 2, "more than 2 rows"),
        ("TABLE_COLUMNS", 2, "more than 2 columns"),
        ("TABLE_CELLS", 4, "more than 4 cells"),
        ("ROW_CHARACTERS", 20, "longer than 20 characters"),
    ],
)
def test_a_file_past_a_limit_is_refused(path, monkeypatch, workbook, limit, most, cause):
    if workbook:
        save_workbook(path, Diary=csv.reader(StringIO(CLEAN)))
    monkeypatch.setattr(limits, limit, most)
    assert cause in refusal(path, None if workbook else CLEAN).cause


def test_a_workbook_that_unpacks_too_far_is_refused(path, monkeypatch):
    save_workbook(path, Diary=[["Date"]])
    monkeypatch.setattr(limits, "WORKBOOK_UNPACKED_BYTES", path.stat().st_size)
    assert "unpacks to more than" in refusal(path).cause


def test_a_workbooks_entities_are_not_expanded(path):
    save_workbook(path, Diary=[["Date"], [12345]])
    rewrite_sheet(path, lambda xml: b'<!DOCTYPE worksheet [<!ENTITY n "7">]>' + xml.replace(b"12345", b"&n;"))
    assert "XML entities" in refusal(path).cause


def test_a_sheet_that_breaks_off_is_refused_at_its_row(path):
    save_workbook(path, Diary=[["Date"], [1], [12345]])
    rewrite_sheet(path, lambda xml: xml[: xml.index(b"12345")])
    assert refusal(path).row == 3


def test_an_apps_column_names_can_be_retyped_as_words(path):
    path.write_text("Full date,Mood\n2024-03-25,meh\n")
    table = open_table(Upload(path=path, zone=UTC), lambda header: "full_date" in header)
    assert [row["full_date"] for row in table.rows()] == ["2024-03-25"]
