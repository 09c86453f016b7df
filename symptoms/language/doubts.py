"""What is saved as heard, but worth reading back."""

from dataclasses import replace

from symptoms.language.reports import Doubt, DoubtKind, Kind, Report
from symptoms.language.terms import Draft
from symptoms.language.vocabulary import reading_facts, usual_dose

_MILLIGRAMS = {"g": 1000, "mg": 1, "mcg": 0.001}
MOST_TABLETS = 4


def doubts_about(drafts: list[Draft]) -> tuple[Doubt, ...]:
    doubts = []
    for index, draft in enumerate(drafts):
        report = draft.report
        heard = "" if report.value is None else f"{report.value:g} {report.unit}".strip()
        if draft.doubt:
            doubts.append(Doubt(draft.doubt[0], index, *draft.doubt[1:]))
        if report.kind is Kind.MEDICATION and any(map(_is_unusual_dose, (report, _in_all(draft)))):
            doubts.append(Doubt(DoubtKind.UNUSUAL_DOSE, index, heard))
        elif _is_impossible(report):
            doubts.append(Doubt(DoubtKind.IMPOSSIBLE_READING, index, heard or report.original_value))
    return tuple(doubts)


def _in_all(draft: Draft) -> Report:
    strength, unit = draft.strength or (1, draft.report.unit)
    return replace(draft.report, value=draft.report.value and draft.report.value * strength, unit=unit)


def _is_unusual_dose(report: Report) -> bool:
    if report.value is None or not report.present:
        return False
    if report.unit in ("tablets", "capsules"):
        return report.value > MOST_TABLETS
    usual = usual_dose(report.name)
    if usual and not report.unit:  # a count, or a strength without its unit
        return report.value > MOST_TABLETS and not any(
            usual[0] <= report.value * size <= usual[1] for size in (1, 0.001)
        )
    return bool(
        usual and report.unit in _MILLIGRAMS and not usual[0] <= report.value * _MILLIGRAMS[report.unit] <= usual[1]
    )


def _is_impossible(report: Report) -> bool:
    if report.value is None:
        return report.scale == "out of 10"  # "fifteen out of ten"
    if report.kind is Kind.SLEEP:
        return report.unit == "h" and report.value > 24
    possible = reading_facts(report.name).get("possible") if report.kind is Kind.VITAL else None
    if not possible:
        return False
    ranges = [[float(bound) for bound in span.split("-")] for span in possible.split(", ")]
    upside_down = report.diastolic is not None and not 20 <= report.diastolic < report.value
    return upside_down or not any(least <= report.value <= most for least, most in ranges)
