"""A journal as one person may see it. Every page, chart, pattern and PDF reads through this, so all obey one grant."""

import re
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import wraps
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone

from accounts.access import SignedInRequest, View
from accounts.models import User
from accounts.sharing.models import Share
from accounts.sharing.services import record_access
from symptoms.language.reports import Kind
from symptoms.models import Entry

# A rating that is only figures ("3", "out of 5", "2 to 3") or a plain grade says no more than a score does.
PLAIN_RATING = re.compile(
    r"(?:[\d\s.,:/%+–-]|\b(?:out|of|to|am|pm|very|mild|moderate|severe|good|bad|poor|okay|better|worse"
    r"|min|max|average|lowest|highest|sdnn)\b)*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Journal:
    patient: User
    share: Share | None = None  # None when the patient is reading their own

    @property
    def zone(self) -> ZoneInfo:
        return self.patient.zone

    @property
    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)

    @property
    def words(self) -> bool:
        """Whether quotations, notes, questions and any other free text may be shown."""
        return self.share is None or self.share.words

    def allows(self, kind: str) -> bool:
        """The medicine list goes with medication, stand tests with vital, and safety alerts with symptom."""
        return self.share is None or (kind in self.share.kinds and (kind != Kind.NOTE or self.words))

    def clamp(self, since: date, until: date) -> tuple[date, date]:
        """As much of those days as is shared. With none of them, the first comes after the last."""
        if self.share is None:
            return since, until
        return max(since, self.share.since or since), min(until, self.share.until or until)

    def during(self, field: str, since: date = date.min, until: date = date.max) -> Q:
        """A filter on a date-time field, for those days in the patient's zone, as far as they are shared."""
        since, until = self.clamp(since, until)
        bounds = {}
        if since.year > 1:
            bounds[f"{field}__gte"] = datetime.combine(min(since, date(9998, 1, 1)), time.min, self.zone)
        if until.year < 9999:
            bounds[f"{field}__lte"] = datetime.combine(max(until, date(2, 1, 1)), time.max, self.zone)
        return Q(**bounds)

    def entries(self, since: date = date.min, until: date = date.max) -> QuerySet[Entry]:
        entries = self.patient.entries.filter(self.during("at", since, until))
        return entries.filter(kind__in=[kind for kind in Kind if self.allows(kind)]) if self.share else entries

    def rating(self, text: str) -> str:
        """An entry's `original_value` or `scale`, unless it is in words that are not shared."""
        return text if self.words or PLAIN_RATING.fullmatch(text) else ""

    def shown(self, entry: Entry) -> Entry:
        """A copy of one of `entries`, without whatever in it is not shared. Never save it."""
        entry = copy(entry)
        if not self.words:
            entry.quote = entry.site = ""
            entry.original_value = self.rating(entry.original_value)
            entry.scale = self.rating(entry.scale) if entry.original_value or entry.value is not None else ""
        if entry.ended_at and not self.covers(entry.ended_at.astimezone(self.zone).date()):
            entry.ended_at = None
        return entry

    def covers(self, day: date) -> bool:
        return self.clamp(day, day) == (day, day)

    def url(self, name: str, **kwargs: Any) -> str:
        """The address of a `journal_view`, for this reader."""
        if self.share:
            return reverse(f"shared:{name}", kwargs={"share_id": self.share.pk, **kwargs})
        return reverse(name, kwargs=kwargs)


def open_shared(*, reader: User, share_id: UUID, what: str) -> Journal:
    """The way into someone else's journal. The log is written first, so a read that can't be recorded fails."""
    share = get_object_or_404(Share.objects.standing().select_related("patient"), pk=share_id, reader=reader)
    record_access(shares=[share], what=what)
    timezone.activate(share.patient.zone)  # the middleware puts it back
    return Journal(share.patient, share)


def journal_view(view: Callable[..., HttpResponseBase]) -> View:
    """For a view that takes (request, journal), and is listed in `symptoms/reading_urls.py`."""

    @wraps(view)
    def with_journal(request: SignedInRequest, share_id: UUID | None = None, **kwargs: Any) -> HttpResponseBase:
        if share_id:
            route = request.resolver_match
            journal = open_shared(reader=request.user, share_id=share_id, what=(route and route.url_name) or "")
        elif request.user.is_patient:
            journal = Journal(request.user)
        else:
            raise PermissionDenied
        return view(request, journal, **kwargs)

    return with_journal
