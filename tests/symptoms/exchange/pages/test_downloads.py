import io
import json
import zipfile

import pytest
from asgiref.sync import async_to_sync
from django.urls import reverse
from django.utils import timezone

from symptoms.exchange.aside import run_aside
from symptoms.exchange.downloads import making, services, tasks
from symptoms.exchange.downloads.models import KEPT_FOR, Download, Piece


@pytest.fixture(autouse=True)
def _signed_in_with_jobs_in_this_process(client, patient, monkeypatch):
    client.force_login(patient)
    monkeypatch.setattr(tasks, "run_aside", lambda job, row, most_seconds: job(row))


def ask_for(client, format):
    client.post(reverse("request_download"), {"format": format})
    return Download.objects.get(format=format)


def made(client, format):
    download = ask_for(client, format)
    tasks.make_download(str(download.pk))
    return client.get(reverse("download_file", args=[download.pk]))


def test_each_export_holds_the_patients_entries_and_nobody_elses(client, log, stranger):
    log("headache")
    log("nausea", owner=stranger)

    sheet, bundle, archive = (made(client, format).getvalue() for format in ("csv", "fhir", "archive"))

    assert json.loads(bundle)["resourceType"] == "Bundle"
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        unpacked = b"".join(map(opened.read, opened.namelist()))
    for content in (sheet, bundle, unpacked):
        assert b"headache" in content.lower()
        assert b"nausea" not in content.lower()


def test_a_large_file_is_sent_a_piece_at_a_time(client, log, monkeypatch):
    monkeypatch.setattr(making, "PIECE_BYTES", 50)
    log("headache")
    response = made(client, "csv")

    async def receive():
        return [piece async for piece in response]

    pieces = async_to_sync(receive)()
    assert len(pieces) > 2
    assert sum(map(len, pieces)) == int(response["Content-Length"])
    assert b"headache" in b"".join(pieces)


def test_a_double_tap_makes_one_file_and_asking_later_makes_a_fresh_one(client, log):
    first = ask_for(client, "csv")
    assert ask_for(client, "csv") == first
    tasks.make_download(str(first.pk))
    log("nausea")

    assert b"nausea" in made(client, "csv").getvalue()
    assert not Piece.objects.filter(download=first.pk).exists()


def test_a_file_is_gone_after_a_day(client):
    made(client, "csv")
    Download.objects.update(created_at=timezone.now() - KEPT_FOR)
    assert client.get(reverse("download_file", args=[Download.objects.get().pk])).status_code == 404
    tasks.sweep_downloads()
    assert (Download.objects.count(), Piece.objects.count()) == (0, 0)


def test_an_export_cancelled_while_it_is_written_stores_nothing(client, monkeypatch):
    download = ask_for(client, "csv")

    def write_and_be_cancelled(*, journal, to):
        to.write(b"headache")
        client.post(reverse("discard_download", args=[download.pk]))

    monkeypatch.setattr(making, "write_csv", write_and_be_cancelled)
    tasks.make_download(str(download.pk))
    assert (Download.objects.count(), Piece.objects.count()) == (0, 0)


def test_an_export_whose_process_dies_says_so(client, monkeypatch):
    monkeypatch.setattr(tasks, "run_aside", lambda job, row, most_seconds: False)
    assert made(client, "csv").status_code == 404
    assert "couldn’t make this file" in client.get(reverse("your_data")).text


def test_a_second_export_waits_for_the_first_without_holding_a_worker(client, monkeypatch):
    first, second = ask_for(client, "csv"), ask_for(client, "fhir")
    monkeypatch.setattr(making, "write_csv", lambda journal, to: tasks.make_download(str(second.pk)))
    tasks.make_download(str(first.pk))
    assert dict(Download.objects.values_list("format", "state")) == {"csv": "ready", "fhir": "waiting"}
    assert made(client, "fhir").status_code == 200


def test_an_export_that_died_with_its_worker_is_failed(client):
    assert services.claim_download(download_id=ask_for(client, "csv").pk)
    Download.objects.update(changed_at=timezone.now() - services.ABANDONED_AFTER)
    tasks.sweep_downloads()
    assert Download.objects.get().state == "failed"


def test_a_job_that_outlasts_its_time_is_ended(client):
    assert not run_aside(making.make_file, ask_for(client, "csv").pk, most_seconds=0)
