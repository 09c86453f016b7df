"""The one write path into a journal. Bad values raise ValidationError, by field, and write nothing."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from symptoms import bulk
from symptoms.language.reports import Report
from symptoms.models import REPORT_FIELDS, Entry, Source

UNDO_WINDOW = timedelta(days=1)


class BatchError(Exception):
    """The reports in a batch that are not valid, by their index in it."""

    def __init__(self, errors: dict[int, ValidationError]) -> None:
        super().__init__(f"{len(errors)} reports are not valid")
        self.errors = errors


@transaction.atomic
def log_entry(*, owner: User, report: Report, source: Source, source_key: str = "", by: User | None = None) -> Entry:
    """A `source_key` that was used before gives that entry back as it is, deleted or not."""
    if source_key and (earlier := Entry.with_deleted.filter(owner=owner, source_key=source_key).first()):
        return earlier
    return add_entry(owner=owner, report=report, source=source, source_key=source_key, by=by)


def add_entry(*, owner: User, report: Report, source: Source, source_key: str, by: User | None = None) -> Entry:
    """For a caller who has just found that `source_key` is unused."""
    entry = _new_entry(owner, report, source, source_key)
    entry.entered_by = by or owner
    entry.save()
    return entry


def log_entries(*, owner: User, reports: Sequence[Report], source: Source) -> list[Entry]:
    """Saves all of the reports, or raises BatchError and saves none."""
    entries, errors = [], {}
    for index, report in enumerate(reports):
        try:
            entries.append(_new_entry(owner, report, source))
        except ValidationError as error:
            errors[index] = error
    if errors:
        raise BatchError(errors)
    return Entry.kept.bulk_create(entries)


def validate_report(*, owner: User, report: Report) -> None:
    """Raises what logging it would, and is quick enough for every row of a file."""
    if not bulk.is_plainly_valid(report):
        _new_entry(owner, report, Source.IMPORT)


def prepare_imported(*, owner: User, reports: Mapping[str, Report], import_id: UUID) -> bulk.Rows:
    """Takes reports by their source keys. It is apart from saving them so that no lock is held meanwhile."""
    for report in reports.values():
        validate_report(owner=owner, report=report)
    return bulk.Rows(reports, owner_id=owner.pk, entered_by_id=owner.pk, source=Source.IMPORT, import_id=import_id)


def save_imported(*, rows: bulk.Rows) -> None:
    rows.insert()


def change_entry(*, entry: Entry, changes: dict[str, Any]) -> Entry:
    """Writes only the changed fields, so that it can't undo a deletion or an edit made meanwhile."""
    changed = changes.keys() & REPORT_FIELDS
    for name in changed:
        setattr(entry, name, changes[name])
    _validate(entry)
    entry.save(update_fields=[*changed, "updated_at"])
    return entry


def delete_entry(*, entry: Entry) -> None:
    entry.deleted_at = timezone.now()
    entry.save(update_fields=["deleted_at", "updated_at"])


def delete_entries(*, owner: User, ids: Sequence[UUID]) -> list[UUID]:
    """Returns those that were theirs, and still there."""
    found = list(owner.entries.filter(pk__in=ids).values_list("pk", flat=True))
    now = timezone.now()
    owner.entries.filter(pk__in=found).update(deleted_at=now, updated_at=now)
    return found


def restore_entry(*, entry: Entry) -> None:
    entry.deleted_at = None
    entry.save(update_fields=["deleted_at", "updated_at"])


def discard_entry(*, entry: Entry) -> None:
    """For an entry that should never have been: it leaves nothing behind, and frees its source key."""
    entry.delete()


@transaction.atomic
def discard_entries(*, owner: User, ids: Sequence[UUID]) -> None:
    if ids and (attached := bulk.delete_unattached(owner_id=owner.pk, ids=ids)):
        # Filtering on the owner only afterwards keeps SQLite from walking their whole journal.
        owners = Entry.with_deleted.filter(pk__in=attached).order_by().values_list("pk", "owner")
        Entry.with_deleted.filter(pk__in=[pk for pk, whose in owners if whose == owner.pk]).only("pk").delete()


def erase_deleted_entries() -> None:
    Entry.with_deleted.filter(deleted_at__lt=timezone.now() - UNDO_WINDOW).delete()


def report_values(report: Report) -> dict[str, Any]:
    return {name: getattr(report, name) for name in REPORT_FIELDS}


def _new_entry(owner: User, report: Report, source: Source, source_key: str = "") -> Entry:
    entry = Entry(owner=owner, entered_by=owner, source=source, source_key=source_key, **report_values(report))
    _validate(entry)
    return entry


def _validate(entry: Entry) -> None:
    entry.full_clean(exclude=["owner", "entered_by"], validate_unique=False, validate_constraints=False)
