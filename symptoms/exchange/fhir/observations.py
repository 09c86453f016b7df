"""Every entry but a medicine, as an Observation."""

from symptoms.exchange.fhir import codes
from symptoms.exchange.fhir.elements import (
    Json,
    body_site,
    concept,
    effective,
    entry_notes,
    informant,
    name_of,
    quantity,
    rating_given,
)
from symptoms.language.reports import Kind
from symptoms.language.scales import grade_on
from symptoms.models import Entry
from symptoms.viewing import Journal


def observation(journal: Journal, entry: Entry, patient: Json) -> Json:
    """`entry` is as the journal shows it, and `patient` is a reference."""
    what = _what(entry)
    return {
        "resourceType": "Observation",
        "id": str(entry.pk),
        "status": "final",
        "subject": patient,
        "performer": [informant(entry, patient)],
        **effective(journal, entry),
        **what,
        "component": [*what.get("component", []), *_ratings(entry)],
        "bodySite": body_site(entry),
        "method": concept(str(entry.get_source_display())),
        "note": entry_notes(journal, entry, "A habit, not one occasion." if entry.habitual else ""),
    }


def blood_pressure(text: str, systolic: float | None, diastolic: float | None) -> Json:
    """The panel always has both numbers, or says that one is unknown."""
    missing = {"dataAbsentReason": concept("", codes.UNKNOWN)}
    components = [
        {"code": concept("", code)}
        | (missing if value is None else {"valueQuantity": quantity(value, "mmHg", "mm[Hg]")})
        for code, value in ((codes.SYSTOLIC, systolic), (codes.DIASTOLIC, diastolic))
    ]
    return about(codes.VITAL_SIGNS, text, codes.BLOOD_PRESSURE) | {"component": components}


def about(category: codes.Coding, text: str, *codings: codes.Coding) -> Json:
    return {"category": [concept("", category)], "code": concept(text, *codings)}


def _what(entry: Entry) -> Json:
    if entry.kind == Kind.SYMPTOM:
        code = codes.SYMPTOM if entry.present else codes.SYMPTOM_ABSENT
        value = {"valueCodeableConcept": concept(name_of(entry.name)), "component": _amounts(entry)}
        return about(codes.SURVEY, code["display"], code) | value
    if (score := _score(entry)) is not None:
        return _uncoded(entry) | {"valueQuantity": quantity(score, f"on a scale of {entry.scale}", "{score}")}
    # A habit is not a measurement, and must not be charted as one.
    if entry.value is None or entry.habitual or not entry.present:
        return _uncoded(entry) | {"valueBoolean": entry.present, "component": _amounts(entry)}
    if (entry.kind, entry.name.lower()) == (Kind.VITAL, "blood pressure") and entry.unit in ("", "mmHg"):
        return blood_pressure(entry.name, entry.value, entry.diastolic)
    return _measurement(entry, entry.value) | {"component": _amounts(entry, value=False)}


def _score(entry: Entry) -> float | None:
    """Its place on another app's scale, such as a mood's, unless the entry also has an amount."""
    grade = grade_on(entry.scale, entry.original_value, entry.value)
    return None if entry.habitual or entry.unit or entry.value not in (None, grade) else grade


def _measurement(entry: Entry, value: float) -> Json:
    measure = codes.MEASURES.get((entry.kind, entry.name.lower()))
    if entry.kind == Kind.VITAL and _is_sdnn(entry):
        measure = codes.VARIABILITY
    if measure is None or entry.unit not in measure.units:
        return _uncoded(entry) | {"valueQuantity": _as_said(entry, value)}
    amount = quantity(value, entry.unit, measure.units[entry.unit])
    if (entry.kind, entry.unit) == (Kind.SLEEP, "min"):
        amount = quantity(round(value / 60, 3), "h", "h")
    return about(measure.category, _title(entry), *measure.codings) | {"valueQuantity": amount}


def _is_sdnn(entry: Entry) -> bool:
    return "sdnn" in f"{entry.name} {entry.scale}".lower()


def _is_daily_figure(entry: Entry) -> bool:
    return entry.kind == Kind.VITAL and entry.original_value in codes.DAILY_FIGURES


def _title(entry: Entry) -> str:
    """A day's highest pulse must not pass for an ordinary reading."""
    name = name_of(entry.name)
    if entry.scale == codes.SPREAD:
        return f"{name}, average"
    return f"{name}, {entry.original_value} of the day" if _is_daily_figure(entry) else name


def _uncoded(entry: Entry) -> Json:
    """Never among the vital signs, whose profile demands a code and a coded unit."""
    category = codes.ACTIVITY if entry.kind in (Kind.ACTIVITY, Kind.SLEEP) else codes.SURVEY
    return about(category, _title(entry)) | {"category": [concept("", category), concept(entry.kind)]}


def _as_said(entry: Entry, value: float) -> Json:
    shorthand = entry.kind == Kind.VITAL and entry.unit in codes.SHORTHAND_IN_READINGS
    return quantity(value, entry.unit, "" if shorthand else codes.UNITS.get(entry.unit, ""))


def _amounts(entry: Entry, *, value: bool = True) -> list[Json]:
    figures = {"Amount": entry.value if value else None, "Lower number": entry.diastolic}
    return [
        {"code": concept(label), "valueQuantity": _as_said(entry, figure)}
        for label, figure in figures.items()
        if figure is not None
    ]


def _ratings(entry: Entry) -> list[Json]:
    """Nothing is converted: a score is never given a grade, nor a grade a score."""
    is_symptom = entry.kind == Kind.SYMPTOM
    ratings = []
    if entry.severity is not None:
        code = codes.PAIN_SCORE if codes.PAIN.search(entry.name) else codes.SEVERITY
        label = concept("Severity, 0 to 10", code) if is_symptom else concept("Rating, 0 to 10")
        ratings.append({"code": label, "valueQuantity": quantity(entry.severity, "out of 10", "{score}")})
    if (given := rating_given(entry).strip()) and not _is_daily_figure(entry):
        grade = codes.GRADES.get(entry.original_value.lower()) if is_symptom else None
        label = concept("Severity, as given", codes.SEVERITY) if is_symptom else concept("As given")
        ratings.append({"code": label, "valueCodeableConcept": concept(given, grade) if grade else concept(given)})
    return ratings
