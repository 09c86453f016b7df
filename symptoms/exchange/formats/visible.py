"""Visible: a row for each tracker and day. The category says what a number means."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from symptoms.exchange.findings import Finding, Findings, Upload
from symptoms.exchange.formats.people import check_one_person
from symptoms.exchange.formats.trackers import Stamp, blank, kind_of, known_name, on_scale, undated, without_emoji
from symptoms.exchange.table import Row, Table, normalise
from symptoms.language.reports import Kind

LABEL = "Visible"
EXERTION = ("physical", "cognitive", "social", "emotional")
MEDICINES = ("medication", "medications", "supplement", "supplements")
NAMES = {
    "physically active": "physical exertion",
    "mentally demanding": "mental exertion",
    "socially demanding": "social exertion",
    "emotionally stressful": "emotional exertion",
    "hr variability": "heart rate variability",
}
AS_EXPORTED = ("observation_date", "tracker_name", "tracker_category", "observation_value")
NOTES = {"note", "notes"}
HIGHEST = 3
YES_OR_NO = {"yes": 1, "true": 1, "no": 0, "false": 0}


def recognises(header: Sequence[str]) -> bool:
    return {"observation_date", "tracker_name", "observation_value"} <= set(header)


def read(table: Table, upload: Upload) -> Findings:
    check_one_person(table)
    dates = table.dates("observation_date")
    yield from dates.questions
    for row in table.rows():
        if not (day := dates.day(row["observation_date"])):
            yield undated(row.number)
            continue
        stamp, (name, category, given) = Stamp.on(day, row.number, upload), _cells(row, table)
        name = NAMES.get(normalise(name)) or without_emoji(name)
        if not given:
            yield blank(row.number)
        elif {category, name.lower()} & NOTES:
            yield from stamp.with_note((), given)
        elif (number := YES_OR_NO.get(given.lower(), table.number(given))) is None:
            yield stamp.skip(_("The rating isn’t a number"))
        else:
            yield _observation(stamp, name, category, number, upload)


def _cells(row: Row, table: Table) -> tuple[str, str, str]:
    """The name, category and value. An unquoted note or name spills into further cells at each comma."""
    name, category, given = row["tracker_name"], normalise(row["tracker_category"]), row["observation_value"]
    spilt = row.cells[len(table.header) :]
    if {category, name.lower()} & NOTES:
        return name, category, ", ".join([given, *spilt])
    if spilt and table.header == AS_EXPORTED:
        return ", ".join(row.cells[1:-2]), normalise(row.cells[-2]), row.cells[-1]
    return name, category, given


def _observation(stamp: Stamp, name: str, category: str, number: float, upload: Upload) -> Finding:
    if name.lower() == "crash":
        return stamp.entry(Kind.SYMPTOM, "crash", present=number != 0, crash=number != 0)
    if category == "measurement" or (number > HIGHEST and known_name(Kind.VITAL, name)):
        return stamp.reading(name, number)
    if category == "experience":
        return stamp.entry(kind_of(name, upload, Kind.SYMPTOM), name, present=number != 0)
    if category in MEDICINES:
        return stamp.entry(Kind.MEDICATION, name, present=number != 0, original_value=f"{number:g}")
    # On these two scales zero is the worst answer, and no absence.
    if name.lower() in ("sleep", "sleep quality"):
        return stamp.entry(Kind.SLEEP, "sleep quality", **on_scale(number, "0-3"))
    if category.startswith("funcap"):
        return stamp.entry(Kind.NOTE, "FUNCAP answer", quote=name, **on_scale(number, "0-6"))
    if category in EXERTION:
        return stamp.rating(Kind.ACTIVITY, name, number, "0-3")
    return stamp.symptom(name, number, "0-3")
