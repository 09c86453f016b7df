"""Flaredown: a row for each check-in, and a column for each condition, symptom and treatment, in that order."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from symptoms.exchange.findings import Finding, Findings, Found, Question, Unreadable, Upload
from symptoms.exchange.formats.people import PERSON, check_one_person
from symptoms.exchange.formats.trackers import Stamp, blank, items, kind_of, known_name, undated, usual_unit
from symptoms.exchange.table import DateColumn, Table, normalise, parse_number
from symptoms.language.reports import Kind

LABEL = "Flaredown"
OWN_EXPORT = {"date", "tags", "foods"}
RESEARCH_DUMP = {"user_id", "trackable_type", "trackable_name"}
WEATHER = re.compile(r"weather (summary|m(ax|in) temperature|pressure|precipitation intensity|humidity)")
NOTES = ("note", "notes", "comment", "comments", "remarks")  # never exported, but people add them
TAKEN, NOT_TAKEN = "taken", "not taken"
DOSE = re.compile(r"(?:(\d{1,3}(?:\.\d+)?) ?[x×] ?)?([\d.,]+) ?([^\W\d]*)", re.IGNORECASE)
LONGEST_DOSE = 120


def recognises(header: Sequence[str]) -> bool:
    """Anyone's own spreadsheet may have tags and foods too, but not with this weather, nor as its last two columns."""
    ends_alike = any(map(WEATHER.fullmatch, header)) or tuple(header[-2:]) == ("tags", "foods")
    return (set(header) >= OWN_EXPORT and ends_alike) or set(header) >= RESEARCH_DUMP


def read(table: Table, upload: Upload) -> Findings:
    if set(table.header) >= RESEARCH_DUMP:
        cause = _(
            "This is Flaredown’s research data, which holds many people’s check-ins under anonymous ids. A journal is "
            "one person’s. For your own history, use the export in your Flaredown account, which arrives by email."
        )
        raise Unreadable(cause)
    check_one_person(table)
    dates = table.dates("date")
    kinds, questions = _kinds(table, dates, upload)
    weather = [column for column, name in enumerate(table.header) if WEATHER.fullmatch(name)]
    yield from (*dates.questions, *questions)
    for row in table.rows():
        if not (day := dates.day(row["date"])):  # the day is the patient's, but the clock is the server's
            yield undated(row.number)
            continue
        stamp = Stamp.on(day, row.number, upload)
        findings = [
            (_dose if kind is Kind.MEDICATION else _rating)(stamp, table.titles[column], row[column])
            for column, kind in kinds.items()
            if row[column]
        ]
        findings += [stamp.entry(kind_of(tag, upload, Kind.ACTIVITY), tag) for tag in items(row["tags"], ";")]
        findings += [stamp.entry(Kind.FOOD, food) for food in items(row["foods"], ";")]
        if any(row[column] for column in weather):
            findings.append(stamp.skip(_("The weather, which Juno doesn’t keep")))
        note = "\n".join(filter(None, (row[title] for title in NOTES)))
        yield from [*findings, *stamp.with_note((), note)] or [blank(row.number)]


def _kinds(table: Table, dates: DateColumn, upload: Upload) -> tuple[dict[int, Kind], list[Question]]:
    """Nothing marks a column as a treatment, and a dose of "2" looks like a rating."""
    tracked = [column for column, name in enumerate(table.header) if _is_tracker(name)]
    cells: dict[int, set[str]] = {column: set() for column in tracked}
    for row in table.survey():
        if dates.day(row["date"]):  # not a row of totals or units
            for column in filter(row.cells.__getitem__, tracked):
                cells[column].add(row[column])
    evident = {column: _evident(table.titles[column], seen, upload) for column, seen in cells.items() if seen}
    as_exported = table.header[0] == "date" and max(tracked, default=0) < table.header.index("tags")
    last_rated = max((column for column, kind in evident.items() if kind is Kind.SYMPTOM), default=0)
    first_taken = min(
        (column for column, kind in evident.items() if kind is Kind.MEDICATION), default=len(table.header)
    )
    kinds: dict[int, Kind] = {}
    questions = []
    for column, kind in evident.items():
        # Treatments come last, so only a column past the last sure symptom can be one.
        if kind or (as_exported and column < last_rated):
            kinds[column] = kind or Kind.SYMPTOM
            continue
        guess = Kind.MEDICATION if as_exported and column > first_taken else Kind.SYMPTOM
        questions.append(question := _question(column, table.titles[column], guess))
        answer = upload.answers.get(question.key, "")
        kinds[column] = Kind(answer) if answer in question.choices else guess
    return kinds, questions


def _is_tracker(name: str) -> bool:
    return name not in ("", *OWN_EXPORT, *NOTES) and not (WEATHER.fullmatch(name) or PERSON.fullmatch(name))


def _evident(title: str, cells: set[str], upload: Upload) -> Kind | None:
    if {TAKEN, NOT_TAKEN} & set(map(normalise, cells)) or kind_of(title, upload, Kind.SYMPTOM) is Kind.MEDICATION:
        return Kind.MEDICATION
    if known_name(Kind.SYMPTOM, title) or known_name(Kind.MOOD, title):
        return Kind.SYMPTOM
    if not all(map(_is_rating, cells)):
        return Kind.MEDICATION
    return Kind.SYMPTOM if 0 in map(parse_number, cells) else None  # a dose left out is "Not Taken", never 0


def _question(column: int, title: str, guess: Kind) -> Question:
    return Question(
        key=f"column:{column + 1}",
        text=_("Are the numbers under “%(title)s” doses or ratings?") % {"title": title},
        choices={Kind.MEDICATION.value: _("Doses of a treatment"), Kind.SYMPTOM.value: _("Ratings of a symptom")},
        default=guess.value,
    )


def _is_rating(cell: str) -> bool:
    return parse_number(cell) in range(5)


def _rating(stamp: Stamp, name: str, cell: str) -> Finding:
    if not _is_rating(cell):
        return stamp.skip(_("The rating isn’t a number from 0 to 4"))
    return stamp.symptom(name, parse_number(cell) or 0, "0-4")


def _dose(stamp: Stamp, name: str, cell: str) -> Found:
    if normalise(cell) in (TAKEN, NOT_TAKEN):
        return stamp.entry(Kind.MEDICATION, name, present=normalise(cell) == TAKEN)
    match = DOSE.fullmatch(cell)
    if not match or (each := parse_number(match[2])) is None or match[3].lower() == "x":
        return stamp.entry(Kind.MEDICATION, name, **{"original_value" if len(cell) <= LONGEST_DOSE else "quote": cell})
    if not each:
        return stamp.entry(Kind.MEDICATION, name, present=False)
    total, as_given = (round(float(match[1]) * each, 6), cell) if match[1] else (each, "")
    return stamp.entry(Kind.MEDICATION, name, value=total, unit=usual_unit(match[3]), original_value=as_given)
