"""The entries in one table."""

from collections.abc import Sequence
from functools import lru_cache

from django.utils.translation import gettext as _

from symptoms.exchange.findings import Findings, Question, Skipped, Upload
from symptoms.exchange.formats.spreadsheet.columns import LISTS, Column, Role, role_by_title
from symptoms.exchange.formats.spreadsheet.layout import find_subjects
from symptoms.exchange.formats.spreadsheet.scales import scale_questions
from symptoms.exchange.formats.spreadsheet.timing import Timing, When
from symptoms.exchange.formats.spreadsheet.values import Fields, Said, is_blank, read_value
from symptoms.exchange.formats.trackers import Stamp
from symptoms.exchange.table import Row, Table
from symptoms.exchange.table.cells import REMEMBERED
from symptoms.language.reports import Kind, Precision
from symptoms.models import MAX_QUOTE_LENGTH

BLANK_DATES = "blank-dates"


class Reading:
    def __init__(self, table: Table, upload: Upload, columns: Sequence[Column], day: Column) -> None:
        self._table, self._answers = table, upload.answers
        self._clock = next((column for column in columns if column.role is Role.TIME), None)
        self._timing = Timing(table, upload, day, self._clock)
        self._subjects, self._notes = find_subjects(columns, upload.terms)
        everything = (said for row in table.survey() for subject in self._subjects for said in subject.said_in(row))
        self._scales = {question.key: question for question in scale_questions(everything, table.number)}
        self._fields = lru_cache(REMEMBERED)(self._read_fields)
        self._ends_in_notes = any(column.index == len(table.header) - 1 for column in self._notes)

    def findings(self) -> Findings:
        yield from self._timing.questions
        yield from self._scales.values()
        above, asked = "", False
        for row in self._table.rows():
            written = self._timing.date_in(row)
            if above and not written and not asked:
                asked = True
                yield _blank_dates_question()
            above = written = written or (above if self._answers.get(BLANK_DATES) == "above" else "")
            if not written:
                yield Skipped(row.number, _("It has no date"))
            elif len(row.cells) > len(self._table.header) and not self._ends_in_notes:
                yield Skipped(row.number, _("It has more cells than there are column names"))
            elif when := self._timing.when(written, row):
                yield from list(self._entries(row, when)) or [Skipped(row.number, _("Nothing is recorded in it"))]
            else:
                yield Skipped(row.number, _("Its date can’t be read"))

    def _entries(self, row: Row, when: When) -> Findings:
        note = self._note(row, when)
        things = [(subject.column, said) for subject in self._subjects for said in subject.said_in(row)]
        # In a row that names one thing, the note is about that thing. Otherwise it is about the day.
        listed = [said for column, said in things if column.role in LISTS]
        for column, said in things:
            fields = self._fields(said)
            if isinstance(fields, str):
                yield Skipped(row.number, fields)
                continue
            if 0 < len(note) <= MAX_QUOTE_LENGTH and len(listed) == 1 and said is listed[0]:
                fields, note = fields | {"quote": f"{fields.get('quote', '')}\n{note}".strip()}, ""
            stamp = Stamp(row.number, *when.during(column.heading.part))
            found = stamp.entry(said.kind, said.name, **fields)
            yield stamp.as_total(found) if said.name == "steps" and column.role not in LISTS else found
        if note:
            yield from Stamp(row.number, *when).with_note((), note)

    def _read_fields(self, said: Said) -> Fields | str:
        if said.kind is Kind.NOTE:
            return {"quote": said.text}
        question = self._scales.get(said.scale_key)
        fields = read_value(
            said, self._answers.get(question.key, question.default) if question else "", self._table.number
        )
        if isinstance(fields, dict) and (said.kind, said.name) == (Kind.SYMPTOM, "crash"):
            fields["crash"] = fields.get("present", True)
        return fields

    def _note(self, row: Row, when: When) -> str:
        """Every cell that has no better place, so that nothing typed is lost."""
        lines = [_labelled(column, row[column.index]) for column in self._notes if not is_blank(row[column.index])]
        note = ", ".join(filter(None, ["\n".join(lines), *row.cells[len(self._table.header) :]]))  # unquoted commas
        if self._clock and when.precision is Precision.DAY and not is_blank(row[self._clock.index]):
            return f"{_labelled(self._clock, row[self._clock.index])}\n{note}".strip()  # "after lunch"
        return note


def _labelled(column: Column, text: str) -> str:
    return text if role_by_title(column.title) is Role.NOTES else f"{column.title}: {text}"


def _blank_dates_question() -> Question:
    return Question(
        key=BLANK_DATES,
        text=_("Some rows have no date. Do they belong to the date above them?"),
        choices={"above": _("Yes, use the date above"), "skip": _("No, leave them out")},
        default="skip",
    )
