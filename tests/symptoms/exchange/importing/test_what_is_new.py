from dataclasses import replace
from datetime import datetime, timedelta
from io import BytesIO
from math import nan
from uuid import uuid4

import pytest
from django.core.exceptions import ValidationError

from symptoms import services, terms
from symptoms.exchange.archive.writing import write_archive
from symptoms.exchange.export_csv import write_csv
from symptoms.exchange.findings import Unreadable
from symptoms.language.reports import Kind, Precision, Report
from symptoms.models import Entry, Source
from symptoms.viewing import Journal
from tests.symptoms.exchange.importing.conftest import SAMPLES, Importer, bearable, dose, steps, symptom

pytestmark = pytest.mark.usefixtures("small_batches")


def test_two_real_doses_survive_and_a_later_export_adds_only_the_third(importer):
    importer.imports(bearable(dose(), dose(), symptom()))
    assert importer.imports(bearable(symptom(), dose(), dose())) is None

    job = importer.imports(bearable(dose(day=2), dose(), symptom(), dose(), dose()))
    assert (job.added, importer.preview.known) == (2, 3)
    assert importer.journal("name").count("midodrine") == 4


def test_a_file_saved_another_way_adds_nothing(importer):
    importer.imports(bearable(dose(amount=2.5, note="with food")))
    respelt = bearable(dose(clock="8:00:00 AM", amount="2.50", name="MIDODRINE", note="with lunch"))
    assert importer.imports(respelt.replace(",", ";").replace("\n", "\r\n")) is None


def test_importing_again_undoes_nothing_that_the_patient_has_done_since(importer, patient):
    file = bearable(dose(), dose(day=2), symptom())
    importer.imports(file)
    terms.rename(owner=patient, kind="symptom", old="headache", new="the vice")
    first, second = patient.entries.filter(name="midodrine").order_by("at")
    services.change_entry(entry=first, changes={"value": 10})
    services.delete_entry(entry=second)
    patient.timezone = "Europe/London"
    patient.save()

    assert Importer(type(patient).objects.get(), importer.folder).imports(file) is None


def test_a_mood_scored_the_second_time_is_not_a_second_mood(importer):
    file = (SAMPLES / "daylio_8col.csv").read_bytes()
    importer.imports(file)
    assert importer.imports(file, **{"mood:drained": "2"}) is None


def test_a_dose_that_was_also_told_to_juno_counts_once(importer, patient, log):
    at = datetime(2021, 12, 1, 8, 0, 31, tzinfo=patient.zone)
    log("ibuprofen", kind=Kind.MEDICATION, value=5, unit="mg", at=at)
    for _ in range(2):
        importer.imports(bearable(dose(name="Advil"), dose(name="Advil")))
        assert sorted(importer.journal("source")) == ["form", "import"]


@pytest.mark.parametrize("export", ["csv", "archive"])
def test_junos_own_export_adds_nothing_to_the_account_it_came_from(importer, patient, log, export):
    for name in ("bearable_classic.csv", "apple_export.xml", "flaredown.csv", "daylio_9col.csv"):
        importer.imports((SAMPLES / name).read_bytes())
    for _ in range(2):
        log("Tummy ache", severity=3.5, side="left", quote="=1+1")
        log("note", kind=Kind.NOTE, quote="Two\nlines", precision=Precision.DAY)
    file = BytesIO()
    if export == "csv":
        write_csv(journal=Journal(patient), to=file)
    else:
        write_archive(patient=patient, to=file)
    terms.rename(owner=patient, kind="symptom", old="Tummy ache", new="the gripes")

    assert importer.imports(file.getvalue()) is None
    assert importer.preview.known == patient.entries.count()


def test_an_archive_restores_an_empty_account(importer, patient, stranger, log):
    log(source=Source.VOICE)
    patient.courses.create(name="midodrine")
    write_archive(patient=patient, to=(file := BytesIO()))

    job = Importer(stranger, importer.folder).imports(file.getvalue())
    assert (job.restores, job.can_undo) == (True, False)
    assert (stranger.entries.get().source, stranger.courses.get().name) == ("voice", "midodrine")


def test_names_become_junos_and_the_patients_own(importer, patient, log):
    terms.remember_term(owner=patient, kind="symptom", words="The Zaps", name="nerve pain")
    log("Wobbles", at=datetime(2020, 1, 1, tzinfo=patient.zone))
    names = ("THE ZAPS", "wobbles", "Left knee pain", "Glitter Vision", "Back (lower) pain", "Pain (odd) days")
    importer.imports(bearable(*map(symptom, names), dose(name="Advil")))

    assert set(importer.journal("name", "side", "quote")) == {
        ("nerve pain", "", ""),
        ("Wobbles", "", ""),
        ("knee pain", "left", ""),
        ("glitter vision", "", ""),
        ("lower back pain", "", "back (lower) pain"),
        ("pain (odd) days", "", ""),
        ("ibuprofen", "", "advil"),
    }
    assert importer.preview.renamed["Advil"] == "ibuprofen"


def test_a_row_that_no_form_would_accept_is_skipped_with_its_reason(importer):
    future = dose().replace("2021", "2099")
    importer.imports(bearable(symptom("x" * 121), dose(), future, symptom("y" * 150)))

    assert importer.journal("name") == ["midodrine"]
    assert [skip.rows for skip in importer.preview.skips] == [[2, 5], [4]]
    assert importer.preview.skips[0].reason == "Name: This is longer than 120 characters."


@pytest.mark.parametrize(
    "fault",
    [
        {"name": " "},
        {"name": ""},
        {"severity": 11},
        {"value": nan},
        {"value": -1},
        {"side": "up"},
        {"quote": "\0"},
        {"kind": "thing"},
        {"at": datetime.fromisoformat("2020-01-01")},
        {"at": None},
        {"ended_at": "earlier"},
        {"unit": "u" * 31},
    ],
)
def test_the_quick_check_refuses_what_logging_refuses(patient, fault):
    at = datetime(2020, 1, 1, tzinfo=patient.zone)
    fault = {"ended_at": at - timedelta(1)} if "ended_at" in fault else fault
    with pytest.raises(ValidationError):
        services.validate_report(owner=patient, report=replace(Report(kind=Kind.SYMPTOM, name="a", at=at), **fault))


def test_an_entry_saved_in_bulk_is_the_entry_that_logging_saves(patient):
    at = datetime(2020, 11, 1, 1, 30, 5, 7, fold=1, tzinfo=patient.zone)
    details = {"severity": 2.5, "value": 120, "diastolic": 80, "side": "left", "crash": True, "quote": "it’s 100%s"}
    report = Report(kind=Kind.VITAL, name="a", at=at, ended_at=at + timedelta(1), present=False, **details)
    services.log_entry(owner=patient, report=report, source=Source.IMPORT)
    services.save_imported(rows=services.prepare_imported(owner=patient, reports={"key": report}, import_id=uuid4()))

    own = {"id", "source_key", "import_id", "created_at", "updated_at"}
    one, other = Entry.kept.values(*(field.name for field in Entry._meta.fields if field.name not in own))
    assert one == other


def test_a_file_that_is_bad_at_its_very_end_leaves_the_journal_as_it_was(importer, patient):
    with pytest.raises(Unreadable):
        importer.imports(bearable(*(dose(day) for day in range(1, 9))) + '"9 Dec 2021","","08:0')
    assert (importer.journal("name"), patient.imports.count()) == ([], 0)


def test_a_file_past_the_limit_on_entries_is_refused(importer, monkeypatch):
    monkeypatch.setattr("symptoms.exchange.limits.ENTRIES", 2)
    with pytest.raises(Unreadable, match="more than 2 entries"):
        importer.imports(bearable(dose(), dose(), dose()))


def test_a_later_export_improves_a_days_total_and_an_earlier_one_does_not(importer):
    importer.imports(steps(900, 200))
    job = importer.imports(steps(900, 700, 50))
    assert (job.added, job.updated, importer.journal("value")) == (1, 1, [900, 700, 50])
    assert importer.imports(steps(900, 200)) is None

    importer.undoes(job)
    assert importer.journal("value") == [900, 200]


def test_a_total_that_the_patient_corrected_stays(importer, patient):
    importer.imports(steps(200))
    services.change_entry(entry=patient.entries.get(), changes={"value": 250})
    importer.imports(steps(700, 50))
    assert importer.journal("value") == [250, 50]


def test_imports_can_be_undone_in_any_order(importer):
    first, second, third = (importer.imports(steps(count)) for count in (100, 200, 300))
    for job, left in ((second, [300]), (third, [100]), (first, [])):
        importer.undoes(job)
        assert importer.journal("value") == left


def test_undo_takes_what_was_attached_to_an_entry_too(importer, patient):
    job = importer.imports(bearable(symptom(), dose()))
    patient.attachments.create(entry=patient.entries.get(name="headache"), kind="photo", size=1)
    importer.undoes(job)
    assert (Entry.with_deleted.count(), patient.attachments.count()) == (0, 0)


def test_discarding_entries_spares_other_peoples(patient, stranger, log):
    own, plain, pictured = log(), log(owner=stranger), log(owner=stranger)
    stranger.attachments.create(entry=pictured, kind="photo", size=1)
    services.discard_entries(owner=patient, ids=[own.pk, plain.pk, pictured.pk])
    assert set(Entry.with_deleted.all()) == {plain, pictured}


def test_undo_takes_only_that_imports_entries_and_the_file_can_come_in_again(importer, log):
    log("nausea")
    importer.imports(bearable(symptom()))
    file = bearable(symptom(), *(dose(day) for day in range(1, 6)))
    assert importer.undoes(importer.imports(file)).state == "undone"
    assert importer.journal("name") == ["headache", "nausea"]
    assert importer.imports(file).added == 5
