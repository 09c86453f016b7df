"""What a carer may write: new entries within the grant, which they can take back for a day."""

from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from symptoms import services
from symptoms.language.reports import OwnTerm, Report
from symptoms.models import Entry, Source
from symptoms.terms import own_terms
from symptoms.viewing import Journal

ERASED_CARERS_KEY = "carer:erased:"


def is_a_carers(entry: Entry) -> bool:
    if entry.entered_by_id is None:
        return entry.source_key.startswith(ERASED_CARERS_KEY)
    return entry.entered_by_id != entry.owner_id


def carer_of(journal: Journal) -> User:
    if not (journal.share and journal.share.may_add and journal.share.reader):
        raise PermissionDenied(_("Only a carer can add to someone else’s journal."))
    return journal.share.reader


def usable_terms(journal: Journal) -> tuple[OwnTerm, ...]:
    """The patient's own names for things are among their words: trying one would show what it stands for."""
    return own_terms(journal.patient) if journal.words else ()


def add_entry(*, journal: Journal, report: Report, source: Source, key: str = "") -> Entry:
    carer = carer_of(journal)
    if not journal.allows(report.kind):
        raise ValidationError({"kind": _("This kind of entry isn’t shared with you.")})
    if not journal.covers(report.at.astimezone(journal.zone).date()):
        raise ValidationError({"at": _("This day isn’t shared with you.")})
    # A repeated key gives its entry back, so a carer's keys must never meet the patient's.
    key = key and f"carer:{carer.pk}:{key}"
    return services.log_entry(owner=journal.patient, report=report, source=source, source_key=key, by=carer)


def undoable(journal: Journal) -> QuerySet[Entry]:
    recently = timezone.now() - services.UNDO_WINDOW
    return journal.entries().filter(entered_by=carer_of(journal), created_at__gt=recently).order_by("-created_at")


def undo_entry(*, journal: Journal, entry_id: UUID) -> None:
    services.delete_entry(entry=get_object_or_404(undoable(journal), pk=entry_id))
