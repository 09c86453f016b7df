"""On whichever database the tests are given."""

import errno
import json
import stat
import uuid
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Event
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection, connections, transaction

from accounts.erasure.services import erase
from accounts.models import User
from juno.backups import services
from juno.backups.archive import Writer
from symptoms.exchange.models import upload_folder
from symptoms.models import Entry
from voice.thread.services import MicrophoneTaken, end_call, start_call, take_microphone

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _own_data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    (settings.DATA_DIR / "secret_key").write_text(settings.SECRET_KEY)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "juno.backup"


def every_row():
    return {model: list(model._base_manager.order_by("pk").values()) for model in apps.get_models()}


def names():
    return sorted(Entry._base_manager.values_list("name", flat=True))


def disk_is_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def rewrite(file, change):
    with ZipFile(file) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members["manifest.json"])
    change(manifest)
    with ZipFile(file, "w") as archive:
        for name, content in (members | {"manifest.json": json.dumps(manifest)}).items():
            archive.writestr(name, content)


def test_a_restore_brings_back_every_row_and_waiting_upload(file, log, api):
    log("headache", quote="Tabs\t, lines\n, a \\N and 頭痛")
    (upload := upload_folder() / f"{uuid.uuid4()}.upload").write_text("date,pain")
    before = every_row()
    call_command("backup", file)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600

    Entry._base_manager.all().delete()
    upload.unlink()
    log("nausea")
    later = User.objects.create(email="later@example.org")
    call_command("restore", file, replace=True)

    assert every_row() == before and upload.read_text() == "date,pain"
    assert [entry["name"] for entry in api.get("/api/v1/entries/").json()["results"]] == ["headache"]
    assert User.objects.create(email="next@example.org").pk > later.pk  # or they would get the other's sign-in


def test_a_backup_holds_one_moment_while_others_write(file, log):
    writing, done = Event(), Event()

    def write_in_pairs():
        for number in count():
            with transaction.atomic():
                User.objects.create(email=f"{number}@example.org")
                log()
            writing.set()
            if done.wait(0.02):
                break
        connections.close_all()

    with ThreadPoolExecutor() as others:
        writer = others.submit(write_in_pairs)
        assert writing.wait(30)
        try:
            call_command("backup", file)
        finally:
            done.set()
        writer.result()
    call_command("restore", file, replace=True)
    assert Entry._base_manager.count() == User.objects.count() - 1 > 0


def test_a_running_call_cannot_write_into_what_was_restored(file, patient):
    running = take_microphone(owner=patient, call_id=start_call(owner=patient).pk)
    call_command("backup", file)
    call_command("restore", file, replace=True)
    with pytest.raises(MicrophoneTaken):
        end_call(call=running)
    end_call(call=take_microphone(owner=patient, call_id=running.pk))


def test_someone_erased_since_the_backup_stays_erased(file, log, patient, stranger):
    log("headache")
    log("nausea", owner=stranger)
    call_command("backup", file)
    erase(person=patient)
    call_command("restore", file, replace=True)
    assert list(User.objects.all()) == [stranger] and names() == ["nausea"]


def test_a_new_installation_takes_the_data_and_the_key(file, log, settings, capsys):
    log()
    call_command("backup", file)
    User.objects.all().delete()
    key_file, old_key, settings.SECRET_KEY = settings.DATA_DIR / "secret_key", settings.SECRET_KEY, "another"
    key_file.write_text("another")
    call_command("restore", file)
    assert names() == ["headache"] and key_file.read_text() == old_key
    assert "restart it" in capsys.readouterr().err


def test_a_backup_from_before_a_migration_is_brought_up_to_date(file, log):
    log()
    call_command("migrate", "sessions", "zero", verbosity=0, skip_checks=True)
    try:
        call_command("backup", file)
    finally:
        call_command("migrate", "sessions", verbosity=0, skip_checks=True)
    call_command("restore", file, replace=True)
    assert names() == ["headache"] and "django_session" in connection.introspection.table_names()


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda file: file.unlink(), "No such file"),
        (lambda file: file.write_text("date,pain"), "not made by juno backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:-100]), "cut short or damaged"),
        (lambda file: rewrite(file, lambda its: its["members"].append("../elsewhere")), "cut short or damaged"),
        (lambda file: rewrite(file, lambda its: its.update(version=2)), "Upgrade Juno"),
        (lambda file: rewrite(file, lambda its: its["database"]["migrations"].append(["a", "b"])), "Upgrade Juno"),
        (lambda file: rewrite(file, lambda its: its["database"].update(vendor="other")), "is of other"),
    ],
)
def test_a_file_that_cannot_be_restored_changes_nothing(file, log, spoil, complaint):
    call_command("backup", file)
    log()
    spoil(file)
    with pytest.raises(CommandError, match=f"{complaint}.*Nothing was changed"):
        call_command("restore", file, replace=True)
    assert names() == ["headache"]


def test_a_restore_that_fails_late_changes_nothing(file, log, monkeypatch):
    call_command("backup", file)
    log()
    monkeypatch.setattr(services, "erased_since", disk_is_full)
    with pytest.raises(CommandError, match=r"No space left.*Nothing was changed"):
        call_command("restore", file, replace=True)
    assert names() == ["headache"]


def test_neither_data_nor_a_file_is_overwritten_unasked(file, patient):
    call_command("backup", file)
    with pytest.raises(CommandError, match="add --replace"):
        call_command("restore", file)
    with pytest.raises(CommandError, match="exists already"):
        call_command("backup", file)


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"no folder .*nowhere\. "):
        call_command("backup", tmp_path / "nowhere" / "monday.juno")


def test_a_backup_that_fills_the_disk_leaves_no_file(file, monkeypatch):
    monkeypatch.setattr(Writer, "finish", disk_is_full)
    with pytest.raises(CommandError, match="No space left"):
        call_command("backup", file)
    assert [path.name for path in file.parent.iterdir()] == ["data"]
