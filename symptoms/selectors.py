"""Reads from one patient's journal."""

from datetime import date, datetime, time, tzinfo

from django.db.models import Q, QuerySet

from accounts.models import User
from symptoms.language.reports import Report
from symptoms.models import REPORT_FIELDS, Entry, report_from


def journal_entries(owner: User, *, words: str = "", until: date | None = None) -> QuerySet[Entry]:
    """Newest first. Each of `words` must be in an entry's name, its rating or what was said."""
    entries = owner.entries.order_by("-at", "-created_at", "id")
    for word in words.split():
        entries = entries.filter(Q(name__icontains=word) | Q(quote__icontains=word) | Q(original_value__icontains=word))
    if until and until < date.max:
        entries = entries.filter(at__lte=datetime.combine(until, time.max, owner.zone))
    return entries


def as_reports(entries: QuerySet[Entry], zone: tzinfo) -> list[Report]:
    """Quicker than `as_report` on each, since no models are built."""
    return [report_from(row, row.pop("id"), zone) for row in entries.values("id", *REPORT_FIELDS)]


def count_newer(entry: Entry) -> int:
    """How many entries come before this one in the journal."""
    return entry.owner.entries.filter(Q(at__gt=entry.at) | Q(at=entry.at, created_at__gt=entry.created_at)).count()


def entries_with_deleted(owner: User) -> QuerySet[Entry]:
    return Entry.with_deleted.filter(owner=owner)
