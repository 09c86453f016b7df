"""Every code that the bundle uses. What has none here goes as text. docs/reference/formats.md has the notices."""

import re
from dataclasses import dataclass

from symptoms.language.reports import Kind

Coding = dict[str, str]

UCUM = "http://unitsofmeasure.org"


def _loinc(code: str, display: str) -> Coding:
    return {"system": "http://loinc.org", "code": code, "display": display}


def _snomed(code: str, display: str) -> Coding:
    return {"system": "http://snomed.info/sct", "code": code, "display": display}


def _hl7(system: str, code: str) -> Coding:
    return {"system": f"http://terminology.hl7.org/CodeSystem/{system}", "code": code}


SYMPTOM = _loinc("75325-1", "Symptom")
SYMPTOM_ABSENT = _loinc("111551-8", "Symptom absent")
SEVERITY = _loinc("64750-3", "Severity of symptoms")
PAIN_SCORE = _loinc("72514-3", "Pain severity - 0-10 verbal numeric rating [Score] - Reported")
HEART_RATE = _loinc("8867-4", "Heart rate")
RESTING_HEART_RATE = _loinc("40443-4", "Heart rate --resting")
LYING_HEART_RATE = _loinc("68999-2", "Heart rate --supine")
STANDING_HEART_RATE = _loinc("69001-6", "Heart rate --standing")
BLOOD_PRESSURE = _loinc("85354-9", "Blood pressure panel with all children optional")
SYSTOLIC = _loinc("8480-6", "Systolic blood pressure")
DIASTOLIC = _loinc("8462-4", "Diastolic blood pressure")
SDNN = _loinc("80404-7", "R-R interval.standard deviation (Heart rate variability)")
STEPS = _loinc("55423-8", "Number of steps in unspecified time Pedometer")
SLEEP_DURATION = _loinc("93832-4", "Sleep duration")
BREATHING_RATE = _loinc("9279-1", "Respiratory rate")
TEMPERATURE = _loinc("8310-5", "Body temperature")
WEIGHT = _loinc("29463-7", "Body weight")
OXYGEN = _loinc("2708-6", "Oxygen saturation in Arterial blood")

GRADES = {
    "mild": _snomed("255604002", "Mild"),
    "moderate": _snomed("6736007", "Moderate"),
    "severe": _snomed("24484000", "Severe"),
}

SURVEY = _hl7("observation-category", "survey")
ACTIVITY = _hl7("observation-category", "activity")
VITAL_SIGNS = _hl7("observation-category", "vital-signs")
UNKNOWN = _hl7("data-absent-reason", "unknown")
PATIENT_SPECIFIED = _hl7("medication-statement-category", "patientspecified")

PARTS_OF_DAY = {"morning": "MORN", "afternoon": "AFT", "evening": "EVE", "night": "NIGHT"}

# Cups, pints, spoons and ounces differ by country, so they have no code.
UNITS = {unit: unit for unit in ("mg", "g", "kg", "h", "min", "ms", "m", "km", "%", "mmol/L", "mg/dL", "kcal")}
UNITS |= {"mcg": "ug", "ml": "mL", "l": "L", "iu": "[iU]", "lb": "[lb_av]", "st": "[stone_av]", "miles": "[mi_i]"}
UNITS |= {"bpm": "/min", "mmHg": "mm[Hg]", "°C": "Cel", "°F": "[degF]"}
# Said of blood sugar and peak flow, these are short for a concentration and a rate.
SHORTHAND_IN_READINGS = ("mg", "l")
PAIN = re.compile(r"\b(?:pain|aches?|\w*(?:head|ear|tooth|back)ache|migraine|sciatica|sore throat)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Measure:
    codings: tuple[Coding, ...]
    units: dict[str, str]  # the UCUM code, by Juno's unit; in any other unit, the entry is not coded
    category: Coding


PER_MINUTE = dict.fromkeys(("", "bpm", "/min", "breaths/min", "count/min"), "/min")
MEASURES: dict[tuple[str, str], Measure] = {
    (Kind.VITAL, "heart rate"): Measure((HEART_RATE,), PER_MINUTE, VITAL_SIGNS),
    (Kind.VITAL, "resting heart rate"): Measure((HEART_RATE, RESTING_HEART_RATE), PER_MINUTE, VITAL_SIGNS),
    (Kind.VITAL, "breathing rate"): Measure((BREATHING_RATE,), PER_MINUTE, VITAL_SIGNS),
    (Kind.VITAL, "temperature"): Measure((TEMPERATURE,), {"°C": "Cel", "°F": "[degF]"}, VITAL_SIGNS),
    (Kind.VITAL, "weight"): Measure((WEIGHT,), {"kg": "kg", "lb": "[lb_av]"}, VITAL_SIGNS),
    (Kind.VITAL, "oxygen"): Measure((OXYGEN,), {"%": "%"}, VITAL_SIGNS),
    (Kind.ACTIVITY, "steps"): Measure((STEPS,), {"": "{steps}", "steps": "{steps}"}, ACTIVITY),
    (Kind.SLEEP, "sleep"): Measure((SLEEP_DURATION,), {"h": "h", "min": "min"}, ACTIVITY),
}
# Devices also report RMSSD, which is another number: only what is known to be SDNN is coded as that.
VARIABILITY = Measure((SDNN,), {"ms": "ms"}, SURVEY)
# How an import marks, in `original_value`, a figure that stands for a day of a wearable's readings.
DAILY_FIGURES = ("average", "lowest", "highest")
SPREAD = "min/average/max"  # the `scale` of an imported average whose range is in `original_value`
