from collections.abc import Iterator

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from symptoms.exchange.downloads.models import KEPT_FOR, Download, Format

FILES = {
    Format.CSV: ("juno-journal-{day}.csv", "text/csv; charset=utf-8"),
    Format.ARCHIVE: ("juno-archive-{day}.zip", "application/zip"),
    Format.FHIR: ("juno-fhir-{day}.json", "application/fhir+json"),
}


def downloads(patient: User) -> QuerySet[Download]:
    return patient.downloads.filter(created_at__gt=timezone.now() - KEPT_FOR)


def name_and_type(download: Download) -> tuple[str, str]:
    name, media_type = FILES[Format(download.format)]
    return name.format(day=timezone.localdate(download.changed_at, download.owner.zone)), media_type


def content(download: Download) -> Iterator[bytes]:
    """One query a piece, so that a slow connection holds no lock. Raises if the file is deleted part-way."""
    for pk in list(download.pieces.values_list("pk", flat=True)):
        yield bytes(download.pieces.get(pk=pk).content)
