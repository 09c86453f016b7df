"""Logs a tap, once."""

from datetime import datetime, timedelta
from uuid import uuid4

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from symptoms.language.reports import Precision, Report
from symptoms.models import Entry, Source
from symptoms.services import log_entry
from symptoms.taps.offers import AS_USUAL, CRASHED, Offer

KEY_PREFIX = "tap:"
SAME_TAP = timedelta(minutes=2)


@transaction.atomic
def log_tap(*, patient: User, offer: Offer) -> tuple[Entry, bool]:
    """Gives the entry, and whether it is new. "As usual" and "crashed" are each logged once a day."""
    User.objects.select_for_update().get(pk=patient.pk)  # two taps at once take turns
    now, whole_day = timezone.localtime(timezone=patient.zone), offer in (AS_USUAL, CRASHED)
    since = now.replace(hour=0, minute=0, second=0, microsecond=0, fold=0) if whole_day else timezone.now() - SAME_TAP
    if earlier := taps(patient, since).filter(**offer._asdict()).first():
        return earlier, False
    precision = Precision.DAY if whole_day else Precision.MINUTE
    report = Report(**offer._asdict(), at=now, precision=precision, crash=offer == CRASHED)
    return log_entry(owner=patient, report=report, source=Source.FORM, source_key=f"{KEY_PREFIX}{uuid4()}"), True


def taps(patient: User, since: datetime) -> QuerySet[Entry]:
    """Newest first."""
    return patient.entries.filter(at__gte=since, source_key__startswith=KEY_PREFIX)
