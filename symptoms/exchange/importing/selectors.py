from django.db.models import QuerySet

from accounts.models import User
from symptoms.exchange.importing.preview import PREVIEW, Preview
from symptoms.exchange.models import OPEN, Import, State


def imports_of(patient: User) -> QuerySet[Import]:
    """The newest first."""
    return patient.imports.all()


def open_import(patient: User) -> Import | None:
    return patient.imports.filter(state__in=OPEN).first()


def preview_of(job: Import) -> Preview | None:
    """None until the file has been read once. It stays after the import, as the record of what was skipped."""
    return PREVIEW.validate_python(job.preview) if job.preview else None


def can_confirm(job: Import) -> bool:
    preview = preview_of(job)
    if job.state != State.PREVIEW or job.error or not preview or preview.unanswered(job.answers):
        return False
    return preview.restores is not None or bool(preview.new or preview.updated)
