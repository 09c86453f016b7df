import os
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from symptoms.exchange import limits
from symptoms.exchange.downloads import arriving, tasks

UPLOAD = uuid4()


@pytest.fixture(autouse=True)
def _signed_in_with_an_empty_folder(client, patient, settings, tmp_path):
    client.force_login(patient)
    settings.DATA_DIR = tmp_path


@pytest.fixture
def kept(tmp_path):
    return lambda: [path for path in tmp_path.rglob("*") if path.is_file()]


def send(client, piece, *, offset=0, size=8):
    return client.put(f"{reverse('upload_piece', args=[UPLOAD])}?size={size}&offset={offset}", piece)


def finish(client, *, size=8, name="diary.csv"):
    return client.post(reverse("finish_upload", args=[UPLOAD]), {"name": name, "size": size})


def test_a_piece_sent_twice_over_a_weak_connection_arrives_once(client, patient, kept):
    send(client, b"Date")
    send(client, b",A", offset=4)
    send(client, b",A", offset=4)
    send(client, b",B", offset=6)

    assert finish(client).json() == {"next": reverse("import", args=[(job := patient.imports.get()).pk])}
    assert job.path.read_bytes() == b"Date,A,B"
    assert kept() == [job.path]


@pytest.mark.parametrize("name", ["", "..", "a/..", "../../diary.csv", "x" * 900])
def test_a_files_name_is_only_shown(client, patient, kept, name):
    send(client, b"Date,A,B")
    assert finish(client, name=name).status_code == 200
    assert kept() == [patient.imports.get().path]


def test_a_file_with_a_piece_missing_is_refused(client, patient, kept):
    send(client, b"Date")
    assert "didn’t arrive" in send(client, b",B", offset=6).json()["refusal"]
    assert "didn’t arrive" in finish(client).json()["refusal"]
    assert (patient.imports.count(), kept()) == (0, [])


@pytest.mark.parametrize(
    ("opening", "size", "limit"), [(b"PK", arriving.MOST_BYTES + 1, "2.0"), (b"Date", limits.TABLE_BYTES + 1, "100.0")]
)
def test_an_oversize_file_is_refused_at_its_first_piece(client, kept, opening, size, limit):
    assert f"larger than {limit}" in send(client, opening, size=size).json()["refusal"]
    assert kept() == []


def test_a_file_cannot_outgrow_the_size_that_it_gave(client):
    send(client, b"Date,A,B")
    assert send(client, b",C", offset=8).status_code == 422


def test_nobody_else_can_finish_an_upload(client, stranger):
    send(client, b"Date,A,B")
    (other := Client()).force_login(stranger)
    assert finish(other).status_code == 422
    assert finish(client).status_code == 200


def test_a_cancelled_or_abandoned_upload_is_deleted(client, kept):
    send(client, b"Date")
    client.delete(reverse("upload_piece", args=[UPLOAD]))
    assert kept() == []

    send(client, b"Date")
    tasks.sweep_downloads()
    os.utime(kept()[0], (0, 0))
    tasks.sweep_downloads()
    assert kept() == []


def test_a_browser_without_scripts_sends_the_file_whole(client, patient):
    assert "Choose a file first." in client.post(reverse("your_data")).text
    client.post(reverse("your_data"), {"file": SimpleUploadedFile("diary.csv", b"Date,A,B")})
    assert patient.imports.get().path.read_bytes() == b"Date,A,B"
