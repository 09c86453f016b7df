"""From an export to the journal."""

from io import BytesIO

import pytest

from symptoms.exchange.archive.writing import write_archive
from symptoms.exchange.findings import Unreadable
from tests.sharing import share_with
from tests.symptoms.exchange.apple.exports import NEW_YORK, SAMPLE, SAMPLES, export, pulse, record, sleep, steps, zipped
from tests.symptoms.exchange.fhir_rules import codes_of
from tests.symptoms.exchange.importing.conftest import Importer
from tests.symptoms.exchange.test_fhir import resources

IOS_16 = (SAMPLES / "apple_export_ios16.xml").read_bytes()
FATIGUE = record("Fatigue", "HKCategoryValueSeverityMild", "07:00")
MORNING = (FATIGUE, steps(500, "08:00", "08:10"), pulse(70, "07:00"), sleep("AsleepCore", "00:00", "03:00"))
LATER = (
    *(steps(300, "15:00", "15:10"), steps(900, "13 09:00", "13 09:10"), sleep("AsleepREM", "03:00", "06:00")),
    *(pulse(value, f"{hour}:00") for hour, value in ((10, 60), (11, 130), (12, 80))),
)


def shown(entry):
    local = entry.at.astimezone(NEW_YORK)
    when = f"{local:%d %H:%M}" if entry.precision == "minute" else f"{local:%d}"
    if entry.kind == "symptom":
        return entry.name, when, entry.present, entry.original_value, entry.severity
    if entry.kind == "sleep":
        return entry.name, when, round(entry.value * 60)
    return entry.name, when, entry.value, *([entry.diastolic] if entry.diastolic else []), entry.unit


@pytest.mark.parametrize(
    "content", [SAMPLE, IOS_16, zipped({"apple_health_export/export.xml": IOS_16})], ids=["xml", "ios 16", "zip"]
)
def test_the_samples_give_what_was_recorded_and_only_once(importer, patient, content):
    importer.imports(content)
    assert importer.preview.skipped == 0
    assert importer.imports(SAMPLE) is None

    assert sorted(map(shown, patient.entries.all())) == [
        ("blood pressure", "12 08:00", 104, 68, "mmHg"),
        ("dizziness", "12 07:55", True, "", None),
        ("fainting", "12 22:00", False, "", None),
        ("fatigue", "12 12:00", True, "Severe", None),
        ("headache", "12 21:00", True, "Moderate", None),
        ("heart rate", "12 07:40", 71, "bpm"),
        ("heart rate", "12 07:52", 118.5, "bpm"),
        ("heart rate variability", "12 06:10", 31.42, "ms"),
        ("loss of appetite", "13 12:00", True, "", None),
        ("palpitations", "12 07:55", True, "Mild", None),
        ("resting heart rate", "12", 66, "bpm"),
        ("sleep", "12", 430),
        ("sleep changes", "13 12:00", True, "", None),
        ("steps", "12", 800, "steps"),
        ("time in bed", "12", 510),
        ("weight", "12 08:05", 141, "lb"),
    ]
    assert patient.entries.get(name="weight").quote == "before breakfast"
    assert f"{patient.entries.get(name='headache').ended_at.astimezone(NEW_YORK):%d %H:%M}" == "13 09:00"


def test_a_later_export_completes_the_day_and_an_earlier_one_takes_nothing_back(importer, patient):
    importer.imports(export(*MORNING))
    importer.imports(export(*LATER, *MORNING))
    assert importer.imports(export(*MORNING)) is None

    assert sorted(map(shown, patient.entries.all())) == [
        ("fatigue", "12 07:00", True, "Mild", None),
        ("heart rate", "12", 85, "bpm"),
        ("heart rate", "12 10:00", 60, "bpm"),
        ("heart rate", "12 11:00", 130, "bpm"),
        ("sleep", "12", 360),
        ("steps", "12", 800, "steps"),
        ("steps", "13", 900, "steps"),
    ]


@pytest.mark.parametrize("made", [("09:00", "11:00"), ("16:00", "18:00")])
def test_the_earlier_of_two_exports_from_one_day_takes_nothing_back(importer, made):
    first, second = (f'<ExportDate value="2024-11-12 {clock}:00 -0500"/>' for clock in made)
    earlier = export(first, steps(500, "08:00", "08:10"))
    importer.imports(earlier)
    importer.imports(export(second, steps(500, "08:00", "08:10"), steps(300, "10:00", "10:10")))

    assert importer.imports(earlier) is None
    assert importer.journal("value") == [800]


@pytest.mark.parametrize("made", ["2099-01-01 09:00:00 -0500", "some time"])
def test_an_export_with_a_wrong_date_holds_up_no_later_one(importer, made):
    importer.imports(export(f'<ExportDate value="{made}"/>', steps(500, "08:00", "08:10")))
    assert importer.preview.skipped == 0
    importer.imports(export('<ExportDate value="2098-01-01 09:00:00 -0500"/>', steps(800, "08:00", "08:10")))
    assert importer.journal("value") == [800]


def test_variability_is_still_sdnn_once_restored_and_shared_without_words(importer, patient, stranger, clinician):
    times = ("06:00", "13 06:00", "13 07:00")  # one day's only reading, and another's average
    importer.imports(export(*(record("HeartRateVariabilitySDNN", 30, at, unit="ms") for at in times)))
    write_archive(patient=patient, to=(archive := BytesIO()))
    assert Importer(stranger, importer.folder).imports(archive.getvalue()).restores

    shared = resources(stranger, share_with(clinician, patient=stranger, words=False))
    assert [codes_of(each["code"]) for each in shared] == [["80404-7"]] * 2


def test_an_export_made_in_summer_with_other_device_addresses_adds_nothing(importer):
    importer.imports(export(pulse(70, "2024-11-12 23:30:00 -0500", device="HKDevice: 0x281a01c20, name:Apple Watch")))
    again = pulse(70, "2024-11-13 00:30:00 -0400", device="HKDevice: 0x30c4f7b10, name:Apple Watch")
    assert importer.imports(export(again)) is None
    assert importer.journal("value") == [70]


def test_every_other_kind_of_record_is_one_that_the_journal_accepts(importer):
    importer.imports(
        export(
            record("MenstrualFlow", "HKCategoryValueVaginalBleedingHeavy", "01 00:00", "05 00:00"),
            record("MoodChanges", "HKCategoryValuePresencePresent"),
            record("MindfulSession", "HKCategoryValueNotApplicable", "08:00", "08:10"),
            record("NumberOfTimesFallen", 1, unit="count"),
            record("NumberOfAlcoholicBeverages", 2, unit="count"),
            record("DietarySodium", 800, unit="mg"),
            record("DietaryWater", 250, unit="mL"),
            record("InhalerUsage", 2, unit="count"),
            record("InsulinDelivery", 1, "08:00", "09:00", unit="IU", marks={"HKInsulinDeliveryReason": 1}),
            record("PeakExpiratoryFlowRate", 410, unit="L/min"),
        )
    )
    assert (importer.preview.new, importer.preview.skipped) == (10, 0)


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "empty"), (export(), "no entries"), (SAMPLE[:-200], "cut short")], ids=range(3)
)
def test_a_refused_export_leaves_the_journal_as_it_was(importer, content, cause):
    with pytest.raises(Unreadable, match=cause):
        importer.imports(content)
    assert importer.journal("name") == []
