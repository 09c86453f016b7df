"""Filters and pages of entries, newest first."""

from datetime import date, datetime, time, timedelta
from typing import Any

from django.core import signing
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from accounts.models import User
from symptoms.models import Entry

CURSOR_SALT = "entries"


def matching(
    owner: User, *, name: str = "", since: date | None = None, until: date | None = None, **exactly: Any
) -> QuerySet[Entry]:
    entries = owner.entries.filter(**exactly)
    if name:
        entries = entries.filter(name__iexact=name)
    if since:
        entries = entries.filter(at__gte=datetime.combine(since, time.min, owner.zone))
    if until:
        entries = entries.filter(at__lt=datetime.combine(until + timedelta(days=1), time.min, owner.zone))
    return entries


def page_of(entries: QuerySet[Entry], *, limit: int, cursor: str | None) -> tuple[list[Entry], str | None]:
    """Also returns the next cursor. REST framework's paging can skip entries that share a time when one is deleted."""
    if cursor:
        entries = entries.filter(_after(cursor))
    found = list(entries.order_by("-at", "-created_at", "-id")[: limit + 1])
    return found[:limit], _cursor_at(found[limit - 1]) if len(found) > limit else None


def _cursor_at(entry: Entry) -> str:
    return signing.dumps([entry.at.isoformat(), entry.created_at.isoformat(), entry.id.hex], salt=CURSOR_SALT)


def _after(cursor: str) -> Q:
    try:
        at, created_at, entry_id = signing.loads(cursor, salt=CURSOR_SALT)
    except signing.BadSignature:
        raise ValidationError({"cursor": [_("This is not a cursor from `next`.")]}) from None
    return Q(at__lte=at) & (Q(at__lt=at) | Q(created_at__lt=created_at) | Q(created_at=created_at, id__lt=entry_id))
