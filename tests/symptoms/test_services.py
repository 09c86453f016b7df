from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.core.exceptions import ValidationError
from django.utils import timezone

from symptoms import services
from symptoms.language.reports import Kind, Report
from symptoms.models import Entry, Source


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("name", "  "),
        ("name", "head\x00ache"),
        ("unit", "\ud800"),
        ("quote", "a" * 10_001),
        ("severity", float("nan")),
        ("severity", 11),
        ("value", float("inf")),
        ("at", datetime(1, 1, 1, tzinfo=UTC)),
        ("at", datetime(2999, 1, 1, tzinfo=UTC)),
        ("at", datetime.fromisoformat("2024-01-01T10:00")),
        ("ended_at", datetime(2001, 1, 1, tzinfo=UTC)),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_no_write_path_can_save_nonsense(log, field, value):
    with pytest.raises(ValidationError) as refusal:
        log(**{field: value})

    assert list(refusal.value.message_dict) == [field]
    assert not Entry.with_deleted.exists()


def test_a_nap_can_end_in_the_hour_that_repeats(log):
    began = datetime(2024, 11, 3, 1, 40, tzinfo=ZoneInfo("America/New_York"))

    entry = log("nap", at=began, ended_at=began.replace(minute=10, fold=1))

    entry.refresh_from_db()
    assert entry.ended_at - entry.at == timedelta(minutes=30)


def test_repeating_a_write_neither_doubles_nor_revives_an_entry(patient):
    report = Report(kind=Kind.SYMPTOM, name="nausea", at=timezone.now())
    first = services.log_entry(owner=patient, report=report, source=Source.VOICE, source_key="turn 1")
    services.delete_entry(entry=first)

    assert services.log_entry(owner=patient, report=report, source=Source.VOICE, source_key="turn 1") == first
    assert not patient.entries.exists()


def test_a_late_correction_does_not_undo_a_deletion(log, patient):
    stale = log()
    services.delete_entry(entry=patient.entries.get())

    services.change_entry(entry=stale, changes={"severity": 3})

    assert not patient.entries.exists()


def test_a_deleted_entry_is_erased_after_a_day(log):
    kept, deleted = log("nausea"), log()
    services.delete_entry(entry=deleted)
    services.erase_deleted_entries()
    assert Entry.with_deleted.count() == 2

    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        services.erase_deleted_entries()

    assert list(Entry.with_deleted.all()) == [kept]
