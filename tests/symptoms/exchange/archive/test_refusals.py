import json
from datetime import timedelta
from unittest.mock import patch
from uuid import uuid4

import pytest
import time_machine
from django.utils import timezone

from symptoms.exchange.archive import layout, ledger, reading
from symptoms.exchange.archive.models import Restoration
from symptoms.exchange.archive.restoring import is_empty, restore_archive
from symptoms.exchange.archive.tasks import sweep_restorations
from symptoms.exchange.findings import Unreadable
from symptoms.exchange.importing.inline import import_file
from tests.symptoms.exchange.archive.lives import archive_of, everything, members_of, with_rows, zip_of
from tests.voice.assistant.chat.files import PLACE, photo
from voice.memory.services import choose


def refusal(patient, path):
    choose(owner=patient, enabled=False, retention=7)
    before = everything(patient)
    with pytest.raises(Unreadable) as caught:
        restore_archive(patient=patient, path=path)
    patient.refresh_from_db()
    assert (everything(patient), patient.timezone, Restoration.objects.count()) == (before, "UTC", 0)
    return caught.value


def first_with(values):
    return lambda rows: [rows[0] | values, *rows[1:]]


@pytest.mark.parametrize(
    ("table", "values", "cause"),
    [
        ("symptoms.entry", {"severity": 11}, "severity"),
        ("symptoms.entry", {"value": float("nan")}, "ordinary number"),
        ("symptoms.entry", {"kind": "spell"}, "choices"),
        ("symptoms.entry", {"at": "2026-03-01T10:00"}, "“at”"),
        ("symptoms.entry", {"name": None}, "empty"),
        ("symptoms.entry", {"owner": "other"}, "someone else’s"),
        ("symptoms.entry", {"entered_by": 1}, "entered_by"),
        ("thread.turn", {"text": "\ud800"}, "Unicode"),
        ("thread.turn", {"sequence": 2**62}, "sequence"),
        ("thread.turn", {"call": str(uuid4())}, "isn’t in the archive"),
        ("thread.turn", {"outcome_json": {"job_id": "seven"}}, "outcome_json"),
        ("thread.turn", {"outcome_json": {"topics": ["\0"]}}, "null character"),
        ("thread.call", {"adaptation_json": json.loads('{"a":' * 30 + "1" + "}" * 30)}, "nested"),
        ("reminders.reminder", {"times": ["25:00"]}, "times"),
        ("assistant.announcement", {"links": [{"label": "Open", "path": "//example.org"}]}, "links"),
        ("accounts.user", {"timezone": "Mars/Olympus"}, "timezone"),
    ],
)
def test_a_bad_value_is_named_with_its_row(new, members, tmp_path, table, values, cause):
    refused = refusal(new, zip_of(with_rows(members, table, first_with(values)), tmp_path))

    assert table in refused.cause and cause in refused.cause
    assert refused.row == 1


@pytest.mark.parametrize(
    ("alter", "cause"),
    [
        (lambda members: members | {layout.MANIFEST: '{"version": 99}'}, "format 99"),
        (lambda members: with_rows(members, "symptoms.entry", first_with({"aura": True})), "newer Juno"),
        (lambda members: members | {"tables/symptoms.term.jsonl": ""}, "cut short"),
        (lambda members: members | {"tables/symptoms.term.jsonl": "[" * 100_000}, "nested"),
        (lambda members: {layout.COVER: ""}, "manifest.json is missing"),
        (lambda members: with_rows(members, "accounts.user", lambda rows: rows * 2), "exactly one person"),
        (lambda members: with_rows(members, "symptoms.entry", lambda rows: rows * 2), "twice"),
        (lambda members: with_rows(members, "thread.turn", lambda rows: [r | {"sequence": 1} for r in rows]), "clash"),
    ],
)
def test_a_bad_archive_is_refused_with_its_cause(new, members, tmp_path, alter, cause):
    assert cause in refusal(new, zip_of(alter(members), tmp_path)).cause


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ("MOST_BYTES", "larger than"),
        ("MOST_TABLE_BYTES", "unpacks to"),
        ("MOST_FILE_BYTES", "unpacks to"),
        ("MOST_MEMBERS", "files in it"),
        ("MOST_ROWS", "rows"),
    ],
)
def test_each_limit_is_kept(new, version_1, monkeypatch, limit, cause):
    monkeypatch.setattr(layout, limit, 10)
    assert cause in refusal(new, version_1).cause


def test_half_a_download_is_still_known_for_an_archive(new, version_1, tmp_path):
    (path := tmp_path / "half").write_bytes(version_1.read_bytes()[:5000])

    assert reading.is_archive(path)
    assert "cut short" in refusal(new, path).cause
    assert not reading.is_archive(zip_of({"export.xml": ""}, tmp_path))


def test_one_that_was_unpacked_and_zipped_again_restores(new, members, tmp_path):
    path = zip_of({f"juno/{name}": data for name, data in reversed(members.items())}, tmp_path)

    assert reading.is_archive(path)
    restore_archive(patient=new, path=path)
    assert new.entries.exists()


def test_an_attachment_is_cleaned_like_an_upload_whatever_the_archive_calls_it(new, version_1, tmp_path):
    members = with_rows(members_of(version_1), "attachments.content", lambda rows: rows[:1])
    members = with_rows(members, "attachments.attachment", first_with({"media_type": "text/html"}))
    file = json.loads(members["tables/attachments.content.jsonl"])["whole"]

    assert "something else" in refusal(new, zip_of(members | {file: "<html>"}, tmp_path)).cause
    restore_archive(patient=new, path=zip_of(members | {file: photo()}, tmp_path))

    kept = new.attachments.get(content__isnull=False)
    assert (kept.kind, kept.media_type) == ("photo", "image/jpeg")
    assert PLACE not in bytes(kept.content.whole)


def test_it_cannot_grant_a_role_or_point_at_anyone_elses_entry(new, members, log, tmp_path):
    theirs = str(log().pk)
    members = with_rows(members, "accounts.user", first_with({"role": "admin"}))
    members = with_rows(members, "assistant.announcement", first_with({"entry_ids": [theirs]}))

    restore_archive(patient=new, path=zip_of(members, tmp_path))

    new.refresh_from_db()
    assert new.is_patient
    assert theirs not in new.announcements.first().entry_ids


def test_an_account_in_use_is_not_restored_into(new, log, version_1):
    log(owner=new)
    assert "nothing in it" in refusal(new, version_1).cause


@pytest.fixture
def killed(new, members, tmp_path):
    """The path of an archive whose restore died near its end, with no chance to tidy up."""

    def die_late(fraction):
        if fraction > 0.9:
            raise SystemExit

    path = zip_of(members, tmp_path)
    with patch.object(ledger, "take_back"), pytest.raises(SystemExit):
        restore_archive(patient=new, path=path, progress=die_late)
    assert new.entries.exists()
    return path


def test_a_killed_restore_can_be_run_again(new, killed, stranger):
    assert is_empty(new)

    restore_archive(patient=new, path=killed)

    restore_archive(patient=stranger, path=killed)
    assert everything(new) == everything(stranger)


def test_the_sweeper_takes_back_a_killed_restore_and_leaves_what_was_added_since(new, killed, log):
    own = log("cough", owner=new)
    sweep_restorations()
    assert new.turns.exists()  # it may only be slow

    with time_machine.travel(timezone.now() + ledger.ABANDONED_AFTER + timedelta(seconds=1)):
        sweep_restorations()

    assert [table for table, rows in everything(new).items() if rows] == ["symptoms.entry"]
    assert list(new.entries.all()) == [own]


def test_an_import_does_not_count_on_what_a_killed_restore_left(new, killed, log):
    entries = new.entries.count()
    log("cough", owner=new)

    import_file(patient=new, path=killed, answers={}, progress=lambda fraction: None)
    with time_machine.travel(timezone.now() + 2 * ledger.ABANDONED_AFTER):
        sweep_restorations()

    assert new.entries.count() == entries + 1


def test_a_message_sent_during_an_export_leaves_no_loose_link(patient, new, tmp_path):
    from_tables = layout.tables

    def with_a_late_turn():
        for table in from_tables():
            if table.name == "memory.passage":
                turn = patient.turns.create(key="late", sequence=1, speaker="patient", spoken_at=timezone.now())
                patient.passages.create(origin="turn", turn=turn, said_at=turn.spoken_at)
            yield table

    with patch.object(layout, "tables", with_a_late_turn):
        path = archive_of(patient, tmp_path)
    restore_archive(patient=new, path=path)

    assert (patient.passages.count(), new.passages.count()) == (1, 0)
