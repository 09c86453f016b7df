from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import get_language

from accounts.models import User
from symptoms.exchange.downloads.models import KEPT_FOR, Download, Piece, State

MOST_SECONDS = 20 * 60
UNFINISHED = (State.WAITING, State.WORKING)
LOST_AFTER = timedelta(seconds=30)  # its message, while it waits
ABANDONED_AFTER = timedelta(seconds=MOST_SECONDS + 60)  # by its worker


def request_download(*, patient: User, format: str) -> Download:
    """Replaces the last file in that format. One that is under way is left alone, as after a double tap."""
    _erase(patient.downloads.filter(format=format).exclude(state__in=UNFINISHED))
    language = get_language() or settings.LANGUAGE_CODE
    download, created = patient.downloads.get_or_create(format=format, defaults={"language": language})
    if created:
        _enqueue(download.pk)
    return download


def discard_download(*, download: Download) -> None:
    """A worker that has already begun finds no row to store its file in."""
    _erase(Download.objects.filter(pk=download.pk))


def claim_download(*, download_id: UUID) -> bool:
    """True for one caller only."""
    waiting = Download.objects.filter(pk=download_id, state=State.WAITING)
    return bool(waiting.update(state=State.WORKING, changed_at=timezone.now()))


def close_download(*, download_id: UUID) -> None:
    """Once its process has ended: it has failed unless it is ready, and the next in line can start."""
    _fail(Download.objects.filter(pk=download_id, state=State.WORKING))
    if following := Download.objects.filter(state=State.WAITING).order_by("created_at").first():
        _enqueue(following.pk)


def sweep_downloads() -> None:
    """Erases old files, sends again what a crash lost, and fails what died with its worker."""
    now, downloads = timezone.now(), Download.objects
    _erase(downloads.filter(created_at__lte=now - KEPT_FOR))
    _fail(downloads.filter(state=State.WORKING, changed_at__lte=now - ABANDONED_AFTER))
    lost = downloads.filter(state=State.WAITING, changed_at__lte=now - LOST_AFTER)
    for pk in list(lost.values_list("pk", flat=True)):
        if lost.filter(pk=pk).update(changed_at=now):
            _enqueue(pk)


def _fail(downloads: QuerySet[Download]) -> None:
    for pk in list(downloads.values_list("pk", flat=True)):
        if downloads.filter(pk=pk).update(state=State.FAILED, changed_at=timezone.now()):
            _erase_pieces(pk)


def _erase(downloads: QuerySet[Download]) -> None:
    for pk in list(downloads.values_list("pk", flat=True)):
        Download.objects.filter(pk=pk).update(state=State.FAILED)  # so that half a file is never offered
        _erase_pieces(pk)
        Download.objects.filter(pk=pk).delete()


def _erase_pieces(download_id: UUID) -> None:
    """One at a time, because SQLite overwrites what it deletes, and a call would wait for it."""
    for pk in list(Piece.objects.filter(download=download_id).values_list("pk", flat=True)):
        Piece.objects.filter(pk=pk).delete()


def _enqueue(download_id: UUID) -> None:
    from symptoms.exchange.downloads import tasks  # they call this module

    # Robust, because the sweeper sends whatever the broker refuses now.
    transaction.on_commit(lambda: tasks.make_download.delay(str(download_id)), robust=True)
