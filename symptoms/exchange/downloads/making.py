"""What the child process does for one download."""

from tempfile import TemporaryFile
from typing import BinaryIO
from uuid import UUID

from django.db import transaction
from django.utils import timezone, translation

from symptoms.exchange.archive.writing import write_archive
from symptoms.exchange.downloads.models import Download, Format, State
from symptoms.exchange.export_csv import write_csv
from symptoms.exchange.fhir.bundle import write_bundle
from symptoms.viewing import Journal

PIECE_BYTES = 1_000_000


def make_file(download_id: UUID) -> None:
    """Stores nothing more once the download has been discarded, or its owner erased."""
    working = Download.objects.filter(pk=download_id, state=State.WORKING)
    if not (download := working.first()):
        return
    with TemporaryFile() as file, translation.override(download.language), timezone.override(download.owner.zone):
        _write(download, file)
        file.seek(0)
        while piece := file.read(PIECE_BYTES):
            with transaction.atomic():
                if not working.select_for_update().first():
                    return
                download.pieces.create(content=piece)
        working.update(state=State.READY, size=file.tell(), changed_at=timezone.now())


def _write(download: Download, file: BinaryIO) -> None:
    match download.format:
        case Format.CSV:
            write_csv(journal=Journal(download.owner), to=file)
        case Format.FHIR:
            write_bundle(journal=Journal(download.owner), to=file)
        case Format.ARCHIVE:
            write_archive(patient=download.owner, to=file)
