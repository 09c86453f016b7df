from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Sum
from django.utils.translation import gettext as _

from accounts.models import User
from symptoms.language.reports import Kind, Report
from symptoms.models import Source
from symptoms.services import log_entry
from voice.thread.attachments.cleaning import CleanFile
from voice.thread.attachments.models import Attachment, Content
from voice.thread.models import Turn
from voice.thread.outcomes import Action, Change

MOST_MEGABYTES_KEPT = 1_000  # for each patient


@transaction.atomic
def attach(*, turn: Turn, file: CleanFile) -> Attachment:
    """Once for each turn."""
    if earlier := turn.owner.attachments.filter(turn=turn).first():
        return earlier
    kept = turn.owner.attachments.aggregate(bytes=Sum("size", default=0))["bytes"]
    if kept + len(file.whole) > MOST_MEGABYTES_KEPT * 1_000_000:
        full = _("Your photos and PDFs have filled their %d MB. Delete some to make room.") % MOST_MEGABYTES_KEPT
        raise ValidationError({"file": full})
    attachment = turn.owner.attachments.create(
        turn=turn, kind=file.kind, media_type=file.media_type, size=len(file.whole), pages=file.pages
    )
    Content.objects.create(attachment=attachment, preview=file.preview, whole=file.whole)
    return attachment


@transaction.atomic
def file_in_journal(*, attachment: Attachment, turn: Turn, changes: Sequence[Change]) -> Change | None:
    """Puts it with what its caption logged, a symptom first. Failing that it gets a note, which is returned."""
    logged = [change for change in changes if change.leaves_entry]
    note = None if logged else _note_for(attachment, turn)
    home = note or min(logged, key=lambda change: change.entry.kind != Kind.SYMPTOM)
    turn.owner.attachments.filter(pk=attachment.pk).update(entry_id=home.entry_id)
    return note


def delete_attachment(*, owner: User, attachment: Attachment) -> None:
    """For good. Its caption and its entry stay."""
    owner.attachments.filter(pk=attachment.pk).delete()


def erase_strays() -> None:
    """A message can be forgotten in the moment before its attachment has an entry."""
    Attachment.objects.filter(turn=None, entry=None).delete()


def _note_for(attachment: Attachment, turn: Turn) -> Change:
    name = "photo" if attachment.kind == Attachment.Kind.PHOTO else "document"
    report = Report(kind=Kind.NOTE, name=name, at=turn.spoken_at, quote=turn.text)
    entry = log_entry(owner=turn.owner, report=report, source=Source.TEXT, source_key=f"turn:{turn.pk}:attachment")
    return Change(Action.SAVED, entry.as_report())
