from dataclasses import dataclass
from datetime import date, datetime
from itertools import groupby
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Max, QuerySet
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.sharing.models import Access, Share
from accounts.tokens import digest

DAYS_A_PAGE = 14

# What each route is called in the log. Those with one label are shown as one.
USES = {
    "clinic": _("Their list of recent changes and alerts"),
    "mark_visit": _("Marked a visit"),
    "timeline": _("Timeline"),
    "calendar": _("Calendar"),
    "day": _("Entries"),
    "entries": _("Entries"),
    "patterns": _("Patterns"),
    "stand_tests": _("Stand tests"),
    "stand_test": _("Stand tests"),
    "summary": _("Visit summary"),
    "request_summary_pdf": _("Visit summary"),
    "summary_pdf_progress": _("Visit summary"),
    "summary_pdf": _("Downloaded the summary as a PDF"),
    "shared_fhir": _("Downloaded all that is shared, as a FHIR file"),
    "carer_add": _("The form for adding entries"),
    "carer_undo": _("Undoing their own entry"),
    "api_entries": _("Entries, by a program"),
    "api_insights": _("Patterns, by a program"),
    "api_fhir": _("All that is shared, as FHIR, by a program"),
    "api_add": _("Adding entries, by a program"),
    "api_undo": _("Undoing their own entry, by a program"),
}


@dataclass(frozen=True)
class ReadersDay:
    day: date
    share: Share
    first_at: datetime
    last_at: datetime
    uses: list[tuple[str, int]]  # what, and how many times


def invited_by(secret: str) -> Share | None:
    return Share.objects.filter(invitation_digest=digest(secret)).first()


def given_by(patient: User) -> QuerySet[Share]:
    shares = patient.shares_given.select_related("reader").annotate(last_used_at=Max("accesses__last_at"))
    return shares.order_by("-created_at")


def name_last_given(patient: User) -> str | None:
    named = patient.shares_given.exclude(patient_name="")
    return named.order_by("created_at").values_list("patient_name", flat=True).last()


def held_by(reader: User) -> QuerySet[Share]:
    return (
        Share.objects.standing().filter(reader=reader).select_related("patient").order_by(Lower("patient_name"), "id")
    )


def labels_of_readers(patient: User) -> dict[int | None, str]:
    return dict(patient.shares_given.exclude(reader=None).order_by("created_at").values_list("reader", "label"))


def access_log(patient: User, *, page: Any) -> tuple[Page, list[ReadersDay]]:
    """A page of days, newest first, and what each reader did on them."""
    accesses = Access.objects.filter(share__patient=patient)
    days = Paginator(accesses.values_list("day", flat=True).distinct().order_by("-day"), DAYS_A_PAGE).get_page(page)
    rows = accesses.filter(day__in=list(days)).select_related("share__reader").order_by("day", "share", "first_at")
    folded = [_fold(list(group)) for _key, group in groupby(rows, key=lambda row: (row.day, row.share_id))]
    return days, sorted(folded, key=lambda each: (each.day, each.last_at), reverse=True)


def _fold(rows: list[Access]) -> ReadersDay:
    uses: dict[str, int] = {}
    for row in rows:
        label = str(USES.get(row.what, row.what))
        uses[label] = uses.get(label, 0) + row.count
    first = rows[0]
    return ReadersDay(first.day, first.share, first.first_at, max(row.last_at for row in rows), list(uses.items()))
