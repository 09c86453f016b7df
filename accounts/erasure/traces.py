"""Rows that name a person without a foreign key, which no cascade would find."""

from django.contrib.admin.models import LogEntry
from django.contrib.auth import SESSION_KEY
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.models import Session

from accounts.holdings import holdings
from accounts.models import User


def erase_sessions(person: User) -> None:
    for session in Session.objects.all():
        if session.get_decoded().get(SESSION_KEY) == str(person.pk):
            session.delete()


def erase_admin_history(person: User) -> None:
    """What admins did to the person, or to a row of theirs. Call it while those rows are still there."""
    LogEntry.objects.filter(object_repr=person.email).delete()  # a row that is long gone may have been shown so
    logged = ContentType.objects.filter(pk__in=LogEntry.objects.values("content_type"))
    kinds = {kind.model_class(): kind for kind in logged}
    for holding in holdings():
        if kind := kinds.get(holding.model):
            keys = [str(key) for key in holding.rows(person).values_list("pk", flat=True)]
            LogEntry.objects.filter(content_type=kind, object_id__in=keys).delete()
