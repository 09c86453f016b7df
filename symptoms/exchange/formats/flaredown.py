"""Flaredown: a row for each check-in, and a column for each condition, symptom and treatment, in that order."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from symptoms.exchange.findings import Finding, Findings, Found, Question, Unreadable, Upload
from symptoms.exchange.formats.trackers import Stamp, blank, items, kind_of, known_name, undated, usual_unit
from symptoms.exchange.table import Table, normalise, parse_number
from symptoms.language.reports import Kind

LABEL = "Flaredown"
OWN_EXPORT = {"date", "tags", "foods"}
RESEARCH_DUMP = {"user_id", "trackable_type", "trackable_name"}
WEATHER = re.compile(r"weather (summary|m(ax|in) temperature|pressure|precipitation intensity|humidity)")
TAKEN, NOT_TAKEN = "taken", "not taken"
DOSE = re.compile(r"(?:(\d{1,3}(?:\.\d+)?) ?[x×] ?)?([\d.,]+) ?([^\W\d]*)", re.IGNORECASE)
LONGEST_DOSE = 120


def recognises(header: Sequence[str]) -> bool:
    return set(header) >= OWN_EXPORT or set(header) >= RESEARCH_DUMP


def read(table: Table, upload: Upload) -> Findings:
    if set(table.header) >= RESEARCH_DUMP:
        cause = _(
            "This is Flaredown’s research data, which holds many people’s check-ins under anonymous ids. A journal is "
            "one person’s. For your own history, use the export in your Flaredown account, which arrives by email."
        )
        raise Unreadable(cause)
    dates = table.dates("date")
    kinds, questions = _kinds(table, upload)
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
        yield from findings or [blank(row.number)]


def _kinds(table: Table, upload: Upload) -> tuple[dict[int, Kind], list[Question]]:
    """Nothing marks a column as a treatment, and a dose of "2" looks like a rating."""
    tracked = [at for at, name in enumerate(table.header) if name and not (name in OWN_EXPORT or WEATHER.fullmatch(name))]
    taken: set[int] = set()
    worded: set[int] = set()
    filled: set[int] = set()
    for row in table.survey():
        for column in filter(row.cells.__getitem__, tracked):
            filled.add(column)
            if not _is_rating(row[column]):
                (taken if normalise(row[column]) in (TAKEN, NOT_TAKEN) else worded).add(column)
    as_exported = table.header[0] == "date" and max(tracked, default=0) < table.header.index("tags")
    kinds: dict[int, Kind] = {}
    questions = []
    for column in sorted(filled):
        title = table.titles[column]
        if column in taken or kind_of(title, upload, Kind.SYMPTOM) is Kind.MEDICATION:
            kinds[column] = Kind.MEDICATION
        elif known_name(Kind.SYMPTOM, title) or known_name(Kind.MOOD, title):
            kinds[column] = Kind.SYMPTOM
        elif column in worded:
            kinds[column] = Kind.MEDICATION
        elif as_exported and column > min(taken, default=column):
            questions.append(question := _question(column, title))
            is_symptom = upload.answers.get(question.key) == Kind.SYMPTOM
            kinds[column] = Kind.SYMPTOM if is_symptom else Kind.MEDICATION
        else:
            kinds[column] = Kind.SYMPTOM
    return kinds, questions


def _question(column: int, title: str) -> Question:
    return Question(
        key=f"column:{column + 1}",
        text=_("Are the numbers under “%(title)s” doses or ratings?") % {"title": title},
        choices={Kind.MEDICATION.value: _("Doses of a treatment"), Kind.SYMPTOM.value: _("Ratings of a symptom")},
        default=Kind.MEDICATION.value,
    )


def _is_rating(cell: str) -> bool:
    return parse_number(cell) in range(5)


def _rating(stamp: Stamp, name: str, cell: str) -> Finding:
    if not _is_rating(cell):
        return stamp.skip(_("The rating isn’t a number from 0 to 4"))
    is_mood = not known_name(Kind.SYMPTOM, name) and known_name(Kind.MOOD, name)
    return stamp.rating(Kind.MOOD if is_mood else Kind.SYMPTOM, name, parse_number(cell) or 0, "0-4")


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
