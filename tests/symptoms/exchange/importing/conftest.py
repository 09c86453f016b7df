from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from symptoms.exchange.importing import inline, running, selectors, services
from symptoms.exchange.models import upload_folder

SAMPLES = Path(__file__).parent.parent / "samples"
HEADER = "date,weekday,time of day,category,rating/amount,detail,notes"


def bearable(*rows):
    return "\n".join([HEADER, *rows, ""])


def dose(day=1, clock="08:00", amount=5, name="Midodrine", note=""):
    return f"{day} Dec 2021,,{clock},Meds/Supplements,{amount},{name} (mg),{note}"


def symptom(name="Headache", day=1):
    return f"{day} Dec 2021,,am,Symptom,2,{name} (Moderate),"


def steps(*counts):
    """An Apple export with a day for each count, from 1 November."""
    record = (
        '<Record type="HKQuantityTypeIdentifierStepCount" sourceName="Watch" unit="count" value="{1}" '
        'startDate="2024-11-{0:02} 10:00:00 -0500" endDate="2024-11-{0:02} 11:00:00 -0500"/>'
    )
    records = "\n".join(record.format(*each) for each in enumerate(counts, 1))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<HealthData locale="en_US">\n{records}\n</HealthData>\n'


class Importer:
    """A patient with a file. The work that a child process would do is done here, when the test says so."""

    def __init__(self, patient, folder):
        self.patient, self.folder = patient, folder

    def file(self, content):
        path = self.folder / "export"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def imports(self, content, **answers):
        self.preview, job = inline.import_file(
            patient=self.patient, path=self.file(content), answers=answers, progress=lambda fraction: None
        )
        return job

    def undoes(self, job):
        services.undo_import(job=job)
        return self.waits_for(job)

    def uploads(self, content):
        file = SimpleUploadedFile("export.csv", self.file(content).read_bytes())
        return self.waits_for(services.begin_import(patient=self.patient, file=file))

    def waits_for(self, job):
        running.work_on(job.pk)
        job.refresh_from_db()
        self.preview = selectors.preview_of(job)
        return job

    def journal(self, *fields):
        return list(self.patient.entries.order_by("at", "name", "value").values_list(*fields, flat=len(fields) == 1))

    @property
    def copies(self):
        return list(upload_folder().iterdir())


@pytest.fixture
def importer(patient, tmp_path, settings):
    settings.DATA_DIR = tmp_path
    return Importer(patient, tmp_path)


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr("symptoms.exchange.importing.planning.BATCH", 2)
    monkeypatch.setattr("symptoms.exchange.importing.writing.BATCH", 2)
    monkeypatch.setattr("symptoms.exchange.importing.known.PAGE", 2)


@pytest.fixture
def after_first_batch(monkeypatch, small_batches):
    """Has something happen once, between an import's first batch and its second."""
    from symptoms import services as journal

    def arrange(happening):
        prepare, batches = journal.prepare_imported, []

        def prepare_and_count(**values):
            batches.append(values)
            if len(batches) == 2:
                happening()
            return prepare(**values)

        monkeypatch.setattr(journal, "prepare_imported", prepare_and_count)

    return arrange
