"""Filters and pages of entries, newest first."""

from datetime import date
from typing import Any

from django.core import signing
from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from symptoms.api.serializers import EntryQuerySerializer, journal_entry_json, valid
from symptoms.models import Entry
from symptoms.viewing import Journal

CURSOR_SALT = "entries"


def entry_page(request: Request, journal: Journal) -> dict[str, Any]:
    if repeated := [name for name, values in request.query_params.lists() if len(values) > 1]:
        raise ValidationError({name: [_("Give this only once.")] for name in repeated})
    query = valid(EntryQuerySerializer(data=request.query_params.dict()))
    limit, cursor = query.pop("limit"), query.pop("cursor", None)
    entries, cursor = _page_of(_matching(journal, **query), limit=limit, cursor=cursor, shared=bool(journal.share))
    following = cursor and replace_query_param(request.build_absolute_uri(), "cursor", cursor)
    return {"results": [journal_entry_json(journal, entry) for entry in entries], "next": following}


def _matching(
    journal: Journal, *, name: str = "", since: date = date.min, until: date = date.max, **exactly: Any
) -> QuerySet[Entry]:
    entries = journal.entries(since, until).filter(**exactly)
    return entries.filter(name__iexact=name) if name else entries


def _page_of(
    entries: QuerySet[Entry], *, limit: int, cursor: str | None, shared: bool
) -> tuple[list[Entry], str | None]:
    """Also returns the next cursor. REST framework's paging can skip entries that share a time when one is deleted."""
    # A cursor can be decoded, and when an entry was written is not shared.
    entries = entries.annotate(tiebreak=F("at" if shared else "created_at"))
    if cursor:
        entries = entries.filter(_after(cursor))
    found: list[Entry] = list(entries.order_by("-at", "-tiebreak", "-id")[: limit + 1])
    return found[:limit], _cursor_at(found[limit - 1]) if len(found) > limit else None


def _cursor_at(entry: Any) -> str:
    return signing.dumps([entry.at.isoformat(), entry.tiebreak.isoformat(), entry.id.hex], salt=CURSOR_SALT)


def _after(cursor: str) -> Q:
    try:
        at, tiebreak, entry_id = signing.loads(cursor, salt=CURSOR_SALT)
    except signing.BadSignature:
        raise ValidationError({"cursor": [_("This is not a cursor from `next`.")]}) from None
    return Q(at__lte=at) & (Q(at__lt=at) | Q(tiebreak__lt=tiebreak) | Q(tiebreak=tiebreak, id__lt=entry_id))
