"""Visible: a row for each tracker and day. The category says what a number means."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from symptoms.exchange.findings import Finding, Findings, Upload
from symptoms.exchange.formats.trackers import Stamp, blank, kind_of, on_scale, undated
from symptoms.exchange.table import Table, normalise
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
YES_OR_NO = {"yes": 1, "true": 1, "no": 0, "false": 0}


def recognises(header: Sequence[str]) -> bool:
    return {"observation_date", "tracker_name", "observation_value"} <= set(header)


def read(table: Table, upload: Upload) -> Findings:
    dates = table.dates("observation_date")
    yield from dates.questions
    for row in table.rows():
        if not (day := dates.day(row["observation_date"])):
            yield undated(row.number)
            continue
        stamp, given = Stamp.on(day, row.number, upload), row["observation_value"]
        name, category = NAMES.get(normalise(row["tracker_name"]), row["tracker_name"]), row["tracker_category"].lower()
        if not given:
            yield blank(row.number)
        elif {category, name.lower()} & {"note", "notes"}:
            # An unquoted note spills into further cells at each comma.
            yield from stamp.with_note((), ", ".join([given, *row.cells[len(table.header) :]]))
        elif (number := YES_OR_NO.get(given.lower(), table.number(given))) is None:
            yield stamp.skip(_("The rating isn’t a number"))
        else:
            yield _observation(stamp, name, category, number, upload)


def _observation(stamp: Stamp, name: str, category: str, number: float, upload: Upload) -> Finding:
    if name.lower() == "crash":
        return stamp.entry(Kind.SYMPTOM, "crash", present=number != 0, crash=number != 0)
    if category == "measurement":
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
    return stamp.rating(Kind.ACTIVITY if category in EXERTION else Kind.SYMPTOM, name, number, "0-3")
