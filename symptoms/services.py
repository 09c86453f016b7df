"""The one write path into a journal. Bad values raise ValidationError, by field, and write nothing."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from symptoms.language.reports import Report
from symptoms.models import REPORT_FIELDS, Entry, Source

UNDO_WINDOW = timedelta(days=1)


@transaction.atomic
def log_entry(*, owner: User, report: Report, source: Source, source_key: str = "") -> Entry:
    """A `source_key` that was used before gives that entry back as it is, deleted or not."""
    if source_key and (earlier := Entry.with_deleted.filter(owner=owner, source_key=source_key).first()):
        return earlier
    entry = Entry(owner=owner, entered_by=owner, source=source, source_key=source_key)
    return change_entry(entry=entry, changes=report_values(report))


def change_entry(*, entry: Entry, changes: dict[str, Any]) -> Entry:
    for name in changes.keys() & REPORT_FIELDS:
        setattr(entry, name, changes[name])
    entry.full_clean(exclude=["owner", "entered_by"], validate_unique=False, validate_constraints=False)
    entry.save()
    return entry


def delete_entry(*, entry: Entry) -> None:
    entry.deleted_at = timezone.now()
    entry.save(update_fields=["deleted_at", "updated_at"])


def restore_entry(*, entry: Entry) -> None:
    entry.deleted_at = None
    entry.save(update_fields=["deleted_at", "updated_at"])


def erase_deleted_entries() -> None:
    Entry.with_deleted.filter(deleted_at__lt=timezone.now() - UNDO_WINDOW).delete()


def report_values(report: Report) -> dict[str, Any]:
    return {name: getattr(report, name) for name in REPORT_FIELDS}
